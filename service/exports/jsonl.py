"""Whole answers, one JSON object a line, in the order asked."""

from collections.abc import Sequence

import orjson

from nounwise.models.lexicons.grammar import Grammar
from nounwise.models.text import Language
from nounwise.service.exports.choice import Answer, LeftOut

MEDIA_TYPE = "application/x-ndjson"
SUFFIX = ".jsonl"


def write(
    answers: Sequence[Answer], language: Language, grammar: Grammar | None
) -> tuple[str, list[LeftOut]]:
    return b"".join(orjson.dumps(answer) + b"\n" for answer in answers).decode(), []
