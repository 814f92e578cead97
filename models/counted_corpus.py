"""A corpus's counts with their provenance, and the file that holds them."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict

import numpy as np
import orjson
import zstandard

from nounwise.models.counts import Counts
from nounwise.models.errors import FileError
from nounwise.models.files import naming_errors, write_atomically
from nounwise.models.text import Language

FORMAT_VERSION = 1
_MAGIC = b"nounwise counts "


class CorpusSource(TypedDict):
    """Checksum and size are of the text as UTF-8 with plain line ends, however it was stored."""

    name: str
    sha256: str
    bytes: int


@dataclass(frozen=True)
class CountedCorpus:
    language: Language
    cue_version: int
    counts: Counts
    sources: list[CorpusSource] = field(default_factory=list)
    examples: dict[str, list[str]] = field(default_factory=dict)
    """Sentences by the lemma that `Task.nouns` gives, where the user asked for them."""
    tokens: int = 0

    @property
    def text_bytes(self) -> int:
        return sum(source["bytes"] for source in self.sources)

    @classmethod
    def read(cls, path: Path) -> "CountedCorpus":
        with naming_errors(path):
            return cls.from_bytes(path.read_bytes(), path)

    def write(self, path: Path) -> None:
        check_replaceable(path)
        write_atomically(path, self.to_bytes())

    @classmethod
    def from_bytes(cls, data: bytes, path: Path) -> "CountedCorpus":
        body = _unseal(data, path)
        try:
            line, _, columns = zstandard.decompress(body).partition(b"\n")
            header = orjson.loads(line)
            planes = np.frombuffer(columns, np.uint8).reshape(8, -1)
            steps, values = np.stack(list(planes), axis=1).view("<i8").reshape(2, -1)
            counts = Counts(header.pop("words"), header.pop("cues"), steps.cumsum(), values.copy())
            return cls(counts=counts, **header)
        except (zstandard.ZstdError, KeyError, TypeError, ValueError) as error:
            raise FileError(path, f"malformed counts ({error}); count the corpus again") from None

    def to_bytes(self) -> bytes:
        header = {**vars(self), "words": self.counts.words, "cues": self.counts.cues}
        del header["counts"]
        numbers = np.concatenate([np.diff(self.counts.keys, prepend=0), self.counts.values])
        # With the numbers' first bytes together, then their second, most of the file is zeros.
        planes = numbers.astype("<i8", copy=False).view(np.uint8).reshape(-1, 8).T
        body = zstandard.compress(b"\n".join([orjson.dumps(header), planes.tobytes()]), 1)
        return b"%s%d\n%s\n%s" % (_MAGIC, FORMAT_VERSION, _checksum(body), body)


def is_counts_file(path: Path) -> bool:
    with naming_errors(path), path.open("rb") as file:
        return file.read(len(_MAGIC)) == _MAGIC


def check_replaceable(path: Path) -> None:
    """Refuse to write counts over anything but counts, such as the corpus itself."""
    if path.exists() and not (path.is_file() and (is_counts_file(path) or not path.stat().st_size)):
        raise FileError(path, "exists and is not a counts file; choose another --output")


def _unseal(data: bytes, path: Path) -> bytes:
    if not data.startswith(_MAGIC):
        raise FileError(path, "not a counts file; `nounwise-train count` makes one from a corpus")
    version, checksum, body, *_ = *data.removeprefix(_MAGIC).split(b"\n", 2), b"", b""
    if version.isdigit() and len(version) < 9 and int(version) > FORMAT_VERSION:
        raise FileError(
            path,
            f"has counts format {int(version)}, newer than this release's {FORMAT_VERSION}; "
            "upgrade nounwise",
        )
    if version != b"%d" % FORMAT_VERSION or checksum != _checksum(body):
        raise FileError(path, "truncated or altered: its checksum is wrong; copy or count it again")
    return body


def _checksum(body: bytes) -> bytes:
    return hashlib.sha256(body).hexdigest().encode()
