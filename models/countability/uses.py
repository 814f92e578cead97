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
from nounwise.models.countability.morphology import plurals_of, spellings_of
from nounwise.models.counts import ALONE, Profile, Statistics, add_profiles

Uses = NDArray[np.float32]
"""One row a word, one column for each of `CUES`."""

CUES = [*HEAD_CUES, *MODIFIER_CUES, *LEFT_CUES, *RIGHT_CUES, *COMPOUND_CUES, *OTHER_CLASS_CUES]
_PLACES = {cue: place for place, cue in enumerate(CUES)}


def cues_like(patterns: str) -> Uses:
    """Return a column of ones at the cues that match any of the comma-separated shell patterns."""
    column = np.array(
        [any(fnmatchcase(cue, pattern) for pattern in patterns.split(", ")) for cue in CUES],
        np.float32,
    )
    if not column.any():
        raise ValueError(f"no cue matches {patterns!r}")
    return column


OCCURRENCES = cues_like("* head *, * modifier, * compound")
_PLURAL = cues_like("plural *")


class UseReader:
    """Reads the uses of words from the sum of some statistics, each profile once."""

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

    def families(self, lemmas: Sequence[str]) -> Uses:
        """Return the uses of each lemma together with those of its plurals."""
        plurals = self._gather([plurals_of(lemma) for lemma in lemmas])
        return self.forms(lemmas) + plurals * _PLURAL

    def _gather(self, groups: Sequence[Sequence[str]]) -> Uses:
        uses = np.zeros((len(groups), len(CUES)), np.float32)
        for row, forms in zip(uses, groups, strict=True):
            for form in {spelling for form in forms for spelling in spellings_of(form)}:
                # Two-word nouns are counted under their second word.
                modifier, _, head = form.rpartition(" ")
                counts = self.profile(head).get(modifier or ALONE)
                for cue, count in counts.items() if counts else ():
                    if cue in _PLACES:
                        row[_PLACES[cue]] += count
        return uses
