"""A server's private folder, for its metrics and its copy of the bundle."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PREFIX = "nounwise-serve-"
_LOCK = "in-use"


@contextmanager
def runtime_folder() -> Iterator[Path]:
    """Yield a new folder. Those of servers that were killed are removed first."""
    _remove_abandoned()
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX))
    owner = os.getpid()
    with (folder / "starting").open("w") as lock:
        # The lock lasts until the server and all its workers have ended, however they end.
        fcntl.flock(lock, fcntl.LOCK_EX)
        (folder / "starting").rename(folder / _LOCK)
        try:
            yield folder
        finally:
            # A forked worker leaves through this block too.
            if os.getpid() == owner:
                shutil.rmtree(folder, ignore_errors=True)


def _remove_abandoned() -> None:
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if folder.lstat().st_uid == os.getuid():
                with (folder / _LOCK).open() as lock:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    shutil.rmtree(folder)
