"""WSGI middleware that answers plain lookups before Flask sees them.

Flask's request and response objects cost more than the lookup. Anything unusual, and every error,
is left to the routes, which give the same answers.
"""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson

from nounwise.service.monitoring import ROUTE
from nounwise.service.state import State


def with_shortcut(application: WSGIApplication, state: State) -> WSGIApplication:
    def shortcut(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        plain = environ["REQUEST_METHOD"] == "GET" and not environ.get("QUERY_STRING")
        try:
            found = _look_up(environ["PATH_INFO"], state) if plain else None
        except Exception:
            found = None
        if not found:
            return application(environ, start_response)
        environ[ROUTE], body = found
        headers = [("Content-Type", "application/json"), ("Content-Length", str(len(body)))]
        start_response("200 OK", headers)
        return [body]

    return shortcut


def _look_up(path: str, state: State) -> tuple[str, bytes] | None:
    # WSGI passes a path's bytes as if they were Latin-1.
    match path.encode("latin-1").decode().split("/"):
        case ["", "v1", "countability", noun]:
            return "/v1/countability/{noun}", orjson.dumps(state.countability([noun])[0])
        case ["", "v1", "relational", noun, preposition]:
            answer = state.relational([(noun, preposition)])[0]
            return "/v1/relational/{noun}/{preposition}", orjson.dumps(answer)
    return None
