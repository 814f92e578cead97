"""Set our model beside the published methods, on the same nouns and folds."""

from collections.abc import Sequence
from typing import Any, cast

import numpy as np

from nounwise.models.countability.judge import Judge
from nounwise.models.countability.published import features
from nounwise.models.countability.published.extraction import surface_of_sample
from nounwise.models.countability.uses import UseReader
from nounwise.models.countability.verdicts import CLASSES
from nounwise.models.counts import Counts
from nounwise.training.countability.labels import Labels, folds_of_nouns
from nounwise.training.countability.published.fitting import out_of_fold
from nounwise.training.countability.published.semantic_classes import out_of_fold_preferences
from nounwise.training.countability.trainer import Trainer
from nounwise.training.countability.validation import (
    LEAST_OCCURRENCES,
    Benchmark,
    Predictions,
    predict,
)
from nounwise.training.job import Job
from nounwise.training.report import Table
from nounwise.training.scores import Truths, accuracy, bootstrap, f_score

_COLUMNS = [name.replace("_", " ") for name in CLASSES]


def published(benchmark: Benchmark, counts: Counts) -> tuple[Benchmark, dict[str, Truths]]:
    """Return the nouns that the parsed sample holds often enough, and each variant's classes."""
    nouns = benchmark.nouns
    shares = out_of_fold(counts, nouns, benchmark.gold, folds_of_nouns(nouns))
    seen = np.array([features.occurrences(features.profile_of(counts, noun)) for noun in nouns])
    kept = seen >= LEAST_OCCURRENCES
    return benchmark.where(kept), {name: votes[kept] > 0.5 for name, votes in shares.items()}


def compare_classes(
    job: Job, labels: Labels, benchmark: Benchmark, judges: Sequence[Judge]
) -> list[Table]:
    benchmark, variants = published(benchmark, job.counts)
    sample = surface_of_sample(job.counts)
    same_labels = labels.only(benchmark.source, "plural_classes")
    alike = Trainer(same_labels, sample, job.jobs, vectors=False).judges
    ours = {
        "ours, on the published method's labels and sentences": (alike, sample),
        "ours": (judges, job.counts),
    }
    majority = np.nanmean(benchmark.gold, axis=0) > 0.5
    methods = {
        "majority class": np.broadcast_to(majority, benchmark.gold.shape),
        **{f"published: {name}": classes for name, classes in variants.items()},
        **{
            name: predict(its_judges, benchmark.nouns, UseReader(counts)).classes
            for name, (its_judges, counts) in ours.items()
        },
    }
    columns = range(len(CLASSES))
    scores = [
        [name, *(bootstrap(f_score, *benchmark.known(column, classes)) for column in columns)]
        for name, classes in methods.items()
    ]
    ratios = [
        [name, *(_error_ratio(benchmark, column, methods[name], variants) for column in columns)]
        for name in ours
    ]
    return [
        Table(
            "F beside the published method",
            ["method", *_COLUMNS],
            scores,
            f"On the nouns that the parsed sample holds {LEAST_OCCURRENCES} times. Both our rows "
            "read spelling and WordNet. Only the last reads word vectors, made from other text.",
        ),
        Table(
            "Our error as a share of the published method's",
            ["method", *_COLUMNS],
            ratios,
            "Error is 1 - F. Each class is set against the published variant that does best on it.",
        ),
    ]


def compare_preferences(benchmark: Benchmark, predictions: Predictions) -> list[Table]:
    known = benchmark.preferences != ""
    if not known.any():
        return []
    nouns, gold = benchmark.where(known).nouns, benchmark.preferences[known]
    names, sizes = np.unique(gold, return_counts=True)
    methods = {
        "majority class": np.full(len(gold), names[sizes.argmax()]),
        "published: ontology": np.array(
            out_of_fold_preferences(nouns, cast(Any, gold.tolist()), folds_of_nouns(nouns))
        ),
        "ours": predictions.preferences[known],
    }
    rows = [[name, bootstrap(accuracy, gold, predicted)] for name, predicted in methods.items()]
    return [Table("Preference beside the published method", ["method", "accuracy"], rows)]


def _error_ratio(
    benchmark: Benchmark, column: int, classes: Truths, variants: dict[str, Truths]
) -> object:
    best = max(variants.values(), key=lambda variant: f_score(*benchmark.known(column, variant)))
    return bootstrap(
        lambda gold, ours, theirs: (1 - f_score(gold, ours)) / max(1 - f_score(gold, theirs), 1e-9),
        *benchmark.known(column, classes),
        benchmark.known(column, best)[1],
    )
