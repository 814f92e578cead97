"""How often each word showed each cue: the one form that evidence takes in every language."""

import bisect
import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from nounwise.models.errors import NounwiseError
from nounwise.models.text import Ids, intern

Profile = dict[str, dict[str, int]]
"""One word's counts, by partner and then by cue.

A partner is a second word that the cue is about, such as the preposition of a German pair.
Cues about the word alone have the partner `ALONE`.
"""

ALONE = ""
CORPUS = ""
"""The word under which totals for the whole corpus are kept."""

# One integer holds word, partner and cue, so that adding counts is a sort.
_CUE_BITS = 11
_WORD_BITS = 26
_CUE_MASK, _WORD_MASK = (1 << _CUE_BITS) - 1, (1 << _WORD_BITS) - 1
_FEWEST_ROWS_TO_ADD = 2_000_000
_ROWS_A_BLOCK = 1 << 13


class Statistics(Protocol):
    """Counts in memory or in a bundle."""

    def profile(self, word: str) -> Profile: ...


@dataclass(frozen=True, eq=False)
class Counts:
    """A sparse table of (word, partner, cue) -> count.

    Words, cues and keys are sorted and all in use, so equal counts are equal arrays.
    """

    words: list[str]
    cues: list[str]
    keys: Ids
    values: Ids

    @classmethod
    def from_columns(
        cls,
        words: Sequence[str],
        cues: Sequence[str],
        columns: tuple[Ids, Ids, Ids],
        values: Ids | None = None,
    ) -> "Counts":
        """Add up rows of (word id, partner id, cue id). Names and rows may repeat."""
        _check_room(words, cues)
        keys, sums = _add_up(_pack(*columns), values)
        word_ids, partner_ids, cue_ids = _unpack(keys)
        words, word_places = _sort_used(words, word_ids, partner_ids)
        cues, cue_places = _sort_used(cues, cue_ids)
        keys = _pack(word_places[word_ids], word_places[partner_ids], cue_places[cue_ids])
        return cls(words, cues, *_add_up(keys, sums))

    @classmethod
    def from_profiles(
        cls, profiles: Iterable[tuple[str, Mapping[str, Mapping[str, int]]]]
    ) -> "Counts":
        """Add up (word, profile) pairs."""
        words: dict[str, int] = {}
        cues: dict[str, int] = {}
        rows = [
            (
                words.setdefault(word, len(words)),
                words.setdefault(partner, len(words)),
                cues.setdefault(cue, len(cues)),
                count,
            )
            for word, profile in profiles
            for partner, counts in profile.items()
            for cue, count in counts.items()
        ]
        word_ids, partner_ids, cue_ids, values = np.array(rows, np.int64).reshape(-1, 4).T
        return cls.from_columns(list(words), list(cues), (word_ids, partner_ids, cue_ids), values)

    @classmethod
    def total(cls, parts: Sequence["Counts"]) -> "Counts":
        """Add up counts. The order of the parts makes no difference."""
        if not parts:
            return cls.from_profiles([])
        words, word_places = _union([part.words for part in parts])
        cues, cue_places = _union([part.cues for part in parts])
        _check_room(words, cues)
        keys, values = _add_up(
            # Left unnamed, these largest arrays of a count are freed as soon as they are sorted.
            np.concatenate(list(map(_renumber, parts, word_places, cue_places))),
            np.concatenate([part.values for part in parts]),
        )
        return cls(words, cues, keys, values)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Counts)
            and (self.words, self.cues) == (other.words, other.cues)
            and np.array_equal(self.keys, other.keys)
            and np.array_equal(self.values, other.values)
        )

    def columns(self) -> tuple[Ids, Ids, Ids]:
        """Return the word id, partner id and cue id of each of `values`."""
        return _unpack(self.keys)

    def where(self, kept: NDArray[np.bool_]) -> "Counts":
        """Keep the rows that a mask over `values` marks."""
        return Counts.from_columns(
            self.words, self.cues, _unpack(self.keys[kept]), self.values[kept]
        )

    def profile(self, word: str) -> Profile:
        place = bisect.bisect_left(self.words, word)
        if self.words[place : place + 1] != [word]:
            return {}
        rows = slice(self._starts[place], self._starts[place + 1])
        profile: Profile = {}
        counts: dict[str, int] = {}
        cues, pair = self.cues, -1
        for key, count in zip(self.keys[rows].tolist(), self.values[rows].tolist(), strict=True):
            if key >> _CUE_BITS != pair:
                pair = key >> _CUE_BITS
                counts = profile[self.words[pair & _WORD_MASK]] = {}
            counts[cues[key & _CUE_MASK]] = count
        return profile

    @cached_property
    def _starts(self) -> list[int]:
        """Each word's first row, and the end of the last word's."""
        first_keys = np.arange(len(self.words)) << _WORD_BITS + _CUE_BITS
        return [*self.keys.searchsorted(first_keys).tolist(), len(self.keys)]

    def profiles(self) -> Iterator[tuple[str, Profile]]:
        return ((word, profile) for word in self.words if (profile := self.profile(word)))


class Tally:
    """Collects occurrences of cues, an array at a time. Ids are places in `words`."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = [*words, ALONE]
        self.nobody = len(words)
        """The id of `ALONE` and `CORPUS`."""
        self._cues: list[str] = []
        self._totals: list[tuple[int, int]] = []
        self._keys: list[Ids] = [np.empty(0, np.int64)]

    def add(self, cue: str, word_ids: Ids, partner_ids: Ids | None = None) -> None:
        """Count one cue for each of the words."""
        self.add_one_of([cue], np.zeros(len(word_ids), np.int64), word_ids, partner_ids)

    def add_one_of(
        self, cues: Sequence[str], choices: Ids, word_ids: Ids, partner_ids: Ids | None = None
    ) -> None:
        """Count for each word the cue that `choices` picks; a negative choice picks none."""
        partners = np.int64(self.nobody) if partner_ids is None else partner_ids
        keys = _pack(word_ids, partners, choices + len(self._cues))
        self._keys.append(keys[choices >= 0])
        self._cues += cues

    def add_total(self, cue: str, number: int) -> None:
        """Count a cue about the whole corpus so many times."""
        self._totals.append((len(self._cues), number))
        self._cues.append(cue)

    def counts(self) -> Counts:
        keys, values = _add_up(np.concatenate(self._keys), None)
        cue_ids, numbers = np.array(self._totals, np.int64).reshape(-1, 2).T
        nobody = np.full(len(numbers), self.nobody)
        keys, values = np.append(keys, _pack(nobody, nobody, cue_ids)), np.append(values, numbers)
        return Counts.from_columns(self._words, self._cues, _unpack(keys), values)


class RunningTotal:
    """Adds up many counts in time and memory that grow with the total, not with their number."""

    def __init__(self) -> None:
        self._parts: list[Counts] = []

    def add(self, counts: Counts) -> None:
        self._parts.append(counts)
        total, *waiting = (len(part.values) for part in self._parts)
        if sum(waiting) > max(total, _FEWEST_ROWS_TO_ADD):
            self.counts()

    def counts(self) -> Counts:
        if len(self._parts) != 1:
            self._parts = [Counts.total(self._parts)]
        return self._parts[0]


def add_profiles(*profiles: Profile) -> Profile:
    total: Profile = {}
    for profile in profiles:
        for partner, counts in profile.items():
            sums = total.setdefault(partner, {})
            for cue, count in counts.items():
                sums[cue] = sums.get(cue, 0) + count
    return total


def _check_room(words: Sequence[str], cues: Sequence[str]) -> None:
    if len(words) > 1 << _WORD_BITS or len(cues) > 1 << _CUE_BITS:
        raise NounwiseError(
            f"counts hold at most {1 << _WORD_BITS:,} words and {1 << _CUE_BITS:,} cues, "
            f"not {len(words):,} and {len(cues):,}; count a part of the corpus"
        )


def _pack(word_ids: Ids, partner_ids: Ids | np.int64, cue_ids: Ids) -> Ids:
    return (word_ids << _WORD_BITS | partner_ids) << _CUE_BITS | cue_ids


def _unpack(keys: Ids) -> tuple[Ids, Ids, Ids]:
    pairs = keys >> _CUE_BITS
    return pairs >> _WORD_BITS, pairs & _WORD_MASK, keys & _CUE_MASK


def _renumber(counts: Counts, word_places: Ids, cue_places: Ids) -> Ids:
    """Return the keys with new ids. Blocks keep the columns small and in the processor's cache."""
    keys = np.empty_like(counts.keys)
    for start in range(0, len(keys), _ROWS_A_BLOCK):
        rows = slice(start, start + _ROWS_A_BLOCK)
        word_ids, partner_ids, cue_ids = _unpack(counts.keys[rows])
        keys[rows] = _pack(word_places[word_ids], word_places[partner_ids], cue_places[cue_ids])
    return keys


def _add_up(keys: Ids, values: Ids | None) -> tuple[Ids, Ids]:
    """Sum the values of equal keys, or count them, and leave out zeros. May reorder `keys`."""
    if values is None:
        keys.sort()
    else:
        # Merged counts are sorted runs, which a stable sort joins in linear time.
        order = np.argsort(keys, kind="stable")
        keys = keys[order]
        values = values[order]
        del order
        if not values.all():
            keys, values = keys[values != 0], values[values != 0]
    is_new = np.ones(len(keys), bool)
    np.not_equal(keys[1:], keys[:-1], out=is_new[1:])
    starts = np.flatnonzero(is_new)
    if values is None:
        return keys[starts], np.diff(starts, append=len(keys))
    return keys[starts], np.add.reduceat(values, starts)


def _sort_used(names: Sequence[str], *columns: Ids) -> tuple[list[str], Ids]:
    """Return the sorted names that the columns use, and each old id's new one."""
    used = np.zeros(len(names), bool)
    for column in columns:
        used[column] = True
    ordered, (new_ids,) = _union([list(itertools.compress(names, used.tolist()))])
    places = np.zeros(len(names), np.int64)
    places[used] = new_ids
    return ordered, places


def _union(lists: Sequence[Sequence[str]]) -> tuple[list[str], list[Ids]]:
    """Return the sorted distinct names, and each list's places among them."""
    first = next(itertools.chain.from_iterable(lists), None)
    if first is None:
        return [], [np.empty(0, np.int64) for _ in lists]
    names, ids = intern(itertools.chain.from_iterable(lists), first=first)
    order = sorted(range(len(names)), key=names.__getitem__)
    places = np.empty(len(names), np.int64)
    places[order] = np.arange(len(names))
    ends = np.cumsum([len(part) for part in lists])
    return [names[i] for i in order], np.split(places[ids], ends[:-1])
