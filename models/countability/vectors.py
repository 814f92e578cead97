"""Word vectors for nouns, reduced from pretrained language models."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from nounwise.models.countability.morphology import lemma_of, plurals_of, split_head
from nounwise.models.estimators import Arrays, Floats, load_arrays, unpack_strings

EMBEDDINGS = Path(__file__).parent / "tables" / "embeddings.npz"
"""The input embeddings of nouns that are frequent enough to be one token."""
CLOZE = EMBEDDINGS.with_name("cloze.npz")
"""What a masked language model expects before a noun. This covers rare nouns too."""
SIGNS = 5
"""How many numbers follow a vector in a description."""

_USUAL_LIKENESS = 0.6


class Vectors:
    def __init__(self, arrays: Arrays) -> None:
        self._places = {word: place for place, word in enumerate(unpack_strings(arrays["words"]))}
        self._steps, self._step_size = arrays["steps"], arrays["step_size"]

    def describe(self, words: Sequence[str]) -> Floats:
        """Return each head's vector, or else its singular's, or else zeros.

        The signs after it say that there is one, that it is the singular's, that the plural has
        one, that the head and its singular both have one, and how alike those are: *shoes* is more
        like *shoe* than *glasses* is like *glass*.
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


def vectors_of(words: Sequence[str]) -> Floats:
    """Describe each word by both tables, side by side."""
    return np.hstack([table.describe(words) for table in _tables()])


@cache
def _tables() -> list[Vectors]:
    return [Vectors(load_arrays(path)) for path in (CLOZE, EMBEDDINGS)]
