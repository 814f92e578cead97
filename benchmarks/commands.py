"""The other commands, at a usual size and at ten times that. Times include each one's start."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.harness import CORES, LANGUAGE_NAMES, Bench, Row, best_seconds, run
from nounwise.models import Nounwise
from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.lexicons.reading import read_lexicon

# Sorting, and a vocabulary that grows, may cost a little more than the size alone.
_MOST_GROWTH = 12


def analyze(bench: Bench) -> Iterator[Row]:
    nounwise = Nounwise.load()
    for language, name in LANGUAGE_NAMES.items():
        text = bench.sample(language, 1.2).read_text()
        nounwise.analyze(text[-1000:], language)
        seconds = [
            best_seconds(partial(nounwise.analyze, text[:size], language))
            for size in (10_000, 100_000)
        ]
        yield _row(f"analyze {name} in Python: 10 kB and 100 kB", seconds)


def export(bench: Bench) -> Iterator[Row]:
    def seconds(lexicon: Path) -> float:
        words = lexicon.with_suffix(".txt")
        words.write_text("\n".join(entry.noun for entry in read_lexicon(lexicon)))
        return run("nounwise", "export", words, "--format", "tdl").seconds

    yield _row("export as TDL: 1,000 and 10,000 words", list(map(seconds, _lexicons(bench))))


def audit(bench: Bench) -> Iterator[Row]:
    seconds = [run("nounwise-train", "audit", lexicon).seconds for lexicon in _lexicons(bench)]
    yield _row("audit: 1,000 and 10,000 entries", seconds)


def mine(bench: Bench) -> Iterator[Row]:
    return _on_counts(bench, "mine", lambda counts: [counts])


def merge(bench: Bench) -> Iterator[Row]:
    def arguments(counts: Path) -> list[str | Path]:
        # The same counts under no source's name, since one text is not merged with itself.
        twin = bench.work / "twin.counts"
        replace(CountedCorpus.read(counts), sources=[]).write(twin)
        return [counts, twin, "--output", bench.work / "merged.counts"]

    return _on_counts(bench, "merge", arguments)


def fit(bench: Bench) -> Iterator[Row]:
    settings = ["--jobs", str(CORES), "--output", str(bench.work / "models")]
    return _on_counts(bench, "fit", lambda counts: [counts, *settings])


def _on_counts(
    bench: Bench, command: str, arguments: Callable[[Path], list[str | Path]]
) -> Iterator[Row]:
    for language, name in LANGUAGE_NAMES.items():
        runs = [bench.count_a_tenth(language), bench.count(bench.corpus(language), language)]
        seconds = [run("nounwise-train", command, *arguments(path)).seconds for path, _ in runs]
        yield _row(f"{command}, {name}: counts of a tenth of the corpus and of all", seconds)


def _lexicons(bench: Bench) -> Iterator[Path]:
    header, *entries = (bench.labels / "en/lexicons/12dicts.tsv").read_text().splitlines(True)
    for size in (1000, 10_000):
        path = bench.work / f"lexicon-{size}.tsv"
        path.write_text("".join([header, *entries[:: len(entries) // size][:size]]))
        yield path


def _row(work: str, seconds: list[float]) -> Row:
    usual, large = seconds
    growth = large / usual
    return Row(
        work,
        f"{large:.2f} s",
        f"the smaller: {usual:.2f} s",
        f"{growth:.1f}x the time",
        f"at most {_MOST_GROWTH}x",
        growth <= _MOST_GROWTH,
    )


BENCHMARKS = {work.__name__: work for work in (analyze, export, audit, mine, merge, fit)}
