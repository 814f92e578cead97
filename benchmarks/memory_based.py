"""Memory-based classification beside TiMBL, on the same features of real nouns."""

import shutil
from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from benchmarks.harness import Bench, Row, best_seconds
from nounwise.models.countability.published import features
from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.estimators import Floats
from nounwise.models.lexicons.reading import read_lexicon
from nounwise.training.countability.published.classifier import MemoryBasedClassifier
from nounwise.training.countability.published.timbl import timbl_decisions

# TiMBL would take hours over all the nouns and features, so both sides get a part of each.
_FEATURES, _INSTANCES, _QUERIES = 200, 1500, 500
_SENTENCES_A_NOUN = 5
_CLASSIFIERS = {
    "countable": MemoryBasedClassifier(9),
    "uncountable": MemoryBasedClassifier(15, weighting="information_gain", voting="inverse_linear"),
}


def memory_based(bench: Bench) -> Iterator[Row]:
    if not shutil.which("timbl"):
        yield Row("memory-based classification", "not measured: install timbl")
        return
    lexicon = bench.labels / "en" / "agreed.tsv"
    options = ["--parse", str(_SENTENCES_A_NOUN), "--parse-nouns", str(lexicon)]
    counts = CountedCorpus.read(bench.count(bench.sample("en", 20), "en", *options)[0]).counts
    entries = read_lexicon(lexicon)
    profiles = [features.profile_of(counts, entry.noun) for entry in entries]
    frequent = np.array([features.occurrences(each) >= _SENTENCES_A_NOUN for each in profiles])
    values = features.feature_values(profiles, features.sample_size(counts))

    seconds = timbl_seconds = 0.0
    agreements: list[bool] = []
    for name, classifier in _CLASSIFIERS.items():
        rulings = np.array([entry.labels.get(name, np.nan) for entry in entries])
        nouns = np.random.default_rng(0).permutation(np.flatnonzero(frequent & ~np.isnan(rulings)))
        asked, known = np.split(nouns[: _QUERIES + _INSTANCES], [min(_QUERIES, len(nouns) // 4)])
        labels = rulings[known] == 1
        heaviest = np.argsort(-classifier.fit(values[known], labels).weights_)[:_FEATURES]
        problem = values[np.ix_(known, heaviest)], labels, values[np.ix_(asked, heaviest)]
        decisions, spent = timbl_decisions(classifier, *problem, bench.work)
        agreements += (_decide(classifier, *problem) == decisions).tolist()
        seconds += best_seconds(partial(_decide, classifier, *problem))
        timbl_seconds += spent

    ratio, agreement = timbl_seconds / seconds, float(np.mean(agreements))
    yield Row(
        f"memory-based classification: fit on {len(known):,} nouns and decide {len(asked)}, "
        f"with {_FEATURES} features, for two classes",
        f"{seconds:.2f} s",
        f"{timbl_seconds:.1f} s, `timbl`",
        f"{ratio:.0f}x",
        "10x",
        ratio >= 10,
    )
    yield Row(
        "decisions that match `timbl`'s",
        f"{sum(agreements):,} of {len(agreements):,}",
        result=f"{agreement:.1%}",
        target="99%",
        met=agreement >= 0.99,
    )


def _decide(
    classifier: MemoryBasedClassifier, rows: Floats, labels: NDArray[np.bool_], queries: Floats
) -> NDArray[np.bool_]:
    return classifier.fit(rows, labels).predict(queries)


BENCHMARKS = {"memory-based": memory_based}
