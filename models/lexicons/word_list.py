"""Read a list of words to look up: one noun a line, and in German perhaps a preposition."""

import re
import unicodedata
from pathlib import Path

from nounwise.models.errors import FileError, QueryError
from nounwise.models.files import read_text
from nounwise.models.lexicons.entry import Entry
from nounwise.models.lexicons.rows import filled_lines, find_header, split_rows
from nounwise.models.relational.prepositions import preposition_of
from nounwise.models.text import Language

_LEADING_COUNT = re.compile(r"\s*\d+\s+(?=.*[^\d\s])")
_TRAILING_CELLS = re.compile(r"(?<![\s,;])(?:[\s,;]++|\s*+[,;]\s*+\d++[\s,;]*+)$")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')


def read_word_list(path: Path, language: Language, *, encoding: str | None = None) -> list[Entry]:
    return parse_word_list(read_text(path, encoding), language, name=path)


def parse_word_list(text: str, language: Language, *, name: str | Path = "words") -> list[Entry]:
    """Read the words, with or without a header and a column of frequencies.

    >>> [(word.noun, word.preposition) for word in parse_word_list("Interesse, für", "de")]
    [('Interesse', 'für')]
    """
    lines = unicodedata.normalize("NFC", text).removeprefix("\ufeff").splitlines()
    header = find_header(lines)
    if header and sum(map(bool, header.columns)) > 1:
        words = []
        for line, cells in split_rows(name, lines, header.separator, header.line):
            row = dict(zip(header.columns, cells, strict=False))
            if noun := row.get(header.columns[header.noun_column]):
                words.append(Entry(noun, row.get("preposition", "").lower(), line=line))
        return words
    filled = [row for row in filled_lines(lines) if not header or row[0] > header.line]
    if len(filled) > 1 and all(_LEADING_COUNT.match(line) for _, line in filled):
        filled = [(number, line.split(None, 1)[1]) for number, line in filled]
    read = _german if language == "de" else _english
    return [read(name, number, line.strip()) for number, line in filled]


def _english(name: str | Path, number: int, line: str) -> Entry:
    # Only a tab ends the noun: chemical names hold commas.
    noun = _TRAILING_CELLS.sub("", line.partition("\t")[0])
    if quoted := _QUOTED.fullmatch(noun):
        noun = quoted[1].replace('""', '"')
    if not noun.strip():
        raise FileError(name, "the first column is empty; put the noun there", number)
    return Entry(" ".join(noun.split()), line=number)


def _german(name: str | Path, number: int, line: str) -> Entry:
    words = [word for word in re.findall(r'[^\s,;+|"]+', line) if not word.isdigit()]
    if len(words) not in (1, 2):
        raise FileError(name, "expected a noun, or a noun and one preposition", number)
    try:
        return Entry(words[0], preposition_of(words[1]) if words[1:] else "", line=number)
    except QueryError as error:
        raise FileError(name, str(error), number) from None
