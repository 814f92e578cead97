import subprocess
import sys
from pathlib import Path

import yaml

from nounwise.service.openapi import openapi_yaml

DOCUMENT = Path(__file__).parents[2] / "openapi.yaml"


def test_the_committed_document_is_fresh():
    assert DOCUMENT.read_text(encoding="utf-8") == openapi_yaml(), "Run `make openapi`."


def test_the_served_document_is_the_same(client):
    assert client.get("/openapi.json").json == yaml.safe_load(openapi_yaml())


def test_every_example_question_is_answered(client):
    asked = 0
    for path, operations in client.get("/openapi.json").json["paths"].items():
        if post := operations.get("post"):
            for example in post["requestBody"]["content"]["application/json"]["examples"].values():
                assert client.post(path, json=example["value"]).status_code == 200
                asked += 1
    assert asked >= 10


def test_generated_requests_get_documented_responses(server, tmp_path):
    command = [
        Path(sys.executable).with_name("schemathesis"),
        f"--config-file={Path(__file__).with_name('schemathesis.toml')}",
        "run",
        DOCUMENT,
        f"--url={server.url}",
    ]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
