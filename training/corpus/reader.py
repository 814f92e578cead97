"""What the readers of the corpus formats have in common."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from nounwise.models.text import Language, Text


class LineError(Exception):
    """A line that does not fit the format, by its place in the text read, counted from 0."""

    def __init__(self, place: int, cause: str) -> None:
        super().__init__(place, cause)
        self.place, self.cause = place, cause


@dataclass(frozen=True)
class Format(ABC):
    """One way to lay out a file. Files whose formats are equal can be read as one text."""

    language: Language

    SHARD_CHARACTERS: ClassVar[int] = 8_000_000
    """Large enough that the work done once for each word form is a small part of a shard's."""

    @classmethod
    def layouts(cls, lines: Sequence[str], language: Language) -> list[Self]:
        """Return the variants that a file which starts with these lines might be, best first."""
        return [cls(language)]

    @abstractmethod
    def is_record(self, line: str) -> bool:
        """Tell whether a line belongs to this format, as a title or a header does not."""

    def is_title(self, line: str) -> bool:
        """Tell whether a line above the first record may be left out, and is not a faulty one."""
        return not self.is_record(line)

    def fits(self, lines: Sequence[str]) -> bool:
        """Tell whether a file that starts with these lines, none blank, has this format."""
        return mostly(self.is_record, lines)

    def cut(self, raw: str, start: int) -> int | None:
        """Return the first place from `start` on that is between two sentences."""
        return end_of(_LINE_END, raw, start)

    @property
    def caveat(self) -> str:
        """What the user should be told about how the file is read."""
        return ""


@dataclass(frozen=True)
class Reader(Format):
    """A format of running text."""

    @abstractmethod
    def read(self, data: bytes) -> Text:
        """Read whole sentences of UTF-8, with plain line ends."""


_LINE_END = re.compile(r"\n")


def end_of(pattern: re.Pattern[str], raw: str, start: int) -> int | None:
    match = pattern.search(raw, start)
    return match.end() if match else None


def mostly(holds: Callable[[str], object], items: Sequence[str]) -> bool:
    return 2 * sum(1 for item in items if holds(item)) > len(items)
