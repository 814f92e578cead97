"""Signals, reloads and crashes, on real servers under load."""

import http.client
import json
import os
import shutil
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import pytest

from nounwise.models.bundle import DEFAULT_BUNDLE, read_manifest, write_manifest

CLIENTS = 4
JSON = {"Content-Type": "application/json"}
SLOW = {"language": "en", "text": "The old dog barked at a dog. " * 30_000}


@contextmanager
def load(server):
    """Look up over kept-alive connections. Yield the outcomes: a bundle's name, or an error."""
    outcomes, done = [], threading.Event()

    def ask():
        with closing(server.connect()) as connection:
            while not done.wait(0.002):
                try:
                    connection.request("GET", "/v1/countability/dog")
                    outcomes.append(json.load(connection.getresponse())["bundle"])
                except (OSError, http.client.HTTPException) as error:
                    outcomes.append(error)
                    connection.close()

    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(ask) for _ in range(CLIENTS)]
        try:
            wait_for_more(outcomes)
            yield outcomes
        finally:
            done.set()
    for client in clients:
        client.result()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def wait_for_more(outcomes):
    count = len(outcomes)
    wait_until(lambda: len(outcomes) > count + 50)


def workers(server):
    return psutil.Process(server.process.pid).children()


def rename(bundle, name):
    write_manifest(bundle, name, read_manifest(bundle)["tasks"])


@pytest.fixture
def bundle(tmp_path):
    folder = shutil.copytree(DEFAULT_BUNDLE, tmp_path / "bundle")
    rename(folder, "first")
    return folder


def test_a_new_bundle_goes_live_and_a_bad_one_does_not(start_server, bundle):
    server = start_server("--bundle", bundle)
    with load(server) as outcomes:
        old_workers = workers(server)
        rename(bundle, "second")
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: not any(worker.is_running() for worker in old_workers))
        wait_for_more(outcomes)
        assert outcomes[-1] == "second"

        statistics = bundle / "countability" / "statistics.sqlite"
        os.truncate(statistics, 1000)
        server.process.send_signal(signal.SIGHUP)
        refusal = server.wait_for_log("Kept the bundle second")["message"]
        assert f"{statistics}: truncated" in refusal

        # Its checksums are right now, but it cannot answer.
        rename(bundle, "third")
        server.process.send_signal(signal.SIGHUP)
        server.wait_for_log("Kept the bundle second", count=2)
        wait_for_more(outcomes)
    assert set(outcomes) == {"first", "second"}

    for worker in workers(server):
        worker.kill()
    server.wait_for_log("Booting worker", count=6)
    assert server.request("/v1/countability/dog").json["bundle"] == "second"
    assert len(list(server.log_path.parent.glob("nounwise-serve-*/bundle-*"))) == 1


def test_a_killed_worker_loses_only_its_requests_in_flight_and_sigint_waits_for_none(start_server):
    server = start_server()
    with load(server) as outcomes:
        os.kill(server.log("request")[-1]["pid"], signal.SIGKILL)
        server.wait_for_log("Booting worker", count=3)
        wait_for_more(outcomes)
    assert 1 <= sum(isinstance(outcome, Exception) for outcome in outcomes) <= CLIENTS

    with closing(server.connect()) as connection:
        connection.request("POST", "/v1/analyze", json.dumps(SLOW), JSON)
        server.process.send_signal(signal.SIGINT)
        with pytest.raises(ConnectionError):
            connection.getresponse()
    assert server.process.wait(60) == 0


def test_quick_requests_pass_slow_ones_and_sigterm_drains_them(start_server):
    server = start_server("--workers", "1")
    with closing(server.connect()) as first, ThreadPoolExecutor(12) as pool:
        (worker,) = workers(server)
        idle = worker.cpu_times().user
        first.request("POST", "/v1/analyze", json.dumps(SLOW), JSON)
        wait_until(lambda: worker.cpu_times().user > idle + 0.1)
        # These hold a thread each behind the first, and are then cheap to finish.
        padded = {"noun": "dog", "text": "A dog." + " " * 40_000}
        queued = [pool.submit(server.request, "/v1/countability", padded) for _ in range(12)]
        wait_until(
            lambda: len(worker.net_connections("tcp")) > 13 or any(reply.done() for reply in queued)
        )
        for path in ("/health/live", "/health/ready", "/v1/countability/dog"):
            assert server.request(path).status == 200
        assert not [entry for entry in server.log("request") if entry["method"] == "POST"]

        server.process.terminate()
        assert json.load(first.getresponse())["nouns"][0]["lemma"] == "dog"
        assert [reply.result().status for reply in queued] == [200] * 12
    assert server.process.wait(60) == 0
    assert not list(server.log_path.parent.glob("nounwise-serve-*"))
