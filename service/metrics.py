"""Prometheus metrics. Every label has a small, fixed set of values."""

import collections
import os
from collections.abc import Sequence
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from nounwise.models.answers import CountabilityAnswer, RelationalAnswer

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        requests = Counter(
            "nounwise_requests",
            "Requests answered.",
            ["method", "route", "status"],
            registry=registry,
        )
        durations = Histogram(
            "nounwise_request_duration_seconds",
            "Time to answer a request, with its wait for a turn.",
            ["route"],
            registry=registry,
            buckets=_BUCKETS,
        )
        answers = Counter(
            "nounwise_answers",
            "Nouns and pairs answered, by the source of their evidence and their confidence.",
            ["task", "source", "confident"],
            registry=registry,
        )
        # Finding a series by its labels takes longer than adding to it.
        self._requests = cache(requests.labels)
        self._durations = cache(durations.labels)
        self._answers = cache(answers.labels)

    def count_request(self, method: str, route: str, status: int, seconds: float) -> None:
        self._requests(method, route, status).inc()
        self._durations(route).observe(seconds)

    def count_answers(
        self, task: str, answers: Sequence[CountabilityAnswer | RelationalAnswer]
    ) -> None:
        kinds: dict[tuple[str, bool], int] = collections.defaultdict(int)
        for answer in answers:
            kinds[answer["evidence"]["source"], answer["confident"]] += 1
        for (source, confident), count in kinds.items():
            self._answers(task, source, "true" if confident else "false").inc(count)

    def exposition(self) -> bytes:
        """Return the totals of all workers, past and present, or else this process's own."""
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)
