"""Read a lexicon in any supported format, which is told from what the file holds."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from nounwise.models.errors import FileError
from nounwise.models.files import read_text
from nounwise.models.lexicons import table
from nounwise.models.lexicons.entry import Entry
from nounwise.models.lexicons.grammar import ERG, Grammar
from nounwise.models.lexicons.rows import SEPARATORS, filled_lines, find_header, split_rows
from nounwise.models.lexicons.word_list import parse_word_list
from nounwise.models.text import Language

_TDL_DEFINITION = re.compile(r"^ *[^\s,;\"]+\s+:[=<]\s|^[\w+-]+:=\w", re.MULTILINE)


def read_lexicon(
    path: Path,
    *,
    encoding: str | None = None,
    grammar: Grammar | None = None,
    language: Language | None = None,
) -> list[Entry]:
    """Return one entry for each noun or pair, in the file's order.

    `grammar` names a TDL file's types, which are the ERG's by default. A plain word list rules on
    nothing, so it is read only where the caller gives its `language`.
    """
    text = read_text(path, encoding)
    if ".tdl" in path.name.lower() or (":=" in text and _TDL_DEFINITION.search(text)):
        from nounwise.models.lexicons.tdl import read_tdl

        return _merged(read_tdl(path, text, grammar or ERG))
    lines = text.splitlines()
    header = find_header(lines)
    if header and sum(map(bool, header.columns)) > 1:
        return _merged(table.read_table(path, lines, header))
    number, first = next(filled_lines(lines), (0, ""))
    separator = next((mark for mark in SEPARATORS if mark in first), "\t")
    cells = _trimmed([cell.strip(' "') for cell in first.split(separator)])
    if table.is_languagetool(cells) or table.is_ruling(cells):
        rows = [(line, _trimmed(row)) for line, row in split_rows(path, lines, separator)]
        read = table.read_rulings if table.is_ruling(cells) else table.read_languagetool
        return _merged(read(path, rows))
    if language or not first:
        return _merged(parse_word_list(text, language or "en", name=path))
    cause = "found no header; name the columns, as in: lemma, countable, uncountable"
    raise FileError(path, f"{cause} (or: noun, preposition, relational)", number)


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _merged(entries: Iterable[Entry]) -> list[Entry]:
    """Join a word's senses. It has a label that any has, and lacks one that all lack."""
    merged: dict[tuple[str, str], Entry] = {}
    for entry in entries:
        key = entry.noun, entry.preposition
        if (first := merged.setdefault(key, entry)) is not entry:
            lacking = first.labels.keys() & entry.labels.keys()
            labels = dict.fromkeys(sorted(lacking), False)
            labels |= {
                name: True for sense in (first, entry) for name, has in sense.labels.items() if has
            }
            merged[key] = replace(first, labels=labels, details={**entry.details, **first.details})
    return list(merged.values())
