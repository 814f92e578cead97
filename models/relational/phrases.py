"""A shallow reading of German text: its nouns, its prepositional phrases and its clauses."""

from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from nounwise.models.relational.morphology import Dictionary
from nounwise.models.relational.prepositions import CASES, PLACES, PREPOSITIONS
from nounwise.models.relational.words import Is, describe
from nounwise.models.text import Ids, Text

Mask = NDArray[np.bool_]

_LONGEST_PHRASE = 6
# No rule looks further than this from a token, so no position falls outside the codes.
_MARGIN = 2 * _LONGEST_PHRASE
_BEFORE_NOUN = Is.DETERMINER | Is.ADJECTIVE | Is.NUMBER | Is.QUOTE | Is.PARTICLE
_DATIVE_ONLY = np.array([CASES[word] == "dative" for word in PREPOSITIONS])
_ACCUSATIVE_ONLY = np.array([CASES[word] == "accusative" for word in PREPOSITIONS])


def has(codes: Ids, bits: int) -> Mask:
    """Tell which codes have any of the bits."""
    return (codes & bits).astype(bool)


def place_of(codes: Ids) -> Ids:
    """Return the place in `PREPOSITIONS` of each code's preposition, or -1."""
    return (codes & Is.PREPOSITION_BITS) - 1


@cache
def _among(prepositions: str) -> Mask:
    return np.isin(PREPOSITIONS, prepositions.split())


class Phrases:
    """Positions are those of the text. `codes` goes on past its end, and so before its start."""

    def __init__(self, text: Text, dictionary: Dictionary) -> None:
        described = describe(text, dictionary)
        self._dictionary = dictionary
        type_codes = np.array([code for code, _ in described], np.int64)
        self.lemmas = [lemma for _, lemma in described]
        """One for each type of the text."""
        self.ids = text.ids
        self.codes = codes = np.append(type_codes[text.ids], np.full(_MARGIN, type_codes[0]))
        self._tagged = np.array([bool(tag) for tag in text.tags]) if text.tags else None
        self._read_first_words()
        self.nouns = np.flatnonzero(has(codes, Is.NOUN))
        self.prepositions, self.objects = self._find_prepositions()
        """The real prepositions, and the noun, pronoun or number that each governs."""
        self.is_preposition = np.zeros(len(codes), bool)
        self.is_preposition[self.prepositions] = True

    def common_nouns(self) -> Ids:
        """Leave out the likely names: words that no determiner opens and that seldom have one."""
        nouns = self.nouns
        types, places = np.unique(self.ids[nouns], return_inverse=True)
        lemmas = [self.lemmas[i] for i in types.tolist()]
        common = np.array(list(map(self._dictionary.is_common, lemmas)), bool)[places]
        opener = self.codes[self.skip(nouns - 1, Is.ATTRIBUTE, -1)]
        opened = has(opener, Is.DETERMINER | Is.CONTRACTION | Is.NUMBER)
        before = self.codes[nouns - 1]
        opened |= has(before, Is.ATTRIBUTE) & ~has(before, Is.VERB)
        return nouns.compress(common | opened | has(self.codes[nouns], Is.ABSTRACT))

    @cached_property
    def _breaks(self) -> tuple[Ids, Ids]:
        is_break = has(self.codes, Is.BREAK)
        return np.flatnonzero(is_break), np.cumsum(is_break, dtype=np.int32)

    def clause_start(self, positions: Ids) -> Ids:
        """Return the position of the last punctuation mark or boundary up to each position."""
        breaks, passed = self._breaks
        return breaks[passed[positions] - 1]

    def clause_end(self, positions: Ids) -> Ids:
        """Return the position of the first punctuation mark or boundary after each position."""
        breaks, passed = self._breaks
        return breaks[passed[positions]]

    def skip(self, positions: Ids, bits: int, step: int) -> Ids:
        """Move each position on, a few steps at most, while its word has any of the bits."""
        positions = positions.copy()
        moving = np.flatnonzero(has(self.codes[positions], bits))
        for _ in range(_LONGEST_PHRASE - 1):
            if not len(moving):
                break
            positions[moving] += step
            moving = moving[has(self.codes[positions[moving]], bits)]
        return positions

    def _read_first_words(self) -> None:
        """Take back nouns that have a capital only because they start a sentence."""
        codes = self.codes
        doubtful = np.flatnonzero(has(codes, Is.NOUN_UNLESS_FIRST))
        before = codes[doubtful - 1]
        before = np.where(has(before, Is.QUOTE), codes[doubtful - 2], before)
        first = doubtful[has(before, Is.BREAK) & ~has(before, Is.COMMA)]
        # "Fragen zum Text" starts with a noun; "Fragen Sie" and "Danach im" do not.
        verb_like = has(codes[first], Is.UNKNOWN) | ~has(
            codes[first + 1], Is.PREPOSITION | Is.AUXILIARY | Is.CONJUNCTION
        )
        codes[first[verb_like]] = Is.ADJECTIVE | Is.UNKNOWN

    def _find_prepositions(self) -> tuple[Ids, Ids]:
        codes = self.codes
        found = np.flatnonzero(has(codes, Is.PREPOSITION))
        own, following = codes[found], codes[found + 1]
        places = place_of(own)
        # "von über 100" and "auf bis zu drei" govern a number.
        stacked = _among("über unter bis")[place_of(following)] & has(following, Is.PREPOSITION)
        stacked &= has(codes[found + 2], Is.NUMBER | Is.PREPOSITION)
        end = self.skip(found + 1, _BEFORE_NOUN, 1)
        nominal = has(codes[end], Is.NOMINAL)
        short = has(following, Is.PRONOUN | Is.NUMBER | Is.DEMONSTRATIVE) | stacked
        # A long attribute may hide the noun: "Interesse an der in Bonn gezeigten Sammlung".
        real = nominal | short | has(following, Is.DEFINITE | Is.INDEFINITE | Is.POSSESSIVE)
        # These are never a verb's particle, so they may govern an adverb: "für heute".
        real |= _among("für von seit bis gegen zwischen")[places] & ~has(following, Is.BREAK)
        real &= ~self._only_looks_like_preposition(found, places)
        if self._tagged is not None:
            real |= self._tagged[self.ids[found]]
        return found[real], np.where(nominal, end, found + 1)[real]

    def _only_looks_like_preposition(self, found: Ids, places: Ids) -> Mask:
        codes = self.codes
        bare = ~has(codes[found], Is.CONTRACTION)
        before, following = codes[found - 1], codes[found + 1]
        # No cue may look into the sentence before.
        opener = np.where(has(before, Is.NOUN), codes[found - 2], 0)
        article = has(following, Is.DEFINITE | Is.INDEFINITE)
        wrong_case = article & (
            (_DATIVE_ONLY[places] & ~has(following, Is.ENDS_EM | Is.ENDS_EN | Is.ENDS_ER))
            | (_ACCUSATIVE_ONLY[places] & has(following, Is.ENDS_EM))
        )
        infinitive = (places == PLACES["zu"]) & has(following, Is.INFINITIVE)
        infinitive &= ~has(codes[found + 2], Is.NOMINAL)
        opinion = (
            (places == PLACES["nach"])
            & has(before, Is.BEFORE_NACH)
            & has(opener, Is.POSSESSIVE | Is.DEFINITE | Is.QUANTIFIER)
            & has(opener, Is.ENDS_ER | Is.ENDS_EM)
        )
        circumposition = (
            _among("an auf aus wegen")[places]
            & has(before, Is.AFTER_VON)
            & (place_of(opener) == PLACES["von"])
        )
        # "vor allem", "unter anderem"
        adverb = (
            _among("vor unter")[places]
            & has(following, Is.ENDS_EM)
            & (has(following, Is.QUANTIFIER) | ~has(codes[found + 2], Is.NOMINAL))
            & has(following, Is.QUANTIFIER | Is.ADJECTIVE)
        )
        return np.asarray(bare & (wrong_case | infinitive | opinion | circumposition | adverb))
