"""German relational nouns."""

from typing import Any

from flask import Response

from nounwise.models.answers import NounProfile, RelationalAnswer, Source
from nounwise.service.routes.batches import FILE_TYPES, batch_response
from nounwise.service.routes.blueprint import Blueprint, json_response
from nounwise.service.schemas import examples
from nounwise.service.schemas.answers import RelationalResults
from nounwise.service.schemas.questions import RelationalBatch, RelationalQuestion
from nounwise.service.state import state

blueprint = Blueprint(
    "relational", __name__, url_prefix="/v1/relational", description="German nouns."
)


@blueprint.lookup("/<noun>", NounProfile, examples.PROFILE, words={"noun": "Interesse"})
def look_up_profile(noun: str) -> Response:
    """Rank a German noun's prepositions, and give its other complements."""
    return json_response(state().nounwise.profile(noun))


@blueprint.lookup(
    "/<path:noun>/<preposition>",
    RelationalAnswer,
    examples.RELATIONAL,
    words={"noun": "Interesse", "preposition": "an"},
)
def look_up_relational(noun: str, preposition: str) -> Response:
    """Say whether a noun takes a preposition's phrase as complement, from stored statistics."""
    return ask_relational(noun, preposition)


@blueprint.question(
    "",
    RelationalQuestion,
    examples.RELATIONAL_QUESTIONS,
    answers=[RelationalAnswer],
    answer_example=examples.RELATIONAL,
)
def ask_relational(
    noun: str, preposition: str, text: str | None = None, source: Source | None = None
) -> Response:
    """Say whether a pair is relational, from stored statistics, a snippet or both."""
    return json_response(state().relational([(noun, preposition)], text, source)[0])


@blueprint.question(
    "/batch",
    RelationalBatch,
    examples.RELATIONAL_BATCHES,
    answers=[RelationalResults],
    answer_example={"results": [examples.RELATIONAL]},
    files=FILE_TYPES,
)
def ask_relational_batch(
    pairs: list[dict[str, str]],
    text: str | None = None,
    source: Source | None = None,
    **lexicon: Any,
) -> Response:
    """Answer for many pairs, in order, or write their lexicon entries."""
    queries = [(pair["noun"], pair["preposition"]) for pair in pairs]
    return batch_response(state().relational(queries, text, source), "de", **lexicon)
