"""Turn the tokens of a file that is already tokenised into `Text`."""

import html
from collections.abc import Sequence

import numpy as np

from nounwise.models.text import BOUNDARY, Ids, Text, intern
from nounwise.models.tokenizer import SENTENCE_ENDS, clean, without_empty_sentences

Token = tuple[str, str, str]
"""Word, tag and lemma."""

BREAK: Token = ("", "", "")
NOTHING: Token = ("", "nothing", "")

_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "``": '"', "''": '"'}


def plain_word(word: str) -> str:
    """Undo the escapes of treebanks and of XML."""
    if word[:1] == "&" and word[-1] == ";":
        word = html.unescape(word).strip() or word
    return _ESCAPES.get(word) or clean(word)


def assemble(tokens: Sequence[Token], places: Ids, *, tagged: bool, split: bool) -> Text:
    """Return the run of `tokens` that `places` picks, and on request split it at full stops."""
    types, type_ids = intern(tokens, first=BREAK)
    if NOTHING in types:
        nothing = types.index(NOTHING)
        del types[nothing]
        places = places[type_ids[places] != nothing]
        type_ids -= type_ids > nothing
    words, tags, lemmas = ([token[column] for token in types] for column in range(3))
    ids = np.concatenate([[BOUNDARY], type_ids[places], [BOUNDARY]])
    if split:
        ends = np.fromiter(map(SENTENCE_ENDS.__contains__, words), bool, len(words))
        ids = np.insert(ids, np.flatnonzero(ends[ids]) + 1, BOUNDARY)
    text = Text(words, without_empty_sentences(ids), tags, lemmas)
    return text if tagged else without_tags(text)


def without_tags(text: Text) -> Text:
    words, word_ids = intern(text.words, first="")
    return Text(words, word_ids[text.ids])
