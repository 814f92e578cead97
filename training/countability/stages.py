"""Fit one stage of our model from its examples, with any folds held out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from nounwise.models.countability.features import word_features
from nounwise.models.countability.model import Stage
from nounwise.models.estimators import Floats, Network
from nounwise.models.text import Ids
from nounwise.training.countability.shape_fitting import Column, ShapeFitter
from nounwise.training.export import export_network
from nounwise.training.networks import fit_in_passes, join

_RATES = (3e-3, 2e-3, 1e-3, 2e-4)
_BATCH = 256
_LEAST_STEPS_A_RATE = 100
_SURE_LOGIT = 2.5
_MOST_WEIGHT = 6
# A cue that is all but constant must not be blown up to the size of the others.
_LEAST_SCALE = 0.15


class Target(NamedTuple):
    """One label for each example, and each example's weight, which is 0 where it has none."""

    truths: np.ndarray
    weights: Floats
    hidden: int = 48
    penalty: float = 0.02
    networks: int = 2

    @classmethod
    def of(cls, shares: Floats, weights: Floats, subjects: Ids, emphasis: Ids) -> "Target":
        """Give each word's examples the side that has more weight, and count them by its lead."""
        lead = np.minimum(weights, _MOST_WEIGHT) * np.abs(2 * shares - 1)
        return cls(shares[subjects] > 0.5, lead[subjects] * emphasis)


@dataclass(frozen=True)
class Examples:
    """A word may be the subject of several examples, each with another amount of evidence."""

    words: list[str]
    folds: Ids
    columns: Sequence[Column]
    subjects: Ids
    """Each example's place in `words`."""
    features: Floats
    targets: Mapping[str, Target]
    remembered: Ids = field(default_factory=lambda: np.empty(0, np.int64))
    """The examples whose labels are kept as corrections where the network misses them."""


class StageFitter:
    def __init__(self, examples: Examples, *, vectors: bool) -> None:
        self._examples = examples
        columns = [column for column in examples.columns if vectors or column.reads != "vectors"]
        self._shape = ShapeFitter(examples.words, examples.folds, columns)
        self._of_words = word_features(examples.words)

    def fit(self, held_out: Sequence[int]) -> Stage:
        examples = self._examples
        training = np.flatnonzero(~np.isin(examples.folds[examples.subjects], held_out))
        shape, scores = self._shape.without(held_out)
        of_words = np.hstack([self._of_words, scores])
        rows = np.hstack([examples.features[training], of_words[examples.subjects[training]]])
        scaler = StandardScaler(copy=False).fit(rows)
        scaler.scale_ = np.maximum(scaler.scale_, _LEAST_SCALE)
        rows = scaler.transform(rows)
        networks = [
            _fit_networks(rows, target, training, scaler) for target in examples.targets.values()
        ]
        stage = Stage(shape, join(networks), {})
        return replace(stage, corrections=self._corrections(stage, training))

    def _corrections(self, stage: Stage, training: Ids) -> dict[str, Floats]:
        """Return what must be added to the logits of remembered words to make them sure."""
        examples = self._examples
        rows = np.intersect1d(examples.remembered, training)
        if not len(rows):
            return {}
        words = [examples.words[subject] for subject in examples.subjects[rows]]
        signs = np.column_stack(
            [
                np.where(target.truths[rows], 1, -1) * (target.weights[rows] > 0)
                for target in examples.targets.values()
            ]
        )
        lack = np.maximum(_SURE_LOGIT - signs * stage.logits(words, examples.features[rows]), 0)
        return {
            word: shifts
            for word, shifts in zip(words, (signs * lack).astype(np.float32), strict=True)
            if shifts.any()
        }


def _fit_networks(
    rows: Floats, target: Target, training: Ids, scaler: StandardScaler
) -> list[Network]:
    known = np.flatnonzero(target.weights[training] > 0)
    truths, weights = target.truths[training][known], target.weights[training][known]
    if len(np.unique(truths)) < 2:
        # With one side only, there is nothing to tell apart.
        logit = np.array([_SURE_LOGIT if truths.any() else -_SURE_LOGIT], np.float32)
        zeros = np.zeros((rows.shape[1], 1), np.float32)
        return [Network(zeros, zeros[0], zeros[:1], logit)]
    # A few examples need more passes than many do.
    repeated = np.tile(np.arange(len(known)), -(-_LEAST_STEPS_A_RATE * _BATCH // len(known)))
    rows, truths, weights = rows[known[repeated]], truths[repeated], weights[repeated]
    classifiers = (
        MLPClassifier((target.hidden,), alpha=target.penalty, batch_size=_BATCH, random_state=seed)
        for seed in range(target.networks)
    )
    return [
        export_network(fit_in_passes(each, rows, truths, _RATES, weights / weights.mean()), scaler)
        for each in classifiers
    ]
