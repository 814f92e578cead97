"""The worst inputs known under the limits, and health checks while they fill a worker."""

import itertools
import string
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

from benchmarks.harness import Bench, Row, best_seconds
from benchmarks.serving_tools import SERVICE, started

_CHARACTERS = 100_000
_SLOW_CLIENTS = 32


def _questions() -> dict[str, tuple[str, dict[str, str]]]:
    words = ["".join(each) for each in itertools.product(string.ascii_lowercase, repeat=3)]
    texts = {
        "one unbroken token": ("dog", "Angst"),
        "combining marks": ("\u0301\u0316", "\u0301\u0316"),
        "no sentence end": ("a dog ", "Angst vor "),
        "the noun in every sentence": ("A dog. ", "Angst vor Angst. "),
        "only new nouns": (
            "".join(f"a q{word} " for word in words),
            "".join(f"Q{word} an " for word in words),
        ),
    }
    questions = {}
    for kind, pieces in texts.items():
        english, german = ((p * (1 + _CHARACTERS // len(p)))[:_CHARACTERS] for p in pieces)
        pair = {"noun": "Angst", "preposition": "vor"}
        questions |= {
            f"English snippet, {kind}": ("/v1/countability", {"noun": "dog", "text": english}),
            f"German snippet, {kind}": ("/v1/relational", {**pair, "text": german}),
            f"English analysis, {kind}": ("/v1/analyze", {"language": "en", "text": english}),
            f"German analysis, {kind}": ("/v1/analyze", {"language": "de", "text": german}),
        }
    return questions


def worst_inputs(bench: Bench) -> Iterator[Row]:
    questions = _questions()
    with started(bench, SERVICE) as service, ThreadPoolExecutor(_SLOW_CLIENTS) as pool:
        timings = {
            name: best_seconds(partial(service.request, *question), repeats=1)
            for name, question in questions.items()
        }
        worst = max(timings, key=timings.__getitem__)
        yield Row(
            f"the slowest of {len(questions)} hostile texts of 100 kB: {worst}",
            f"{timings[worst]:.1f} s, then {service.worker.memory_info().rss / 1e6:.0f} MB",
            target="15 s",
            met=timings[worst] <= 15,
        )

        slow = questions["English snippet, the noun in every sentence"]
        pending = {pool.submit(service.request_alone, *slow) for _ in range(_SLOW_CLIENTS)}
        waits = []
        while wait(pending, timeout=0.05).not_done:
            start = time.perf_counter()
            service.request_alone("/health/ready")
            waits.append(time.perf_counter() - start)
        for request in pending:
            request.result()
        yield Row(
            f"`/health/ready` while {_SLOW_CLIENTS} slow snippets fill the worker",
            f"at most {max(waits) * 1000:.0f} ms",
            target="1 s",
            met=max(waits) <= 1,
        )


BENCHMARKS = {"worst-inputs": worst_inputs}
