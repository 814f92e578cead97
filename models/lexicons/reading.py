"""Read a lexicon in any supported format."""

import csv
from pathlib import Path

from nounwise.models.lexicons.entry import Entry


def read_lexicon(path: Path, *, encoding: str | None = None) -> list[Entry]:
    with path.open(encoding=encoding or "utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        Entry(
            row.pop("lemma", "") or row.pop("noun"),
            row.pop("preposition", ""),
            {name: cell == "1" for name, cell in row.items() if cell in ("0", "1")},
            {name: cell for name, cell in row.items() if cell not in ("0", "1", "")},
            line,
        )
        for line, row in enumerate(rows, 2)
    ]
