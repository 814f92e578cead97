"""English countability."""

from typing import Any

from flask import Response

from nounwise.models.answers import CountabilityAnswer, Source
from nounwise.service.routes.batches import FILE_TYPES, batch_response
from nounwise.service.routes.blueprint import Blueprint, json_response
from nounwise.service.schemas import examples
from nounwise.service.schemas.answers import CountabilityResults
from nounwise.service.schemas.questions import CountabilityBatch, CountabilityQuestion
from nounwise.service.state import state

blueprint = Blueprint(
    "countability", __name__, url_prefix="/v1/countability", description="English nouns."
)


@blueprint.lookup(
    "/<path:noun>", CountabilityAnswer, examples.COUNTABILITY, words={"noun": "acyclovir"}
)
def look_up_countability(noun: str) -> Response:
    """Say how an English noun is counted, from stored statistics."""
    return ask_countability(noun.removesuffix("/"))


@blueprint.question(
    "",
    CountabilityQuestion,
    examples.COUNTABILITY_QUESTIONS,
    answers=[CountabilityAnswer],
    answer_example=examples.COUNTABILITY,
)
def ask_countability(noun: str, text: str | None = None, source: Source | None = None) -> Response:
    """Say how an English noun is counted, from stored statistics, a snippet or both."""
    return json_response(state().countability([noun], text, source)[0])


@blueprint.question(
    "/batch",
    CountabilityBatch,
    examples.COUNTABILITY_BATCHES,
    answers=[CountabilityResults],
    answer_example={"results": [examples.COUNTABILITY]},
    files=FILE_TYPES,
)
def ask_countability_batch(
    nouns: list[str], text: str | None = None, source: Source | None = None, **lexicon: Any
) -> Response:
    """Answer for many nouns, in order, or write their lexicon entries."""
    return batch_response(state().countability(nouns, text, source), "en", **lexicon)
