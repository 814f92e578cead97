"""gunicorn's threaded worker, with JSON errors and without waits on its main thread."""

import os
import socket
import struct
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from gunicorn import util
from gunicorn.http import errors
from gunicorn.workers.gthread import ThreadWorker
from werkzeug.http import HTTP_STATUS_CODES

from nounwise.service.errors import INTERNAL_ERROR, error_body
from nounwise.service.monitoring import new_request_id

REQUEST_LINE_BYTES = 8190
SILENT_SECONDS = 30
_DRAINED_BYTES = 2**30


class Worker(ThreadWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        # Connections inherit these. Without them, a client that vanishes keeps a thread for good.
        limit = struct.pack("ll", SILENT_SECONDS, 0)
        for listener in self.sockets:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, limit)
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, limit)
        super().init_process()

    def handle_quit(self, sig: int, frame: Any) -> None:
        """Stop at once. An ordinary exit would wait for the threads' requests."""
        os._exit(0)

    def handle(self, conn: Any) -> Any:
        """Close a finished connection here, where waiting for the client holds up nobody else.

        A client that is still sending a refused body reads the refusal only if the rest is taken.
        """
        outcome = super().handle(conn)
        if outcome is False:
            util.close_graceful(conn.sock, max_drain=_DRAINED_BYTES)
        return outcome

    def finish_request(self, conn: Any, fs: "Future[Any]") -> None:
        if conn.sock.fileno() < 0:
            self.nr_conns -= 1
        else:
            super().finish_request(conn, fs)

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """Answer a request that never reached the app. gunicorn would log it, and send HTML."""
        code, message = _explain(exc)
        request_id = new_request_id()
        extra = {"request_id": request_id}
        if code == 500:
            self.log.error("A request failed", exc_info=exc, extra=extra)
        else:
            self.log.warning("Refused a malformed request: %s", type(exc).__name__, extra=extra)
        body = error_body(code, message)
        head = (
            f"HTTP/1.1 {code} {HTTP_STATUS_CODES[code]}\r\nConnection: close\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
            f"X-Request-ID: {request_id}\r\n\r\n"
        )
        with suppress(OSError):
            util.write_nonblock(client, head.encode() + body)


def _explain(error: BaseException) -> tuple[int, str]:
    if isinstance(error, errors.LimitRequestLine):
        return 414, (
            f"The request line is longer than the limit of {REQUEST_LINE_BYTES:,} bytes. "
            "Send long input in the body of a POST request."
        )
    if isinstance(error, errors.LimitRequestHeaders):
        return 431, "The headers are past the limit of 100, with 8,190 bytes each. Send fewer."
    if isinstance(error, errors.ParseException):
        return 400, f"The request is not valid HTTP/1.1. Mend this: {error!s:.200}"
    return 500, INTERNAL_ERROR
