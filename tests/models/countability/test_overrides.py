import pytest

from nounwise.models.bundle import Bundle
from nounwise.models.countability import task
from nounwise.models.countability.records import Record
from nounwise.models.errors import NounwiseError
from nounwise.models.lexicons.entry import Entry
from nounwise.models.lexicons.rulings import ENGLISH_LABELS
from nounwise.models.tokenizer import tokenize


def stored(*overrides):
    counts = task.prune(task.count(tokenize("A dog saw two dogs. Each dog barked. " * 9, "en")))
    return dict(task.answers(counts, Bundle().model_folder("countability"), overrides))


@pytest.mark.parametrize(
    ("labels", "details", "classes", "preference"),
    [
        ({"countable": False, "uncountable": True}, {}, ["uncountable"], "uncountable"),
        ({"countable": False}, {}, ["uncountable"], "uncountable"),
        ({"uncountable": True}, {}, ["countable", "uncountable"], "strongly_countable"),
        ({}, {"preference": "Weakly countable"}, ["countable", "uncountable"], "weakly_countable"),
        ({"bipartite": True}, {}, ["bipartite"], "plural_only"),
    ],
)
def test_a_ruling_replaces_the_verdict(labels, details, classes, preference):
    answers = stored(Entry("Dog", labels=labels, details=details))
    record = Record._make(answers["dog"])
    assert (record.verdict["classes"], record.verdict["preference"]) == (classes, preference)
    assert (record.override, record.occurrences, answers["dogs"]) == (True, 27, "dog")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (Entry("dog", details={"preference": "often"}, line=4), "Line 4 .* 'often'"),
        (
            Entry("dog", labels=dict.fromkeys(ENGLISH_LABELS, False), line=2),
            "Line 2 leaves 'dog' no class",
        ),
    ],
)
def test_an_impossible_ruling_is_refused(entry, message):
    with pytest.raises(NounwiseError, match=message):
        stored(entry)
