"""Read a lexicon that is a table: TSV or CSV, or a LanguageTool dictionary."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from nounwise.models.errors import FileError
from nounwise.models.lexicons.entry import Entry
from nounwise.models.lexicons.rows import Header, Row, split_rows
from nounwise.models.lexicons.rulings import LABELS, PLURAL, labels_of, name_of
from nounwise.models.relational.prepositions import find_preposition

_CLASS_COLUMNS = ("classes", "class", "countability", "label")
_TRUTH = {
    **dict.fromkeys(["1", "1.0", "1,0", "yes", "y", "true", "x", "ja", "wahr"], True),
    **dict.fromkeys(["0", "0.0", "0,0", "no", "n", "false", "nein", "falsch"], False),
}
_UNKNOWN = ("", "?", "na", "n/a", "nan", "null")
_LANGUAGETOOL_CLASSES = {"NN": "countable", "NN:U": "uncountable", "NN:UN": "both", "NNS": PLURAL}
_LANGUAGETOOL_TAG = re.compile(r"[A-Z]{2,4}\$?(?::[A-Z]+)?")


def read_table(path: Path, lines: list[str], header: Header) -> Iterator[Entry]:
    """Read the rows under a header, which names labels or a column of classes."""
    columns = header.columns
    noun_column = columns[header.noun_column]
    for line, cells in split_rows(path, lines, header.separator, header.line):
        if any(cells[len(columns) :]):
            cause = f"{len(cells)} cells under {len(columns)} columns; quote a cell that holds"
            raise FileError(path, f"{cause} {header.separator!r}", line)
        details = {name: cell for name, cell in zip(columns, cells, strict=False) if cell}
        noun = details.pop(noun_column, "")
        if not noun:
            raise FileError(path, f"the {noun_column} column is empty; fill it in", line)
        if name_of(noun) == noun_column and list(map(name_of, cells)) == columns:
            continue  # Joined files repeat their header.
        preposition = _preposition(details.pop("preposition", ""))
        # A list of pairs with no verdict is a list of complements.
        labels = {"relational": True} if preposition and "relational" not in columns else {}
        for name in list(details):
            if name in LABELS:
                cell = details.pop(name)
                if (truth := _TRUTH.get(cell.lower())) is not None:
                    labels[name] = truth
                elif cell.lower() not in _UNKNOWN:
                    cause = f"{name} is {cell!r}; write 1 or 0, or leave the cell empty"
                    raise FileError(path, cause, line)
            elif name in _CLASS_COLUMNS:
                labels |= _ruling(path, line, details.pop(name))
        yield Entry(noun, preposition, labels, details, line)


def is_ruling(cells: list[str]) -> bool:
    """Tell whether a row is a noun, perhaps a preposition, and the names of classes."""
    return len(cells) in (2, 3) and _labels_in(cells[-1]) is not None


def read_rulings(path: Path, rows: list[Row]) -> Iterator[Entry]:
    """Read a table with no header, whose rows end in the names of classes."""
    for line, cells in rows:
        if len(cells) not in (2, 3):
            raise FileError(path, "expected a noun and its classes, as in the first row", line)
        preposition = _preposition(cells[1]) if len(cells) == 3 else ""
        yield Entry(cells[0], preposition, _ruling(path, line, cells[-1]), line=line)


def is_languagetool(cells: list[str]) -> bool:
    return len(cells) == 3 and bool(_LANGUAGETOOL_TAG.fullmatch(cells[2]))


def read_languagetool(path: Path, rows: list[Row]) -> Iterator[Entry]:
    """Read the nouns among rows of form, lemma and tag."""
    for line, cells in rows:
        if len(cells) != 3:
            raise FileError(path, "expected a form, a lemma and a tag, as in the first row", line)
    singulars = {lemma for _, (_, lemma, tag) in rows if tag in ("NN", "NN:U", "NN:UN")}
    for line, (form, lemma, tag) in rows:
        if tag in _LANGUAGETOOL_CLASSES and not (tag == "NNS" and lemma in singulars):
            yield Entry(form, labels=_ruling(path, line, _LANGUAGETOOL_CLASSES[tag]), line=line)


def _preposition(cell: str) -> str:
    return cell and (find_preposition(cell) or cell.lower())


def _ruling(path: Path, line: int, cell: str) -> dict[str, bool]:
    if (labels := _labels_in(cell)) is None:
        known = "countable, uncountable, both, plural_only, bipartite, relational or not_relational"
        raise FileError(path, f"{cell!r} is no class; write {known}", line)
    return dict(labels)


@lru_cache(256)
def _labels_in(cell: str) -> dict[str, bool] | None:
    joined = re.sub(r"(?i)\b(plural|not|non) (?=only|relational)", r"\1_", cell)
    return labels_of(name_of(name) for name in re.findall(r"[^\s,;|+/&]+", joined) if name != "and")
