"""Answer a batch as JSON, or as a lexicon file."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, takewhile
from urllib.parse import quote

from flask import Response

from nounwise.models.answers import CountabilityAnswer, RelationalAnswer
from nounwise.models.lexicons.grammar import Grammar
from nounwise.models.lexicons.word_list import parse_word_list
from nounwise.models.text import Language
from nounwise.service.exports import export
from nounwise.service.routes.blueprint import json_response

FILE_TYPES = ("text/plain", "text/tab-separated-values", "application/x-ndjson")

# Proxies commonly allow 4 kB for all of a response's headers.
_HEADER_BYTES = 3000


def batch_response(
    answers: Sequence[CountabilityAnswer | RelationalAnswer],
    language: Language,
    *,
    format: str = "json",
    types: Mapping[str, str] | None = None,
    skip: Sequence[str] = (),
) -> Response:
    if format == "json":
        return json_response({"results": answers})
    lexicon = export(
        answers,
        format,
        language,
        grammar=Grammar.from_mapping(types) if types else None,
        skip=parse_word_list("\n".join(skip), language) if skip else (),
    )
    words = [quote(str(item)) for item in lexicon.left_out[:_HEADER_BYTES]]
    fitting = takewhile(_HEADER_BYTES.__gt__, accumulate(len(word) + 1 for word in words))
    headers = {
        "Content-Disposition": f"attachment; filename=lexicon.{lexicon.suffix.lstrip('.')}",
        "Nounwise-Left-Out": str(len(lexicon.left_out)),
        "Nounwise-Left-Out-Words": ",".join(words[: len(list(fitting))]),
        "X-Content-Type-Options": "nosniff",
    }
    return Response(lexicon.text, headers=headers, mimetype=lexicon.media_type)
