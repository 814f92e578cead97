"""Reduce wide word vectors to the small table that `Vectors` reads."""

import numpy as np
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from nounwise.models.estimators import Arrays, Floats, pack_strings

# In standard deviations. Coarse steps cost no accuracy, and halve the file.
_STEP = 0.6


def reduced_table(
    words: list[str], vectors: Floats, dimensions: int, *, whitening: float = 0
) -> Arrays:
    """Keep the main directions. A `whitening` of 1 would give them all the same spread."""
    reduced = vectors @ randomized_svd(vectors, dimensions, random_state=0)[2].T
    reduced = normalize(reduced / reduced.std(axis=0) ** whitening)
    step_size = _STEP * reduced.std()
    return {
        "words": pack_strings(words),
        "steps": np.round(reduced / step_size).astype(np.int8),
        "step_size": np.array(step_size, np.float32),
    }
