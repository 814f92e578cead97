"""The service with one worker and default logs and metrics: rates, start-up and memory."""

import math
import random
import string
from collections.abc import Iterator
from functools import partial
from urllib.parse import quote

from benchmarks.harness import Bench, Row, best_seconds, run
from benchmarks.serving_tools import BASELINE, SERVICE, Server, started, wrk
from nounwise.models import Nounwise
from nounwise.models.lexicons.reading import read_lexicon

_CONNECTIONS = 16
_ROUNDS = 3
_BATCH = 1000


def stored_words(bench: Bench) -> tuple[list[str], list[tuple[str, str]]]:
    """Return the labelled nouns and pairs that the bundle has seen, shuffled."""
    nounwise = Nounwise.load()
    nouns = [entry.noun for entry in read_lexicon(bench.labels / "en" / "agreed.tsv")]
    pairs = [(e.noun, e.preposition) for e in read_lexicon(bench.labels / "de" / "pairs.tsv")]
    nouns = [noun for noun in nouns if nounwise.countability(noun)["evidence"]["stored"] >= 10]
    pairs = [pair for pair in pairs if nounwise.relational(*pair)["evidence"]["stored"] >= 10]
    random.Random(0).shuffle(nouns)
    random.Random(0).shuffle(pairs)
    return nouns, pairs


def lookups(bench: Bench) -> Iterator[Row]:
    nouns, pairs = stored_words(bench)
    paths = {
        "noun": [quote(f"/v1/countability/{noun}") for noun in nouns],
        "pair": [quote(f"/v1/relational/{noun}/{preposition}") for noun, preposition in pairs],
    }
    with started(bench, SERVICE) as service, started(bench, BASELINE) as baseline:
        for kind in paths:
            load = partial(wrk, bench, paths=paths[kind], connections=_CONNECTIONS)
            rounds = [(load(service).rate, load(baseline).rate) for _ in range(_ROUNDS)]
            ours, empty = map(max, zip(*rounds, strict=True))
            yield Row(
                f"stored lookup over HTTP, {len(paths[kind]):,} distinct {kind}s",
                f"{ours:,.0f} a second",
                f"empty Flask route: {empty:,.0f} a second",
                f"{ours / empty:.0%}",
                "70%",
                ours / empty >= 0.7,
            )
            half = load(service, pause=math.ceil(2000 * _CONNECTIONS / ours))
            yield Row(
                f"the same at {half.rate:,.0f} a second",
                f"p99 {half.p99_milliseconds:.1f} ms",
                target="under 10 ms",
                met=half.p99_milliseconds < 10,
            )


def batches(bench: Bench) -> Iterator[Row]:
    nouns, pairs = stored_words(bench)
    objects = [{"noun": noun, "preposition": preposition} for noun, preposition in pairs]
    with started(bench, SERVICE) as service:
        for task, name, items in (
            ("countability", "nouns", nouns),
            ("relational", "pairs", objects),
        ):
            ask = partial(service.request, f"/v1/{task}/batch", {name: items[:_BATCH]})
            rate = _BATCH / best_seconds(ask, repeats=20)
            yield Row(
                f"batch of {_BATCH:,} stored {name} over HTTP",
                f"{rate:,.0f} a second",
                target="20,000 a second",
                met=rate >= 20_000,
            )


def starts(bench: Bench) -> Iterator[Row]:
    timings = []
    for _ in range(_ROUNDS):
        with started(bench, SERVICE) as service:
            timings.append(service.start_seconds)
    yield Row("start to ready", f"{min(timings):.1f} s", target="5 s", met=min(timings) <= 5)
    for arguments in (["countability", "furniture"], ["relational", "Interesse", "an"]):
        seconds = min(run("nounwise", *arguments).seconds for _ in range(5))
        work = f"`nounwise {' '.join(arguments)}`"
        yield Row(work, f"{seconds:.2f} s", target="0.5 s", met=seconds <= 0.5)


def worker_memory(bench: Bench) -> Iterator[Row]:
    requests = int(100_000 * bench.scale)
    chance = random.Random(0)
    with started(bench, SERVICE) as service:
        sizes = []
        for part in (requests // 10, requests - requests // 10):
            for number in range(part):
                _ask_new_words(service, number, chance)
            sizes.append(service.worker.memory_info().rss / 1e6)
    early, late = sizes
    yield Row(
        f"a worker after {requests:,} requests of new words in both languages, a tenth with text",
        f"{late:.0f} MB",
        f"after {requests // 10:,}: {early:.0f} MB",
        f"{late / early - 1:+.1%}",
        "under 500 MB, and flat",
        late < 500 and late < 1.05 * early,
    )


def _ask_new_words(service: Server, number: int, chance: random.Random) -> None:
    noun, *others = ("".join(chance.choices(string.ascii_lowercase, k=9)) for _ in range(6))
    if number % 20 == 0:
        text = f"The {' '.join(others)} had much {noun}."
        service.request("/v1/countability", {"noun": noun, "text": text})
    elif number % 20 == 1:
        text = f"Die {noun.title()} an {' '.join(others).title()} wächst."
        service.request("/v1/relational", {"noun": noun, "preposition": "an", "text": text})
    else:
        service.request(f"/v1/relational/{noun}/an" if number % 2 else f"/v1/countability/{noun}")


BENCHMARKS = {
    "lookups": lookups,
    "batches": batches,
    "starts": starts,
    "worker-memory": worker_memory,
}
