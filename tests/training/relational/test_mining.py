import pytest

from nounwise.models.lexicons.entry import Entry
from nounwise.training.relational.mining import mine


@pytest.fixture
def mined(job, model_folder):
    return lambda **options: list(mine(job.counts, model_folder, **options).rows)


def test_relational_pairs_come_first(mined):
    rows = mined()
    assert len(rows) == 120
    assert {(row.noun[-3:], row.preposition, row.case) for row in rows[:30]} == {
        ("ung", "an", "accusative")
    }


def test_the_list_is_cut_at_the_expected_recall(mined):
    whole, cut = (sum(row.probability for row in mined(recall=r)) for r in (None, 0.5))
    assert 0.5 * whole <= cut < 0.5 * whole + 1


def test_the_list_is_cut_at_the_expected_precision(mined):
    size = len(mined(precision=0.6))
    probabilities = [row.probability for row in mined()]
    assert sum(probabilities[:size]) / size >= 0.6 > sum(probabilities[: size + 1]) / (size + 1)


def test_known_pairs_and_words_are_left_out(mined):
    known = [Entry("Blorfungen", "am", {"relational": True}), Entry("Blorfock")]
    left_out = {row[:2] for row in mined()} - {row[:2] for row in mined(known=known)}
    assert left_out == {("Blorfung", "an"), ("Blorfock", "an"), ("Blorfock", "in")}


def test_the_frequency_best_list_has_a_floor(mined):
    rows = mined(floor=20, by_frequency=True)
    assert min(row.noun_count for row in rows) == 20
    assert rows == sorted(rows, key=lambda row: -row.pair_count)
