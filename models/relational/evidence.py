"""Gather the counts that bear on some nouns, their own and their relatives', into arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from nounwise.models.counts import ALONE, Counts, Profile, Statistics
from nounwise.models.relational import cues
from nounwise.models.relational.derivation import (
    SUFFIXES,
    base_adjective,
    base_verb,
    prefix_of,
    suffix_of,
)
from nounwise.models.relational.morphology import PARTICLES, Dictionary
from nounwise.models.relational.prepositions import PLACES, PREPOSITIONS
from nounwise.models.text import Ids

Table = NDArray[np.float32]

NOUN_CUES = [cues.TOTAL, *(cue for group in cues.NOUN_GROUPS for cue in group)]
PAIR_CUES = [cues.TOTAL, *(cue for group in cues.PAIR_GROUPS for cue in group), *cues.DISTANT]
RELATIVE_CUES = [cues.TOTAL, *cues.FRAME, *cues.PREDICATE_VOICE]
RELATIVE_PAIR_CUES = [cues.TOTAL, *cues.PREDICATE_PHRASE]
RELATIVES = ("head", "family", "verb", "adjective")

_FAMILY_MARK = "*"
_SUFFIX_PLACES = {suffix: place for place, suffix in enumerate(["", *SUFFIXES])}
_PREFIX_PLACES = {prefix: place for place, prefix in enumerate(["", *PARTICLES])}


class Noun(NamedTuple):
    """A lemma, and the words that it is built from."""

    lemma: str
    head: str | None
    verb: str | None
    adjective: str | None

    @classmethod
    def analyse(cls, lemma: str, dictionary: Dictionary) -> "Noun":
        head = dictionary.head(lemma)
        verb, adjective = base_verb(lemma, dictionary), base_adjective(lemma, dictionary)
        if head:
            verb = verb or base_verb(head, dictionary)
            adjective = adjective or base_adjective(head, dictionary)
        return cls(lemma, head, verb, adjective)

    @property
    def root(self) -> str:
        return self.head or self.lemma


@dataclass(frozen=True)
class Evidence:
    """One row a noun. A table of pairs has the prepositions on its second axis."""

    noun: Table
    pairs: Table
    relatives: Table
    relative_pairs: Table
    form: Table
    """Suffix and prefix by their places, and whether it has a head, verb and adjective."""

    @classmethod
    def gather(
        cls, nouns: Sequence[Noun], stored: Statistics, own: Sequence[Profile] | None = None
    ) -> "Evidence":
        """Read the counts of the nouns and their relatives. `own` replaces the nouns' own."""
        profiles = [stored.profile(noun.lemma) for noun in nouns]
        names = [(noun.head, _FAMILY_MARK + noun.root, noun.verb, noun.adjective) for noun in nouns]
        places = {name: place for place, name in enumerate({n for row in names for n in row})}
        read = [stored.profile(name) if name else {} for name in places]
        rows = np.array([[places[name] for name in row] for row in names], np.int64)
        rows = rows.reshape(len(nouns), len(RELATIVES))
        relatives, relative_pairs = (
            table[rows] for table in _tables(read, RELATIVE_CUES, RELATIVE_PAIR_CUES)
        )
        # A compound is no relative of itself.
        family = RELATIVES.index("family")
        members = [p if noun.head else {} for noun, p in zip(nouns, profiles, strict=True)]
        shares = _tables(members, RELATIVE_CUES, RELATIVE_PAIR_CUES)
        for table, share in zip((relatives, relative_pairs), shares, strict=True):
            table[:, family] = np.maximum(table[:, family] - share, 0)
        return cls(
            *_tables(profiles if own is None else own, NOUN_CUES, PAIR_CUES),
            relatives,
            relative_pairs.swapaxes(1, 2),
            np.array([_form(noun) for noun in nouns], np.float32),
        )

    @property
    def rivals(self) -> Table:
        """Each noun's count with every preposition."""
        return self.pairs[:, :, 0]

    def select(self, nouns: Ids, prepositions: Ids) -> "Pairs":
        """Return the evidence for pairs, given as a row and a preposition's place each."""
        return Pairs(
            prepositions,
            self.noun[nouns],
            self.pairs[nouns, prepositions],
            self.rivals[nouns],
            self.relatives[nouns],
            self.relative_pairs[nouns, prepositions],
            self.form[nouns],
        )


@dataclass(frozen=True)
class Pairs:
    """One row a pair."""

    preposition: Ids
    noun: Table
    pair: Table
    rivals: Table
    relatives: Table
    relative_pairs: Table
    form: Table

    def take(self, rows: Ids) -> Self:
        return replace(self, **{f.name: getattr(self, f.name)[rows] for f in fields(self)})


def with_families(counts: Counts, dictionary: Dictionary) -> Counts:
    """Add, for each head, the sum of all its compounds."""
    words, partners, cue_ids = counts.columns()
    heads = [word[:1].isupper() and dictionary.head(word) for word in counts.words]
    shared = np.isin(counts.cues, [*RELATIVE_CUES, *cues.PAIR_CASE[:2]])
    kept = np.array(list(map(bool, heads)), bool)[words] & shared[cue_ids]
    families = Counts.from_columns(
        [*counts.words, *(f"{_FAMILY_MARK}{head}" for head in heads)],
        counts.cues,
        (words[kept] + len(heads), partners[kept], cue_ids[kept]),
        counts.values[kept],
    )
    return Counts.total([counts, families])


def _form(noun: Noun) -> tuple[int, ...]:
    suffix, prefix = _SUFFIX_PLACES[suffix_of(noun.root)], _PREFIX_PLACES[prefix_of(noun.root)]
    return suffix, prefix, *map(bool, noun[1:])


def _tables(
    profiles: Sequence[Profile], own_cues: list[str], pair_cues: list[str]
) -> tuple[Table, Table]:
    alone = np.zeros((len(profiles), len(own_cues)), np.float32)
    pairs = np.zeros((len(profiles), len(PREPOSITIONS), len(pair_cues)), np.float32)
    zeros = [0] * max(len(own_cues), len(pair_cues))
    for row, profile in enumerate(profiles):
        for partner, counts in profile.items():
            if partner == ALONE:
                alone[row] = list(map(counts.get, own_cues, zeros))
            else:
                pairs[row, PLACES[partner]] = list(map(counts.get, pair_cues, zeros))
    return alone, pairs
