"""What an operator asks: health, metrics and what is loaded."""

import logging
from importlib.metadata import version

from flask import Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from werkzeug.exceptions import ServiceUnavailable

from nounwise.models import limits
from nounwise.service.bodies import BODY_BYTES
from nounwise.service.readiness import probe
from nounwise.service.routes.blueprint import Blueprint, json_response
from nounwise.service.schemas import examples
from nounwise.service.schemas.answers import Liveness, Models, Readiness
from nounwise.service.state import state

LIMITS = {
    "word_characters": limits.WORD_CHARACTERS,
    "text_characters": limits.TEXT_CHARACTERS,
    "batch_items": limits.BATCH_ITEMS,
    "batch_texts": limits.BATCH_TEXTS,
    "body_bytes": BODY_BYTES,
}

blueprint = Blueprint("operations", __name__, description="Health, metrics and what is loaded.")
logger = logging.getLogger(__name__)


@blueprint.lookup("/health/live", Liveness, {"status": "live"})
def live() -> Response:
    """Answer as long as the process does."""
    return json_response(Liveness(status="live"))


@blueprint.lookup("/health/ready", Readiness, examples.READINESS, errors=[503])
def ready() -> Response:
    """Answer 200 when the bundle is verified and both tasks answer a probe."""
    nounwise = state().nounwise
    name = nounwise.bundle.name
    try:
        probe(nounwise)
    except Exception:
        logger.exception("The bundle failed its probe")
        raise ServiceUnavailable(
            f"The bundle {name} does not answer. See the log, and load another."
        ) from None
    missing = [pipeline for pipeline, found in nounwise.pipelines.versions().items() if not found]
    return json_response(Readiness(status="ready", bundle=name, missing_pipelines=missing))


@blueprint.lookup("/v1/models", Models, examples.MODELS)
def models() -> Response:
    """Describe the bundle, the pipelines and the limits."""
    nounwise = state().nounwise
    return json_response(
        Models(
            bundle=nounwise.bundle.name,
            version=version("nounwise"),
            manifest=nounwise.bundle.manifest,
            pipelines=nounwise.pipelines.versions(),
            limits=LIMITS,
        )
    )


def metrics() -> Response:
    """Give all workers' metrics in Prometheus's text format."""
    return Response(state().metrics.exposition(), content_type=CONTENT_TYPE_PLAIN_0_0_4)


blueprint.route("/metrics")(
    blueprint.document(metrics, {"text/plain": {"schema": {"type": "string"}}})
)
