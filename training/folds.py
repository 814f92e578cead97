"""Cross-validation folds that do not depend on the order or the size of a label set."""

import hashlib
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from nounwise.models.text import Ids

FOLDS = 10


def stable_hash(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=7).digest())


def folds_of(families: Iterable[str]) -> Ids:
    """Return each word family's fold. The caller gives all forms of a word one family name."""
    return np.fromiter((stable_hash(family) % FOLDS for family in families), np.int64)


def one_in(words: Sequence[str], rates: Ids) -> NDArray[np.bool_]:
    """Mark a stable sample, each word at its own rate, that has nothing to do with the folds."""
    return np.asarray(np.fromiter(map(stable_hash, words), np.int64) // FOLDS % rates == 0)
