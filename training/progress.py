"""Progress bars, which stay out of the way of quick commands and of log files."""

import sys
from collections.abc import Iterable
from typing import Any

from tqdm import tqdm


def progress_bar(
    title: str, total: int | None, unit: str, items: Iterable[Any] = ()
) -> "tqdm[Any]":
    """Return a bar that moves as `items` are taken from it, or by its `update`."""
    interval = 0.2 if sys.stderr.isatty() else 10
    return tqdm(
        iter(items), title, total, unit=unit, unit_scale=True, delay=2, mininterval=interval
    )
