"""The nouns that are scored, and what a method says of them out of fold."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nounwise.models.answers import CountabilityVerdict
from nounwise.models.countability.judge import Judge
from nounwise.models.countability.uses import UseReader
from nounwise.models.countability.verdicts import CLASSES, verdicts_of
from nounwise.models.countability.weighing import occurrences
from nounwise.models.counts import Counts
from nounwise.models.errors import NounwiseError
from nounwise.models.estimators import Floats
from nounwise.models.lexicons.rulings import name_of
from nounwise.training.countability.labels import USER, Labels, folds_of_nouns
from nounwise.training.scores import Truths, accuracy, f_score

LEAST_OCCURRENCES = 10
MAIN, PLURALS = slice(0, 2), slice(2, 4)


@dataclass(frozen=True)
class Benchmark:
    source: str
    """Whose labels judge the two main classes."""
    nouns: list[str]
    gold: Floats
    """One column for each of `CLASSES`: 0, 1 or NaN."""
    preferences: NDArray[np.str_]
    """Empty where unknown."""

    @classmethod
    def of(cls, labels: Labels, counts: Counts, source: str | None = None) -> "Benchmark":
        """Take the labelled nouns that the counts hold often enough."""
        source = source or next(filter(labels.sources.get, ("agreed", USER)), "preferences")
        nouns = labels.only(source, "plural_classes", "preferences").nouns
        uses = UseReader(counts).families(nouns)
        nouns = [
            noun
            for noun, row in zip(nouns, uses, strict=True)
            if occurrences(noun, row) >= LEAST_OCCURRENCES
        ]
        sources = (source, source, "plural_classes", "plural_classes")
        gold = [labels.column(*pair, nouns) for pair in zip(sources, CLASSES, strict=True)]
        entries = labels.sources.get("preferences", {})
        preferences = [
            name_of(entries[noun].details.get("preference", "")) if noun in entries else ""
            for noun in nouns
        ]
        return cls(source, nouns, np.column_stack(gold), np.array(preferences, str))

    def where(self, kept: Truths) -> "Benchmark":
        nouns = list(compress(self.nouns, kept))
        return Benchmark(self.source, nouns, self.gold[kept], self.preferences[kept])

    def main(self) -> "Benchmark":
        """Keep the nouns that have a label for a main class."""
        return self.where(np.isfinite(self.gold[:, MAIN]).sum(axis=1) > 0)

    def known(self, column: int, values: NDArray[Any]) -> tuple[Truths, NDArray[Any]]:
        """Return one class's labels, and its column of the values, where there is a label."""
        rows = ~np.isnan(self.gold[:, column])
        return self.gold[rows, column] == 1, values[rows, column]

    def check_filled(self) -> None:
        if not self.nouns:
            raise NounwiseError(
                f"No labelled noun occurs {LEAST_OCCURRENCES} times in these counts. "
                "Count a larger corpus."
            )


@dataclass(frozen=True)
class Predictions:
    probabilities: Floats
    classes: Truths
    preferences: NDArray[np.str_]
    confident: Truths

    @classmethod
    def of(cls, verdicts: Sequence[CountabilityVerdict]) -> "Predictions":
        def by_class(read: Callable[[CountabilityVerdict, Any], Any], kind: type) -> NDArray[Any]:
            rows = [[read(verdict, name) for name in CLASSES] for verdict in verdicts]
            return np.array(rows, kind).reshape(-1, len(CLASSES))

        return cls(
            by_class(lambda verdict, name: verdict["probabilities"][name], float),
            by_class(lambda verdict, name: name in verdict["classes"], bool),
            np.array([verdict["preference"] for verdict in verdicts], str),
            np.array([verdict["confident"] for verdict in verdicts], bool),
        )


def predict(judges: Sequence[Judge], nouns: Sequence[str], reader: UseReader) -> Predictions:
    """Ask each fold's judge about that fold's nouns, as the service would."""
    folds = folds_of_nouns(nouns)
    verdicts: dict[str, CountabilityVerdict] = {}
    for fold, judge in enumerate(judges):
        if asked := list(compress(nouns, folds == fold)):
            verdicts.update(zip(asked, verdicts_of(judge.judge(asked, reader)), strict=True))
    return Predictions.of([verdicts[noun] for noun in nouns])


def confident_shares(benchmark: Benchmark, predictions: Predictions) -> tuple[float, float]:
    """Return the share of confident answers, and how many of those have both main classes right."""
    rows = ~np.isnan(benchmark.gold[:, MAIN]).any(axis=1)
    right = (predictions.classes[rows, MAIN] == benchmark.gold[rows, MAIN]).all(axis=1)
    confident = predictions.confident[rows]
    return confident.sum() / max(rows.sum(), 1), right[confident].sum() / max(confident.sum(), 1)


def headline_scores(benchmark: Benchmark, predictions: Predictions) -> dict[str, float]:
    scores = class_scores(benchmark, predictions.classes)
    if (rows := benchmark.preferences != "").any():
        scores["preference_accuracy"] = accuracy(
            benchmark.preferences[rows], predictions.preferences[rows]
        )
    return {name: round(score, 4) for name, score in scores.items()}


def class_scores(benchmark: Benchmark, classes: Truths) -> dict[str, float]:
    known: Iterable[tuple[Truths, Truths]] = (
        benchmark.known(column, classes) for column in range(len(CLASSES))
    )
    return {
        f"{name}_f": f_score(gold, predicted)
        for name, (gold, predicted) in zip(CLASSES, known, strict=True)
        if gold.any()
    }
