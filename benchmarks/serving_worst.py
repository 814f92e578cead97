"""The worst inputs known under the limits, and health checks while they fill a worker."""

import itertools
import string
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

from benchmarks.harness import Bench, Row, best_seconds
from benchmarks.serving_tools import SERVICE, started
from nounwise.models import limits
from nounwise.service.server import TIMEOUT

_SLOW_CLIENTS = 32


def _questions(size: int) -> dict[str, tuple[str, dict[str, str]]]:
    words = ["".join(each) for each in itertools.product(string.ascii_lowercase, repeat=4)]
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
        english, german = ((p * (1 + size // len(p)))[:size] for p in pieces)
        pair = {"noun": "Angst", "preposition": "vor"}
        questions |= {
            f"English snippet, {kind}": ("/v1/countability", {"noun": "dog", "text": english}),
            f"German snippet, {kind}": ("/v1/relational", {**pair, "text": german}),
            f"English analysis, {kind}": ("/v1/analyze", {"language": "en", "text": english}),
            f"German analysis, {kind}": ("/v1/analyze", {"language": "de", "text": german}),
        }
    return questions


def worst_inputs(bench: Bench) -> Iterator[Row]:
    questions = _questions(100_000)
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

        largest = _questions(int(limits.TEXT_CHARACTERS * bench.scale))[worst]
        seconds = best_seconds(partial(service.request, *largest), repeats=1)
        yield Row(
            "the same kind of text at the limit",
            f"{seconds:.0f} s, then {service.worker.memory_info().rss / 1e6:.0f} MB",
            target=f"the worker timeout, {TIMEOUT} s",
            met=seconds < TIMEOUT,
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
