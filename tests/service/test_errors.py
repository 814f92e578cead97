"""Bad input gets JSON of one shape, with the cause."""

import pytest

from nounwise.models import Nounwise, pipeline_files
from nounwise.service.app import create_app

NOUN, NOUNS = "/v1/countability", "/v1/countability/batch"
PAIR, PAIRS = "/v1/relational", "/v1/relational/batch"
ANALYZE = "/v1/analyze"


def assert_error(response, code, cause):
    assert response.status_code == code
    assert response.json.keys() == {"code", "status", "message"}
    assert response.json["code"] == code
    assert cause in response.json["message"]
    assert len(response.data) < 1000


@pytest.mark.parametrize(
    ("path", "body", "code", "cause"),
    [
        (NOUN, b"", 400, "not valid JSON"),
        (NOUN, b'{"noun": ', 400, "not valid JSON"),
        (NOUN, b"[" * 100_000 + b"]" * 100_000, 400, "depth"),
        (NOUN, b'{"noun": ' + b"[" * 1000 + b"]" * 1000 + b"}", 422, "noun: Not a valid string"),
        (NOUN, b'{"noun": "\\ud800"}', 400, "surrogate"),
        (NOUN, b'{"noun": "caf\xe9"}', 400, "UTF-8"),
        (NOUN, b" " * (8 * 2**20 + 1), 413, "8,388,608 bytes"),
        (NOUN, ["dog"], 422, "JSON object"),
        (NOUN, b"null", 422, "JSON object"),
        (NOUN, {}, 422, "noun: Missing data"),
        (NOUN, {"noun": 1}, 422, "noun: Not a valid string"),
        (NOUN, {"noun": " "}, 422, "blank"),
        (NOUN, {"noun": "a\0"}, 422, "U+0000"),
        (NOUN, {"noun": "a" * 201}, 422, "limit is 200"),
        (NOUN, {"noun": "a", "txt": "b"}, 422, "'txt' is unknown. Use one of: text"),
        (NOUN, {"noun": "a", "": "b"}, 422, "'' is unknown"),
        (NOUN, {"noun": "a", "source": "web"}, 422, "stored, snippet, combined"),
        (NOUN, {"noun": "a", "source": "snippet"}, 422, "needs a text"),
        (NOUN, {"noun": "a", "text": "a" * (2**20 + 1)}, 413, "limit is 1,048,576"),
        (NOUNS, {"nouns": "dog"}, 422, "nouns: Not a valid list"),
        (NOUNS, {"nouns": ["a", None]}, 422, "nouns[1]"),
        (NOUNS, {"nouns": [1] * 10_000}, 422, "nouns[0]"),
        (NOUNS, {"nouns": ["a", ""]}, 422, "Item 2 of 2"),
        (NOUNS, {"nouns": ["a"] * 10_001}, 413, "limit is 10,000"),
        (NOUNS, {"nouns": ["a"], "format": "xml"}, 422, "tdl"),
        (NOUNS, {"nouns": ["a"], "format": "tdl", "types": {"countable": "a. b"}}, 422, "TDL"),
        (PAIR, {"noun": "Haus"}, 422, "preposition: Missing data"),
        (PAIR, {"noun": "Haus", "preposition": "of"}, 422, "für"),
        (PAIRS, {"pairs": [["Haus", "an"]]}, 422, "pairs[0]"),
        (PAIRS, {"pairs": [{"noun": "Haus", "preposition": 1}]}, 422, "pairs[0].preposition"),
        (PAIRS, {"pairs": [{"noun": "Haus", "preposition": " "}]}, 422, "preposition is blank"),
        (ANALYZE, {"text": "A dog."}, 422, "language"),
        (ANALYZE, {"language": "fr", "text": "Un chien."}, 422, "en, de"),
        (ANALYZE, {"language": "en"}, 422, "exactly one of"),
        (ANALYZE, {"language": "en", "text": "a", "tokens": ["a"]}, 422, "exactly one of"),
        (ANALYZE, {"language": "en", "tokens": [["a", 1]]}, 422, "list of strings"),
        (ANALYZE, {"language": "en", "texts": [""] * 1001}, 413, "limit is 1,000"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_bad_bodies(client, path, body, code, cause):
    content = {"data" if isinstance(body, bytes) else "json": body}
    assert_error(client.post(path, content_type="application/json", **content), code, cause)


@pytest.mark.parametrize(
    ("method", "path", "code", "cause"),
    [
        ("GET", "/nowhere", 404, "/docs"),
        ("GET", "/v1//countability/dog", 404, "/docs"),
        ("GET", "/static/../cli.py", 404, "/docs"),
        ("GET", "/static/a%00", 404, "/docs"),
        ("GET", "/v1/countability/%20", 422, "blank"),
        ("GET", "/v1/countability/a%00", 422, "U+0000"),
        ("GET", "/v1/countability/caf%E9", 422, "not valid Unicode"),
        ("GET", "/v1/countability/%ED%A0%80", 422, "not valid Unicode"),
        ("GET", "/v1/relational/Haus/of", 422, "für"),
        ("GET", "/v1/countability/dog?text=much+dog", 422, "POST them"),
        ("GET", ANALYZE, 405, "POST"),
        ("DELETE", "/health/live", 405, "GET"),
        ("POST", NOUN, 415, "Content-Type: application/json"),
    ],
)
def test_bad_requests(client, method, path, code, cause):
    assert_error(client.open(path, method=method), code, cause)


@pytest.mark.parametrize(
    "noun",
    ["😀", "a/b", '"; DROP TABLE answers; --', "(a+)+[\\", "%s{0}", "-", "'", "İ", "ß" * 200],
)
def test_odd_nouns_are_answered_without_confidence(client, noun):
    text = f"Too much {noun} \0 is a {noun} an dem {noun} 😀."
    for evidence in ({}, {"text": text}):
        english = client.post(NOUN, json={"noun": noun, **evidence}).json
        german = client.post(PAIR, json={"noun": noun, "preposition": "an", **evidence}).json
        assert english["noun"] == german["noun"] == noun
        assert evidence or not (english["confident"] or german["confident"])
    for language in ("en", "de"):
        nouns = client.post(ANALYZE, json={"language": language, "text": text}).json["nouns"]
        assert all(text[found["start"] : found["end"]] == found["text"] for found in nouns)


def test_without_pipelines_only_what_needs_them_is_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(pipeline_files, "find_spec", lambda name: None)
    monkeypatch.setenv("NOUNWISE_CACHE", str(tmp_path))
    client = create_app(Nounwise.load(fetch=False)).test_client()
    assert "en_core_web_sm" in client.get("/health/ready").json["missing_pipelines"]
    assert client.get("/v1/countability/furniture").json["classes"] == ["uncountable"]
    refusal = client.post(NOUN, json={"noun": "dog", "text": "A dog barked."})
    assert_error(refusal, 503, "`nounwise fetch`")


def test_a_fault_is_logged_without_the_callers_words(client, nounwise, monkeypatch, caplog):
    from nounwise.service.logs import JsonFormatter

    monkeypatch.setattr(nounwise, "countability_batch", lambda nouns, **_: {}[nouns[0]])
    response = client.get("/v1/countability/secret")
    assert_error(response, 500, "X-Request-ID")
    line = JsonFormatter().format(caplog.records[-1])
    assert "KeyError" in line and response.headers["X-Request-ID"] in line
    assert "secret" not in line + response.text
    assert_error(client.get("/health/ready"), 503, "does not answer")
