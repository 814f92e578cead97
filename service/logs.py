"""Logs as one JSON object a line on standard error. They never hold a caller's words."""

import logging
import os
import sys
import time
import traceback
from functools import lru_cache
from typing import Any

import orjson

REQUEST_ID = "nounwise.request_id"
"""The key of the request's id in the WSGI environment."""

_STANDARD_ERROR = 2


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, Any] = {
            "time": _timestamp(record.created),
            "level": record.levelname.lower(),
            "message": record.getMessage().encode(errors="replace").decode(),
            "pid": record.process,
        }
        if request_id := getattr(record, "request_id", None):
            entry["request_id"] = request_id
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's message may quote the request, so only its type and place are logged.
            entry["error"] = type(error).__name__
            entry["traceback"] = [
                f"{frame.filename}:{frame.lineno} in {frame.name}"
                for frame in traceback.extract_tb(error.__traceback__)
            ]
        return orjson.dumps(entry).decode()


def configure_logging(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
    logging.captureWarnings(True)


def log_request(request_id: str, method: str, route: str, status: int, seconds: float) -> None:
    """Write the line directly: `logging` would cost as much as the lookup."""
    entry = {
        "time": _timestamp(time.time()),
        "level": "info",
        "message": "request",
        "pid": os.getpid(),
        "request_id": request_id,
        "method": method,
        "route": route,
        "status": status,
        "milliseconds": int(seconds * 1e5) / 100,
    }
    try:  # noqa: SIM105
        os.write(_STANDARD_ERROR, orjson.dumps(entry, option=orjson.OPT_APPEND_NEWLINE))
    except OSError:
        pass  # A full disk or a closed pipe must not cost the caller an answer.


def _timestamp(now: float) -> str:
    return f"{_whole_second(int(now))}.{int(now % 1 * 1000):03}Z"


@lru_cache(maxsize=1)
def _whole_second(now: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(now))
