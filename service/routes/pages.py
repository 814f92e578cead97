"""The web page and the API's documentation. Neither loads anything from outside."""

from pathlib import Path

from flask import Blueprint, Response, send_from_directory
from flask_swagger_ui import get_swaggerui_blueprint

_STATIC = Path(__file__).parent.parent / "static"

blueprint = Blueprint("pages", __name__)
# Swagger UI's default validator is a badge from another site.
docs_blueprint = get_swaggerui_blueprint(
    "/docs", "/openapi.json", config={"app_name": "nounwise API", "validatorUrl": None}
)


@blueprint.get("/")
@blueprint.get("/static/<path:name>")
def page(name: str = "index.html") -> Response:
    response = send_from_directory(_STATIC, name)
    response.headers["Content-Security-Policy"] = "default-src 'self'; img-src 'self' data:"
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
