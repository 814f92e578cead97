"""Slow requests take turns, so that threads and time are always left for quick ones.

Python runs one thread at a time, so slow requests side by side would finish no sooner. They would
only multiply the memory in use, and starve health checks and lookups.
"""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from werkzeug.exceptions import ServiceUnavailable

PLACES = 128
"""How many slow requests a worker holds at once. One takes a place for each MiB of its body."""
LONGEST_WAIT = 45.0

_QUICK_BYTES = 1024
_SHORT_TEXT_BYTES = 32 * 1024


class Turns:
    def __init__(self) -> None:
        self._free_places = PLACES
        self._counting = threading.Lock()
        # Unlike a lock, a semaphore serves its waiters in order.
        self._lanes = {lane: threading.Semaphore() for lane in ("lookups", "text", "long text")}

    @contextmanager
    def turn(self, body: bytes) -> Iterator[None]:
        """Wait until the requests of the same kind that came earlier are done."""
        if len(body) <= _QUICK_BYTES:
            yield
            return
        lane = self._lanes[_lane(body)]
        with self._places(math.ceil(len(body) / 2**20)):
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


def _lane(body: bytes) -> str:
    """Guess from the raw bytes, since parsing is part of the work. A wrong guess costs a wait."""
    if b'"text' not in body and b'"tokens"' not in body:
        return "lookups"
    return "text" if len(body) <= _SHORT_TEXT_BYTES else "long text"


def _busy(cause: str) -> ServiceUnavailable:
    return ServiceUnavailable(f"The service is busy: {cause}. Try again, or run more workers.")
