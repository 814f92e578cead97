from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from nounwise.training.countability.published.semantic_classes import (
    ClassDefaults,
    commonest,
    out_of_fold_preferences,
)

COUNTABLE = ["poodle", "terrier", "spaniel", "collie", "beagle"]
UNCOUNTABLE = ["helium", "argon", "xenon", "krypton"]
NOUNS = COUNTABLE + UNCOUNTABLE
PREFERENCES = ["fully_countable"] * 5 + ["uncountable"] * 4


def test_the_talks_tableware_is_uncountable():
    members = ["uncountable", "fully_countable", "uncountable", "uncountable"]
    assert commonest(Counter(members)) == "uncountable"


@pytest.mark.parametrize(
    ("winner", "loser"),
    list(
        pairwise(
            [
                "fully_countable",
                "strongly_countable",
                "weakly_countable",
                "uncountable",
                "plural_only",
            ]
        )
    ),
)
def test_the_tie_order(winner, loser):
    assert commonest(Counter([loser, winner])) == winner


@pytest.mark.parametrize(
    ("noun", "preference"),
    [("radon", "uncountable"), ("dachshunds", "fully_countable"), ("blicket", "fully_countable")],
)
def test_a_noun_takes_the_default_of_its_nearest_class(noun, preference):
    defaults = ClassDefaults(zip(NOUNS, PREFERENCES, strict=True), senses=1)
    assert defaults.preference(noun) == preference


def test_a_noun_does_not_vote_for_itself():
    nouns, preferences = [*NOUNS, "radon"], [*PREFERENCES, "plural_only"]
    predicted = out_of_fold_preferences(nouns, preferences, np.arange(len(nouns)))
    assert predicted == [*PREFERENCES, "uncountable"]
