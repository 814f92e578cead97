import numpy as np
import pytest

from nounwise.models.countability.published.voting import Neighbours, Voting


def neighbours(distances, labels, copies=1):
    return Neighbours(
        *(
            np.tile(row, (copies, 1))
            for row in np.array([distances, labels, [1] * len(labels)], float)
        )
    )


@pytest.mark.parametrize(
    ("weighing", "no", "yes"),
    [
        ("majority", 1, 3),
        ("inverse_linear", 1, 1 / 2 + 1 / 4 + 0),
        ("inverse_distance", 1 / 0.5, 1 / 1.5 + 1 / 2 + 1 / 2.5),
    ],
)
def test_the_talks_votes(weighing, no, yes):
    votes = neighbours([0, 1, 1.5, 2], [0, 1, 1, 1]).votes(4, weighing, epsilon=0.5)
    assert np.ravel(votes) == pytest.approx([no, yes])


def test_inverse_linear_votes_are_equal_at_one_distance():
    votes = neighbours([2, 2, 2], [0, 1, 1]).votes(3, "inverse_linear", epsilon=0.5)
    assert np.ravel(votes).tolist() == [1, 2]


@pytest.mark.parametrize(
    ("ties", "labels", "prior", "wins"),
    [
        ("next", [0, 1, 1], 0.1, True),
        ("next", [0, 1, 0], 0.9, False),
        ("next", [0, 1], 0.9, True),
        ("prior", [0, 1, 1], 0.1, False),
        ("prior", [0, 1, 0], 0.9, True),
    ],
)
def test_ties(ties, labels, prior, wins):
    (share,) = Voting(2, ties=ties).probabilities(neighbours(range(len(labels)), labels), prior)
    assert share == pytest.approx(0.5, abs=1e-4)
    assert (share > 0.5) == wins


def test_a_boost_lets_a_minority_win():
    (share,) = Voting(3, boost=3).probabilities(neighbours([1, 2, 3], [0, 0, 1]), 0.1)
    assert share == pytest.approx(3 / 5)


def test_random_ties_are_seeded_and_go_both_ways():
    tied = neighbours([1, 2], [0, 1], copies=200)
    first, second = (Voting(2, ties="random").probabilities(tied, 0.9) > 0.5 for _ in range(2))
    assert (first == second).all()
    assert 0.3 < first.mean() < 0.7
