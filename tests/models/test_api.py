import subprocess
import sys

import pytest

from nounwise.models import FileError, Nounwise, QueryError


def test_a_batch_answers_in_order_with_the_callers_spelling(nounwise):
    nouns = ["book", " Furniture ", "book", "blood  pressure"]
    answers = nounwise.countability_batch(nouns)
    assert [answer["noun"] for answer in answers] == nouns
    assert [answer["lemma"] for answer in answers] == [
        "book",
        "furniture",
        "book",
        "blood pressure",
    ]
    assert answers[0] == nounwise.countability("book")


def test_a_decomposed_umlaut_reaches_the_same_pair(nounwise):
    assert nounwise.relational("Interesse", "fu\u0308r") == nounwise.relational("Interesse", "für")


def test_empty_batches_have_no_answers(nounwise):
    assert nounwise.countability_batch([], text="A dog.") == []
    assert nounwise.relational_batch([], text="Ein Hund.") == []
    assert nounwise.analyze_batch([], "en") == []


def test_texts_of_a_batch_are_analysed_by_themselves(nounwise):
    texts = ["We ate some cake.", "", "We baked a cake."]
    assert nounwise.analyze_batch(texts, "en") == [nounwise.analyze(text, "en") for text in texts]


@pytest.mark.parametrize(
    ("language", "sentences", "places"),
    [
        ("en", ["The 😀 dog barked .", "She gave me an advice ."], {"dog": 2, "advice": 9}),
        ("de", ["Er kam .", "Sein Interesse an Musik wächst ."], {"Interesse": 4, "Musik": 6}),
    ],
)
def test_tokenised_text_is_analysed_like_its_joined_form(nounwise, language, sentences, places):
    nouns = nounwise.analyze_tokens([s.split() for s in sentences], language)["nouns"]
    assert {noun["text"]: noun.pop("token") for noun in nouns}.items() >= places.items()
    assert nouns == nounwise.analyze(" ".join(sentences), language)["nouns"]


def test_a_flat_list_of_tokens_is_one_sentence(nounwise):
    tokens = ["I", "need", "some", "paper"]
    assert nounwise.analyze_tokens(tokens, "en") == nounwise.analyze_tokens([[], tokens], "en")


@pytest.mark.parametrize("tokens", ["a dog", ["a", ""], ["a", ["dog"]], [[1]], {"a": "b"}, None])
def test_malformed_tokens_are_refused(nounwise, tokens):
    with pytest.raises(QueryError, match="list of strings"):
        nounwise.analyze_tokens(tokens, "en")


def test_an_unknown_language_is_refused_with_the_known_ones(nounwise):
    with pytest.raises(QueryError, match="en, de"):
        nounwise.analyze("Un chien.", "fr")


def test_a_folder_that_is_no_bundle_is_refused(tmp_path):
    with pytest.raises(FileError, match="not a bundle"):
        Nounwise.load(tmp_path)


def test_stored_lookups_import_nothing_slow():
    program = """
import sys
from nounwise.service.cli import main
main(["countability", "dogs"]), main(["relational", "Interesse", "an"])
sys.exit(" ".join(sys.modules.keys() & {"flask", "inflect", "scipy", "sklearn", "spacy"}) or 0)
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
