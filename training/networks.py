"""Fit small networks with scikit-learn, and join several into one."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import block_diag
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from nounwise.models.estimators import Floats, Network


def fit_in_passes(
    classifier: MLPClassifier,
    rows: Floats,
    targets: NDArray[Any],
    rates: Sequence[float],
    weights: Floats | None = None,
) -> MLPClassifier:
    """Pass over the rows once at each learning rate."""
    classifier.set_params(
        max_iter=1,
        warm_start=True,
        batch_size=min(classifier.batch_size, len(rows)),
        # A seed would give every pass the same order.
        random_state=np.random.RandomState(classifier.random_state),
    )
    for rate in rates:
        # Folds are fitted in threads, where leaving `catch_warnings` would undo another's filter.
        warnings.filterwarnings("ignore", r".*Maximum iterations \(1\)", ConvergenceWarning)
        classifier.set_params(learning_rate_init=rate).fit(rows, targets, weights)
    return classifier


def join(outputs: Sequence[Sequence[Network]]) -> Network:
    """Return one network, each of whose logits is the mean of a group of one-output networks."""
    networks = [network for group in outputs for network in group]
    weights = [np.vstack([each.weights for each in group]) / len(group) for group in outputs]
    return Network(
        np.hstack([network.hidden_weights for network in networks]),
        np.concatenate([network.hidden_bias for network in networks]),
        block_diag(*weights),
        np.concatenate([np.mean([each.bias for each in group], axis=0) for group in outputs]),
    )
