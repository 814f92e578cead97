"""A server's private folder, for its metrics and its copy of the bundle."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PREFIX = "nounwise-serve-"


@contextmanager
def runtime_folder() -> Iterator[Path]:
    """Yield a new folder. Those of servers that were killed are removed first."""
    for other in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError), _locked(other):
            if other.lstat().st_uid == os.getuid():
                shutil.rmtree(other)
    owner = os.getpid()
    # It gets its name once it is locked, or another server's start could remove it.
    draft = Path(tempfile.mkdtemp())
    with _locked(draft):
        folder = draft.rename(draft.with_name(_PREFIX + draft.name))
        try:
            yield folder
        finally:
            # A forked worker leaves through this block too.
            if os.getpid() == owner:
                shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The lock also keeps systemd's cleaning of old temporary files away."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)
