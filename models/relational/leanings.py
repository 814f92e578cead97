"""What word vectors say of each noun before any count: the part of them that a bundle keeps."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from nounwise.models.estimators import ArrayFields, unpack_strings
from nounwise.models.relational.evidence import Noun, Table
from nounwise.models.relational.prepositions import PREPOSITIONS

FRAMES = ("genitive", "dass_clause", "zu_infinitive")
CASE_SCORED = ("an", "in")
"""The two-way prepositions whose complements are often in either case."""
COLUMNS = [*PREPOSITIONS, *FRAMES, *(f"{word} accusative" for word in CASE_SCORED)]
OWN, HEADS = len(COLUMNS), len(COLUMNS) + 1
"""Two more columns say whose scores a row holds."""

STEP = 0.04


@dataclass(frozen=True)
class Leanings(ArrayFields):
    """For each noun and each of `COLUMNS`, how far it leans from the average noun."""

    nouns: NDArray[np.uint8]
    steps: NDArray[np.int8]
    """One row a column, which compresses best."""

    @cached_property
    def _places(self) -> dict[str | None, int]:
        return {noun: place for place, noun in enumerate(unpack_strings(self.nouns))}

    def of(self, nouns: Sequence[Noun]) -> Table:
        """Return each noun's scores, or else its head's, or else zeros."""
        table = np.zeros((len(nouns), len(COLUMNS) + 2), np.float32)
        own, heads = (
            np.array([self._places.get(noun[field], -1) for noun in nouns]) for field in (0, 1)
        )
        places = np.where(own < 0, heads, own)
        table[places >= 0, :OWN] = self.steps[:, places[places >= 0]].T * STEP
        table[:, OWN] = own >= 0
        table[:, HEADS] = (own < 0) & (heads >= 0)
        return table
