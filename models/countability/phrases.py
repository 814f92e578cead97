"""Find each noun phrase's head and determiner from word classes, for a whole text at once."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from nounwise.models.countability.tags import Tag, Tags, any_of
from nounwise.models.text import Ids, Text

Marks = NDArray[np.bool_]
Kind = TypeVar("Kind")


class Determiner(IntEnum):
    NONE = 0
    A = auto()
    ONE = auto()
    EACH = auto()
    THIS = auto()
    THE = auto()
    POSSESSIVE = auto()
    WHICH = auto()
    SOME = auto()
    ANY = auto()
    NO = auto()
    MUCH = auto()
    LITTLE = auto()
    A_LITTLE = auto()
    MORE = auto()
    ALL = auto()
    BOTH = auto()
    THESE = auto()
    MANY = auto()
    NUMBER = auto()
    FIGURE = auto()


class Modification(IntEnum):
    """What stands between determiner and head. After a noun, the determiner may be that noun's."""

    PLAIN = 0
    ADJECTIVE = auto()
    NOUN = auto()


def by_word(words_of: Mapping[Kind, str]) -> dict[str, Kind]:
    """Turn lists of words round, so that each word gives its kind."""
    return {word: kind for kind, words in words_of.items() for word in words.split()}


_DETERMINERS = by_word(
    {
        Determiner.A: "a an",
        Determiner.ONE: "one",
        Determiner.EACH: "each every another",
        Determiner.THIS: "this that",
        Determiner.THE: "the",
        Determiner.POSSESSIVE: "my your his its our their whose",
        Determiner.WHICH: "what whatever whichever",
        Determiner.SOME: "some",
        Determiner.ANY: "any",
        Determiner.NO: "no",
        Determiner.MUCH: "much less",
        Determiner.LITTLE: "little",
        Determiner.MORE: "more most enough sufficient insufficient",
        Determiner.ALL: "all",
        Determiner.BOTH: "both either neither",
        Determiner.THESE: "these those",
        Determiner.MANY: "many several few fewer numerous various",
        Determiner.NUMBER: "two three four five six seven eight nine ten eleven twelve fifteen "
        "twenty thirty forty fifty sixty hundred thousand dozen million",
    }
)
_ARTICLES = np.isin(
    np.arange(len(Determiner)),
    [Determiner.A, Determiner.EACH, Determiner.THIS, Determiner.THE, Determiner.POSSESSIVE],
)
_QUANTITIES = np.isin(
    np.arange(len(Determiner)),
    [Determiner.MUCH, Determiner.LITTLE, Determiner.MORE, Determiner.FIGURE],
)
COMMON_NOUN = any_of(Tag.SINGULAR, Tag.PLURAL)
_NOUN = any_of(Tag.SINGULAR, Tag.PLURAL, Tag.NAME)


@dataclass(frozen=True)
class Phrases:
    """The phrases whose head is a common noun. All but `modifiers` have one value a phrase."""

    heads: Ids
    starts: Ids
    """The determiner's position, or the first word's where there is none."""
    plural: Marks
    determiners: Ids
    modifications: Ids
    modifiers: Ids
    """The positions of common nouns that modify a later noun."""


class Words:
    """A text's words in lower case, to be tested by position."""

    def __init__(self, text: Text) -> None:
        self.types = [word.lower() for word in text.words]
        self.ids = text.ids

    def kinds(self, table: Mapping[str, int], default: int = 0) -> Ids:
        find = table.get
        return np.array([find(word, default) for word in self.types], np.int64)[self.ids]

    def among(self, *words: str) -> Marks:
        return np.array([word in words for word in self.types])[self.ids]


def previous(values: NDArray[np.generic]) -> NDArray:  # type: ignore[type-arg]
    """Return each position's left neighbour's value. The first position is a boundary."""
    return np.concatenate([values[:1], values[:-1]])


def following(values: NDArray[np.generic]) -> NDArray:  # type: ignore[type-arg]
    return np.concatenate([values[1:], values[-1:]])


def find_phrases(words: Words, tags: Tags) -> Phrases:
    determiners = _find_determiners(words, tags)
    noun = _NOUN[tags] & (determiners == Determiner.NONE)
    common = noun & COMMON_NOUN[tags]
    inside = _find_modifiers(words, tags, noun, determiners)
    continued = following(noun)
    heads = np.flatnonzero(common & ~continued)
    outside = np.maximum.accumulate(np.where(inside, 0, np.arange(len(tags))))[heads - 1]
    plural = tags[heads] == Tag.PLURAL
    found = determiners[outside]
    # In "how much firms spend" and "both speed and safety" the word is not the noun's own.
    found[(found == Determiner.MUCH) & plural & previous(words.among("how", "as"))[outside]] = 0
    found[(found == Determiner.BOTH) & ~plural & words.among("both")[outside]] = 0
    nouns_so_far = np.cumsum(noun)
    modifications = np.where(
        nouns_so_far[heads - 1] > nouns_so_far[outside], Modification.NOUN, outside < heads - 1
    )
    starts = outside + (found == Determiner.NONE) - (found == Determiner.A_LITTLE)
    return Phrases(heads, starts, plural, found, modifications, np.flatnonzero(common & continued))


def _find_determiners(words: Words, tags: Tags) -> Ids:
    found = words.kinds(_DETERMINERS)
    found[(found == Determiner.THIS) & (tags != Tag.DETERMINER)] = Determiner.NONE
    found[(found == Determiner.NONE) & (tags == Tag.NUMBER)] = Determiner.FIGURE
    found[tags == Tag.POSSESSIVE] = Determiner.POSSESSIVE
    before = previous(found)
    a_little = (found == Determiner.LITTLE) & (before == Determiner.A)
    # These modify: "a much larger house", "the 1990 election", "poor little dog".
    modifying = _QUANTITIES[found] & (
        _ARTICLES[before]
        | (tags == Tag.ADVERB) & ~_NOUN[following(tags)]
        | (found == Determiner.LITTLE) & (previous(tags) == Tag.ADJECTIVE)
    )
    found[modifying] = Determiner.NONE
    found[a_little] = Determiner.A_LITTLE
    return found


def _find_modifiers(words: Words, tags: Tags, noun: Marks, determiners: Ids) -> Marks:
    """Mark the words that may stand between a determiner and its head."""
    free = determiners == Determiner.NONE
    before = previous(tags)
    opened = ~previous(free) | (before == Tag.ADJECTIVE)
    participle = (tags == Tag.PARTICIPLE) | (tags == Tag.PAST)
    adjective = free & (
        (tags == Tag.ADJECTIVE)
        | (tags == Tag.NUMBER)
        | (tags == Tag.GERUND) & opened
        | participle & (opened | (before == Tag.PREPOSITION))
        | participle & (before == Tag.ADVERB) & previous(opened)
    )
    degree = free & (tags == Tag.ADVERB) & (following(adjective) | opened)
    joiner = ((tags == Tag.CONJUNCTION) | words.among(",")) & previous(adjective)
    joiner &= following(adjective | degree)
    link = (
        words.among("-", "/") & previous(noun | adjective) | words.among('"', "'") & opened & free
    )
    # A noun before an adjective mostly ends a phrase of its own: "gave the dog fresh water".
    ends_phrase = noun & (tags != Tag.NAME) & following(adjective | degree)
    return np.asarray((noun & ~ends_phrase) | adjective | degree | joiner | link)
