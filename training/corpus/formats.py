"""Tell a file's format from its first lines."""

import re
from pathlib import Path

from nounwise.models.errors import FileError
from nounwise.models.text import Language
from nounwise.training.corpus.conllu import Conllu
from nounwise.training.corpus.leipzig import Leipzig
from nounwise.training.corpus.pair_counts import PairCounts
from nounwise.training.corpus.plain import Plain
from nounwise.training.corpus.reader import Format, mostly
from nounwise.training.corpus.vertical import Vertical
from nounwise.training.corpus.word_tag import WordTag

FORMATS: dict[str, type[Format]] = {
    "conllu": Conllu,
    "counts": PairCounts,
    "leipzig": Leipzig,
    "word_tag": WordTag,
    "vertical": Vertical,
    "plain": Plain,
}
"""In the order in which they are tried."""

HEAD_CHARACTERS = 30_000

_HEAD_LINES = 300
_MOST_TITLE_LINES = 5
_FILLED_LINE = re.compile(rb"^[ \t]*\S.*", re.MULTILINE)
_TABLE_ROW = re.compile(r'[^\t]*\t.*|[^ ,;]*[,;][^ ]+|\{".*')


def detect(path: Path, head: str, language: Language, name: str | None = None) -> Format:
    """Return the format that fits the start of a file, or the best variant of the named one."""
    lines = [line for line in head[:HEAD_CHARACTERS].split("\n") if line.strip(" \t,;")]
    del lines[_HEAD_LINES:]
    kinds = [FORMATS[name]] if name else FORMATS.values()
    layouts = (layout for kind in kinds for layout in kind.layouts(lines, language))
    found = next((layout for layout in layouts if layout.fits(lines)), None)
    if found is None:
        raise FileError(path, f"its first lines are not in the format {name}; check --format")
    if name is None and isinstance(found, Plain) and _is_table(lines):
        raise FileError(
            path,
            "a table, but not CoNLL-U, Leipzig (id, sentence), vertical (word, tag, lemma, with "
            "tabs) or counts (noun, preposition, count); to read it as text, give --format plain",
        )
    return found


def without_title(data: bytes, layout: Format) -> bytes:
    """Blank the title or header above a file's first record. Line numbers stay the same."""
    for number, line in zip(range(_MOST_TITLE_LINES), _FILLED_LINE.finditer(data), strict=False):
        if not layout.is_title(line[0].decode()):
            start = line.start() if number else 0
            return b"\n" * data.count(b"\n", 0, start) + data[start:]
    return data


def _is_table(lines: list[str]) -> bool:
    return mostly(_TABLE_ROW.fullmatch, [line.strip() for line in lines])
