"""Counts that a user already has: `noun<TAB>preposition<TAB>count`, and `word<TAB>count`."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from nounwise.models.relational.prepositions import find_preposition
from nounwise.models.text import Language
from nounwise.models.tokenizer import clean
from nounwise.training.corpus.reader import Format, LineError

Frequencies = Counter[tuple[str, ...]]
"""By (noun, preposition) or by (word,)."""

# A spreadsheet may group thousands, or give a whole number decimals.
_COUNT = re.compile(r"(\d{1,15}|[1-9]\d{0,2}(?:[.,' \xa0\u202f]\d{3}){1,4})(?:[.,]0{1,2})?")
_TOTAL_ROWS = ("total", "sum", "summe", "gesamt")
_NUMBER = re.compile(r"[-+]?\d[\d.,' \xa0\u202f]*(?:[eE][-+]?\d+)?")


@dataclass(frozen=True)
class PairCounts(Format):
    separator: str = "\t"

    @classmethod
    def layouts(cls, lines: Sequence[str], language: Language) -> list[Self]:
        return [cls(language, separator) for separator in "\t;, "]

    def is_record(self, line: str) -> bool:
        *words, count = self._cells(line) or [""]
        return (
            len(words) in (1, 2)
            and bool(_NUMBER.fullmatch(count))
            and not words[0].isdigit()
            and not any(" " in word for word in words)
        )

    def is_title(self, line: str) -> bool:
        _, *cells = self._cells(line) or [""]
        return not cells or not (find_preposition(cells[0]) or _NUMBER.search(cells[-1]))

    def fits(self, lines: Sequence[str]) -> bool:
        # "Chapter 1" is text.
        if self.separator == " ":
            return len(lines) > 3 and super().fits(lines)
        # A title and a header may be most of a very short file.
        return super().fits(lines) or super().fits(lines[2:])

    def read(self, data: bytes) -> Frequencies:
        frequencies: Frequencies = Counter()
        for place, line in enumerate(data.decode().split("\n")):
            cells = self._cells(line)
            if not cells or line.startswith("# "):
                continue
            count = _COUNT.fullmatch(cells[-1])
            if len(cells) not in (2, 3) or not count:
                raise LineError(
                    place,
                    "expected a noun, a preposition and a whole number, or a word and a whole "
                    f"number, but this is {line[:60]!r}",
                )
            number = int(re.sub(r"\D", "", count[1]))
            if not (cells[0].lower() in _TOTAL_ROWS and number == frequencies.total()):
                frequencies[tuple(map(clean, cells[:-1]))] += number
        return frequencies

    def _cells(self, line: str) -> list[str]:
        cells = line.split(self.separator)
        if line.count('"') > 1 and len(line) < csv.field_size_limit():
            cells = next(csv.reader([line], delimiter=self.separator, skipinitialspace=True))
        return list(filter(None, map(str.strip, cells)))
