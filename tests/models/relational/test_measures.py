import math
import statistics

import pytest
from nltk.metrics import BigramAssocMeasures

from nounwise.models.relational.measures import MEASURES, SMOOTHING, measures


def named(*counts, **options):
    return dict(zip(MEASURES, measures(*counts, **options), strict=True))


@pytest.mark.parametrize(
    ("pair", "noun", "preposition", "tokens"),
    [(120, 5000, 400_000, 50_000_000), (1, 3, 70, 1000), (2, 900, 30_000, 1_000_000)],
)
def test_measures_agree_with_nltk(pair, noun, preposition, tokens):
    found = named(pair, noun, preposition, tokens, [pair])
    counts = (pair, (noun, preposition), tokens)
    assert found["mi"] == pytest.approx(BigramAssocMeasures.pmi(*counts))
    assert found["t_score"] == pytest.approx(BigramAssocMeasures.student_t(*counts))
    assert found["log_likelihood"] == pytest.approx(BigramAssocMeasures.likelihood_ratio(*counts))
    # NLTK leaves out the logarithm and the size of the corpus.
    squared = BigramAssocMeasures.mi_like(*counts, power=2)
    assert found["mi2"] == pytest.approx(math.log2(squared * tokens))


def test_strength_and_best_compare_a_pair_with_the_nouns_others():
    others = [30, 10, 2]
    first, second = (named(pair, 100, 500, 10_000, others) for pair in (30, 10))
    assert second["strength"] == pytest.approx((10 - 14) / statistics.pstdev(others))
    assert (first["best"], first["best_ratio"]) == (1, 1)
    assert (second["best"], second["best_ratio"]) == (0, pytest.approx(1 / 3))


@pytest.mark.parametrize("counts", [(0, 0, 0, 0, []), (0, 900, 50, 1000, [4]), (3, 3, 0, 10, [3])])
def test_smoothed_measures_are_finite(counts):
    assert all(map(math.isfinite, measures(*counts, smoothing=SMOOTHING)))
