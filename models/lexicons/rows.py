"""Split a table as people and spreadsheets save it into rows of cells."""

import csv
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike

from nounwise.models.errors import FileError
from nounwise.models.lexicons.rulings import name_of
from nounwise.models.spreadsheet import unguard

Row = tuple[int, list[str]]
"""A line number and that line's cells."""

NOUN_COLUMNS = ("lemma", "noun", "word", "nomen", "substantiv", "lemmas", "nouns", "words")
SEPARATORS = "\t;,|"
_LINES_SEARCHED = 30
_COMMENT = re.compile(r'"?#(?:[\s#]|$)|"?sep=.?"?$|```\w*$')
_VALUE = re.compile(r"[\d.]+|nn\S*|both")


@dataclass(frozen=True)
class Header:
    line: int
    separator: str
    columns: list[str]

    @property
    def noun_column(self) -> int:
        return next(self.columns.index(name) for name in NOUN_COLUMNS if name in self.columns)


def filled_lines(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Number the lines, and leave out empty rows and comments."""
    for number, line in enumerate(lines, 1):
        if line.strip(f' \xa0"{SEPARATORS}') and not _COMMENT.match(line.lstrip()):
            yield number, line


def find_header(lines: list[str]) -> Header | None:
    """Find the line that names a noun column. Only a title may stand above it."""
    above: list[str] = []
    for number, line in itertools.islice(filled_lines(lines), _LINES_SEARCHED):
        separator = max(SEPARATORS, key=line.count)
        columns = [name_of(cell.strip().strip('"')) for cell in line.split(separator)]
        columns = ["preposition" if name in ("prep", "präposition") else name for name in columns]
        if any(name in NOUN_COLUMNS for name in columns):
            # "word" and "noun" are nouns too, so this line may be an entry among entries.
            names = [name for name in columns if name]
            set_apart = len(above) < 3 and not lines[number - 2].strip(f" {SEPARATORS}")
            titled = all(_is_title(text, len(names), set_apart) for text in above)
            is_entry = any(map(_VALUE.fullmatch, names)) or (len(names) < 3 and not titled)
            return None if is_entry else Header(number, separator, columns)
        above.append(line.strip(f' "{SEPARATORS}'))
    return None


def split_rows(
    path: str | PathLike[str], lines: list[str], separator: str, after: int = 0
) -> Iterator[Row]:
    """Yield the filled rows after a line number, without stray spaces."""
    body = (line.rstrip(" ") + "\n" for line in lines[after:])
    reader = csv.reader(body, delimiter=separator, skipinitialspace=True, strict=True)
    number = after + 1
    try:
        for raw in reader:
            cells = [unguard(" ".join(cell.split())) for cell in raw]
            if any(cells) and not _COMMENT.match(lines[number - 1].lstrip()):
                yield number, cells
            number = after + reader.line_num + 1
    except csv.Error as error:
        cause = f"a cell is wrongly quoted or too long ({error}); double any quote inside quotes"
        raise FileError(path, cause, number) from None


def _is_title(line: str, columns: int, set_apart: bool) -> bool:
    if line.endswith(":") or len(line.split()) > (1 if set_apart and line[:1].isupper() else 3):
        return True
    return columns > 1 and not re.search(rf"[{SEPARATORS}]\s*\S+$", line)
