import pytest

from nounwise.models.countability.morphology import family_of, lemma_of, plurals_of, spellings_of


@pytest.mark.parametrize(
    ("singular", "plural"),
    [
        ("dog", "dogs"),
        ("lens", "lenses"),
        ("criterion", "criteria"),
        ("knife", "knives"),
        ("woman", "women"),
        ("human", "humans"),
        ("stomach", "stomachs"),
        ("thrombosis", "thromboses"),
        ("blorfopathy", "blorfopathies"),
        ("glorch", "glorches"),
        ("mother-in-law", "mothers-in-law"),
        ("point of view", "points of view"),
        ("field mouse", "field mice"),
    ],
)
def test_singular_and_plural_lead_to_each_other(singular, plural):
    assert lemma_of(plural) == lemma_of(singular) == singular
    assert plurals_of(singular)[0] == plural
    assert family_of(plural) == family_of(singular)


@pytest.mark.parametrize(
    ("british", "american"),
    [("colour", "color"), ("anaemia", "anemia"), ("centre", "center"), ("e-mail", "email")],
)
def test_spellings_are_one_family(british, american):
    assert american in spellings_of(british)
    assert family_of(british) == family_of(american)


def test_look_alikes_are_not_spellings():
    assert spellings_of("tour") == ["tour"]
