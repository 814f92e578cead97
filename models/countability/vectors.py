"""Word vectors for common nouns, reduced from the input embeddings of BERT and RoBERTa."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from nounwise.models.countability.morphology import lemma_of, plurals_of, split_head
from nounwise.models.estimators import Arrays, Floats, load_arrays, unpack_strings

TABLE = Path(__file__).parent / "tables" / "vectors.npz"
SIGNS = 5
"""How many numbers follow the vector in a description."""

_USUAL_LIKENESS = 0.6


class Vectors:
    def __init__(self, arrays: Arrays) -> None:
        self._places = {word: place for place, word in enumerate(unpack_strings(arrays["words"]))}
        self._steps, self._step_size = arrays["steps"], arrays["step_size"]

    def describe(self, words: Sequence[str]) -> Floats:
        """Return each head's vector, or else its singular's, or else zeros.

        The signs after it say that there is one, that it is the singular's, that the plural was
        frequent enough to get one, that the head and its singular both have one, and how alike
        those are: *shoes* is more like *shoe* than *glasses* is like *glass*.
        """
        rows = np.zeros((len(words), self._steps.shape[1] + SIGNS), np.float32)
        for row, word in zip(rows, words, strict=True):
            head = split_head(word)[1]
            known = [form for form in dict.fromkeys([head, lemma_of(head)]) if form in self._places]
            if known:
                own, *singular = (
                    self._steps[self._places[form]] * self._step_size for form in known
                )
                likeness = 3 * (own @ singular[0] - _USUAL_LIKENESS) if singular else 0
                has_plural = plurals_of(known[0])[0] in self._places
                row[:-SIGNS] = own
                row[-SIGNS:] = 1, known[0] != head, has_plural, len(singular), likeness
        return rows


@cache
def vectors() -> Vectors:
    return Vectors(load_arrays(TABLE))
