"""Read users' files as they were saved, and write ours whole or not at all."""

import ctypes
import os
import re
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nounwise.models.errors import FileError
from nounwise.models.tokenizer import compose

STANDARD_INPUT = Path("-")

_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]
# UTF-8's umlauts, accents and curly quotes, which no text in another encoding holds.
_UTF8_MARKS = re.compile("|".join("äöüÄÖÜßéè’“”„–—").encode())
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def read_text(path: Path, encoding: str | None = None) -> str:
    """Return a file's text, or standard input's for `-`, with plain line ends and accents."""
    if encoding:
        check_encoding(path, encoding)
    with naming_errors(path):
        data = sys.stdin.buffer.read() if path == STANDARD_INPUT else path.read_bytes()
    try:
        text = data.decode(encoding or detect_encoding(path, data))
    except UnicodeError as error:
        raise decoding_error(path, error) from None
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    refuse_binary(path, text)
    return compose(text)


def check_encoding(path: Path, encoding: str) -> None:
    try:
        "".encode(encoding)
    except (LookupError, ValueError):
        cause = f"unknown encoding {encoding!r}; give one such as utf-8 or latin-1"
        raise FileError(path, cause) from None


def detect_encoding(path: Path, data: bytes, first_line: int = 1) -> str:
    """Return the first that fits of the encodings that English and German files are saved in."""
    from charset_normalizer import from_bytes

    # Tables and tagged text look like noise to the library, so it may reject nothing as such.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    if not matches:
        raise FileError(
            path, "not UTF-8, UTF-16 or Windows-1252 text; if it is text, give its --encoding"
        )
    encoding = min((match.encoding for match in matches), key=_ENCODINGS.index)
    refuse_mixed(path, data, encoding, first_line)
    return encoding


def refuse_mixed(path: Path, data: bytes, detected: str, first_line: int) -> None:
    """Any bytes pass for Windows-1252, so UTF-8 with a stray byte would be read as garbage."""
    if detected != "cp1252" or not (mark := _UTF8_MARKS.search(data)):
        return
    try:
        data.decode()
    except UnicodeError as error:
        raise decoding_error(path, error, first_line) from None
    line = first_line + data.count(b"\n", 0, mark.start())
    raise FileError(path, "mixes UTF-8 with Windows-1252; mend it, or give its --encoding", line)


def decoding_error(path: Path, error: UnicodeError, first_line: int = 1) -> FileError:
    if not isinstance(error, UnicodeDecodeError):
        return FileError(path, f"{error}; give the right --encoding")
    return FileError(
        path,
        f"the byte 0x{error.object[error.start]:02x} does not fit the file's encoding "
        f"({error.encoding}); mend the line, or give the right --encoding",
        first_line + error.object.count(b"\n", 0, error.start),
    )


def refuse_binary(path: Path, text: str, first_line: int = 1) -> None:
    if (place := text.find("\0")) >= 0:
        raise FileError(
            path,
            "holds a NUL byte, so it is not text; unpack an archive, save a spreadsheet as CSV, "
            "or give --encoding utf-16-le",
            first_line + text.count("\n", 0, place),
        )


@contextmanager
def naming_errors(path: Path) -> Iterator[None]:
    """Turn the system's errors, such as a missing file or a full disk, into ours."""
    try:
        yield
    except OSError as error:
        raise FileError(path, error.strerror or str(error)) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a kill or a full disk leaves the old one whole."""
    if path.exists() and not path.is_file():
        raise FileError(path, "is not a regular file; give a file's name")
    with _draft_beside(path) as draft:
        draft.write_bytes(data)
        _sync(draft)
        draft.replace(path.resolve())


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """Yield an empty folder that takes the place of `path` if the block succeeds.

    The caller makes sure that whatever is at `path` may be lost.
    """
    with _draft_beside(path) as draft:
        draft.mkdir()
        yield draft
        for written in [*draft.rglob("*"), draft]:
            _sync(written)
        if path.exists():
            _exchange(draft, path.resolve())
        else:
            draft.rename(path.resolve())


@contextmanager
def _draft_beside(path: Path) -> Iterator[Path]:
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}.draft")
    with naming_errors(path):
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
            _sync(target.parent)
        finally:
            if draft.is_dir():
                shutil.rmtree(draft)
            draft.unlink(missing_ok=True)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _exchange(first: Path, second: Path) -> None:
    """Swap two folders: in one step where the system can, or else in three."""
    swap = getattr(ctypes.CDLL(None), "renameat2", None)
    if swap and swap(_AT_FDCWD, bytes(first), _AT_FDCWD, bytes(second), _RENAME_EXCHANGE) == 0:
        return
    aside = second.rename(first.with_suffix(".old"))
    first.rename(second)
    aside.rename(first)
