"""Notice a corpus in another language than the one given, by its commonest words."""

import re
from collections import Counter
from pathlib import Path

from nounwise.models.errors import FileError
from nounwise.models.text import Language

# Each word is frequent in its own language and rare in the others.
_COMMON_WORDS = {
    "English": "the of and to is are that with for this have has not it they were be a much",
    "German": "der die das und ist nicht mit von den dem ein eine sich auf für zu im sind wir nach",
    "French": "le les et une est dans pour qui pas sur du au",
    "Spanish": "el los las y una por con para que",
    "Italian": "il che di della è gli non sono",
    "Dutch": "het een van niet zijn voor op dat ik",
}
_NAMES: dict[Language, str] = {"en": "English", "de": "German"}
_LANGUAGE_OF = {word: name for name, words in _COMMON_WORDS.items() for word in words.split()}
# Capitals alone are tags.
_WORD = re.compile(r"(?<![^\W_])[^\W\d_][a-zäöüßè]*(?![^\W_])")
_WINDOWS, _WINDOW_BYTES = 20, 1500
_FEWEST_WORDS, _LEAST_RATIO = 3, 3


def check_language(path: Path, data: bytes, language: Language, first_line: int) -> None:
    step = max(len(data) // _WINDOWS, _WINDOW_BYTES)
    sample = b"".join(data[start : start + _WINDOW_BYTES] for start in range(0, len(data), step))
    common = [
        word
        for word in map(str.lower, _WORD.findall(sample.decode(errors="ignore")))
        if word in _LANGUAGE_OF
    ]
    found = Counter(map(_LANGUAGE_OF.__getitem__, common))
    for name, count in found.most_common(1):
        varied = len(set(common)) > 1 and count >= _FEWEST_WORDS
        if varied and count > _LEAST_RATIO * found[_NAMES[language]]:
            raise FileError(
                path,
                f"the text looks {name}, not {_NAMES[language]}; check --language, "
                "or give --no-language-check",
                first_line if first_line > 1 else None,
            )
