"""Word vectors for common nouns, reduced from the input embeddings of BERT and RoBERTa."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from nounwise.models.countability.morphology import lemma_of, plurals_of, split_head
from nounwise.models.estimators import Arrays, Floats, load_arrays, unpack_strings

TABLE = Path(__file__).parent / "tables" / "vectors.npz"
_FLAGS = 3


class Vectors:
    def __init__(self, arrays: Arrays) -> None:
        self._places = {word: place for place, word in enumerate(unpack_strings(arrays["words"]))}
        self._steps, self._step_size = arrays["steps"], arrays["step_size"]
        self.width: int = self._steps.shape[1] + _FLAGS

    def describe(self, words: Sequence[str]) -> Floats:
        """Return each head's vector, or else its singular's, or else zeros.

        The flags at its end say that there is one, that it is the singular's, and that the plural
        was frequent enough to get a vector too.
        """
        rows = np.zeros((len(words), self.width), np.float32)
        for row, word in zip(rows, words, strict=True):
            head = split_head(word)[1]
            known = head if head in self._places else lemma_of(head)
            if known in self._places:
                row[:-_FLAGS] = self._steps[self._places[known]] * self._step_size
                row[-_FLAGS:] = 1, known != head, plurals_of(known)[0] in self._places
        return rows


@cache
def vectors() -> Vectors:
    return Vectors(load_arrays(TABLE))
