"""Find a corpus's files, and stream each as text whatever its compression and encoding."""

import codecs
import io
import logging
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from xopen import xopen

from nounwise.models.counted_corpus import is_counts_file
from nounwise.models.errors import FileError
from nounwise.models.files import (
    STANDARD_INPUT,
    check_encoding,
    decoding_error,
    detect_encoding,
    naming_errors,
    refuse_binary,
    refuse_mixed,
)

Chunk = tuple[str, int]
"""Text with plain line ends, and how many of the stored bytes have been read so far."""

_CHUNK_BYTES = 1 << 20
_NOT_CORPUS = re.compile(r"\..*|(readme|licen[cs]e)(\.\w+)?|.*\.partial", re.IGNORECASE)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CorpusFile:
    path: Path
    name: str
    """What a counts file records, which says nothing of the folders above the corpus."""

    @property
    def size(self) -> int | None:
        regular = self.path != STANDARD_INPUT and self.path.is_file()
        return self.path.stat().st_size if regular else None


def find_files(paths: Sequence[Path]) -> list[CorpusFile]:
    """Return each file once, with folders opened in a fixed order."""
    files: dict[Path, CorpusFile] = {}
    for given in paths:
        if given != STANDARD_INPUT and not given.exists():
            raise FileError(given, "no such file or folder")
        found = list(_walk(given)) if given != STANDARD_INPUT and given.is_dir() else [given]
        if given.is_file() and is_counts_file(given):
            raise FileError(given, "is a counts file, not a corpus; `merge` adds up counts files")
        if not found:
            raise FileError(given, "the folder holds no corpus files")
        for path in found:
            name = os.fsencode(path.relative_to(given.parent)).decode(errors="replace")
            if path.resolve() in files:
                log.warning("%s is given twice, and counted once.", path)
            files.setdefault(path.resolve(), CorpusFile(path, name))
    return list(files.values())


def read_chunks(file: CorpusFile, encoding: str | None) -> Iterator[Chunk]:
    path = file.path
    if encoding:
        check_encoding(path, encoding)
    decoder = None
    detected = ""
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    line = 1
    for data, position in _unpack(file):
        try:
            # Every encoding that we detect agrees on ASCII, so the choice can wait for more.
            if decoder is None and (encoding or not data.isascii()):
                detected = "" if encoding else detect_encoding(path, _whole_characters(data), line)
                decoder = codecs.getincrementaldecoder(encoding or detected)()
            refuse_mixed(path, data, detected, line)
            text = decoder.decode(data, final=not data) if decoder else data.decode()
        except UnicodeError as error:
            raise decoding_error(path, error, line) from None
        text = line_ends.decode(text, final=not data)
        refuse_binary(path, text, line)
        line += text.count("\n")
        # Files that were joined with `cat` have a byte-order mark at each seam.
        yield text.replace("\ufeff", ""), position


def _walk(folder: Path) -> Iterator[Path]:
    with naming_errors(folder):
        paths = sorted(folder.iterdir())
    for path in paths:
        if _NOT_CORPUS.fullmatch(path.name):
            continue
        if not path.is_dir():
            if not (path.is_file() and is_counts_file(path)):
                yield path
        elif not folder.resolve().is_relative_to(path.resolve()):
            yield from _walk(path)


def _unpack(file: CorpusFile) -> Iterator[tuple[bytes, int]]:
    """Yield decompressed chunks, of which the last is empty."""
    with naming_errors(file.path):
        opened = (
            nullcontext(sys.stdin.buffer) if file.path == STANDARD_INPUT else file.path.open("rb")
        )
    stored: BinaryIO
    with opened as stored:
        position = 0
        try:
            stream = xopen(stored, "rb", threads=0)
            while data := stream.read(_CHUNK_BYTES):
                position = stored.tell() if stored.seekable() else position + len(data)
                yield data, position
        # Each decompressor has errors of its own, with no common base.
        except Exception as error:
            raise FileError(file.path, f"truncated or damaged ({error})") from None
        yield b"", position


def _whole_characters(data: bytes) -> bytes:
    """Cut a chunk at a space or line end, after an even number of bytes to suit UTF-16."""
    if len(data) < _CHUNK_BYTES:
        return data
    return data[: max(data.rfind(b" "), data.rfind(b"\n")) + 1 & ~1] or data
