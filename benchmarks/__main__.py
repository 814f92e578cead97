"""Run the benchmarks and print one Markdown table, a row as soon as it is measured."""

import os
import pkgutil
import platform
import re
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterable
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

# Neither side gets more cores through a maths library's threads. numpy reads this on import.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

import click
import psutil

from benchmarks.harness import Bench, Row

Benchmark = Callable[[Bench], Iterable[Row]]

_QUICK_SCALE = 0.05
_FIRST = ["counting", "vertical", "accuracy"]
_LAST = ["commands"]


def _benchmarks() -> dict[str, Benchmark]:
    modules = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    others = sorted(set(modules) - {"__main__", *_FIRST, *_LAST})
    found: dict[str, Benchmark] = {}
    for name in [*_FIRST, *others, *_LAST]:
        if name in modules:
            found |= getattr(import_module(f"benchmarks.{name}"), "BENCHMARKS", {})
    return found


BENCHMARKS = _benchmarks()


@click.command()
@click.option(
    "--data",
    required=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with corpus/en, corpus/de and labels.",
)
@click.option("--only", multiple=True, type=click.Choice(list(BENCHMARKS)), help="May be repeated.")
@click.option(
    "--quick", is_flag=True, help="Try the benchmarks out on sizes too small to judge by."
)
def main(data: Path, only: tuple[str, ...], quick: bool) -> None:
    """Measure each row beside its baseline. The status is 1 if a benchmark could not run."""
    click.echo(f"{_machine()}\n")
    _print(["work", "nounwise", "baseline", "result", "target", "met"])
    _print(["---"] * 6)
    failed = False
    with tempfile.TemporaryDirectory(prefix="nounwise-benchmarks-") as work:
        bench = Bench(data.resolve(), Path(work), _QUICK_SCALE if quick else 1)
        for name in only or BENCHMARKS:
            start = time.perf_counter()
            try:
                for row in BENCHMARKS[name](bench):
                    met = "" if row.met is None else "yes" if row.met else "**no**"
                    _print([row.work, row.ours, row.baseline, row.result, row.target, met])
            # One that fails should not cost the others' results.
            except Exception:
                traceback.print_exc()
                _print([name, "**failed**", "", "", "", ""])
                failed = True
            click.echo(f"{name} took {time.perf_counter() - start:.0f} s", err=True)
    sys.exit(failed)


def _print(cells: list[str]) -> None:
    click.echo(f"| {' | '.join(cells)} |")


def _machine() -> str:
    details = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    return (
        f"{model[1] if model else platform.machine()}, {psutil.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}. "
        f"Python {platform.python_version()}, numpy {version('numpy')}, spaCy {version('spacy')}."
    )


if __name__ == "__main__":
    main()
