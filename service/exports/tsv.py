"""A table to review in a spreadsheet, one row an answer, in the order asked.

It reads back as a lexicon, so a corrected copy serves as overrides or as training labels.
"""

from collections.abc import Sequence
from typing import Any

from nounwise.models.lexicons.grammar import Grammar
from nounwise.models.lexicons.rulings import ENGLISH_LABELS, FRAMES
from nounwise.models.spreadsheet import format_tsv
from nounwise.models.text import Language
from nounwise.service.exports.choice import Answer, LeftOut

MEDIA_TYPE = "text/tab-separated-values"
SUFFIX = ".tsv"

_COLUMNS = {
    "en": [
        "noun", "lemma", "classes", "confident", "preference", "plural", "default_number",
        "classifier", "occurrences", *(f"p_{name}" for name in ENGLISH_LABELS),
    ],
    "de": [
        "noun", "lemma", "preposition", "relational", "confident", "probability", "case",
        "occurrences", *(f"p_{name}" for name in FRAMES),
    ],
}  # fmt: skip


def write(
    answers: Sequence[Answer], language: Language, grammar: Grammar | None
) -> tuple[str, list[LeftOut]]:
    columns = _COLUMNS[language]
    return format_tsv(columns, (list(map(_cells(a).get, columns)) for a in answers)), []


def _cells(answer: Any) -> dict[str, object]:
    chances = answer.get("probabilities") or answer.get("frames", {})
    return {
        **answer,
        **{f"p_{name}": chance for name, chance in chances.items()},
        "classes": " ".join(answer.get("classes", ())),
        "occurrences": answer["evidence"]["stored"] + answer["evidence"]["snippet"],
    }
