"""Read a request's JSON body, and say exactly what is wrong with one that cannot be read."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NoReturn

import orjson
from flask import Request
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser
from werkzeug.exceptions import BadRequest, ClientDisconnected, UnsupportedMediaType

from nounwise.models import LimitError, QueryError, limits

BODY_BYTES = 8 * 2**20
"""Room for the longest text with every character escaped, beside the largest batch."""

_FAULTS_SHOWN = 3


def read_body(request: Request) -> bytes:
    if not request.is_json:
        raise UnsupportedMediaType(
            "The body must be JSON. Send the header Content-Type: application/json."
        )
    if (request.content_length or 0) <= BODY_BYTES:
        # One byte more than the limit tells a chunked body that is too long from one that fits.
        request.max_content_length = BODY_BYTES + 1
        try:
            body = request.get_data()
        except Exception:  # A broken chunk raises an error of the WSGI server's own.
            raise ClientDisconnected(
                "The body is cut short or badly framed. Send it again."
            ) from None
        if len(body) <= BODY_BYTES:
            return body
    raise LimitError(f"The body is larger than the limit of {BODY_BYTES:,} bytes. Split it.")


class BodyParser(FlaskParser):
    def load_json(self, req: Request, schema: Schema) -> dict[str, Any]:
        try:
            question = orjson.loads(req.get_data().removeprefix(b"\xef\xbb\xbf"))
        except orjson.JSONDecodeError as error:
            raise BadRequest(f"The body is not valid JSON in UTF-8: {error}.") from None
        if not isinstance(question, dict):
            raise QueryError("The body must be a JSON object. /docs shows examples.")
        for name in question:
            limits.check_choice(name, list(schema.fields), "field")
        return question

    def handle_error(self, error: ValidationError, *_: Any, **__: Any) -> NoReturn:
        faults = islice(_faults(error.messages_dict["json"], ""), _FAULTS_SHOWN)
        raise QueryError(" ".join(faults))


def _faults(messages: Any, place: str) -> Iterator[str]:
    """Flatten marshmallow's messages.

    >>> list(_faults({"pairs": {0: {"noun": ["Not a valid string."]}}}, ""))
    ['pairs[0].noun: Not a valid string.']
    """
    if not isinstance(messages, dict):
        yield from (f"{place[1:]}: {message}" if place else message for message in messages)
        return
    for key, inner in messages.items():
        step = f"[{key}]" if isinstance(key, int) else "" if key == "_schema" else f".{key:.40}"
        yield from _faults(inner, place + step)
