import shutil

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import chi2_contingency
from sklearn.utils.estimator_checks import check_estimator

from nounwise.training.countability.published.classifier import MemoryBasedClassifier
from nounwise.training.countability.published.timbl import timbl_decisions

needs_timbl = pytest.mark.skipif(not shutil.which("timbl"), reason="needs timbl")

SUNNY, OVERCAST, RAINY = HOT, MILD, COOL = range(3)
HIGH, NORMAL = range(2)

# The talk's weather data: outlook, temperature, humidity, windy, play.
CONTINUOUS = np.array([
    [SUNNY, 85, HIGH, 0, 0], [SUNNY, 80, HIGH, 1, 0], [OVERCAST, 83, HIGH, 0, 1],
    [RAINY, 70, HIGH, 0, 1], [RAINY, 68, NORMAL, 0, 1], [RAINY, 65, NORMAL, 1, 0],
    [OVERCAST, 64, NORMAL, 1, 1], [SUNNY, 72, HIGH, 0, 0], [SUNNY, 69, NORMAL, 0, 1],
    [RAINY, 75, NORMAL, 0, 1],
])  # fmt: skip
NOMINAL = np.array([
    [SUNNY, HOT, HIGH, 0, 0], [SUNNY, HOT, HIGH, 1, 0], [OVERCAST, HOT, HIGH, 0, 1],
    [RAINY, MILD, HIGH, 0, 1], [RAINY, COOL, NORMAL, 0, 1], [RAINY, COOL, NORMAL, 1, 0],
    [OVERCAST, COOL, NORMAL, 1, 1], [SUNNY, MILD, HIGH, 0, 0], [SUNNY, COOL, NORMAL, 0, 1],
    [RAINY, MILD, NORMAL, 0, 1], [SUNNY, MILD, NORMAL, 1, 1], [OVERCAST, MILD, HIGH, 1, 1],
    [OVERCAST, HOT, NORMAL, 0, 1], [RAINY, MILD, HIGH, 1, 0],
])  # fmt: skip
A, B = 8, [SUNNY, 75, NORMAL, 1]


def on_weather(table, nominal=(0, 2, 3), **options):
    return MemoryBasedClassifier(nominal=nominal, **options).fit(table[:, :4], table[:, 4])


def made_up(size, seed):
    """Eight sparse numeric features and two nominal ones, with a noisy label."""
    generator = np.random.default_rng(seed)
    numeric = generator.exponential(range(1, 9), (size, 8)) * (generator.random((size, 8)) < 0.6)
    rows = np.column_stack([numeric.round(1) - 1, generator.integers(4, size=(size, 2))])
    noise = generator.normal(size=size)
    return rows.astype(np.float32), rows[:, 0] + rows[:, 1] / 2 + (rows[:, 8] == 2) + noise > 0.5


@pytest.mark.parametrize(
    ("options", "distance"),
    [
        ({"metric": "euclidean", "weighting": None}, 6.08),
        ({"metric": "manhattan", "weighting": None}, 7),
        ({"metric": "overlap", "weighting": None}, 1.29),
        ({"metric": "overlap", "weighting": None, "mvdm": True}, 1.05),
        ({"metric": "overlap", "weighting": "information_gain"}, 0.37),
    ],
)
def test_the_talks_distances(options, distance):
    found = on_weather(CONTINUOUS, **options).distances([B])[0, A]
    assert found == pytest.approx(distance, abs=0.005)


def test_the_talks_information_gain_of_nominal_features():
    weights = on_weather(NOMINAL, range(4), weighting="information_gain").weights_
    assert weights == pytest.approx([0.247, 0.029, 0.152, 0.048], abs=0.0005)


@pytest.mark.parametrize("binning", ["values", "width"])
def test_the_talks_information_gain_with_a_discretised_feature(binning):
    weights = on_weather(CONTINUOUS, weighting="information_gain", binning=binning).weights_
    assert weights == pytest.approx([0.32, 0.97, 0.13, 0.09], abs=0.006)


def test_gain_ratio_divides_by_the_entropy_of_the_values():
    outlook = on_weather(NOMINAL, range(4), weighting="gain_ratio").weights_[0]
    assert outlook == pytest.approx(0.2467 / 1.5774, abs=0.0005)


def test_chi_squared_is_scipys():
    outlook = on_weather(NOMINAL, range(4), weighting="chi_squared").weights_[0]
    assert outlook == pytest.approx(chi2_contingency([[3, 2], [0, 4], [2, 3]]).statistic)


def test_an_unseen_code_differs_from_every_known_one():
    classifier = on_weather(NOMINAL, range(4), weighting=None)
    assert classifier.distances([[9, HOT, HIGH, 0]])[0, :3] == pytest.approx([1, 2, 1])


@pytest.mark.parametrize(("metric", "name"), [("manhattan", "cityblock"), ("euclidean",) * 2])
def test_distances_are_scipys(metric, name):
    (rows, labels), (queries, _) = made_up(700, 0), made_up(70, 1)
    weights = np.arange(10.0)
    classifier = MemoryBasedClassifier(metric=metric, weighting=weights).fit(rows, labels)
    expected = cdist(queries - 2, rows, name, w=weights)
    np.testing.assert_allclose(classifier.distances(queries - 2), expected, rtol=1e-4)


@pytest.mark.parametrize(("ranking", "share"), [("instances", 1 / 2), ("distances", 1 / 21)])
def test_k_counts_instances_or_distances(ranking, share):
    rows, labels = [[1]] + [[2]] * 10 + [[-2]] * 10 + [[5]], [1] + [0] * 20 + [1]
    classifier = MemoryBasedClassifier(2, ranking=ranking).fit(rows, labels)
    assert classifier.predict_proba([[0]])[0, 1] == pytest.approx(share, abs=1e-4)


@pytest.mark.parametrize("voting", ["majority", "inverse_linear", "inverse_distance"])
def test_k_may_exceed_the_memory(voting):
    classifier = MemoryBasedClassifier(9, voting=voting).fit([[0], [1], [9]], [1, 1, 0])
    assert classifier.predict([[2]]).tolist() == [1]


def test_max_features_keeps_the_heaviest():
    weights = on_weather(NOMINAL, range(4), max_features=2).weights_
    assert np.flatnonzero(weights).tolist() == [0, 2]


def test_features_that_say_nothing_leave_the_majority():
    assert MemoryBasedClassifier().fit([[1]] * 3, [0, 1, 1]).predict([[5]]).tolist() == [1]


@pytest.mark.parametrize("options", [{"metric": "cosine"}, {"weighting": "ig"}, {"k": 0}])
def test_a_bad_option_is_named(options):
    with pytest.raises(ValueError, match=f"{next(iter(options))} is"):
        on_weather(NOMINAL, **options)


def test_it_passes_scikit_learns_checks():
    results = check_estimator(MemoryBasedClassifier(3), on_fail=None, on_skip=None)
    assert [each["check_name"] for each in results if each["status"] == "failed"] == []


@needs_timbl
@pytest.mark.parametrize(
    "options",
    [
        {"k": 1},
        {"k": 4, "weighting": None},
        {"k": 6, "weighting": "information_gain", "bins": 7},
        {"k": 9, "weighting": "chi_squared", "voting": "inverse_linear"},
        {"k": 5, "voting": "inverse_distance"},
        {"k": 3, "nominal": (8, 9)},
    ],
)
def test_decisions_are_timbls(options, tmp_path):
    (rows, labels), (queries, _) = made_up(300, 0), made_up(200, 1)
    classifier = MemoryBasedClassifier(**options).fit(rows, labels)
    decisions, _ = timbl_decisions(classifier, rows, labels, queries, tmp_path)
    assert classifier.predict(queries).tolist() == decisions.tolist()


@needs_timbl
def test_mvdm_decisions_are_timbls_where_every_feature_is_nominal(tmp_path):
    """TiMBL halves the talk's MVDM, which matters only beside numeric features."""
    (rows, labels), (queries, _) = made_up(300, 0), made_up(200, 1)
    rows, queries = ((values + 1).clip(max=3).round() for values in (rows, queries))
    classifier = MemoryBasedClassifier(3, nominal=range(10), mvdm=True).fit(rows, labels)
    decisions, _ = timbl_decisions(classifier, rows, labels, queries, tmp_path)
    assert classifier.predict(queries).tolist() == decisions.tolist()
