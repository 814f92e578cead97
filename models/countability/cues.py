"""Count how each English word form is used.

A cue's name joins its parts with spaces, as in "singular left verb bare". Words are keyed by
their lower-case form, not by a lemma, because only the counts can tell whether *glasses* or
*physics* is a plural.
"""

import itertools
import re
from enum import IntEnum, auto

import numpy as np

from nounwise.models.countability.phrases import (
    COMMON_NOUN,
    Determiner,
    Modification,
    Phrases,
    Words,
    by_word,
    find_phrases,
    following,
    previous,
)
from nounwise.models.countability.tags import Tag, Tags, any_of
from nounwise.models.counts import Counts, Tally
from nounwise.models.text import Ids, Text

NUMBERS = ("singular", "plural")


class Group(IntEnum):
    """Determiners, as far as the cues about context tell them apart."""

    BARE = 0
    COUNTING = auto()
    DEFINITE = auto()
    OTHER = auto()


class Left(IntEnum):
    """What stands before the phrase."""

    OTHER = 0
    START = auto()
    VERB = auto()
    BE = auto()
    HAVE = auto()
    CONJUNCTION = auto()
    COMMA = auto()
    CLAUSE = auto()
    PREPOSITION = auto()
    WITH = auto()
    WITHOUT = auto()
    IN = auto()
    FOR = auto()
    BY = auto()
    AS = auto()
    PER = auto()
    OF = auto()
    KIND_OF = auto()
    AMOUNT_OF = auto()
    LOT_OF = auto()
    NUMBER_OF = auto()
    UNIT_OF = auto()
    PAIR_OF = auto()
    SENSE_OF = auto()


class Right(IntEnum):
    """What follows the head."""

    OTHER = 0
    END = auto()
    COMMA = auto()
    OF = auto()
    PREPOSITION = auto()
    CONJUNCTION = auto()
    SINGULAR_VERB = auto()
    PLURAL_VERB = auto()
    VERB = auto()
    CLAUSE = auto()
    POSSESSIVE = auto()
    NUMBER = auto()


def _names(*dimensions: tuple[str, ...] | type[IntEnum]) -> list[str]:
    parts = [
        [part if isinstance(part, str) else part.name.lower() for part in dimension]
        for dimension in dimensions
    ]
    return [" ".join(name) for name in itertools.product(*parts)]


HEAD_CUES = _names(NUMBERS, ("head",), Determiner, Modification)
LEFT_CUES = _names(NUMBERS, Group, ("after",), Left)
RIGHT_CUES = _names(NUMBERS, Group, ("before",), Right)
MODIFIER_CUES = _names(NUMBERS, ("modifier",))
OTHER_CLASS_CUES = ["name", "verb", "adjective", "other class"]
COMPOUND_CUES = _names(NUMBERS, Group, ("compound",))
"""The word is the head, and the partner is the adjective or noun just before it."""
CLASSIFIER_CUE = "classifier"
"""The partner is the unit in "piece of furniture", in the singular."""
OBJECT_CUES = ["bare object", "determined object"]
"""The word is a singular with no modifier, and the partner is its preposition."""

GROUPS = np.full(len(Determiner), Group.OTHER)
GROUPS[Determiner.NONE] = Group.BARE
GROUPS[[Determiner.A, Determiner.ONE, Determiner.EACH]] = Group.COUNTING
GROUPS[[Determiner.MANY, Determiner.NUMBER]] = Group.COUNTING
GROUPS[[Determiner.THE, Determiner.THIS, Determiner.THESE, Determiner.POSSESSIVE]] = Group.DEFINITE

UNITS = """act article bag bale bar barrel bit blade block bolt bottle bout bowl box bunch bundle
can chunk clove course cup dose drop ear flash game glass grain head heap item jar length loaf lump
packet pair patch piece pile pinch plate pot roll sack scrap serving set sheet shred slab slice
speck spoonful sprig stick strand strip suit tablespoon teaspoon tube unit""".split()  # noqa: SIM905
_UNIT_FORMS = {form: unit for unit in UNITS for form in (unit, unit + "s", unit + "es")} | {
    "loaves": "loaf"
}
_BEFORE_OF = dict.fromkeys(_UNIT_FORMS, Left.UNIT_OF) | by_word(
    {
        Left.KIND_OF: "kind kinds sort sorts type types form forms species variety class style "
        "role position post rank title office name term",
        Left.AMOUNT_OF: "amount amounts quantity quantities deal degree degrees level levels "
        "concentration concentrations ounce ounces pound pounds ton tons gram grams mg g ml kg "
        "gallon gallons litres liters trace traces layer supply",
        Left.LOT_OF: "lot lots plenty lack full absence loss source sources use",
        Left.NUMBER_OF: "number numbers one each many several couple series group dozens "
        "hundreds thousands millions two",
        Left.PAIR_OF: "pair pairs",
        Left.SENSE_OF: "sense feeling feelings state air look sign signs symptoms process study",
    }
)
_LEFT_WORDS = by_word(
    {
        Left.BE: "be is are was were been being become became becomes",
        Left.HAVE: "have has had having",
        Left.COMMA: ",",
        Left.CLAUSE: "that because if when while although though whether where",
        Left.WITH: "with",
        Left.WITHOUT: "without",
        Left.IN: "in into",
        Left.FOR: "for",
        Left.BY: "by at on",
        Left.AS: "as",
        Left.PER: "per",
        Left.OF: "of",
    }
)
_RIGHT_WORDS = by_word(
    {
        Right.END: ". ! ? ; :",
        Right.COMMA: ",",
        Right.OF: "of",
        Right.SINGULAR_VERB: "is was has does",
        Right.PLURAL_VERB: "are were",
        Right.CLAUSE: "that",
    }
)
_VERB = any_of(
    Tag.INFINITIVE, Tag.PLURAL_VERB, Tag.SINGULAR_VERB, Tag.PAST, Tag.PARTICIPLE, Tag.GERUND
)


def _by_tag(kinds: dict[Tag, int], *, verb: int, default: int) -> Ids:
    return np.array([kinds.get(tag, verb if _VERB[tag] else default) for tag in Tag])


_LEFT_TAGS = _by_tag(
    {
        Tag.BOUNDARY: Left.START,
        Tag.CONJUNCTION: Left.CONJUNCTION,
        Tag.PREPOSITION: Left.PREPOSITION,
    },
    verb=Left.VERB,
    default=Left.OTHER,
)
_RIGHT_TAGS = _by_tag(
    {
        Tag.BOUNDARY: Right.END,
        Tag.PREPOSITION: Right.PREPOSITION,
        Tag.CONJUNCTION: Right.CONJUNCTION,
        Tag.SINGULAR_VERB: Right.SINGULAR_VERB,
        Tag.PLURAL_VERB: Right.PLURAL_VERB,
        Tag.MODAL: Right.VERB,
        Tag.RELATIVE: Right.CLAUSE,
        Tag.POSSESSIVE: Right.POSSESSIVE,
        Tag.NUMBER: Right.NUMBER,
    },
    verb=Right.VERB,
    default=Right.OTHER,
)
_OTHER_CLASSES = _by_tag(
    {Tag.SINGULAR: -1, Tag.PLURAL: -1, Tag.NAME: 0, Tag.ADJECTIVE: 2}, verb=1, default=3
)
_COMPOUNDING = any_of(Tag.SINGULAR, Tag.PLURAL, Tag.ADJECTIVE, Tag.GERUND, Tag.PARTICIPLE)
is_word = re.compile(r"[^\W\d_][\w'-]{0,59}").fullmatch


def count_cues(text: Text, tags: Tags) -> Counts:
    words = Words(text)
    phrases = find_phrases(words, tags)
    counted = np.array([is_word(word) is not None for word in words.types])[text.ids]
    tally = Tally([*words.types, *_UNIT_FORMS.values()])
    ids = text.ids
    heads = ids[phrases.heads]
    skipped = np.where(counted[phrases.heads], 0, -len(HEAD_CUES) - len(LEFT_CUES))
    uses = phrases.plural * len(Group) + GROUPS[phrases.determiners]
    left = _left_contexts(words, tags, phrases)
    right = _right_contexts(words, tags, phrases)

    determiners = phrases.plural * len(Determiner) + phrases.determiners
    head_choices = determiners * len(Modification) + phrases.modifications
    tally.add_one_of(HEAD_CUES, head_choices + skipped, heads)
    tally.add_one_of(LEFT_CUES, uses * len(Left) + left + skipped, heads)
    tally.add_one_of(RIGHT_CUES, uses * len(Right) + right + skipped, heads)
    modifiers = phrases.modifiers[counted[phrases.modifiers]]
    tally.add_one_of(MODIFIER_CUES, tags[modifiers] - Tag.SINGULAR, ids[modifiers])
    tally.add_one_of(OTHER_CLASS_CUES, _OTHER_CLASSES[tags[counted]], ids[counted])

    plain = phrases.modifications == Modification.PLAIN
    before = phrases.heads - 1
    compound = ~plain & counted[before] & _COMPOUNDING[tags[before]]
    tally.add_one_of(COMPOUND_CUES, np.where(compound, uses + skipped, -1), heads, ids[before])

    bare = phrases.determiners == Determiner.NONE
    opening = phrases.starts - 1
    governed = plain & ~phrases.plural & (tags[opening] == Tag.PREPOSITION) & counted[opening]
    tally.add_one_of(OBJECT_CUES, np.where(governed, ~bare + skipped, -1), heads, ids[opening])

    measured = bare & ((left == Left.UNIT_OF) | (left == Left.PAIR_OF)) & (skipped == 0)
    units = words.kinds(dict(zip(_UNIT_FORMS, itertools.count(len(words.types)), strict=False)))
    tally.add(CLASSIFIER_CUE, heads[measured], units[opening[measured] - 1])
    return tally.counts()


def _left_contexts(words: Words, tags: Tags, phrases: Phrases) -> Ids:
    kinds = words.kinds(_LEFT_WORDS)
    kinds = np.where(kinds == Left.OF, previous(words.kinds(_BEFORE_OF, Left.OF)), kinds)
    return np.where(kinds, kinds, _LEFT_TAGS[tags])[phrases.starts - 1]


def _right_contexts(words: Words, tags: Tags, phrases: Phrases) -> Ids:
    kinds = words.kinds(_RIGHT_WORDS)
    kinds = np.where(kinds, kinds, _RIGHT_TAGS[tags])
    kinds = np.where(tags == Tag.ADVERB, following(kinds), kinds)[phrases.heads + 1]
    # In "the cost of books is" and "salt and pepper are", the verb agrees with something else.
    opener = tags[phrases.starts - 1]
    embedded = (opener == Tag.CONJUNCTION) | (opener == Tag.PREPOSITION) & (
        words.kinds(_LEFT_WORDS)[phrases.starts - 1] != Left.CLAUSE
    )
    embedded |= COMMON_NOUN[opener] | _VERB[opener]
    agreeing = (kinds == Right.SINGULAR_VERB) | (kinds == Right.PLURAL_VERB)
    return np.where(agreeing & embedded, Right.VERB, kinds)
