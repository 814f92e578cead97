"""Cut a corpus into shards of about one size: large files are split, and small ones joined.

The cuts depend on the text alone, so every run makes the same shards.
"""

import hashlib
import logging
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from nounwise.models.counted_corpus import CorpusSource
from nounwise.models.errors import FileError
from nounwise.models.text import Language, Text
from nounwise.training.corpus import formats
from nounwise.training.corpus.language import check_language
from nounwise.training.corpus.reader import Format, LineError, Reader, end_of
from nounwise.training.corpus.streams import CorpusFile, find_files, read_chunks

Content = TypeVar("Content")

_FILE_END = "\n\n"
_SPACE = re.compile(r"\s")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Piece:
    path: Path
    first_line: int
    raw: str
    layout: Format
    digest: str
    """Of the file's text up to the piece's end."""
    stored_bytes: int


@dataclass(frozen=True)
class Shard:
    pieces: list[Piece]

    @property
    def layout(self) -> Format:
        return self.pieces[0].layout

    @property
    def identity(self) -> str:
        return repr([self.layout, *((piece.digest, len(piece.raw)) for piece in self.pieces)])

    def text(self) -> Text:
        assert isinstance(self.layout, Reader)
        return self.read(self.layout.read)

    def read(self, read: Callable[[str], Content]) -> Content:
        try:
            return read(_FILE_END.join(piece.raw for piece in self.pieces))
        except LineError as error:
            place = error.place
            for piece in self.pieces:
                lines = (piece.raw + _FILE_END).count("\n")
                if place < lines:
                    break
                place -= lines
            raise FileError(piece.path, error.cause, piece.first_line + place) from None


class Corpus:
    """Files, folders or `-`, to be read once."""

    def __init__(
        self,
        paths: Sequence[Path],
        language: Language,
        *,
        format_name: str | None = None,
        encoding: str | None = None,
        language_check: bool = True,
    ) -> None:
        self.language = language
        self.files = find_files(paths)
        self.sources: list[CorpusSource] = []
        """The files read so far."""
        self._format_name = format_name
        self._encoding = encoding
        self._language_check = language_check
        self._beginnings: dict[str, Path] = {}
        self._caveats = {""}

    @property
    def stored_bytes(self) -> int | None:
        sizes = [file.size for file in self.files]
        return None if None in sizes else sum(filter(None, sizes))

    def shards(self, scale: float = 1) -> Iterator[Shard]:
        """Yield shards of `scale` times their format's usual size."""
        pieces: list[Piece] = []
        size = 0
        for piece in (piece for file in self.files for piece in self._new_pieces(file, scale)):
            limit = _shard_size(piece.layout, scale)
            if pieces and (piece.layout != pieces[0].layout or size + len(piece.raw) > limit):
                yield Shard(pieces)
                pieces, size = [], 0
            pieces.append(piece)
            size += len(piece.raw)
            if size >= limit:
                yield Shard(pieces)
                pieces, size = [], 0
        if pieces:
            yield Shard(pieces)

    def _new_pieces(self, file: CorpusFile, scale: float) -> Iterator[Piece]:
        """Yield a file's pieces, unless its text has been read under another name."""
        digest = hashlib.sha256()
        line, characters = 1, 0
        for raw, layout, stored_bytes, last in self._cut(file, scale):
            digest.update(raw.encode())
            first = not characters
            if first and self._is_copy(file.path, digest.hexdigest(), whole=last):
                return
            # A file's last few lines may well be a licence in English.
            if self._language_check and (first or not last):
                check_language(file.path, raw, self.language, line)
            if layout.caveat not in self._caveats:
                self._caveats.add(layout.caveat)
                log.warning("%s: %s.", file.path, layout.caveat)
            records = formats.without_title(raw, layout) if first else raw
            yield Piece(file.path, line, records, layout, digest.hexdigest(), stored_bytes)
            line += raw.count("\n")
            characters += len(raw)
        if characters:
            self.sources.append(
                {"name": file.name, "sha256": digest.hexdigest(), "characters": characters}
            )

    def _is_copy(self, path: Path, beginning: str, *, whole: bool) -> bool:
        original = self._beginnings.setdefault(beginning, path)
        if original == path:
            return False
        if not whole:
            raise FileError(path, f"starts with the same text as {original}; leave one of them out")
        log.warning("%s has the same text as %s, and is left out.", path, original)
        return True

    def _cut(self, file: CorpusFile, scale: float) -> Iterator[tuple[str, Format, int, bool]]:
        """Yield whole sentences, their format, their stored size, and whether they are the last."""
        layout = None
        chunks: list[str] = []
        buffered = position = reported = 0
        for chunk, position in read_chunks(file, self._encoding):
            chunks.append(chunk)
            buffered += len(chunk)
            if layout is None and buffered >= formats.HEAD_CHARACTERS:
                layout = self._detect(file, "".join(chunks))
            # With an eighth to spare, there is a sentence end to cut at.
            while layout and buffered > (size := _shard_size(layout, scale)) * 9 // 8 + 2000:
                raw = "".join(chunks)
                end = layout.cut(raw, size) or _cut_anywhere(raw, size)
                chunks, buffered = [raw[end:]], len(raw) - end
                yield raw[:end], layout, position - reported, False
                reported = position
        raw = "".join(chunks)
        if raw and not raw.isspace():
            yield raw, layout or self._detect(file, raw), position - reported, True

    def _detect(self, file: CorpusFile, head: str) -> Format:
        return formats.detect(file.path, head, self.language, self._format_name)


def _shard_size(layout: Format, scale: float) -> int:
    return int(layout.SHARD_CHARACTERS * scale)


def _cut_anywhere(raw: str, start: int) -> int:
    return raw.find("\n", start) + 1 or end_of(_SPACE, raw, start) or len(raw)
