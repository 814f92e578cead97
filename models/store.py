"""One task's read-only SQLite file: its statistics, and the answers computed from them.

Each table maps keys to JSON values. A row holds a few neighbouring entries, one a line, compressed
with a dictionary for the whole table: the file is a tenth the size, and a lookup is still one read.
"""

import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import orjson
import zstandard

from nounwise.models.counts import Counts, Profile
from nounwise.models.errors import FileError
from nounwise.models.text import intern

_ROW_BYTES = 3000
_DICTIONARY_BYTES = 100_000
_DICTIONARY_SAMPLES = 3000
_COMPRESSION_LEVEL = 12


class Store:
    """Threads may share a store; processes may not."""

    def __init__(self, path: Path) -> None:
        uri = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
        try:
            connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
            connection.execute("PRAGMA trusted_schema = OFF")
            lock = threading.Lock()
            self._statistics = _Table(connection, lock, "statistics")
            self._answers = _Table(connection, lock, "answers")
            self._examples = _Table(connection, lock, "examples")
            self._cues: list[str] = _Table(connection, lock, "cues").get("names")
        except sqlite3.Error as error:
            raise FileError(path, f"{error}; copy or build the bundle again") from None

    def answer(self, key: str) -> Any:
        """Return what `Task.answers` gave for the key, or None."""
        return self._answers.get(key)

    def answers(self) -> Iterator[tuple[str, Any]]:
        return self._answers.items()

    def examples(self, lemma: str) -> list[str]:
        return self._examples.get(lemma) or []

    def profile(self, word: str) -> Profile:
        return self._name_cues(self._statistics.get(word) or {})

    def counts(self) -> Counts:
        names: list[str] = []
        sizes: list[int] = []
        cells: list[int] = []
        for word, row in self._statistics.items():
            for partner, numbers in row.items():
                names += word, partner
                sizes.append(len(numbers) // 2)
                cells += numbers
        words, ids = intern(names, first="")
        cue_ids, values = np.array(cells, np.int64).reshape(-1, 2).T
        columns = ids[::2].repeat(sizes), ids[1::2].repeat(sizes), cue_ids
        return Counts.from_columns(words, self._cues, columns, values)

    def _name_cues(self, row: dict[str, list[int]]) -> Profile:
        name = self._cues.__getitem__
        return {
            partner: dict(zip(map(name, numbers[::2]), numbers[1::2], strict=True))
            for partner, numbers in row.items()
        }


class _Table:
    def __init__(self, connection: sqlite3.Connection, lock: threading.Lock, name: str) -> None:
        self._cursor, self._lock, self._name = connection.cursor(), lock, name
        self._query = f"SELECT entries FROM {name} WHERE last >= ? ORDER BY last LIMIT 1"
        (dictionary,) = self._cursor.execute(
            "SELECT dictionary FROM dictionaries WHERE name = ?", (name,)
        ).fetchone()
        self._decompress = zstandard.ZstdDecompressor(
            zstandard.ZstdCompressionDict(dictionary)
        ).decompress
        self._empty = not self._cursor.execute(self._query, (b"",)).fetchone()

    def get(self, key: str) -> Any:
        if self._empty:
            return None
        start = _line_start(key)
        with self._lock:
            row = self._cursor.execute(self._query, (start,)).fetchone()
            entries = self._decompress(row[0]) if row else b""
        place = entries.find(start)
        if place < 0:
            return None
        place += len(start)
        return orjson.loads(entries[place : entries.index(b"\n", place)])

    def items(self) -> Iterator[tuple[str, Any]]:
        with self._lock:
            rows = self._cursor.execute(f"SELECT entries FROM {self._name}").fetchall()
        for (row,) in rows:
            with self._lock:
                entries = self._decompress(row)
            for line in entries.split(b"\n")[1:-1]:
                key, value = line.split(b"\t")
                yield orjson.loads(key), orjson.loads(value)


def write_store(
    path: Path,
    counts: Counts,
    answers: Iterable[tuple[str, Any]],
    examples: Mapping[str, list[str]],
) -> int:
    """Write a new file, and return how many answers it holds."""
    numbers = {cue: number for number, cue in enumerate(counts.cues)}
    statistics = (
        (
            word,
            {
                partner: [n for cue, count in cues.items() for n in (numbers[cue], count)]
                for partner, cues in profile.items()
            },
        )
        for word, profile in counts.profiles()
    )
    try:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA page_size = 16384")
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("CREATE TABLE dictionaries (name TEXT, dictionary BLOB)")
            _write_table(connection, "statistics", statistics)
            written = _write_table(connection, "answers", answers)
            _write_table(connection, "examples", examples.items())
            _write_table(connection, "cues", [("names", counts.cues)])
            connection.commit()
    except sqlite3.OperationalError as error:
        # A full disk, which the caller reports under the name that the user gave.
        raise OSError(f"{error}; is the disk full?") from None
    return written


def _write_table(
    connection: sqlite3.Connection, name: str, entries: Iterable[tuple[str, Any]]
) -> int:
    # orjson's own results each hold on to a buffer of several kilobytes.
    values = {_line_start(key): bytes(memoryview(orjson.dumps(value))) for key, value in entries}
    rows = dict(_group(values))
    dictionary = _train_dictionary(list(rows.values()))
    compress = zstandard.ZstdCompressor(
        _COMPRESSION_LEVEL, zstandard.ZstdCompressionDict(dictionary), write_dict_id=False
    ).compress
    connection.execute("INSERT INTO dictionaries VALUES (?, ?)", (name, dictionary))
    connection.execute(f"CREATE TABLE {name} (last BLOB PRIMARY KEY, entries BLOB)")
    connection.executemany(
        f"INSERT INTO {name} VALUES (?, ?)", ((last, compress(row)) for last, row in rows.items())
    )
    return len(values)


def _group(values: Mapping[bytes, bytes]) -> Iterator[tuple[bytes, bytes]]:
    """Yield runs of lines in order, each with the start of its last line."""
    row = last = b""
    for start, value in sorted(values.items()):
        if row and len(row) + len(value) > _ROW_BYTES:
            yield last, row + b"\n"
            row = b""
        row += start + value
        last = start
    if row:
        yield last, row + b"\n"


def _train_dictionary(rows: list[bytes]) -> bytes:
    if sum(map(len, rows)) < 10 * _DICTIONARY_BYTES or len(rows) < 100:
        return b""
    samples = rows[:: 1 + len(rows) // _DICTIONARY_SAMPLES]
    return zstandard.train_dictionary(
        _DICTIONARY_BYTES, [*samples], k=400, d=8, level=_COMPRESSION_LEVEL
    ).as_bytes()


def _line_start(key: str) -> bytes:
    """JSON escapes tabs and line ends, so this is found nowhere but at the key's own line."""
    return b"\n%s\t" % orjson.dumps(key)
