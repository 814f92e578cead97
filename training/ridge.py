"""Many ridge regressions on one sparse matrix.

Nested folds need dozens that differ only in the rows that they leave out. Solved side by side,
they take a fraction of the time of scikit-learn's `Ridge`, against which they are tested.
"""

from typing import Any

import numpy as np

from nounwise.models.estimators import Floats


def fit_ridges(
    matrix: Any, targets: Floats, weights: Floats, penalty: float, steps: int = 15
) -> Floats:
    """Return a column of coefficients for each column of row weights. There is no intercept.

    The method is conjugate gradients on the normal equations, scaled by their diagonal.
    """
    weights = weights.astype(np.float32)
    diagonal = matrix.power(2).T @ weights + np.float32(penalty)
    residual = matrix.T @ (weights * targets.astype(np.float32)[:, None])
    solution = np.zeros_like(residual)
    direction = residual / diagonal
    size = _dots(residual, direction)
    for _ in range(steps):
        image = matrix.T @ (weights * (matrix @ direction)) + np.float32(penalty) * direction
        length = size / _dots(direction, image)
        solution += length * direction
        residual -= length * image
        scaled = residual / diagonal
        size, last_size = _dots(residual, scaled), size
        direction = scaled + size / last_size * direction
    return np.asarray(solution)


def _dots(left: Floats, right: Floats) -> Floats:
    """Stay above 0, so that a solved column is not divided by it."""
    return np.asarray(np.maximum(np.einsum("ij,ij->j", left, right), 1e-30))
