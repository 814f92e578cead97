import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nounwise.models.errors import FileError
from nounwise.models.lexicons.word_list import parse_word_list


def nouns(text):
    return [word.noun for word in parse_word_list(text, "en")]


@pytest.mark.parametrize(
    "text",
    [
        "ice cream\nword\n1,2-diol\n",
        "\ufeff  ice  cream \r\n\r\nword\r\n1,2-diol",
        "# from the parser\nice cream\nword\n1,2-diol\n",
        "Parser report\n\nnoun\nice cream\nword\n1,2-diol\n",
        "```text\nice cream\nword\n1,2-diol\n```\n",
        "Noun\nice cream\nword\n1,2-diol\n",
        "Unknown words:\n\nnoun\nice cream\nword\n1,2-diol\n",
        "ice cream\t7\nword\t5\n1,2-diol\t1\n",
        'ice cream,7\nword,5\n"1,2-diol",1\n',
        "ice cream;;\n;;\nword;;\n1,2-diol;;\n",
        "      7 ice cream\n      5 word\n      1 1,2-diol\n",
        'count,word\n7,ice cream\n5,word\n1,"1,2-diol"\n',
    ],
)
def test_english_lists_read_alike(text):
    assert nouns(text) == ["ice cream", "word", "1,2-diol"]


@pytest.mark.parametrize(
    "text",
    [
        "Interesse für\nAngst\n",
        "Interesse\tFÜR\t12\nAngst\t\t3\n",
        "Interesse+für\nAngst\n",
        "Nomen;Präposition\nInteresse;für\nAngst;\n",
    ],
)
def test_german_lists_read_alike(text):
    pairs = [(word.noun, word.preposition) for word in parse_word_list(text, "de")]
    assert pairs == [("Interesse", "für"), ("Angst", "")]


def test_a_german_phrase_is_refused_with_its_line():
    with pytest.raises(FileError, match="line 2: expected a noun"):
        parse_word_list("Angst\ndas Interesse an\n", "de")


@settings(derandomize=True, max_examples=60, database=None)
@given(st.lists(st.from_regex(r"[aé=\\][aé'\",;-]{0,4}( ?[bß])", fullmatch=True), max_size=5))
def test_a_written_list_reads_back(words):
    assert nouns("\n".join(words)) == words
