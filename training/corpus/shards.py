"""Cut a corpus into shards of about one size: large files are split, and small ones joined.

The cuts depend on the text alone, so every run makes the same shards.
"""

import hashlib
import itertools
import logging
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from nounwise.models.counted_corpus import CorpusSource
from nounwise.models.errors import FileError
from nounwise.models.text import Language, Text
from nounwise.training.corpus import formats
from nounwise.training.corpus.language import check_language
from nounwise.training.corpus.reader import Format, LineError, Reader, end_of
from nounwise.training.corpus.streams import Chunk, CorpusFile, find_files, read_chunks

Content = TypeVar("Content")

_FILE_END = b"\n\n"
_SPACE = re.compile(r"\s")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Piece:
    path: Path
    first_line: int
    data: bytes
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
        return repr([self.layout, *((piece.digest, len(piece.data)) for piece in self.pieces)])

    def text(self) -> Text:
        assert isinstance(self.layout, Reader)
        return self.read(self.layout.read)

    def read(self, read: Callable[[bytes], Content]) -> Content:
        try:
            return read(_FILE_END.join(piece.data for piece in self.pieces))
        except LineError as error:
            place = error.place
            for piece in self.pieces:
                lines = (piece.data + _FILE_END).count(b"\n")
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
            if pieces and (piece.layout != pieces[0].layout or size + len(piece.data) > limit):
                yield Shard(pieces)
                pieces, size = [], 0
            pieces.append(piece)
            size += len(piece.data)
            if size >= limit:
                yield Shard(pieces)
                pieces, size = [], 0
        if pieces:
            yield Shard(pieces)

    def _new_pieces(self, file: CorpusFile, scale: float) -> Iterator[Piece]:
        """Yield a file's pieces, unless its text has been read under another name."""
        chunks = read_chunks(file, self._encoding)
        head = _take_head(chunks)
        beginning = "".join(text for text, _ in head).lstrip()
        if not beginning:
            return
        layout = formats.detect(file.path, beginning, self.language, self._format_name)
        if layout.caveat not in self._caveats:
            self._caveats.add(layout.caveat)
            log.warning("%s: %s.", file.path, layout.caveat)
        digest = hashlib.sha256()
        line, size = 1, 0
        cuts = _cut(itertools.chain(head, chunks), layout, _shard_size(layout, scale))
        for data, stored_bytes, last in cuts:
            digest.update(data)
            first = not size
            if first and self._is_copy(file.path, digest.hexdigest(), whole=last):
                return
            # A file's last few lines may well be a licence in English.
            if self._language_check and (first or not last):
                check_language(file.path, data, self.language, line)
            records = formats.without_title(data, layout) if first else data
            yield Piece(file.path, line, records, layout, digest.hexdigest(), stored_bytes)
            line += data.count(b"\n")
            size += len(data)
        self.sources.append({"name": file.name, "sha256": digest.hexdigest(), "bytes": size})

    def _is_copy(self, path: Path, beginning: str, *, whole: bool) -> bool:
        original = self._beginnings.setdefault(beginning, path)
        if original == path:
            return False
        if not whole:
            raise FileError(path, f"starts with the same text as {original}; leave one of them out")
        log.warning("%s has the same text as %s, and is left out.", path, original)
        return True


def _take_head(chunks: Iterator[Chunk]) -> list[Chunk]:
    head = []
    filled = 0
    for chunk in chunks:
        head.append(chunk)
        filled += len(chunk[0].strip())
        if filled >= formats.HEAD_CHARACTERS:
            break
    return head


def _cut(chunks: Iterable[Chunk], layout: Format, size: int) -> Iterator[tuple[bytes, int, bool]]:
    """Yield whole sentences as UTF-8, with their stored size and whether they are the last."""
    parts: list[bytes] = []
    rest = ""
    wanted, reported, position = size, 0, 0
    for text, position in chunks:
        rest += text
        while True:
            taken, rest = rest[:wanted], rest[wanted:]
            parts.append(taken.encode())
            wanted -= len(taken)
            # With this much to spare, there is a sentence end to cut at.
            if len(rest) < size // 50 + 2000:
                break
            # The search starts at 1 because 0 is no start of a line.
            end = layout.cut(rest, 1) or rest.find("\n") + 1 or end_of(_SPACE, rest, 0) or len(rest)
            yield b"".join([*parts, rest[:end].encode()]), position - reported, False
            parts, rest, wanted, reported = [], rest[end:], size, position
    yield b"".join([*parts, rest.encode()]), position - reported, True


def _shard_size(layout: Format, scale: float) -> int:
    return int(layout.SHARD_CHARACTERS * scale)
