"""What the fast path loses against reading every sentence with spaCy.

One part of the corpus is counted both ways, and each is cross-validated on the same folds.
"""

import shutil
from collections.abc import Iterator
from importlib import import_module

from benchmarks.harness import CORES, LANGUAGE_NAMES, Bench, Row
from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.tasks import TASK_NAMES
from nounwise.models.text import Language
from nounwise.training.job import SHIPPED_LABELS, Job

_MEGABYTES = 10
_MOST_LOST = 0.003
_SCORES: dict[Language, dict[str, str]] = {
    "en": {"countable_f": "countable F", "uncountable_f": "uncountable F"},
    "de": {"frequent_f": "F on frequent pairs"},
}


def accuracy(bench: Bench) -> Iterator[Row]:
    # The large lexicons would only hide a difference between the counts.
    labels = bench.work / "labels"
    (labels / "en").mkdir(parents=True)
    shutil.copy(bench.labels / "en" / "agreed.tsv", labels / "en")
    for language, names in _SCORES.items():
        evaluate = import_module(f"nounwise.training.{TASK_NAMES[language]}.evaluation").evaluate
        part = bench.sample(language, _MEGABYTES)
        counted = [
            CountedCorpus.read(bench.count(part, language, "--tagger", tagger)[0])
            for tagger in ("fast", "spacy")
        ]
        ours, spacy = (
            evaluate(Job(way.counts, [labels, SHIPPED_LABELS], jobs=CORES)).scores
            for way in counted
        )
        for score, name in names.items():
            yield Row(
                f"{LANGUAGE_NAMES[language]} {name}, from {counted[0].tokens / 1e6:.1f}M tokens",
                f"{ours[score]:.3f}",
                f"spaCy's tags: {spacy[score]:.3f}",
                f"{ours[score] - spacy[score]:+.4f}",
                f"at most {_MOST_LOST} lost",
                spacy[score] - ours[score] <= _MOST_LOST,
            )


BENCHMARKS = {"accuracy": accuracy}
