"""Turn fitted scikit-learn estimators into the plain arrays that a bundle holds."""

from typing import Any

import numpy as np

from nounwise.models.estimators import BoostedTrees, Linear, Network


def export_trees(fitted: Any) -> BoostedTrees:
    """Export binary histogram gradient boosting that has no categorical features.

    scikit-learn has no public view of these trees, so a test compares the two predictions.
    """
    trees = [predictor.nodes for (predictor,) in fitted._predictors]
    sizes = [len(tree) for tree in trees]
    roots = np.cumsum([0, *sizes[:-1]])
    nodes = np.concatenate(trees)
    children = np.column_stack([nodes["left"], nodes["right"]]) + np.repeat(roots, sizes)[:, None]
    leaves = np.flatnonzero(nodes["is_leaf"])
    children[leaves] = leaves[:, None]
    values = nodes["value"] + fitted._baseline_prediction.item() / len(trees)
    return BoostedTrees(
        roots,
        nodes["feature_idx"].astype(np.int64),
        nodes["num_threshold"].copy(),
        children.ravel().astype(np.int64),
        values,
        np.array(nodes["depth"].max(), np.int64),
    )


def export_linear(fitted: Any, scaler: Any = None) -> Linear:
    """Export a linear classifier, with the `StandardScaler` before it folded in."""
    return Linear(
        *_unscaled(np.atleast_2d(fitted.coef_).T, np.atleast_1d(fitted.intercept_), scaler)
    )


def export_network(fitted: Any, scaler: Any = None) -> Network:
    """Export a perceptron with one hidden layer, with the `StandardScaler` before it folded in."""
    hidden = _unscaled(fitted.coefs_[0], fitted.intercepts_[0], scaler)
    return Network(*hidden, fitted.coefs_[1], fitted.intercepts_[1])


def _unscaled(weights: Any, bias: Any, scaler: Any) -> tuple[Any, Any]:
    if scaler is not None:
        weights = weights / scaler.scale_[:, None]
        bias = bias - scaler.mean_ @ weights
    return weights.astype(np.float32), bias.astype(np.float32)
