"""The word classes that cues tell apart: Penn Treebank tags, with some merged."""

from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from nounwise.models.text import Text

Tags = NDArray[np.int64]


class Tag(IntEnum):
    BOUNDARY = 0
    SINGULAR = auto()
    PLURAL = auto()
    NAME = auto()
    ADJECTIVE = auto()
    ADVERB = auto()
    INFINITIVE = auto()
    PLURAL_VERB = auto()
    SINGULAR_VERB = auto()
    PAST = auto()
    PARTICIPLE = auto()
    GERUND = auto()
    MODAL = auto()
    DETERMINER = auto()
    POSSESSIVE = auto()
    NUMBER = auto()
    PREPOSITION = auto()
    CONJUNCTION = auto()
    PRONOUN = auto()
    RELATIVE = auto()
    OTHER = auto()


_PENN = {
    penn: tag
    for tag, names in {
        Tag.SINGULAR: "NN",
        Tag.PLURAL: "NNS",
        Tag.NAME: "NNP NNPS",
        Tag.ADJECTIVE: "JJ JJR JJS AFX",
        Tag.ADVERB: "RB RBR RBS RP",
        Tag.INFINITIVE: "VB",
        Tag.PLURAL_VERB: "VBP",
        Tag.SINGULAR_VERB: "VBZ",
        Tag.PAST: "VBD",
        Tag.PARTICIPLE: "VBN",
        Tag.GERUND: "VBG",
        Tag.MODAL: "MD",
        Tag.DETERMINER: "DT PDT",
        Tag.POSSESSIVE: "POS PRP$ WP$",
        Tag.NUMBER: "CD",
        Tag.PREPOSITION: "IN TO",
        Tag.CONJUNCTION: "CC",
        Tag.PRONOUN: "PRP EX",
        Tag.RELATIVE: "WDT WP WRB",
    }.items()
    for penn in names.split()
}


def from_penn(word: str, penn: str) -> Tag:
    if not word:
        return Tag.BOUNDARY
    tag = _PENN.get(penn, Tag.OTHER)
    # Taggers take words that they do not know for names, even in lower case.
    if tag == Tag.NAME and word.islower():
        return Tag.PLURAL if penn == "NNPS" or word.endswith("s") else Tag.SINGULAR
    return tag


def own_tags(text: Text) -> Tags:
    """Return each position's tag in a text that has Penn Treebank tags."""
    return np.fromiter(map(from_penn, text.words, text.tags or ()), np.int64)[text.ids]


def any_of(*tags: Tag) -> NDArray[np.bool_]:
    """Return a table that is indexed by tag and true for the given ones."""
    return np.isin(np.arange(len(Tag)), tags)
