"""Running text with a tag joined to each word: `much_JJ slurry_NN`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from nounwise.models.text import Language, Text, intern
from nounwise.training.corpus import tagsets
from nounwise.training.corpus.reader import Reader, end_of, mostly
from nounwise.training.corpus.tokens import BREAK, Token, assemble, plain_word

_LINE_END = "\0"
_SENTENCE_END = re.compile(r"\s[.!?]_\S+\s|\n *\n")
_TELLING_CHARACTERS = 1000
_SHORTEST_WRAPPED_LINE = 40
# No sentence ends with an article, a preposition, a conjunction or a comma.
_OPEN_TAGS = ("_DT", "_IN", "_TO", "_CC", "_,", "_ART", "_APPR", "_APPRART", "_ADJA", "_KON", "_$,")


@dataclass(frozen=True)
class WordTag(Reader):
    known_tags: bool = True

    SHARD_CHARACTERS = 16_000_000

    @classmethod
    def layouts(cls, lines: Sequence[str], language: Language) -> list[Self]:
        tags = [item.rpartition("_")[2] for item in _start(lines).split() if _is_tagged(item)]
        return [cls(language, tagsets.are_known(tags, language))]

    def is_record(self, line: str) -> bool:
        return mostly(_is_tagged, line.split())

    def fits(self, lines: Sequence[str]) -> bool:
        return self.is_record(_start(lines))

    @property
    def caveat(self) -> str:
        return "" if self.known_tags else tagsets.UNKNOWN_TAGS

    def cut(self, raw: str, start: int) -> int | None:
        return end_of(_SENTENCE_END, raw, start)

    def read(self, data: bytes) -> Text:
        lines = [line.strip() for line in data.decode().split("\n")]
        marked = (
            line if _is_wrapped(line, following) else f"{line} {_LINE_END}"
            for line, following in zip(lines, [*lines[1:], ""], strict=True)
        )
        items, places = intern(" ".join(marked).split(), first=_LINE_END)
        tokens = [BREAK, *map(self._token, items[1:])]
        return assemble(tokens, places, tagged=self.known_tags, split=True)

    def _token(self, item: str) -> Token:
        word, _, tag = item.rpartition("_")
        if not word:
            return plain_word(item), "", ""
        return plain_word(word), tagsets.TAGS[self.language].get(tag, tag), ""


def _start(lines: Sequence[str]) -> str:
    return " ".join(lines)[:_TELLING_CHARACTERS]


def _is_tagged(item: str) -> bool:
    word, _, tag = item.rpartition("_")
    return bool(word) and tagsets.looks_like_tag(tag)


def _is_wrapped(line: str, following: str) -> bool:
    return len(line) >= _SHORTEST_WRAPPED_LINE and (
        following[:1].islower() or (bool(following) and line.endswith(_OPEN_TAGS))
    )
