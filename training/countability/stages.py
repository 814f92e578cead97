"""Fit one stage of our model from its examples, with any folds held out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from nounwise.models.countability.features import word_features
from nounwise.models.countability.model import Stage
from nounwise.models.errors import NounwiseError
from nounwise.models.estimators import Floats, Network
from nounwise.models.text import Ids
from nounwise.training.countability.labels import folds_of_nouns
from nounwise.training.countability.shape_fitting import Column, ShapeFitter
from nounwise.training.export import export_network
from nounwise.training.networks import fit_in_passes, join

_RATES = (3e-3, 2e-3, 1e-3, 2e-4)
_BATCH = 256
_LEAST_STEPS_A_RATE = 200
# A cue that is all but constant must not be blown up to the size of the others.
_LEAST_SCALE = 0.15


class Target(NamedTuple):
    """One label for each example, and each example's weight, which is 0 where it has none."""

    truths: np.ndarray
    weights: Floats
    hidden: int = 48
    penalty: float = 0.02
    networks: int = 2


@dataclass(frozen=True)
class Examples:
    """A word may be the subject of several examples, each with another amount of evidence."""

    words: list[str]
    columns: Sequence[Column]
    subjects: Ids
    """Each example's place in `words`."""
    features: Floats
    targets: Mapping[str, Target]


class StageFitter:
    def __init__(self, examples: Examples, jobs: int) -> None:
        self._examples = examples
        self._folds = folds_of_nouns(examples.words)
        self._shape = ShapeFitter(examples.words, self._folds, examples.columns, jobs)
        self._of_words = word_features(examples.words)

    def fit(self, held_out: Iterable[int] = ()) -> Stage:
        held_out = list(held_out)
        examples = self._examples
        training = np.flatnonzero(~np.isin(self._folds[examples.subjects], held_out))
        of_words = np.hstack([self._of_words, self._shape.training_scores(held_out)])
        rows = np.hstack([examples.features[training], of_words[examples.subjects[training]]])
        scaler = StandardScaler(copy=False).fit(rows)
        scaler.scale_ = np.maximum(scaler.scale_, _LEAST_SCALE)
        rows = scaler.transform(rows)
        networks = [
            _fit_networks(label, rows, target, training, scaler)
            for label, target in examples.targets.items()
        ]
        return Stage(self._shape.fitted(held_out), join(networks))


def _fit_networks(
    label: str, rows: Floats, target: Target, training: Ids, scaler: StandardScaler
) -> list[Network]:
    known = np.flatnonzero(target.weights[training] > 0)
    truths, weights = target.truths[training][known], target.weights[training][known]
    if len(np.unique(truths)) < 2:
        raise NounwiseError(
            f"The labels need nouns that are {label} and nouns that are not. Give more lexicons."
        )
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
