"""Point joblib at a Dask scheduler."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from typing import Any

import dask
from distributed import Client, KilledWorker
from joblib import parallel_config
from joblib._dask import DaskDistributedBackend

from nounwise.models.errors import NounwiseError

_SCHEDULER_SECONDS = 10
_WORKER_SECONDS = 60


class _Backend(DaskDistributedBackend):  # type: ignore[misc]
    """joblib's own works locally if there is one worker, and waits for ever for a lost task."""

    def effective_n_jobs(self, n_jobs: int) -> int:
        return max(int(super().effective_n_jobs(n_jobs)), 2)

    def submit(self, func: Any, callback: Callable[[object], None]) -> Future[Any]:
        def report_loss(done: Future[Any]) -> None:
            if error := done.exception():
                callback(error)

        future: Future[Any] = super().submit(func, callback)
        future.add_done_callback(report_loss)
        return future

    def retrieve_result_callback(self, out: object) -> Any:
        if isinstance(out, BaseException):
            raise out
        return super().retrieve_result_callback(out)


@contextmanager
def on_cluster(address: str) -> Iterator[None]:
    # Each task holds its shard, on purpose, so that no worker needs the corpus.
    settings = {"distributed.admin.large-graph-warning-threshold": "1GB"}
    try:
        with dask.config.set(settings), Client(address, timeout=_SCHEDULER_SECONDS) as client:  # type: ignore[no-untyped-call]
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
            with parallel_config(_Backend(client=client)):
                yield
    except (CancelledError, KilledWorker, OSError, ValueError) as error:
        cause = str(error).partition("\n")[0] or "it went away"
        raise NounwiseError(
            f"the Dask scheduler at {address} failed: {cause}; the same command resumes"
        ) from None
