"""Slow requests take turns, so that threads and time are always left for quick ones.

Python runs one thread at a time, so slow requests side by side would finish no sooner. They would
only multiply the memory in use, and starve health checks and lookups.
"""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from werkzeug.exceptions import ServiceUnavailable

PLACES = 256
"""How many slow requests a worker holds at once. One takes a place for each 512 KiB of its body."""
LONGEST_WAIT = 45.0

_BYTES_A_PLACE = 512 * 1024
_SHORT_BYTES = 1024
_LONG_BYTES = 32 * 1024


class Turns:
    def __init__(self) -> None:
        self._free_places = PLACES
        self._counting = threading.Lock()
        # Unlike a lock, a semaphore serves its waiters in order.
        self._lanes = {
            kind: threading.Semaphore() for kind in ("lookups", "short text", "text", "long text")
        }

    @contextmanager
    def turn(self, body: bytes) -> Iterator[None]:
        """Wait until the requests of the same kind that came earlier are done."""
        if (kind := _kind(body)) is None:
            yield
            return
        lane = self._lanes[kind]
        with self._places(math.ceil(len(body) / _BYTES_A_PLACE)):
            if not lane.acquire(timeout=LONGEST_WAIT):
                raise _busy(f"the request waited {LONGEST_WAIT:g} seconds for its turn")
            try:
                yield
            finally:
                lane.release()

    @contextmanager
    def _places(self, count: int) -> Iterator[None]:
        with self._counting:
            if count > self._free_places:
                raise _busy(f"a worker's {PLACES} places for slow requests are taken")
            self._free_places -= count
        try:
            yield
        finally:
            with self._counting:
                self._free_places += count


def _kind(body: bytes) -> str | None:
    """Guess from the raw bytes, since parsing is part of the work. A wrong guess costs a wait."""
    if b'"text' not in body and b'"tokens"' not in body:
        return "lookups" if len(body) > _SHORT_BYTES else None
    if len(body) <= _SHORT_BYTES:
        return "short text"
    return "text" if len(body) <= _LONG_BYTES else "long text"


def _busy(cause: str) -> ServiceUnavailable:
    return ServiceUnavailable(f"The service is busy: {cause}. Try again, or run more workers.")
