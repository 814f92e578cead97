"""List a text's nouns one by one, with what their phrases say about number and countability."""

from typing import NamedTuple

import numpy as np

from nounwise.models.countability.cues import is_word
from nounwise.models.countability.phrases import (
    COMMON_NOUN,
    Determiner,
    Marks,
    Modification,
    Phrases,
    Words,
    find_phrases,
    following,
    previous,
)
from nounwise.models.countability.tagger import tagger, tags_of
from nounwise.models.countability.tags import Tag, Tags, any_of
from nounwise.models.estimators import Floats
from nounwise.models.text import BOUNDARY, Text

SINGLE = (Determiner.A, Determiner.ONE, Determiner.EACH)
SEVERAL = (Determiner.MANY, Determiner.NUMBER, Determiner.THESE)
COUNTING = SINGLE + SEVERAL

_PRONOUNS = [
    *(a + b for a in ("some", "any", "every", "no") for b in ("thing", "body", "one")),
    "none",
]
_DAYS = ("today", "yesterday", "tomorrow", "tonight")
_KINDS = ("kind", "kinds", "sort", "sorts", "type", "types")
_NOMINAL = any_of(Tag.SINGULAR, Tag.PLURAL, Tag.NAME, Tag.ADJECTIVE, Tag.NUMBER, Tag.GERUND)
_MODIFYING = _NOMINAL | any_of(Tag.ADVERB, Tag.PARTICIPLE)
_JOINING = any_of(Tag.CONJUNCTION, Tag.PARTICIPLE, Tag.PAST)
_FINITE = any_of(Tag.INFINITIVE, Tag.PLURAL_VERB, Tag.SINGULAR_VERB, Tag.PAST)
# Roles are bare after these: "she became president".
_LINKING = "am is are was were be 'm 's 're become becomes became remain remains remained turned"
_SOMETIMES, _MOSTLY, _NEARLY_ALWAYS = 0.05, 0.5, 0.9


class Mention(NamedTuple):
    noun: str
    """The form in lower case."""
    position: int
    plural: bool
    is_head: bool
    start: int
    after_determiner: int
    determiner: int = Determiner.NONE
    determiner_words: str = ""
    modification: int = Modification.PLAIN
    may_lack_determiner: bool = False
    """Even a count noun may be bare here, as in "a cup and saucer" or "this kind of dog"."""
    is_clear: bool = False
    """The determiner is surely this noun's own, and the noun surely ends its phrase."""
    is_restricted: bool = False
    """A relative clause or "of" follows."""
    is_bare_object: bool = False
    """The phrase has no determiner, and is surely the object of a verb."""


def find_mentions(text: Text) -> list[Mention]:
    words = Words(text)
    tags = tags_of(text)
    tags[words.among(*_PRONOUNS)] = Tag.PRONOUN
    # In "I heard a news today" the day is a noun, but no head of what stands before it.
    days = words.among(*_DAYS) & COMMON_NOUN[tags]
    tags[days] = Tag.ADVERB
    phrases = find_phrases(words, tags)
    lowered = [words.types[i] for i in text.ids.tolist()]
    mentions = _heads(lowered, words, tags, phrases) + [
        Mention(lowered[place], place, bool(tags[place] == Tag.PLURAL), False, place, place)
        for place in [*phrases.modifiers.tolist(), *np.flatnonzero(days).tolist()]
    ]
    return sorted((m for m in mentions if is_word(m.noun)), key=lambda m: m.position)


def _heads(lowered: list[str], words: Words, tags: Tags, phrases: Phrases) -> list[Mention]:
    heads, starts, determiners = phrases.heads, phrases.starts, phrases.determiners
    bare = determiners == Determiner.NONE
    inner = starts + ~bare + (determiners == Determiner.A_LITTLE)
    starts = starts - (words.among("few")[starts] & words.among("a")[starts - 1])
    shared = (tags == Tag.CONJUNCTION) & previous(COMMON_NOUN[tags])
    shared |= words.among("of") & previous(words.among(*_KINDS))
    noun_shares = _noun_shares(words)
    oddities = np.cumsum(~_MODIFYING[tags])
    clear = (oddities[heads - 1] == oddities[inner - 1]) & (noun_shares[heads] > _MOSTLY)
    clear &= _closes_phrase(words, tags, noun_shares)[heads + 1]
    restricts = words.among("of", "that") | (tags == Tag.RELATIVE)
    columns = [
        heads, phrases.plural, starts, inner, determiners, phrases.modifications,
        bare & shared[starts - 1], clear, restricts[heads + 1],
        bare & _takes_object(words, tags)[starts - 1] & (noun_shares[heads] > _NEARLY_ALWAYS),
    ]  # fmt: skip
    rows = zip(*(column.tolist() for column in columns), strict=True)
    return [
        Mention(
            lowered[head], head, plural, True, start, end, kind, " ".join(lowered[start:end]), *rest
        )
        for head, plural, start, end, kind, *rest in rows
    ]


def _noun_shares(words: Words) -> Floats:
    """Return how often each position's word is a common noun. An unknown word always is."""
    counts = np.array([tagger().lexicon.tag_counts(word) for word in words.types], np.float32)
    counts[:, Tag.NAME] = 0
    shares: Floats = (counts[:, COMMON_NOUN].sum(axis=1) + 0.1) / (counts.sum(axis=1) + 0.1)
    shares[BOUNDARY] = 0
    return np.where(words.among(*_DAYS, *_PRONOUNS), 0, shares[words.ids])


def _closes_phrase(words: Words, tags: Tags, noun_shares: Floats) -> Marks:
    """Mark the words that cannot go on with a phrase, even if the tagger is wrong about them."""
    nominal = _NOMINAL[tags] | (noun_shares > _SOMETIMES)
    # "A research and development budget", "an information based approach"
    joins = _JOINING[tags] | words.among(",", '"', "'", ")")
    attached = words.among("-", "/", "–", "&", "(", "[", "+") | (tags == Tag.POSSESSIVE)
    return np.asarray(~nominal & ~attached & ~(joins & following(nominal)))


def _takes_object(words: Words, tags: Tags) -> Marks:
    """Mark the verbs right after a pronoun or a modal, where no participle or noun can stand."""
    opened = previous(words.among("i", "we", "he", "she", "they") | (tags == Tag.MODAL))
    return np.asarray(opened & _FINITE[tags] & ~words.among(*_LINKING.split()))
