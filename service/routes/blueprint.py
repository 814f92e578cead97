"""What the routes share: the app's state, and one way to read, answer and document a request."""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Any, cast

import flask_smorest
import orjson
from flask import Response, request
from marshmallow import Schema

from nounwise.models import QueryError, limits
from nounwise.service.bodies import BodyParser, read_body
from nounwise.service.schemas.answers import schema_of
from nounwise.service.state import state

View = Callable[..., Response]


def json_response(answer: object) -> Response:
    return Response(orjson.dumps(answer), content_type="application/json")


def word_in_path(name: str, example: str) -> dict[str, Any]:
    schema = {"type": "string", "minLength": 1, "maxLength": limits.WORD_CHARACTERS}
    return {"in": "path", "name": name, "required": True, "schema": schema, "example": example}


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = BodyParser()

    def lookup(
        self,
        rule: str,
        answer: type,
        example: object,
        *,
        words: Mapping[str, str] = {},
        errors: Sequence[int] = (),
    ) -> Callable[[View], View]:
        """Route a GET request. `words` gives an example of each word in the path."""

        def register(view: View) -> View:
            @wraps(view)
            def without_evidence(**path: str) -> Response:
                if "text" in request.args or request.args.get("source", "stored") != "stored":
                    raise QueryError("A GET request takes no text or source. POST them as JSON.")
                return view(**path)

            content = {"application/json": {"schema": schema_of(answer), "example": example}}
            documented = self.document(without_evidence, content, [404, 422] if words else errors)
            parameters = [word_in_path(name, word) for name, word in words.items()]
            self.route(rule, parameters=parameters)(documented)
            return view

        return register

    def question(
        self,
        rule: str,
        schema: type[Schema],
        examples: Mapping[str, object],
        *,
        answers: Sequence[type],
        answer_example: object,
        files: Sequence[str] = (),
    ) -> Callable[[View], View]:
        """Route a POST request. The view gets the body's fields, once it has its turn.

        `answers` are the shapes of its JSON responses, and `files` the media types of its others.
        """

        def register(view: View) -> View:
            named = {name: {"value": example} for name, example in examples.items()}
            parsing = self.arguments(schema(), examples=named, as_kwargs=True)(view)

            @wraps(parsing)
            def in_turn() -> Response:
                with state().turns.turn(read_body(request)):
                    return cast(Response, parsing())

            schemas = [schema_of(answer) for answer in answers]
            content: dict[str, Any] = {kind: {"schema": {"type": "string"}} for kind in files}
            content["application/json"] = {
                "schema": {"oneOf": schemas} if schemas[1:] else schemas[0],
                "example": answer_example,
            }
            documented = self.document(in_turn, content, [400, 413, 415, 422, 503])
            self.route(rule, methods=["POST"])(documented)
            return view

        return register

    def document(self, view: View, content: dict[str, Any], errors: Sequence[int] = ()) -> View:
        responses: dict[int, Any] = {200: {"description": "OK", "content": content}}
        responses |= {code: f"Error{code}" for code in errors}
        return cast(View, self.doc(operationId=view.__name__, responses=responses)(view))
