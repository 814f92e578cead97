import pytest

from nounwise.models.bundle import DEFAULT_BUNDLE, Bundle
from nounwise.models.countability import task
from nounwise.models.lexicons.entry import Entry
from nounwise.models.tokenizer import tokenize
from nounwise.training.countability.mining import mine

CORPUS = """We went by bus. They waited for the bus. A bus came. Two buses left.
They swim in water. We drank water. He is that kind of bus.
She works in public relations. There is a close relation. The causal relation is weak.
He saw a strange relation. We like red buses. It was a red bus. It is a public house.
"""


@pytest.fixture(scope="module")
def mined():
    model = Bundle(DEFAULT_BUNDLE).model_folder("countability")

    def mined(text=CORPUS * 30, **options):
        return mine(task.count(tokenize(text, "en")), model, **options).rows

    return mined


def test_a_count_noun_that_is_bare_after_one_preposition_is_found(mined):
    assert [row[:3] for row in mined()] == [["by bus", 30, 0]]


def test_a_compound_that_is_unlike_its_head_is_found(mined):
    assert [row[:2] for row in mined(kind="multiwords")] == [["public relations", "plural_only"]]


def test_known_expressions_are_left_out(mined):
    assert mined(known=[Entry("By bus")]) == []


@pytest.mark.parametrize("kind", ["pps", "multiwords"])
@pytest.mark.parametrize("text", ["", "We went by bus."])
def test_too_little_text_gives_no_rows(mined, kind, text):
    assert mined(text, kind=kind) == []
