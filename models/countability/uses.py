"""A word's counts as one vector, with a place for each cue."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

import numpy as np
from numpy.typing import NDArray

from nounwise.models.countability.cues import (
    COMPOUND_CUES,
    HEAD_CUES,
    LEFT_CUES,
    MODIFIER_CUES,
    OTHER_CLASS_CUES,
    RIGHT_CUES,
)
from nounwise.models.countability.morphology import lemma_of, plurals_of, spellings_of, split_head
from nounwise.models.counts import ALONE, Profile, Statistics, add_profiles

Uses = NDArray[np.float32]
"""One row a noun, one column for each of `CUES`.

A noun of several words has its head's uses, and its own in the columns of `COMPOUND_CUES`.
"""

CUES = [*HEAD_CUES, *MODIFIER_CUES, *LEFT_CUES, *RIGHT_CUES, *COMPOUND_CUES, *OTHER_CLASS_CUES]
_PLACES = {cue: place for place, cue in enumerate(CUES)}


def cues_like(*groups: str) -> Uses:
    """Return a matrix that sums uses by group. A group is shell patterns, separated by commas."""
    matrix = np.zeros((len(CUES), len(groups)), np.float32)
    for column, patterns in zip(matrix.T, groups, strict=True):
        for pattern in patterns.split(", "):
            places = [place for cue, place in _PLACES.items() if fnmatchcase(cue, pattern)]
            if not places:
                raise ValueError(f"no cue matches {pattern!r}")
            column[places] = 1
    return matrix


OCCURRENCES = cues_like("* head *, * modifier")[:, 0]
COMPOUND_OCCURRENCES = cues_like("* compound")[:, 0]
_SINGULAR, _PLURAL = (np.flatnonzero(column) for column in cues_like("singular *", "plural *").T)


class UseReader:
    """Reads the uses of nouns from the sum of some statistics, each profile once."""

    def __init__(self, *statistics: Statistics) -> None:
        self._statistics = statistics
        self._profiles: dict[str, Profile] = {}

    def profile(self, word: str) -> Profile:
        if word not in self._profiles:
            found = [profile for part in self._statistics if (profile := part.profile(word))]
            self._profiles[word] = found[0] if len(found) == 1 else add_profiles(*found)
        return self._profiles[word]

    def forms(self, forms: Sequence[str]) -> Uses:
        """Return the uses of each form itself, in all its spellings."""
        return self._gather([[form] for form in forms])

    def singulars(self, forms: Sequence[str]) -> Uses:
        """Return the uses of each form's singular, and none for a form that has no singular."""
        return self._gather([{lemma_of(form)} - {form} for form in forms])

    def families(self, lemmas: Sequence[str]) -> Uses:
        """Return the uses of each lemma together with those of its plurals."""
        uses = self._gather([[lemma] for lemma in lemmas])
        # Taggers often take a lemma such as *physics* or *data* for a plural.
        rows = np.flatnonzero([lemma_of(lemma) != lemma for lemma in lemmas])[:, None]
        uses[rows, _SINGULAR] += uses[rows, _PLURAL]
        uses[rows, _PLURAL] = 0
        uses[:, _PLURAL] += self._gather([plurals_of(lemma) for lemma in lemmas])[:, _PLURAL]
        return uses

    def _gather(self, groups: Sequence[Sequence[str] | set[str]]) -> Uses:
        uses = np.zeros((len(groups), len(CUES)), np.float32)
        for row, forms in zip(uses, groups, strict=True):
            for head, partner in {place for form in forms for place in places_of(form)}:
                counts = self.profile(head).get(partner)
                for cue, count in counts.items() if counts else ():
                    if cue in _PLACES:
                        row[_PLACES[cue]] += count
        return uses


def places_of(form: str) -> list[tuple[str, str]]:
    """Return the words and partners under which a form's uses are counted.

    >>> places_of("hair colour")
    [('colour', ''), ('color', ''), ('colour', 'hair'), ('color', 'hair')]
    """
    if " " not in form:
        return [(spelling, ALONE) for spelling in spellings_of(form)]
    before, head, after = split_head(form)
    modifiers = spellings_of(before.strip()) if before and not after else []
    return [(word, partner) for partner in (ALONE, *modifiers) for word in spellings_of(head)]
