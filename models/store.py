"""One task's read-only SQLite file: its statistics, and the answers computed from them."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import orjson

from nounwise.models.counts import Counts, Profile

_TABLES = ("statistics", "answers", "examples", "cues")


class Store:
    """Each table maps a key to a JSON value. Threads may share a store; processes may not."""

    def __init__(self, path: Path) -> None:
        uri = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
        self._connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
        self._cues: list[str] = self._read("cues", "names")

    def answer(self, key: str) -> Any:
        """Return what `Task.answers` gave for the key, or None."""
        return self._read("answers", key)

    def answers(self) -> Iterator[tuple[str, Any]]:
        return self._read_all("answers")

    def examples(self, lemma: str) -> list[str]:
        return self._read("examples", lemma) or []

    def profile(self, word: str) -> Profile:
        return self._name_cues(self._read("statistics", word) or {})

    def counts(self) -> Counts:
        rows = self._read_all("statistics")
        return Counts.from_profiles((word, self._name_cues(row)) for word, row in rows)

    def _name_cues(self, row: dict[str, list[int]]) -> Profile:
        name = self._cues.__getitem__
        return {
            partner: dict(zip(map(name, numbers[::2]), numbers[1::2], strict=True))
            for partner, numbers in row.items()
        }

    def _read(self, table: str, key: str) -> Any:
        row = self._connection.execute(
            f"SELECT value FROM {table} WHERE key = ?", (key,)
        ).fetchone()
        return orjson.loads(row[0]) if row else None

    def _read_all(self, table: str) -> Iterator[tuple[str, Any]]:
        rows = self._connection.execute(f"SELECT key, value FROM {table}")
        return ((key, orjson.loads(value)) for key, value in rows)


def write_store(
    path: Path,
    counts: Counts,
    answers: Iterable[tuple[str, Any]],
    examples: Mapping[str, list[str]],
) -> None:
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
    contents = (statistics, answers, examples.items(), [("names", counts.cues)])
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA page_size = 16384")
        for table, rows in zip(_TABLES, contents, strict=True):
            connection.execute(
                f"CREATE TABLE {table} (key TEXT PRIMARY KEY, value BLOB) WITHOUT ROWID"
            )
            encoded = ((key, orjson.dumps(value)) for key, value in rows)
            connection.executemany(f"INSERT INTO {table} VALUES (?, ?)", encoded)
        connection.commit()
        connection.execute("VACUUM")
