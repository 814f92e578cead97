"""Tab-separated text whose cells stay text when a spreadsheet opens it."""

import csv
import io
from collections.abc import Iterable, Sequence

_FORMULA_STARTS = ("=", "+", "-", "@")


def format_tsv(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    r"""Write a header and one line a row. Truth values become 1 and 0, and None an empty cell.

    >>> format_tsv(["noun", "countable"], [["=1+1", True]])
    "noun\tcountable\n'=1+1\t1\n"
    """
    text = io.StringIO()
    writer = csv.writer(text, "excel-tab", lineterminator="\n")
    writer.writerow(columns)
    writer.writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def unguard(cell: str) -> str:
    """Take off the apostrophe that keeps a cell from being read as a formula."""
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell


def _cell(value: object) -> object:
    if isinstance(value, str):
        text = " ".join(value.split())
        return f"'{text}" if _needs_guard(text) else text
    if isinstance(value, float):
        return round(value, 3)
    return int(value) if isinstance(value, bool) else value


def _needs_guard(text: str) -> bool:
    return text.lstrip("'").startswith(_FORMULA_STARTS)
