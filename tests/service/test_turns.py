from contextlib import ExitStack

import pytest
from werkzeug.exceptions import ServiceUnavailable

from nounwise.service import turns
from nounwise.service.turns import Turns

LONG_TEXT = b'{"text": "%s"}' % (b"a" * 100_000)
TEXT = b'{"text": "%s"}' % (b"a" * 2000)
LOOKUPS = b'{"nouns": [%s"a"]}' % (b'"a", ' * 10_000)
SHORT_TEXT = b'{"noun": "a", "text": "A dog."}'
QUICK = b'{"noun": "a"}'


@pytest.fixture(autouse=True)
def no_patience(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_WAIT", 0)


def test_only_requests_of_one_kind_wait_for_each_other():
    queue = Turns()
    with ExitStack() as running:
        for body in (LONG_TEXT, TEXT, SHORT_TEXT, LOOKUPS, QUICK, QUICK):
            running.enter_context(queue.turn(body))
        with pytest.raises(ServiceUnavailable, match="waited"):
            running.enter_context(queue.turn(LONG_TEXT))


def test_a_full_worker_refuses_slow_requests_and_recovers(monkeypatch):
    monkeypatch.setattr(turns, "PLACES", 2)
    queue = Turns()
    with pytest.raises(ServiceUnavailable, match="places"), queue.turn(LONG_TEXT * 6):
        with queue.turn(QUICK):
            pass
        with queue.turn(TEXT):
            pass
    with queue.turn(LONG_TEXT), queue.turn(TEXT):
        pass
