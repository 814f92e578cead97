"""Start a server with one worker, and put load on it."""

import http.client
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import orjson
import psutil

from benchmarks.harness import Bench

SERVICE = [str(Path(sys.executable).with_name("nounwise")), "serve", "--workers", "1", "--bind"]
BASELINE = [sys.executable, "-m", "benchmarks.serving_baseline"]

_WRK_SCRIPT = """
local requests, place = {}, 0
function init()
  for path in io.lines(%r) do requests[#requests + 1] = wrk.format("GET", path) end
end
function request() place = place %% #requests + 1 return requests[place] end
function done(summary, latency)
  local errors = summary.errors
  print(summary.requests / summary.duration * 1e6, latency:percentile(99) / 1e3,
        errors.connect + errors.read + errors.write + errors.status + errors.timeout)
end
"""


@dataclass(frozen=True)
class Server:
    port: int
    process: psutil.Process
    connection: http.client.HTTPConnection
    start_seconds: float

    @property
    def worker(self) -> psutil.Process:
        return self.process.children()[0]

    def request(self, path: str, question: object = None) -> bytes:
        return _request(self.connection, path, question)

    def request_alone(self, path: str, question: object = None) -> bytes:
        """Use a new connection, as any thread may."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            return _request(connection, path, question)


@dataclass(frozen=True)
class Load:
    rate: float
    p99_milliseconds: float


@contextmanager
def started(bench: Bench, command: Sequence[str]) -> Iterator[Server]:
    """Run a command that takes the address as its last argument. Its log goes to a file."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log_path = bench.work / f"server-{port}.log"
    start = time.perf_counter()
    with (
        log_path.open("wb") as log,
        subprocess.Popen([*command, f"127.0.0.1:{port}"], stderr=log) as process,
    ):
        connection = http.client.HTTPConnection("127.0.0.1", port)
        try:
            while connection.sock is None:
                if process.poll() is not None:
                    raise RuntimeError(log_path.read_text())
                time.sleep(0.02)
                with suppress(ConnectionRefusedError):
                    connection.connect()
            _request(connection, "/health/ready")
            yield Server(port, psutil.Process(process.pid), connection, time.perf_counter() - start)
        finally:
            connection.close()
            process.terminate()


def wrk(
    bench: Bench, server: Server, paths: Sequence[str], *, connections: int, pause: int = 0
) -> Load:
    """Request the paths in turn. Each connection waits `pause` milliseconds between requests."""
    listing, script = bench.work / "paths.txt", bench.work / "load.lua"
    listing.write_text("\n".join(paths))
    delay = f"function delay() return {pause} end" if pause else ""
    script.write_text(_WRK_SCRIPT % str(listing) + delay)
    seconds = max(1, round(4 * bench.scale))
    options = [f"-c{connections}", "-t1", f"-d{seconds}s", "-s", str(script)]
    output = subprocess.check_output(["wrk", *options, f"http://127.0.0.1:{server.port}"])
    rate, p99, errors = map(float, output.splitlines()[-1].split())
    if errors:
        raise RuntimeError(f"{errors:.0f} requests failed")
    return Load(rate, p99)


def _request(connection: http.client.HTTPConnection, path: str, question: object = None) -> bytes:
    if question is None:
        connection.request("GET", path)
    else:
        headers = {"Content-Type": "application/json"}
        connection.request("POST", path, orjson.dumps(question), headers)
    response = connection.getresponse()
    body = response.read()
    if response.status != 200:
        raise RuntimeError(body.decode())
    return body
