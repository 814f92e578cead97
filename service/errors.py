"""Every error as JSON of one shape, with a message that names the cause and the remedy."""

import logging

import orjson
from flask import Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound, ServiceUnavailable
from werkzeug.http import HTTP_STATUS_CODES

from nounwise.models import LimitError, NounwiseError, PipelineError
from nounwise.service.logs import REQUEST_ID

INTERNAL_ERROR = "The service failed on this request. Report it with the X-Request-ID header."

logger = logging.getLogger(__name__)


def error_body(code: int, message: str) -> bytes:
    # A message may quote the request, which need not be valid Unicode.
    message = message.encode(errors="replace").decode()
    return orjson.dumps({"code": code, "status": HTTP_STATUS_CODES[code], "message": message})


def error_response(error: Exception) -> Response:
    code, message = _explain(error)
    response = Response(error_body(code, message), code, content_type="application/json")
    if isinstance(error, MethodNotAllowed):
        response.allow.update(sorted(error.valid_methods or []))
    elif isinstance(error, ServiceUnavailable):
        response.headers["Retry-After"] = "5"
    return response


def _explain(error: Exception) -> tuple[int, str]:
    match error:
        case LimitError():
            return 413, str(error)
        case PipelineError():
            return 503, str(error)
        case NounwiseError():
            return 422, str(error)
        case NotFound():
            return 404, "There is no such route, or its noun is missing. /docs lists the routes."
        case MethodNotAllowed():
            allowed = ", ".join(sorted(error.valid_methods or []))
            return 405, f"This route does not take that method. Use one of: {allowed}."
        case HTTPException(code=int(code)):
            return code, str(error.description)
    request_id = request.environ.get(REQUEST_ID)
    logger.error("A request failed", exc_info=error, extra={"request_id": request_id})
    return 500, INTERNAL_ERROR
