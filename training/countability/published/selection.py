"""Choose among cross-validated settings, without scoring a fold on the choice that it made."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nounwise.models.text import Ids

Score = Callable[[NDArray[Any], NDArray[np.bool_]], float]
"""Scores one setting's predictions on the rows that a mask marks."""


def best_setting(predictions: Sequence[NDArray[Any]], score: Score, rows: NDArray[np.bool_]) -> int:
    return int(np.argmax([score(predicted, rows) for predicted in predictions]))


def chosen_by_other_folds(
    predictions: Sequence[NDArray[Any]], score: Score, folds: Ids
) -> NDArray[Any]:
    """Give each fold the out-of-fold predictions of the setting that did best on the others."""
    chosen = np.empty_like(predictions[0])
    for fold in np.unique(folds):
        held_out = folds == fold
        chosen[held_out] = predictions[best_setting(predictions, score, ~held_out)][held_out]
    return chosen
