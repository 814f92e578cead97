"""Good questions get the Python interface's answers, in the documented shapes."""

import json
from urllib.parse import unquote

import pytest

from nounwise.models.answers import Analysis, CountabilityAnswer, NounProfile, RelationalAnswer
from nounwise.service.schemas import answers as shapes
from nounwise.service.schemas.answers import schema_of

ENGLISH = "We bought too much furniture and an equipment."
GERMAN = "Sein Interesse an Musik wächst."
PAIR = {"noun": "Interesse", "preposition": "an"}


@pytest.mark.parametrize(
    ("path", "question", "shape", "ask"),
    [
        ("/v1/countability/Dogs", None, CountabilityAnswer, lambda n: n.countability("Dogs")),
        ("/v1/countability/dog/?_=1", None, CountabilityAnswer, lambda n: n.countability("dog")),
        ("/v1/countability/batch", None, CountabilityAnswer, lambda n: n.countability("batch")),
        ("/v1/countability/a%2Fb c", None, CountabilityAnswer, lambda n: n.countability("a/b c")),
        (
            "/v1/countability",
            {"noun": "furniture", "text": ENGLISH},
            CountabilityAnswer,
            lambda n: n.countability("furniture", text=ENGLISH, source="combined"),
        ),
        (
            "/v1/countability",
            {"noun": "dog", "text": None, "source": None},
            CountabilityAnswer,
            lambda n: n.countability("dog"),
        ),
        (
            "/v1/countability/batch",
            {"nouns": ["furniture", "blorp"], "text": ENGLISH, "source": "snippet"},
            shapes.CountabilityResults,
            lambda n: {
                "results": [
                    n.countability(noun, text=ENGLISH, source="snippet")
                    for noun in ("furniture", "blorp")
                ]
            },
        ),
        (
            "/v1/relational/Interessen/f%C3%BCrs",
            None,
            RelationalAnswer,
            lambda n: n.relational("Interessen", "fürs"),
        ),
        ("/v1/relational/Interesse", None, NounProfile, lambda n: n.profile("Interesse")),
        (
            "/v1/relational",
            {**PAIR, "text": GERMAN},
            RelationalAnswer,
            lambda n: n.relational("Interesse", "an", text=GERMAN),
        ),
        (
            "/v1/relational/batch",
            {"pairs": [PAIR, {"noun": "Blorpung", "preposition": "in"}]},
            shapes.RelationalResults,
            lambda n: {"results": [n.relational(**PAIR), n.relational("Blorpung", "in")]},
        ),
        (
            "/v1/analyze",
            {"language": "en", "text": ENGLISH},
            Analysis,
            lambda n: n.analyze(ENGLISH, "en"),
        ),
        (
            "/v1/analyze",
            {"language": "de", "texts": [GERMAN, ""]},
            shapes.AnalysisResults,
            lambda n: {"results": n.analyze_batch([GERMAN, ""], "de")},
        ),
        (
            "/v1/analyze",
            {"language": "en", "tokens": ENGLISH.split()},
            Analysis,
            lambda n: n.analyze_tokens(ENGLISH.split(), "en"),
        ),
    ],
)
def test_http_gives_pythons_answer(client, nounwise, path, question, shape, ask):
    response = client.post(path, json=question) if question else client.get(path)
    assert response.status_code == 200
    assert response.json == ask(nounwise)
    assert schema_of(shape)().validate(response.json) == {}


@pytest.mark.parametrize("path", ["/v1/countability/Caf%C3%A9s", "/v1/relational/Interesse/an"])
def test_the_shortcut_answers_as_the_route_does(client, path):
    quick = client.get(path)
    with client.application.test_request_context(path):
        routed = client.application.full_dispatch_request()
    del quick.headers["X-Request-ID"]
    assert (quick.status, quick.headers, quick.data) == (routed.status, routed.headers, routed.data)


def test_a_byte_order_mark_is_no_error(client):
    body = '{"noun": "dog"}'.encode("utf-8-sig")
    assert client.post("/v1/countability", data=body, content_type="application/json").json["noun"]


def test_a_batch_becomes_a_lexicon(client):
    question = {"nouns": ["furniture", "book"], "format": "tdl", "skip": ["Book"]}
    response = client.post("/v1/countability/batch", json=question)
    assert response.content_type == "text/plain; charset=utf-8"
    assert "furniture_n1 := n_-_m_le" in response.text and "book" not in response.text
    assert response.headers["Nounwise-Left-Out"] == "1"
    assert unquote(response.headers["Nounwise-Left-Out-Words"]).startswith("book")


def test_a_german_lexicon_takes_the_callers_types(client):
    question = {"pairs": [PAIR], "format": "tdl", "types": {"relational": "my-pp-le"}}
    assert ":= my-pp-le" in client.post("/v1/relational/batch", json=question).text


def test_many_words_left_out_fit_in_a_header(client):
    nouns = [f"wörd{number}" for number in range(300)]
    question = {"nouns": nouns, "format": "tsv", "skip": nouns}
    headers = client.post("/v1/countability/batch", json=question).headers
    assert headers["Nounwise-Left-Out"] == "300"
    assert 2000 < len(headers["Nounwise-Left-Out-Words"]) < 3000


def test_models_names_the_bundle_and_the_limits(client, nounwise):
    models = client.get("/v1/models").json
    assert schema_of(shapes.Models)().validate(models) == {}
    assert models["manifest"] == nounwise.bundle.manifest
    assert models["limits"]["batch_items"] == 10_000


def test_the_page_may_load_nothing_from_outside(client):
    with client.get("/") as page:
        assert page.mimetype == "text/html"
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]


def test_docs_are_served_with_their_own_files(client):
    page = client.get("/docs")
    assert page.status_code == 200
    assert "//" not in "".join(line for line in page.text.splitlines() if "src=" in line)
    assert json.dumps({"validatorUrl": None})[1:-1] in page.text
    with client.get("/docs/swagger-ui-bundle.js") as script:
        assert script.status_code == 200
