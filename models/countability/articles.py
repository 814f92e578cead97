"""Choose between "a" and "an" by a word's first sound."""

import re
import unicodedata
from functools import cache
from typing import Any

# Loading inflect takes over a second, so it is asked only where spelling may mislead.
_PLAIN_CONSONANT = re.compile(r"[bcdfgjklmnpqrstvwz][aeiou]|[bcdfgp][lr]|[cpstw]h|s[cklmnptw]|tr")
_PLAIN_VOWEL = re.compile(r"[ai][a-z]|e[^uw\W]|o[^nu\W]")


def indefinite_article(word: str) -> str:
    """Return the article that goes before the word.

    >>> [indefinite_article(word) for word in ("hour", "unicorn", "MRI", "éclair")]
    ['an', 'a', 'an', 'an']
    """
    plain = re.sub(r"^\W+|[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))
    if not plain or _PLAIN_CONSONANT.match(plain):
        return "a"
    if _PLAIN_VOWEL.match(plain) or re.match(r"8|1[18](?!\d)", plain):
        return "an"
    return "an" if _inflect().a(plain).startswith("an ") else "a"


@cache
def _inflect() -> Any:
    import inflect

    return inflect.engine()
