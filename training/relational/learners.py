"""The learners behind the German model, each giving plain arrays."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from nounwise.models.estimators import BoostedTrees, Floats, Linear, Network
from nounwise.training.export import export_linear, export_network, export_trees
from nounwise.training.scores import Truths

_SHIFT = math.log(1.6)
"""F is highest a little under even odds. Added to a logit, this moves that point to 0.5."""

_TREES = 150
_MEMBERS = 3
_HIDDEN_UNITS = 64
_PENALTY = 0.3
_BATCH = 256
_ROUNDS = 14
_ROWS_A_ROUND = 16_384
_SMALLEST_SPREAD = 0.02
_SPREAD_OF_FLAGS = 0.4
_EMPHASIS = 4


def fit_logistic(columns: Floats, labels: Truths, *, strength: float | None = None) -> Linear:
    """Fit on standardised columns or, given scikit-learn's C, on the columns as they are."""
    if labels.all() or not labels.any():
        bias = np.log((labels.sum() + 1) / ((~labels).sum() + 1))
        return Linear(np.zeros((columns.shape[1], 1), np.float32), np.array([bias], np.float32))
    scaler = None if strength else StandardScaler().fit(columns)
    fitted = LogisticRegression(C=strength or 1, max_iter=1000)
    return export_linear(
        fitted.fit(scaler.transform(columns) if scaler else columns, labels), scaler
    )


def fit_trees(columns: Floats, labels: Truths) -> BoostedTrees:
    trees = HistGradientBoostingClassifier(
        max_iter=_TREES,
        max_depth=3,
        learning_rate=0.06,
        max_features=0.3,
        max_bins=32,
        min_samples_leaf=40,
        l2_regularization=5,
        early_stopping=False,
        random_state=0,
    )
    fitted = export_trees(trees.fit(columns, labels))
    return replace(fitted, values=fitted.values + _SHIFT / len(fitted.roots))


def fit_network(columns: Floats, labels: Truths, *, emphasised: Sequence[int] = ()) -> Network:
    """Fit a few networks, and join them in one that gives their mean."""
    scaler = StandardScaler().fit(columns)
    scaler.scale_ = np.maximum(scaler.scale_, _SMALLEST_SPREAD)
    scaler.scale_[((columns == 0) | (columns == 1)).all(0)] = _SPREAD_OF_FLAGS
    scaler.scale_[list(emphasised)] /= _EMPHASIS
    scaled = scaler.transform(columns)
    members = [export_network(_fit_member(scaled, labels, n), scaler) for n in range(_MEMBERS)]
    joined = Network(
        np.hstack([member.hidden_weights for member in members]),
        np.hstack([member.hidden_bias for member in members]),
        np.vstack([member.weights for member in members]) / _MEMBERS,
        np.mean([member.bias for member in members], axis=0),
    )
    return replace(joined, bias=joined.bias + _SHIFT)


def _fit_member(columns: Floats, labels: Truths, seed: int) -> MLPClassifier:
    """Average the weights over the later rounds, which takes out the noise of the last steps."""
    network = MLPClassifier(
        (_HIDDEN_UNITS,),
        alpha=_PENALTY,
        batch_size=_BATCH,
        learning_rate_init=0.003,
        shuffle=False,
        random_state=seed,
    )
    generator = np.random.default_rng(seed)
    order = np.resize(generator.permutation(len(columns)), (_ROUNDS, _ROWS_A_ROUND))
    history = []
    for rows in order:
        rows = generator.permutation(rows)
        network.partial_fit(columns[rows], labels[rows], classes=[False, True])
        history.append([array.copy() for array in (*network.coefs_, *network.intercepts_)])
    means = [np.mean(arrays, axis=0) for arrays in zip(*history[_ROUNDS // 2 :], strict=True)]
    network.coefs_, network.intercepts_ = means[:2], means[2:]
    return network
