"""The Leipzig Corpora Collection's sentence files: `id<TAB>sentence`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from nounwise.models.text import Language, Text
from nounwise.models.tokenizer import tokenize
from nounwise.training.corpus.reader import Reader, mostly

_QUOTED_CELL = re.compile(r'^"((?:[^"\n]|"")*)"$', re.MULTILINE)


@dataclass(frozen=True)
class Leipzig(Reader):
    separator: str = "\t"

    @classmethod
    def layouts(cls, lines: Sequence[str], language: Language) -> list[Self]:
        return [cls(language, separator) for separator in "\t;,"]

    @property
    def _id(self) -> re.Pattern[str]:
        # A comma before a digit is part of a number.
        separator = r",(?!\d)" if self.separator == "," else self.separator
        return re.compile(rf'^ *"?\d+"? *{separator}', re.MULTILINE)

    def is_record(self, line: str) -> bool:
        return bool(self._id.match(line))

    def fits(self, lines: Sequence[str]) -> bool:
        sentences = [self._id.sub("", line).strip() for line in filter(self.is_record, lines)]
        return super().fits(lines) and mostly(
            lambda sentence: " " in sentence and "\t" not in sentence, sentences
        )

    def read(self, data: bytes) -> Text:
        raw = data.decode()
        # The blank line that takes the id's place keeps a line from running on into the next.
        sentences = self._id.sub("\n", raw)
        # Only a spreadsheet quotes its cells. In Leipzig's own files, quotation marks are text.
        if self.separator != "\t" or raw.lstrip().startswith('"'):
            sentences = _QUOTED_CELL.sub(lambda cell: cell[1].replace('""', '"'), sentences)
        return tokenize(sentences, self.language)
