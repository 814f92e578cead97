"""The stated limits, and the checks that every question passes, however it is asked."""

import re
from collections.abc import Sequence, Sized
from typing import get_args

from nounwise.models.answers import Source
from nounwise.models.errors import LimitError, QueryError
from nounwise.models.text import Language
from nounwise.models.tokenizer import clean

WORD_CHARACTERS = 200
TEXT_CHARACTERS = 2**20
BATCH_ITEMS = 10_000
BATCH_TEXTS = 1_000

SOURCES: tuple[Source, ...] = get_args(Source)
LANGUAGES: tuple[Language, ...] = get_args(Language)

# U+FFFD is what a decoder leaves of bytes that were not valid.
_NOT_UNICODE = re.compile("[\ud800-\udfff\ufffd]")
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f]")
_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u2060\ufeff"))


def checked_word(word: str, role: str = "noun") -> str:
    """Return a noun or preposition as the tokeniser would write it.

    >>> checked_word(" blood  pressure ")
    'blood pressure'
    """
    if not isinstance(word, str):
        raise QueryError(f"The {role} is of type {type(word).__name__}. Give a string.")
    if len(word) > WORD_CHARACTERS:
        raise QueryError(
            f"The {role} has {len(word):,} characters, and the limit is {WORD_CHARACTERS}. "
            "Give running text as the text."
        )
    if word.isalpha() and word.isascii():
        return word
    if _NOT_UNICODE.search(word):
        raise QueryError(f"The {role} is not valid Unicode. Encode it as UTF-8.")
    word = " ".join(word.translate(_INVISIBLE).split())
    if not word:
        raise QueryError(f"The {role} is blank. Give a word.")
    if control := _CONTROL.search(word):
        raise QueryError(
            f"The {role} holds the control character U+{ord(control[0]):04X}. Remove it."
        )
    return clean(word)


def checked_words(words: Sequence[str], role: str = "noun") -> list[str]:
    """Check a batch. The error says which item is wrong."""
    check_batch(words, BATCH_ITEMS)
    checked: list[str] = []
    try:
        for word in words:
            checked.append(checked_word(word, role))
    except QueryError as error:
        if len(words) == 1:
            raise
        raise QueryError(f"Item {len(checked) + 1} of {len(words)}: {error}") from None
    return checked


def check_batch(items: Sized, limit: int) -> None:
    if isinstance(items, str):
        raise QueryError("The batch is one string. Give a list.")
    if len(items) > limit:
        raise LimitError(
            f"The batch has {len(items):,} items, and the limit is {limit:,}. Split it."
        )


def check_texts(texts: Sequence[str]) -> None:
    """Check all the text of one question."""
    if not all(isinstance(text, str) for text in texts):
        raise QueryError("The text is not a string. Decode it first.")
    if (length := sum(map(len, texts))) > TEXT_CHARACTERS:
        raise LimitError(
            f"The text has {length:,} characters, and the limit is {TEXT_CHARACTERS:,}. "
            "Split it, or count it as a corpus with `nounwise-train count`."
        )
    try:
        "".join(texts).encode()
    except UnicodeEncodeError:
        raise QueryError(
            "The text is not valid Unicode: it holds a lone surrogate. Encode it as UTF-8."
        ) from None


def checked_evidence(text: str | None, source: Source | None) -> tuple[str, Source]:
    """Return the text to read, which is empty for a stored answer, and the source."""
    if source is not None:
        check_choice(source, SOURCES, "source")
    if text is None:
        if source not in (None, "stored"):
            raise QueryError(f"The source '{source}' needs a text. Give one, or use 'stored'.")
        return "", "stored"
    check_texts([text])
    source = source or ("combined" if text.strip() else "stored")
    return "" if source == "stored" else text, source


def check_choice(value: str, choices: Sequence[str], role: str) -> None:
    if value not in choices:
        raise QueryError(f"The {role} {value!r:.40} is unknown. Use one of: {', '.join(choices)}.")
