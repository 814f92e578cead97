"""What every benchmark is given, and what it gives back.

A module of this package joins the run by having `BENCHMARKS`: a dict from the names that `--only`
takes to functions that take a `Bench` and yield `Row`s.
"""

import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil
from xopen import xopen

from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.text import Language

CORES = 2
"""The targets are stated for two cores."""

LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "de": "German"}


@dataclass(frozen=True)
class Row:
    """One line of the table. Figures are text, with their units."""

    work: str
    ours: str
    baseline: str = ""
    result: str = ""
    target: str = ""
    met: bool | None = None


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: float
    """The peak resident memory of the largest process."""
    output: str


@dataclass
class Bench:
    data: Path
    """Has `corpus/<language>/` and `labels/`."""
    work: Path
    """A scratch folder."""
    scale: float = 1
    """Multiply sizes and durations by this: `--quick` makes it small, to try a benchmark out."""
    _counted: dict[tuple[object, ...], tuple[Path, Usage]] = field(default_factory=dict)

    @property
    def labels(self) -> Path:
        return self.data / "labels"

    def corpus(self, language: Language) -> Path:
        """Return the whole corpus, or in a quick run a part."""
        if self.scale < 1:
            return self.sample(language, 300)
        return self.data / "corpus" / language

    def sample(self, language: Language, megabytes: float) -> Path:
        """Return a text file that takes the same share from the start of each corpus file."""
        size = int(megabytes * self.scale * 1e6)
        path = self.work / f"{language}-{size}.txt"
        if not path.exists():
            files = sorted((self.data / "corpus" / language).iterdir())
            stored = sum(file.stat().st_size for file in files)
            lines: list[bytes] = []
            for file in files:
                with xopen(file, "rb", threads=0) as stream:
                    lines += stream.readlines(1 + size * file.stat().st_size // stored)
            path.write_bytes(b"".join(lines))
        return path

    def count(
        self, corpus: Path, language: Language, *options: str | Path, jobs: int = CORES
    ) -> tuple[Path, Usage]:
        """Run `nounwise-train count`, once however often it is asked for."""
        key = (corpus, jobs, *options)
        if key not in self._counted:
            output = self.work / f"{len(self._counted)}.counts"
            settings = ["--language", language, "--output", str(output), "--jobs", str(jobs)]
            self._counted[key] = output, run("nounwise-train", "count", corpus, *settings, *options)
        return self._counted[key]

    def count_a_tenth(self, language: Language) -> tuple[Path, Usage]:
        whole = CountedCorpus.read(self.count(self.corpus(language), language)[0])
        megabytes = whole.text_bytes / 1e7 / self.scale
        return self.count(self.sample(language, megabytes), language)


def run(program: str, *arguments: str | Path) -> Usage:
    """Run one of this environment's commands to its end, start-up included."""
    command = [Path(sys.executable).with_name(program), *arguments]
    finished = threading.Event()
    peaks = [0]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=errors)
        watcher = threading.Thread(target=_watch, args=(process.pid, finished, peaks))
        watcher.start()
        status = process.wait()
        seconds = time.perf_counter() - start
        finished.set()
        watcher.join()
        output.seek(0)
        errors.seek(0)
        if status:
            raise RuntimeError(f"{' '.join(map(str, command))} failed:\n{errors.read()}")
        return Usage(seconds, max(peaks) / 1e6, output.read())


def best_seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """Return the shortest of a few timings, which is the one least disturbed."""
    timings = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        timings.append(time.perf_counter() - start)
    return min(timings)


def _watch(pid: int, finished: threading.Event, peaks: list[int]) -> None:
    while not finished.wait(0.1):
        with suppress(psutil.Error):
            parent = psutil.Process(pid)
            peaks += [process.memory_info().rss for process in [parent, *parent.children()]]
