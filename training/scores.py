"""The measures that evaluations report."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nounwise.models.estimators import Floats

Truths = NDArray[np.bool_]

_RESAMPLES = 1000
_CALIBRATION_BINS = 10


class Estimate(NamedTuple):
    """A score with its 95% bootstrap interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f}–{self.high:.3f})"


def precision(gold: Truths, predicted: Truths) -> float:
    return float((gold & predicted).sum() / max(predicted.sum(), 1))


def recall(gold: Truths, predicted: Truths) -> float:
    return precision(predicted, gold)


def f_score(gold: Truths, predicted: Truths) -> float:
    return float(2 * (gold & predicted).sum() / max(gold.sum() + predicted.sum(), 1))


def accuracy(gold: NDArray[Any], predicted: NDArray[Any]) -> float:
    return float(np.mean(gold == predicted))


def bootstrap(measure: Callable[..., float], *columns: NDArray[Any]) -> Estimate:
    """Apply a measure to the columns, and to seeded resamples of their rows."""
    generator = np.random.default_rng(0)
    size = len(columns[0])
    resamples = (generator.integers(size, size=size) for _ in range(_RESAMPLES))
    scores = [measure(*(column[rows] for column in columns)) for rows in resamples]
    low, high = np.percentile(scores, [2.5, 97.5])
    return Estimate(measure(*columns), float(low), float(high))


def reliability(gold: Truths, probabilities: Floats) -> tuple[Floats, Floats, Floats]:
    """Return each filled bin's mean probability, share of positives and share of the rows."""
    bins = np.minimum((probabilities * _CALIBRATION_BINS).astype(int), _CALIBRATION_BINS - 1)
    sizes = np.bincount(bins)
    filled = sizes > 0
    claimed = np.bincount(bins, probabilities)[filled] / sizes[filled]
    return claimed, np.bincount(bins, gold)[filled] / sizes[filled], sizes[filled] / len(gold)


def calibration_error(gold: Truths, probabilities: Floats) -> float:
    """Return the expected calibration error over ten bins of equal width."""
    claimed, observed, shares = reliability(gold, probabilities)
    return float(np.abs(claimed - observed) @ shares)
