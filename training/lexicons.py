"""Share a user's lexicons out between the languages."""

from collections.abc import Sequence
from pathlib import Path

from nounwise.models.answers import Frames
from nounwise.models.errors import FileError
from nounwise.models.lexicons.entry import Entry
from nounwise.models.lexicons.grammar import Grammar
from nounwise.models.lexicons.reading import read_lexicon
from nounwise.models.text import Language

_GERMAN_LABELS = frozenset(["relational", *Frames.__annotations__])


def read_rulings(
    paths: Sequence[Path], encoding: str | None, grammar: Grammar | None
) -> list[Entry]:
    """Read lexicons that must say something of their nouns, as a bare word list does not."""
    rulings = []
    for path in paths:
        entries = read_lexicon(path, encoding=encoding, grammar=grammar)
        if not any(entry.labels or entry.details or entry.preposition for entry in entries):
            raise FileError(path, "has no rulings; add a column such as countable or relational")
        rulings += entries
    return rulings


def entries_of(entries: Sequence[Entry], language: Language) -> list[Entry]:
    """Return the entries whose rulings are about the language's task."""
    return [entry for entry in entries if _language_of(entry) == language]


def _language_of(entry: Entry) -> Language:
    return "de" if entry.preposition or _GERMAN_LABELS.intersection(entry.labels) else "en"
