"""Plain text: paragraphs, hard-wrapped lines or one sentence a line."""

from collections.abc import Sequence
from dataclasses import dataclass

from nounwise.models.text import Text
from nounwise.models.tokenizer import find_sentence_end, tokenize
from nounwise.training.corpus.reader import Reader


@dataclass(frozen=True)
class Plain(Reader):
    def is_record(self, line: str) -> bool:
        return True

    def fits(self, lines: Sequence[str]) -> bool:
        return True

    def cut(self, raw: str, start: int) -> int | None:
        return find_sentence_end(raw, start, self.language)

    def read(self, data: bytes) -> Text:
        return tokenize(data.decode(), self.language)
