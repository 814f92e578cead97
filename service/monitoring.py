"""WSGI middleware that gives each request an id, a log line and its place in the metrics."""

import logging
import random
import re
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from nounwise.service.logs import REQUEST_ID, log_request
from nounwise.service.metrics import Metrics

ROUTE = "nounwise.route"
"""The key in the WSGI environment under which middleware that answers names the route."""

_METHODS = frozenset(["DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT"])
_USABLE_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_PLACEHOLDER = re.compile(r"<(?:\w+:)?(\w+)>")

logger = logging.getLogger(__name__)


def new_request_id() -> str:
    return random.randbytes(8).hex()


def monitored(application: WSGIApplication, metrics: Metrics) -> WSGIApplication:
    def monitor(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start = time.perf_counter()
        given = environ.get("HTTP_X_REQUEST_ID")
        request_id = given if given and _USABLE_ID.fullmatch(given) else new_request_id()
        environ[REQUEST_ID] = request_id

        def record(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            route = environ.get(ROUTE) or _flask_route(environ)
            method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
            facts = method, route, int(status[:3]), time.perf_counter() - start
            metrics.count_request(*facts)
            if logger.isEnabledFor(logging.INFO):
                log_request(request_id, *facts)
            headers.append(("X-Request-ID", request_id))
            return start_response(status, headers, error)

        return application(environ, record)

    return monitor


def _flask_route(environ: WSGIEnvironment) -> str:
    """Return the route's template as OpenAPI writes it."""
    rule = environ["werkzeug.request"].url_rule
    return _PLACEHOLDER.sub(r"{\1}", rule.rule) if rule else "unmatched"
