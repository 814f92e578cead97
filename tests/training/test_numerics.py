import numpy as np
import pytest
from scipy import sparse
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from nounwise.models.errors import FileError
from nounwise.models.estimators import load_arrays, sigmoid
from nounwise.training import scores
from nounwise.training.export import export_network, export_trees
from nounwise.training.networks import fit_in_passes, join
from nounwise.training.ridge import fit_ridges

ROWS = np.random.default_rng(0).normal(2, 3, (300, 5))
TRUTHS = ROWS[:, 0] * ROWS[:, 1] > 3


def test_exported_trees_predict_as_scikit_learn_does():
    fitted = HistGradientBoostingClassifier(max_iter=10).fit(ROWS, TRUTHS)
    assert export_trees(fitted).logits(ROWS) == pytest.approx(fitted.decision_function(ROWS))


def test_joined_networks_give_the_mean_of_each_group():
    scaler = StandardScaler().fit(ROWS)
    scaled = scaler.transform(ROWS)
    fitted = [
        fit_in_passes(MLPClassifier((4,), batch_size=32, random_state=seed), scaled, TRUTHS, [0.1])
        for seed in range(3)
    ]
    first, second, third = (export_network(each, scaler) for each in fitted)
    logits = join([[first, second], [third]]).logits(ROWS)
    mean = (first.logits(ROWS) + second.logits(ROWS))[:, 0] / 2
    assert logits[:, 0] == pytest.approx(mean, abs=1e-4)
    assert sigmoid(logits[:, 1]) == pytest.approx(fitted[2].predict_proba(scaled)[:, 1], abs=1e-4)


def test_ridges_equal_scikit_learns():
    weights = np.random.default_rng(1).integers(0, 3, (len(ROWS), 2))
    solved = fit_ridges(sparse.csr_array(ROWS, dtype=np.float32), TRUTHS - 0.5, weights, 7)
    for coefficients, column in zip(solved.T, weights.T, strict=True):
        expected = Ridge(7, fit_intercept=False).fit(ROWS, TRUTHS - 0.5, column).coef_
        assert coefficients == pytest.approx(expected, abs=1e-5)


def test_scores():
    gold, predicted = np.array([[1, 1, 1, 0], [1, 0, 0, 1]], bool)
    assert (scores.precision(gold, predicted), scores.recall(gold, predicted)) == (1 / 2, 1 / 3)
    assert scores.f_score(gold, predicted) == 0.4
    chances = np.array([0.95, 0.95, 0.25, 0.25])
    assert scores.calibration_error(gold, chances) == pytest.approx((0.05 + 0.25) / 2)
    estimate = scores.bootstrap(scores.accuracy, TRUTHS, ROWS[:, 0] > 2)
    assert estimate.low < estimate.value < estimate.high < estimate.low + 0.15


def test_an_array_that_needs_pickle_is_refused(tmp_path):
    np.savez(tmp_path / "model.npz", weights=np.array([{}], object))
    with pytest.raises(FileError, match=r"model\.npz: is no file of plain arrays"):
        load_arrays(tmp_path / "model.npz")
