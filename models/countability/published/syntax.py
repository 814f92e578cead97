"""What each extractor is given, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from nounwise.models.countability.published import clusters
from nounwise.models.countability.tagger import tags_of
from nounwise.models.countability.tags import Tag, any_of
from nounwise.models.text import Ids, Text

DETERMINERS = [
    *(name for cluster in clusters.DETERMINER_CLUSTERS for name in cluster.rows),
    "unlisted",
]
NOMINAL = any_of(Tag.SINGULAR, Tag.PLURAL, Tag.NAME)
FINITE = any_of(Tag.SINGULAR_VERB, Tag.PLURAL_VERB, Tag.PAST, Tag.MODAL)

_MAY_DETERMINE = any_of(Tag.DETERMINER, Tag.ADJECTIVE, Tag.NUMBER)
_BEFORE_AN_ADJECTIVE = any_of(Tag.DETERMINER, Tag.POSSESSIVE, Tag.ADJECTIVE, Tag.NUMBER)


class Pairs(NamedTuple):
    """Positions of nouns, each with the position of a word that it is linked to."""

    nouns: Ids
    others: Ids


@dataclass(frozen=True)
class Links:
    """An extractor's analysis. It may include names and other words that are not counted."""

    heads: Ids
    modifiers: Ids
    determiners: Pairs
    verbs: Pairs
    """A subject and its finite verb."""
    conjuncts: Pairs
    """Neighbours in a coordination, the left one first."""
    prepositions: Pairs
    governors: Pairs
    """N2 and N1 of "N1 of N2"."""


class Tokens:
    """A tagged text, with what the extractors ask of each position."""

    def __init__(self, text: Text) -> None:
        self.text = text
        self.lowered = [word.lower() for word in text.words]
        self.tags = tags_of(text)
        self.determiners = self._name_determiners()
        """Places in `DETERMINERS`, or -1 for a word that cannot be one."""

    def look_up(self, values: Mapping[str, int]) -> Ids:
        """Return each position's value by its word in lower case, or -1."""
        return np.array([values.get(word, -1) for word in self.lowered])[self.text.ids]

    def places_in(self, words: Sequence[str]) -> Ids:
        return self.look_up({word: place for place, word in enumerate(words)})

    def _name_determiners(self) -> Ids:
        place = DETERMINERS.index
        words = {name: place(name) for name in DETERMINERS} | {"an": place("a")}
        for name in (clusters.NUMERAL, clusters.POSSESSIVE, "unlisted"):
            del words[name]
        names = np.where(_MAY_DETERMINE[self.tags], self.look_up(words), -1)
        names[(names < 0) & (self.tags == Tag.NUMBER)] = place(clusters.NUMERAL)
        names[(names < 0) & (self.tags == Tag.DETERMINER)] = place("unlisted")
        names[self.tags == Tag.POSSESSIVE] = place(clusters.POSSESSIVE)
        # "The little dog" has an adjective. "A little" may be either, so it is counted apart.
        little = np.flatnonzero(names == place("little"))
        names[little[_BEFORE_AN_ADJECTIVE[self.tags[little - 1]]]] = -1
        names[little[names[little - 1] == place("a")] - 1] = place(clusters.A_LITTLE)
        return names
