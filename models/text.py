"""Running text as arrays, so that cues are found without a Python loop over tokens."""

import itertools
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

Language = Literal["en", "de"]
Ids = NDArray[np.int64]
Item = TypeVar("Item", bound=Hashable)

BOUNDARY = 0


def intern(items: Iterable[Item], *, first: Item) -> tuple[list[Item], Ids]:
    """Return the distinct items, with `first` at 0, and each item's place among them."""
    places: defaultdict[Item, int] = defaultdict(itertools.count(1).__next__, {first: 0})
    ids = np.fromiter(map(places.__getitem__, items), np.int64)
    return list(places), ids


@dataclass(frozen=True)
class Text:
    """A table of token types, and the run of their ids.

    `words`, `tags` and `lemmas` are the table's columns, so a word may stand in it twice. Type 0
    is the sentence boundary, whose columns are empty. `ids` starts and ends with one, and a
    *position* is an index into `ids`. Tags are Penn Treebank for English and STTS for German.
    An empty lemma is unknown. `heads` and `relations` have one value a position: the head's
    position (a root's own), and the relation by its UD or spaCy name.
    """

    words: list[str]
    ids: Ids
    tags: list[str] | None = None
    lemmas: list[str] | None = None
    heads: Ids | None = None
    relations: list[str] | None = None

    @classmethod
    def from_sentences(cls, sentences: Iterable[Sequence[str]]) -> "Text":
        """Hold sentences that are already tokenised."""
        words, ids = intern(_between_boundaries(sentences, ""), first="")
        return cls(words, ids)

    @classmethod
    def from_tagged(cls, sentences: Iterable[Sequence[tuple[str, str, str]]]) -> "Text":
        """Hold sentences of (word, tag, lemma)."""
        boundary = ("", "", "")
        types, ids = intern(_between_boundaries(sentences, boundary), first=boundary)
        words, tags, lemmas = map(list, zip(*types, strict=True))
        return cls(words, ids, tags, lemmas)

    @cached_property
    def boundaries(self) -> Ids:
        """The boundaries' positions. Sentence i lies between boundaries i and i + 1."""
        return np.flatnonzero(self.ids == BOUNDARY)

    @property
    def token_count(self) -> int:
        return len(self.ids) - len(self.boundaries)

    def sentence_numbers(self, positions: Ids) -> Ids:
        return np.searchsorted(self.boundaries, positions) - 1

    def sentence(self, number: int) -> list[str]:
        start, end = self.boundaries[number : number + 2]
        return [self.words[i] for i in self.ids[start + 1 : end].tolist()]

    def sentences(self) -> list[list[str]]:
        """Return each sentence's words, empty sentences too, so that positions are kept."""
        return [self.sentence(number) for number in range(len(self.boundaries) - 1)]

    def select(self, numbers: Ids) -> "Text":
        """Return the given sentences, once each and in their order here, with their annotation."""
        chosen = np.zeros(len(self.boundaries), bool)
        chosen[numbers] = True
        chosen[-1] = True
        kept = chosen[np.cumsum(self.ids == BOUNDARY) - 1]
        selection = replace(self, ids=self.ids[kept])
        if self.heads is None or self.relations is None:
            return selection
        heads = (np.cumsum(kept) - 1)[self.heads[kept]]
        relations = list(itertools.compress(self.relations, kept.tolist()))
        return replace(selection, heads=heads, relations=relations)


def _between_boundaries(sentences: Iterable[Sequence[Item]], boundary: Item) -> Iterable[Item]:
    yield boundary
    for sentence in sentences:
        yield from sentence
        yield boundary
