"""The two extractors that need only tags: templates, and a finite-state chunker.

Both run regular expressions over a string that has one letter a token:

    n noun or name   d determiner    c number      s possessive    j adjective   r adverb
    f finite verb    b infinitive    e participle  g gerund        x pronoun     w wh-word
    p preposition    o "of"          k clause-opening word         & conjunction
    , comma          - hyphen        q quote       # sentence boundary           . any other

A phrase that has been found becomes one capital letter, which stands for its head. Repeats are
bounded, so that a long run of adjectives or numbers takes linear time.
"""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nounwise.models.countability.published.syntax import NOMINAL, Links, Pairs, Tokens
from nounwise.models.countability.tags import Tag
from nounwise.models.text import Ids

_TAGS_BY_LETTER = {
    "#": [Tag.BOUNDARY],
    "n": [Tag.SINGULAR, Tag.PLURAL, Tag.NAME],
    "j": [Tag.ADJECTIVE],
    "r": [Tag.ADVERB],
    "f": [Tag.SINGULAR_VERB, Tag.PLURAL_VERB, Tag.PAST, Tag.MODAL],
    "b": [Tag.INFINITIVE],
    "e": [Tag.PARTICIPLE],
    "g": [Tag.GERUND],
    "d": [Tag.DETERMINER],
    "s": [Tag.POSSESSIVE],
    "c": [Tag.NUMBER],
    "p": [Tag.PREPOSITION],
    "&": [Tag.CONJUNCTION],
    "x": [Tag.PRONOUN],
    "w": [Tag.RELATIVE],
}
_TAG_LETTERS = {tag: ord(letter) for letter, tags in _TAGS_BY_LETTER.items() for tag in tags}
_CLAUSE_OPENERS = "although because if that though unless whereas whether while"
_WORD_LETTERS = {"of": ord("o"), ",": ord(","), "-": ord("-"), '"': ord("q")}


def by_templates(tokens: Tokens) -> Links:
    """Link a plain noun phrase to the words right beside it."""
    phrases = _Phrases.of_words(tokens).reduce("N", r"(?:[dsc]{1,4}(?:r?[jeg]){0,6}|j{0,6})n*(n)")
    return Links(
        *phrases.noun_phrases(tokens),
        verbs=phrases.pairs(r"(?<![po&])(N)r?(f)"),
        conjuncts=phrases.pairs(r"(N),?&(?=(N))"),
        prepositions=phrases.pairs(r"([po])(N)", noun=2),
        governors=phrases.pairs(r"([Ndcj])o(?=(N))", noun=2),
    )


def by_chunks(tokens: Tokens) -> Links:
    """Chunk the whole sentence, and link two chunks only where no other attachment is likely."""
    opening = r"[dsc]{1,4}|j(?:[,&](?=j))?|(?<=[po])e|(?=n-)"
    modifier = r"r{0,2}[jeg](?:[,&](?=r?[jeg]))?|[cq]|[ncjr]-|n(?=jn)"
    premodifiers = rf"(?:(?:{opening})(?:{modifier}){{0,8}})?"
    noun_phrase = rf"{premodifiers}n*(n)"
    words = _Phrases.of_words(tokens)
    base = words.reduce("N", noun_phrase)
    # "The dog" and "'s food" are two base phrases. Other chunks attach to the whole.
    possessors = rf"(?:{premodifiers}n+(?=s)){{0,3}}"
    chunks = words.reduce("N", possessors + noun_phrase)
    chunks = chunks.reduce("V", r"r{0,2}(f)(?:r{0,2}[beg]){0,4}")
    return Links(
        *base.noun_phrases(tokens),
        verbs=chunks.pairs(r"(?<=[#k,w.qV])(N)(?:[po]N){0,3}(V)"),
        conjuncts=chunks.pairs(r"(N)(?:,?&(?!NV)|,(?=(?:N,){0,6}N,?&N))(?=(N))"),
        prepositions=chunks.pairs(r"([po])q?(N)", noun=2),
        governors=chunks.pairs(r"([Ndcj])o(?=q?(N))", noun=2),
    )


@dataclass(frozen=True)
class _Phrases:
    """A text as a run of phrases."""

    letters: NDArray[np.uint8]
    heads: Ids
    """Each phrase's head, as a position."""
    owners: Ids
    """Each position's phrase."""

    @classmethod
    def of_words(cls, tokens: Tokens) -> "_Phrases":
        letters = np.array([_TAG_LETTERS.get(tag, ord(".")) for tag in Tag], np.uint8)[tokens.tags]
        letters[(tokens.determiners >= 0) & (tokens.tags == Tag.ADJECTIVE)] = ord("d")
        opens_clause = tokens.places_in(_CLAUSE_OPENERS.split()) >= 0
        letters[opens_clause & (tokens.tags == Tag.PREPOSITION)] = ord("k")
        by_word = tokens.look_up(_WORD_LETTERS)
        letters[by_word >= 0] = by_word[by_word >= 0]
        positions = np.arange(len(letters))
        return cls(letters, positions, positions)

    def reduce(self, letter: str, pattern: str) -> "_Phrases":
        """Make each match one phrase, whose head is the pattern's group."""
        matches = re.finditer(pattern.encode(), self.letters.tobytes())
        found = [(match.start(), match.start(1), match.end()) for match in matches]
        starts, heads, ends = np.array(found, np.int64).reshape(-1, 3).T
        depths = np.zeros(len(self.letters) + 1, np.int64)
        depths[starts + 1] += 1
        depths[ends] -= 1
        first = np.cumsum(depths[:-1]) == 0
        places = np.cumsum(first) - 1
        reduced = _Phrases(self.letters[first], self.heads[first], places[self.owners])
        reduced.letters[places[starts]] = ord(letter)
        reduced.heads[places[starts]] = self.heads[heads]
        return reduced

    def pairs(self, pattern: str, *, noun: int = 1) -> Pairs:
        """Return the heads of each match's two groups, of which `noun` is the noun's."""
        matches = re.finditer(pattern.encode(), self.letters.tobytes())
        found = [(match.start(noun), match.start(3 - noun)) for match in matches]
        return Pairs(*self.heads[np.array(found, np.int64).reshape(-1, 2).T])

    def noun_phrases(self, tokens: Tokens) -> tuple[Ids, Ids, Pairs]:
        """Return the heads, the nouns that modify them, and their determiners."""
        heads = self.heads[self.owners]
        inner = heads != np.arange(len(heads))
        determiners = np.flatnonzero(inner & (tokens.determiners >= 0))
        return (
            self.heads[self.letters == ord("N")],
            np.flatnonzero(inner & NOMINAL[tokens.tags]),
            Pairs(heads[determiners], determiners),
        )
