"""Cross-validate one class's classifier at every setting that tuning may choose."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from nounwise.models.countability.published.memory import Memory
from nounwise.models.countability.published.voting import Voting, Weighing
from nounwise.models.estimators import Floats
from nounwise.models.text import Ids
from nounwise.training.countability.published.classifier import MemoryBasedClassifier, Metric
from nounwise.training.countability.published.selection import best_setting, chosen_by_other_folds
from nounwise.training.countability.published.weights import Weighting, contingency, weigh
from nounwise.training.scores import f_score


class Distance(NamedTuple):
    metric: Metric
    weighting: Weighting
    max_features: int


# The best of a wider search, which docs/published-countability.md describes.
DISTANCES = (
    Distance("overlap", "information_gain", 200),
    Distance("overlap", "information_gain", 500),
    Distance("euclidean", "chi_squared", 1000),
)
VOTINGS = tuple(
    Voting(k, weighing, boost)
    for k in (3, 5, 9, 15, 25, 41)
    for weighing in get_args(Weighing)
    for boost in (1, 1.5, 2.5, 0.7)
)
_BINS = 20


@dataclass(frozen=True)
class Trial:
    """One class's out-of-fold vote shares, at each setting."""

    settings: list[tuple[Distance, Voting]]
    shares: list[Floats]
    labels: Floats
    folds: Ids

    def out_of_fold(self) -> Floats:
        return chosen_by_other_folds(self.shares, self._score, self.folds)

    def fit_best(self, rows: Floats) -> tuple[Memory, Voting]:
        """Fit the setting that did best, on all the labelled rows."""
        known = ~np.isnan(self.labels)
        distance, voting = self.settings[best_setting(self.shares, self._score, known)]
        classifier = MemoryBasedClassifier(bins=_BINS, **distance._asdict())
        return classifier.fit(rows[known], self.labels[known] == 1).memory_, voting

    def _score(self, shares: Floats, rows: NDArray[np.bool_]) -> float:
        rows = rows & ~np.isnan(self.labels)
        return f_score(self.labels[rows] == 1, shares[rows] > 0.5)


def run_trials(
    rows: Floats,
    labels: Floats,
    folds: Ids,
    feature_sets: Mapping[str, slice],
    distances: Sequence[Distance] = DISTANCES,
) -> dict[str, Trial]:
    """Return a trial for each set of columns. A row whose label is NaN is only predicted."""
    settings = list(itertools.product(distances, VOTINGS))
    shares = np.empty((len(feature_sets), len(distances), len(VOTINGS), len(rows)))
    for fold in np.unique(folds):
        held_out = folds == fold
        training = ~held_out & ~np.isnan(labels)
        truths = labels[training] == 1
        # One row a feature makes it cheap to take a few hundred of the thousands.
        known, queries = np.ascontiguousarray(rows[training].T), rows[held_out]
        table = contingency(known.T, truths, _BINS, "values")
        weights = {weighting: weigh(table, weighting) for weighting in get_args(Weighting)}
        for by_distance, columns in zip(shares, feature_sets.values(), strict=True):
            for by_voting, (metric, weighting, most) in zip(by_distance, distances, strict=True):
                heaviest = np.argsort(-weights[weighting][columns], kind="stable")[:most]
                used = np.arange(rows.shape[1])[columns][heaviest]
                classifier = MemoryBasedClassifier(
                    VOTINGS[-1].k, metric=metric, weighting=weights[weighting][used]
                ).fit(known[used].T, truths)
                neighbours = classifier.neighbours(queries[:, used])
                by_voting[:, held_out] = [
                    voting.probabilities(neighbours, truths.mean()) for voting in VOTINGS
                ]
    return {
        name: Trial(settings, list(found.reshape(len(settings), -1)), labels, folds)
        for name, found in zip(feature_sets, shares, strict=True)
    }
