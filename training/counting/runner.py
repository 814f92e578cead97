"""Run steps through joblib, here or on Dask, and keep each result until the whole run is done."""

import gc
import hashlib
import itertools
import logging
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from joblib import Parallel, delayed
from tqdm import tqdm

from nounwise.models.errors import NounwiseError
from nounwise.models.files import naming_errors, write_atomically
from nounwise.training.counting.steps import Result

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Step:
    """Dask's backend scatters large arguments, which are lost with the worker that holds them.
    A step hides its text from it, so the scheduler has the text and can give it to another.
    """

    identity: str
    """Equal for steps with equal results."""
    run: Callable[[], bytes]
    weight: int
    """The step's part of the progress bar."""


@dataclass(frozen=True)
class Runner:
    checkpoints: Path | None = None
    jobs: int = 1
    scheduler: str | None = None

    def results(self, steps: Iterator[Step], progress: "tqdm[Any]") -> Iterator[Result]:
        """Yield the steps' results in any order."""
        finished: list[Path] = []
        waiting = self._unfinished(steps, finished, progress)
        first = list(itertools.islice(waiting, 2))
        if finished:
            log.info("Resuming from the finished shards in %s.", self.checkpoints)
        # Starting workers takes longer than a single step.
        with self._parallel(alone=len(first) < 2) as parallel:
            calls = (delayed(_run)(step) for step in itertools.chain(_drain(first), waiting))
            for identity, weight, data in parallel(calls):
                path = self._checkpoint(identity)
                if path:
                    write_atomically(path, data)
                progress.update(weight)
                yield Result.from_bytes(data, path or Path("shard"))
        for path in finished:
            with naming_errors(path):
                data = path.read_bytes()
            yield Result.from_bytes(data, path)

    def clear(self) -> None:
        """Remove the finished shards, once the whole is written."""
        if self.checkpoints:
            for path in self.checkpoints.glob("*.shard*"):
                path.unlink(missing_ok=True)
            with suppress(OSError):
                self.checkpoints.rmdir()

    def _unfinished(
        self, steps: Iterable[Step], finished: list[Path], progress: "tqdm[Any]"
    ) -> Iterator[Step]:
        for step in steps:
            path = self._checkpoint(step.identity)
            if path and path.exists():
                finished.append(path)
                progress.update(step.weight)
            else:
                yield step

    def _checkpoint(self, identity: str) -> Path | None:
        name = hashlib.sha256(identity.encode()).hexdigest()[:32]
        return self.checkpoints / f"{name}.shard" if self.checkpoints else None

    @contextmanager
    def _parallel(self, *, alone: bool) -> Iterator[Parallel]:
        options = {"return_as": "generator_unordered", "batch_size": 1}
        if self.scheduler:
            if not find_spec("distributed"):
                raise NounwiseError(
                    "--scheduler needs Dask; install nounwise with its extra [dask]"
                )
            from nounwise.training.counting.cluster import on_cluster

            with on_cluster(self.scheduler):
                yield Parallel(-1, **options)
            return
        # joblib takes a worker's growing word cache for a leak, and replaces it between two steps.
        warnings.filterwarnings("ignore", "A worker stopped while some jobs were given")
        try:
            yield Parallel(1 if alone else self.jobs, **options)
        except BrokenExecutor:
            raise NounwiseError(
                "a worker was killed, perhaps for want of memory; run the command again, "
                "with fewer --jobs if need be, and it resumes"
            ) from None


def _run(step: Step) -> tuple[str, int, bytes]:
    # A step makes a million small lists and no cycles, so the collector would only cost time.
    gc.disable()
    try:
        return step.identity, step.weight, step.run()
    finally:
        gc.enable()


def _drain(steps: list[Step]) -> Iterator[Step]:
    while steps:
        yield steps.pop(0)
