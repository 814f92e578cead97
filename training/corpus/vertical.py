"""One token a line, as TreeTagger, CWB and WaCky write it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from nounwise.models.interning import split_and_intern
from nounwise.models.text import Ids, Language, Text
from nounwise.models.tokenizer import clean
from nounwise.training.corpus import tagsets
from nounwise.training.corpus.reader import LineError, Reader, end_of
from nounwise.training.corpus.tokens import BREAK, NOTHING, Token, assemble, plain_word

_MARKUP = re.compile(r"<(?:/?([A-Za-z][\w:.-]*)(?: [^\t]*|/)?|[?!][^\t]*)>")
_BREAKING_ELEMENTS = frozenset(["s", "sentence", "p", "text", "doc", "head"])
_SENTENCE_MARK = re.compile(r"\n *(?=</?(?:s|sentence)[ >])")
_FULL_STOP = re.compile(r"\n *(?:[.!?](?:[\t ].*)?)?\n")
_NO_LEMMA = frozenset(["<unknown>", "<UNKNOWN>", "@card@", "@ord@", "_", "--"])
_CLASS_SUFFIX = re.compile(r"-[a-z]$")
_MOST_MALFORMED = 0.2


@dataclass(frozen=True)
class Vertical(Reader):
    """The word comes first. Tag and lemma follow in either order, and other columns are ignored."""

    separator: str | None = "\t"
    tag_column: int = 0
    """0 where the file has words alone."""
    known_tags: bool = False
    marks_sentences: bool = False

    SHARD_CHARACTERS = 90_000_000

    @classmethod
    def layouts(cls, lines: Sequence[str], language: Language) -> list[Self]:
        marks = bool(_SENTENCE_MARK.search("\n" + "\n".join(lines)))
        separator = "\t" if any("\t" in line.strip() for line in lines) else None
        rows = [line.split(separator) for line in _without_markup(lines)]
        tagged = []
        for column in (1, 2):
            cells = [row[column].strip() for row in rows if len(row) > column]
            tags = list(filter(tagsets.looks_like_tag, cells))
            known = tagsets.are_known(tags, language)
            # Words in capitals look like tags too, so text with spaces needs tags that we know.
            if known or separator:
                tagged.append((-len(tags), column, known))
        layouts = [
            cls(language, separator, column, known, marks) for _, column, known in sorted(tagged)
        ]
        return [*layouts, cls(language, separator, 0, False, marks)]

    def is_record(self, line: str) -> bool:
        cells = line.strip().split(self.separator)
        if _MARKUP.fullmatch(line.strip()):
            return True
        if not self.tag_column:
            return len(cells[0].split()) == 1
        return len(cells) > self.tag_column and tagsets.looks_like_tag(
            cells[self.tag_column].strip()
        )

    def fits(self, lines: Sequence[str]) -> bool:
        tokens = _without_markup(lines)
        rows = [line.split(self.separator) for line in filter(self.is_record, tokens)]
        if 2 * len(rows) <= len(tokens) or all(row[0].strip().isdigit() for row in rows):
            return False
        if not self.tag_column:
            return self.marks_sentences
        # Punctuation is its own tag, but it also ends short lines of text.
        return 4 * sum(row[self.tag_column].isupper() for row in rows) > len(rows)

    @property
    def caveat(self) -> str:
        return tagsets.UNKNOWN_TAGS if self.tag_column and not self.known_tags else ""

    def cut(self, raw: str, start: int) -> int | None:
        return end_of(_SENTENCE_MARK if self.marks_sentences else _FULL_STOP, raw, start)

    def read(self, data: bytes) -> Text:
        lines, places = split_and_intern(data, b"\n")
        tokens = list(map(self._token, lines))
        if self.tag_column:
            _check_columns(tokens, places)
        return assemble(tokens, places, tagged=self.known_tags, split=not self.marks_sentences)

    def _token(self, line: str) -> Token:
        line = line.strip()
        if not line:
            return NOTHING if self.marks_sentences else BREAK
        if line[0] == "<" and (markup := _MARKUP.fullmatch(line)):
            return BREAK if markup[1] in _BREAKING_ELEMENTS else NOTHING
        cells = [*line.split(self.separator), "", ""]
        word = plain_word(cells[0].rstrip())
        if not self.tag_column:
            return word, "", ""
        tag = cells[self.tag_column].strip()
        lemma = _lemma(cells[3 - self.tag_column].strip(), word)
        return word, tagsets.TAGS[self.language].get(tag, tag), lemma


def _without_markup(lines: Sequence[str]) -> list[str]:
    return [line for line in map(str.strip, lines) if not _MARKUP.fullmatch(line)]


def _lemma(cell: str, word: str) -> str:
    """Return no lemma where the tagger had none, or could not choose (`Fall|Falle`)."""
    if cell == word:
        return word
    if cell in _NO_LEMMA or "|" in cell:
        return ""
    # The Sketch Engine adds the word class: `Interesse-n`.
    if cell[-2:-1] == "-" and word[-2:-1] != "-":
        cell = _CLASS_SUFFIX.sub("", cell)
    return clean(cell)


def _check_columns(tokens: Sequence[Token], places: Ids) -> None:
    """A web corpus has a few lines without a tag, which stay as words. Many mean another format."""
    untagged = np.array([bool(word) and not tag for word, tag, _ in tokens])[places]
    if untagged.sum() > _MOST_MALFORMED * len(places):
        raise LineError(int(untagged.argmax()), "has no tag, unlike the file's first lines")
