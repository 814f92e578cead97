"""The Flask application."""

from importlib.metadata import version

import flask_smorest
import orjson
from flask import Flask

from nounwise.models import Nounwise
from nounwise.service.errors import error_body, error_response
from nounwise.service.monitoring import monitored
from nounwise.service.routes import analysis, countability, operations, pages, relational
from nounwise.service.schemas import examples
from nounwise.service.schemas.answers import Error, describe_any_of, schema_of
from nounwise.service.shortcut import with_shortcut
from nounwise.service.state import State

_DESCRIPTION = (
    "How a noun behaves: English countability and German relational nouns, from stored corpus "
    "statistics, a snippet, or both. The numbers in the examples only show the shape."
)


class Api(flask_smorest.Api):  # type: ignore[misc]
    ERROR_SCHEMA = schema_of(Error)

    def _register_error_handlers(self) -> None:
        self._app.register_error_handler(Exception, error_response)


def create_app(nounwise: Nounwise) -> Flask:
    """Serve `nounwise`, whose pipelines should be loaded: a request must not wait for one.

    >>> create_app(Nounwise.load()).test_client().get("/health/live").json
    {'status': 'live'}
    """
    app = Flask(__name__, static_folder=None)
    # Either would answer with a redirect in HTML.
    app.url_map.merge_slashes = app.url_map.strict_slashes = False
    app.extensions["nounwise"] = state = State(nounwise)
    document_routes(app)
    app.register_blueprint(pages.blueprint)
    app.register_blueprint(pages.docs_blueprint)
    application = monitored(with_shortcut(app.wsgi_app, state), state.metrics)
    app.wsgi_app = application  # type: ignore[assignment]
    return app


def document_routes(app: Flask) -> Api:
    """Add the routes that the OpenAPI document describes."""
    app.config.update(
        API_TITLE="nounwise",
        API_VERSION=version("nounwise"),
        OPENAPI_VERSION="3.1.0",
        OPENAPI_URL_PREFIX="/",
    )
    api = Api(app, spec_kwargs={"info": {"description": _DESCRIPTION}})
    api.ma_plugin.converter.add_attribute_function(describe_any_of)
    for code, (meaning, message) in examples.ERRORS.items():
        example = orjson.loads(error_body(code, message))
        content = {"application/json": {"schema": Api.ERROR_SCHEMA, "example": example}}
        api.spec.components.response(f"Error{code}", {"description": meaning, "content": content})
    for routes in (countability, relational, analysis, operations):
        api.register_blueprint(routes.blueprint)
    return api
