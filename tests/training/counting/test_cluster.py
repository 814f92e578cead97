import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from nounwise.models.errors import NounwiseError
from nounwise.training.corpus.shards import Corpus
from nounwise.training.counting.counter import count_corpus
from nounwise.training.counting.runner import Runner
from nounwise.training.counting.steps import Settings

distributed = pytest.importorskip("distributed")


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def cluster(tmp_path):
    """A scheduler's address and its two workers, each a process of its own on loopback."""
    details = tmp_path / "scheduler.json"
    processes = []

    def start(role, *options):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", "--host", "127.0.0.1"]
        command += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        processes.append(subprocess.Popen([*command, "--scheduler-file", details, *options]))

    try:
        start("scheduler", "--port", "0")
        wait_for(lambda: details.exists() and details.read_text().rstrip().endswith("}"))
        for _ in range(2):
            start("worker", "--no-nanny", "--nthreads", "1", "--local-directory", tmp_path)
        address = json.loads(details.read_text())["address"]
        with distributed.Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, *processes
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_dask_gives_the_same_counts_when_a_worker_is_killed(cluster, texts, tmp_path):
    address, scheduler, worker, _ = cluster
    (tmp_path / "corpus").write_text((texts / "en.txt").read_text() * 200)
    partial = tmp_path / "partial"

    def count(runner, scale):
        corpus = Corpus([tmp_path / "corpus"], "en")
        return count_corpus(corpus, Settings(examples=2), runner, shard_scale=scale)

    with ThreadPoolExecutor(1) as pool:
        on_dask = pool.submit(count, Runner(partial, scheduler=address), 0.0004)
        wait_for(lambda: on_dask.done() or len(list(partial.glob("*.shard"))) >= 5)
        worker.kill()
        finished_before = len(list(partial.glob("*.shard")))
        assert on_dask.result(timeout=120) == count(Runner(), 1)
        assert finished_before < len(list(partial.glob("*.shard")))

        # The one worker that is left still does the work, until the scheduler dies too.
        partial = tmp_path / "second"
        on_dask = pool.submit(count, Runner(partial, scheduler=address), 0.0004)
        wait_for(lambda: on_dask.done() or partial.exists())
        scheduler.kill()
        with pytest.raises(NounwiseError, match="the same command resumes"):
            on_dask.result(timeout=120)


def test_an_absent_scheduler_is_named(texts, monkeypatch):
    monkeypatch.setattr("nounwise.training.counting.cluster._SCHEDULER_SECONDS", 0.2)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unheard.getsockname()[1]}"
        with pytest.raises(NounwiseError, match=f"scheduler at {address} failed"):
            count_corpus(Corpus([texts / "en.txt"], "en"), Settings(), Runner(scheduler=address))
