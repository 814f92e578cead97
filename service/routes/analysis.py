"""Every noun of a text."""

from flask import Response

from nounwise.models.answers import Analysis
from nounwise.models.api import Tokens
from nounwise.models.text import Language
from nounwise.service.routes.blueprint import Blueprint, json_response
from nounwise.service.schemas import examples
from nounwise.service.schemas.answers import AnalysisResults
from nounwise.service.schemas.questions import AnalysisQuestion
from nounwise.service.state import state

blueprint = Blueprint("analysis", __name__, description="Every noun of a text.")


@blueprint.question(
    "/v1/analyze",
    AnalysisQuestion,
    examples.ANALYSIS_QUESTIONS,
    answers=[Analysis, AnalysisResults],
    answer_example=examples.ANALYSIS,
)
def analyze(
    language: Language, text: str = "", texts: list[str] | None = None, tokens: Tokens | None = None
) -> Response:
    """Describe every noun of a text, of a batch of texts, or of tokenised sentences.

    An English noun has its reading in the sentence, and a warning with a repair where the use
    clashes with the noun. A German noun has its adjacent prepositional phrase, as complement or
    modifier.
    """
    nounwise = state().nounwise
    if texts is not None:
        return json_response(AnalysisResults(results=nounwise.analyze_batch(texts, language)))
    if tokens is not None:
        return json_response(nounwise.analyze_tokens(tokens, language))
    return json_response(nounwise.analyze(text, language))
