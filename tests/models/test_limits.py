import pytest
from hypothesis import given
from hypothesis import strategies as st

from nounwise.models import LimitError, QueryError, limits


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("dog", "dog"),
        ("  Blood \t pressure\n", "Blood pressure"),
        ("fu\u0308r", "für"),
        ("writer’s\xa0block", "writer's block"),
        ("\ufeffVer\xadsuch\u200b", "Versuch"),
        ("a.*(b", "a.*(b"),
    ],
)
def test_words_are_written_as_the_tokeniser_writes_them(typed, word):
    assert limits.checked_word(typed) == word


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("", "blank"),
        (" \t\u3000\u200b", "blank"),
        ("a\0b", r"U\+0000"),
        ("a\ud800", "not valid Unicode"),
        ("f\ufffdr", "not valid Unicode"),
        ("a" * 201, "201 characters, and the limit is 200"),
        (b"dog", "type bytes"),
        (None, "type NoneType"),
    ],
)
def test_bad_words_are_refused_with_the_cause(word, cause):
    with pytest.raises(QueryError, match=cause):
        limits.checked_word(word)


@given(st.text(max_size=20))
def test_a_checked_word_passes_unchanged(typed):
    try:
        word = limits.checked_word(typed)
    except QueryError:
        return
    assert limits.checked_word(word) == word


def test_a_batch_names_its_bad_item():
    with pytest.raises(QueryError, match="Item 2 of 3: The noun is blank"):
        limits.checked_words(["a", " ", "b"])


def test_a_string_is_no_batch():
    with pytest.raises(QueryError, match="Give a list"):
        limits.checked_words("dog")


def test_limits_admit_their_own_value_and_no_more():
    assert len(limits.checked_words(["a"] * 10_000)) == 10_000
    with pytest.raises(LimitError, match="10,001 items, and the limit is 10,000"):
        limits.checked_words(["a"] * 10_001)
    limits.check_texts(["ä" * 2**19] * 2)
    with pytest.raises(LimitError, match="the limit is 1,048,576"):
        limits.check_texts(["a" * 2**20, "a"])


@pytest.mark.parametrize(
    ("text", "source", "expected"),
    [
        (None, None, ("", "stored")),
        (" ", None, ("", "stored")),
        ("A dog.", None, ("A dog.", "combined")),
        ("A dog.", "stored", ("", "stored")),
        ("A dog.", "snippet", ("A dog.", "snippet")),
        ("", "snippet", ("", "snippet")),
    ],
)
def test_the_source_follows_the_text(text, source, expected):
    assert limits.checked_evidence(text, source) == expected


@pytest.mark.parametrize(
    ("text", "source", "cause"),
    [
        (None, "snippet", "needs a text"),
        ("A dog.", "web", "stored, snippet, combined"),
        ("a\udc00", None, "lone surrogate"),
        (b"A dog.", None, "not a string"),
    ],
)
def test_bad_evidence_is_refused(text, source, cause):
    with pytest.raises(QueryError, match=cause):
        limits.checked_evidence(text, source)
