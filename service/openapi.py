"""Print the OpenAPI document as YAML. `make openapi` writes it to openapi.yaml."""

import json
import sys

import yaml
from flask import Flask

from nounwise.service.app import document_routes


def openapi_yaml() -> str:
    # Through JSON, so that shared objects are written out and not as YAML aliases.
    document = json.loads(json.dumps(document_routes(Flask(__name__)).spec.to_dict()))
    sections = ["openapi", "info", "tags", "paths", "components"]
    ordered = {section: document[section] for section in sections}
    return yaml.safe_dump(ordered, allow_unicode=True, sort_keys=False, width=100)


if __name__ == "__main__":
    sys.stdout.buffer.write(openapi_yaml().encode())
