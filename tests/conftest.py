"""Fixtures for every test: the Python interface, a Flask client and real servers on loopback."""

import http.client
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from nounwise.models import Nounwise

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    """`nounwise serve` in a process of its own, on a port that the system picks."""

    def __init__(self, folder, *flags, environment=None):
        self.log_path = folder / "server.log"
        inherited = {
            k: v
            for k, v in os.environ.items()
            if k == "NOUNWISE_CACHE" or not k.startswith("NOUNWISE_")
        }
        with self.log_path.open("wb") as log:
            self.process = subprocess.Popen(
                [
                    Path(sys.executable).with_name("nounwise"),
                    "serve",
                    "--bind",
                    "127.0.0.1:0",
                    *flags,
                ],
                stdout=log,
                stderr=log,
                env={**inherited, "TMPDIR": str(folder), **(environment or {})},
                start_new_session=True,
            )

    def wait_until_ready(self):
        self.url = self.wait_for_log("Listening at")["message"].split()[2]
        self.port = int(self.url.rpartition(":")[2])
        assert self.request("/health/ready").status == 200
        return self

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)

    def request(self, path, question=None, *, headers=None):
        """GET the path, or POST a question as JSON."""
        with closing(self.connect()) as connection:
            if question is None:
                connection.request("GET", path, headers=headers or {})
            else:
                headers = {"Content-Type": "application/json", **(headers or {})}
                connection.request("POST", path, json.dumps(question).encode(), headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())

    def log(self, start=""):
        """Return the entries whose message starts so. Every line must be JSON."""
        entries = map(json.loads, self.log_path.read_text().split("\n")[:-1])
        return [entry for entry in entries if entry["message"].startswith(start)]

    def wait_for_log(self, start, count=1):
        deadline = time.monotonic() + 120
        while True:
            assert self.process.poll() is None, self.log_path.read_text()
            if len(entries := self.log(start)) >= count:
                return entries[-1]
            assert time.monotonic() < deadline, self.log_path.read_text()
            time.sleep(0.05)

    def stop(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


@pytest.fixture(scope="session")
def nounwise():
    return Nounwise.load()


@pytest.fixture(scope="session")
def client(nounwise):
    from nounwise.service.app import create_app

    return create_app(nounwise).test_client()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A shared server with default settings. Tests must leave it as it is."""
    shared = Server(tmp_path_factory.mktemp("server"))
    try:
        yield shared.wait_until_ready()
    finally:
        shared.stop()


@pytest.fixture
def start_server(tmp_path_factory):
    """Start servers that a test may signal or kill."""
    started = []

    def start(*flags, environment=None):
        started.append(Server(tmp_path_factory.mktemp("server"), *flags, environment=environment))
        return started[-1].wait_until_ready()

    yield start
    for own in started:
        own.stop()
