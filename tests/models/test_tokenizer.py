import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nounwise.models.tokenizer import (
    clean,
    compose,
    find_sentence_end,
    join_words,
    tokenize,
    tokenize_with_offsets,
)

PARTS = [
    "dog",
    "Dr.",
    "The",
    "water.",
    "“Go!”",
    "z.B.",
    "3.",
    "a long line that goes on,",
    "\n",
    "\n",
]


def sentences(raw, language="en"):
    return [" ".join(words) for words in tokenize(raw, language).sentences()]


@pytest.mark.parametrize(
    ("raw", "language", "expected"),
    [
        ("Dr. Who didn’t come. We did.", "en", ["Dr. Who did n't come .", "We did ."]),
        ("“A well-known dog’s bone.” Go!", "en", ['" A well-known dog \'s bone . "', "Go !"]),
        ("It costs 1,200.50 in the U.S. now", "en", ["It costs 1,200.50 in the U.S. now"]),
        ("She gave me too much\nadvice.", "en", ["She gave me too much advice ."]),
        ("Results\nWater is wet.", "en", ["Results", "Water is wet ."]),
        ("Am 3. Mai bzw. später.", "de", ["Am 3. Mai bzw. später ."]),
        (
            "Wir haben großes Interesse an der\nSuche.",
            "de",
            ["Wir haben großes Interesse an der Suche ."],
        ),
        (unicodedata.normalize("NFD", "Grü\xadße für"), "de", ["Grüße für"]),
        ("Go.\tTwo\xa0dogs  ran\u2009.", "en", ["Go .", "Two dogs ran ."]),
        (" \n\0", "en", []),
    ],
)
def test_sentences_and_words(raw, language, expected):
    assert sentences(raw, language) == expected


@settings(max_examples=150)
@given(st.text())
def test_offsets_point_at_the_words(raw):
    text, offsets = tokenize_with_offsets(raw, "en")
    assert [clean(raw[start:end]) for start, end in offsets] == [text.words[i] for i in text.ids]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PARTS), max_size=30).map(" ".join), st.integers(0, 60))
def test_a_cut_changes_no_sentence(raw, start):
    end = find_sentence_end(raw, start, "en") or 0
    assert sentences(raw[:end]) + sentences(raw[end:]) == sentences(raw)


def test_accents_are_composed_across_stretches():
    assert compose("xu\u0308\n" * 1000 + "u\u0308" * 1000) == "xü\n" * 1000 + "ü" * 1000


def test_joined_words_are_spaced_as_written():
    raw = "He said \"no\" to the dog's owner (twice), and didn't pay 5%."
    assert join_words(tokenize(raw, "en").sentence(0)) == raw
