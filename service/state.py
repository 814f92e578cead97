"""What a worker's requests share."""

from dataclasses import dataclass, field
from typing import cast

from flask import current_app

from nounwise.models import Nounwise
from nounwise.models.answers import CountabilityAnswer, RelationalAnswer, Source
from nounwise.service.metrics import Metrics
from nounwise.service.turns import Turns


@dataclass(frozen=True)
class State:
    """Its methods answer as `nounwise` does, and count the answers."""

    nounwise: Nounwise
    metrics: Metrics = field(default_factory=Metrics)
    turns: Turns = field(default_factory=Turns)

    def countability(
        self, nouns: list[str], text: str | None = None, source: Source | None = None
    ) -> list[CountabilityAnswer]:
        answers = self.nounwise.countability_batch(nouns, text=text, source=source)
        self.metrics.count_answers("countability", answers)
        return answers

    def relational(
        self, pairs: list[tuple[str, str]], text: str | None = None, source: Source | None = None
    ) -> list[RelationalAnswer]:
        answers = self.nounwise.relational_batch(pairs, text=text, source=source)
        self.metrics.count_answers("relational", answers)
        return answers


def state() -> State:
    return cast(State, current_app.extensions["nounwise"])
