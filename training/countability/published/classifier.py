"""Memory-based learning as in TiMBL's IB1, as a scikit-learn estimator."""

from collections.abc import Sequence
from typing import Any, Literal, Self, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from nounwise.models.countability.published.memory import Memory, Ranking
from nounwise.models.countability.published.voting import Neighbours, TieBreak, Voting, Weighing
from nounwise.models.estimators import Floats
from nounwise.training.countability.published.weights import Binning, Weighting, contingency, weigh

Metric = Literal["overlap", "manhattan", "euclidean"]

_FLOATS = [np.float32, np.float64]


class MemoryBasedClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Decide between two classes by the nearest training instances. The defaults are TiMBL's.

    metric: `overlap` is Manhattan distance with each numeric feature divided by its range.
    nominal: the columns that hold codes of categories. Two codes are at distance 0 or 1.
    mvdm: set two codes apart by the difference between their class distributions instead.
    weighting: a measure, one weight a feature, or None for equal weights.
    bins, binning: how numeric features are discretised for the measure, and for nothing else.
    max_features: use only so many features, those of the greatest weight.
    ranking: whether `k` counts the nearest instances or the nearest distances.
    voting, boost, ties, epsilon, random_state: see `Voting`.

    >>> MemoryBasedClassifier().fit([[0], [1], [8], [9]], list("aabb")).predict([[7]]).tolist()
    ['b']
    """

    def __init__(
        self,
        k: int = 1,
        *,
        metric: Metric = "overlap",
        nominal: Sequence[int] = (),
        mvdm: bool = False,
        weighting: Weighting | Floats | None = "gain_ratio",
        bins: int = 20,
        binning: Binning = "values",
        max_features: int | None = None,
        ranking: Ranking = "distances",
        voting: Weighing = "majority",
        boost: float = 1,
        ties: TieBreak = "next",
        epsilon: float = Voting.epsilon,
        random_state: int = 0,
    ) -> None:
        self.k = k
        self.metric = metric
        self.nominal = nominal
        self.mvdm = mvdm
        self.weighting = weighting
        self.bins = bins
        self.binning = binning
        self.max_features = max_features
        self.ranking = ranking
        self.voting = voting
        self.boost = boost
        self.ties = ties
        self.epsilon = epsilon
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        self._check_options()
        rows, targets = validate_data(self, X, y, dtype=_FLOATS)
        check_classification_targets(targets)
        self.classes_, codes = np.unique(targets, return_inverse=True)
        if len(self.classes_) > 2:
            raise ValueError("Only binary classification is supported. Fit one for each class.")
        labels = codes == 1
        self._categories = {
            column: _count_categories(rows[:, column], labels) for column in self.nominal
        }
        self._prior = labels.mean()
        self.weights_ = self._weights(rows, labels)
        self.memory_ = Memory.of(
            self._encode(rows), labels, self._scales(rows), euclidean=self.metric == "euclidean"
        )
        return self

    def distances(self, X: ArrayLike) -> Floats:
        """Return each row's distance from each training instance."""
        queries = self._queries(X)
        return self.memory_.distances(queries)

    def neighbours(self, X: ArrayLike) -> Neighbours:
        """Return the k nearest ranks, and one more to break ties."""
        queries = self._queries(X)
        return self.memory_.neighbours(queries, self.k + 1, self.ranking)

    def predict_proba(self, X: ArrayLike) -> Floats:
        voting = Voting(self.k, self.voting, self.boost, self.ties, self.epsilon, self.random_state)
        shares = voting.probabilities(self.neighbours(X), self.memory_.prior)
        return np.column_stack([1 - shares, shares])[:, : len(self.classes_)]

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        likeliest = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[likeliest])

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        return tags

    def _check_options(self) -> None:
        choices = {
            "metric": Metric,
            "binning": Binning,
            "ranking": Ranking,
            "voting": Weighing,
            "ties": TieBreak,
            **({"weighting": Weighting} if isinstance(self.weighting, str) else {}),
        }
        for name, kind in choices.items():
            if (value := getattr(self, name)) not in get_args(kind):
                raise ValueError(f"{name} is {value!r}; choose from {', '.join(get_args(kind))}.")
        for name in ("k", "bins", "max_features", "boost", "epsilon"):
            if (value := getattr(self, name)) is not None and value <= 0:
                raise ValueError(f"{name} is {value!r}; it must be above 0.")

    def _weights(self, rows: Floats, labels: NDArray[np.bool_]) -> Floats:
        if isinstance(self.weighting, str):
            weights = weigh(contingency(rows, labels, self.bins, self.binning), self.weighting)
            for column, (_, table) in self._categories.items():
                weights[column] = weigh(table[None], self.weighting).item()
        else:
            weights = np.ones(rows.shape[1]) * (1 if self.weighting is None else self.weighting)
        if self.max_features is not None:
            weights[np.argsort(-weights, kind="stable")[self.max_features :]] = 0
        return weights

    def _scales(self, rows: Floats) -> Floats:
        """Return a factor for each column that `_encode` makes."""
        power = 0.5 if self.metric == "euclidean" else 1
        scales = self.weights_**power
        # Two different codes differ in two indicator columns, so each counts a half.
        encoded = [
            [scales[column]] if self.mvdm else [scales[column] / 2**power] * (len(codes) + 1)
            for column, (codes, _) in self._categories.items()
        ]
        if self.metric == "overlap":
            ranges = np.ptp(rows, axis=0)
            scales = np.divide(scales, ranges, out=np.zeros(len(scales)), where=ranges > 0)
        scales[list(self.nominal)] = 0
        return np.concatenate([scales, *encoded])

    def _encode(self, rows: Floats) -> Floats:
        """Add numeric columns that stand for the nominal ones. Unseen codes count as one more."""
        encoded = []
        for column, (codes, table) in self._categories.items():
            matches = rows[:, column, None] == codes
            indicators = np.column_stack([matches, ~matches.any(axis=1)])
            # With two classes, MVDM is twice the difference in either one's probability.
            probabilities = np.append(table[:, 1] / table.sum(axis=1), self._prior)
            encoded.append(indicators @ (2 * probabilities) if self.mvdm else indicators)
        return np.column_stack([rows, *encoded]) if encoded else rows

    def _queries(self, X: ArrayLike) -> Floats:
        check_is_fitted(self)
        return self._encode(validate_data(self, X, dtype=_FLOATS, reset=False))


def _count_categories(column: Floats, labels: NDArray[np.bool_]) -> tuple[Floats, Floats]:
    """Return a column's codes, and their counts by class."""
    codes, places = np.unique(column, return_inverse=True)
    table = np.bincount(places * 2 + labels, minlength=2 * len(codes))
    return codes, table.reshape(-1, 2).astype(float)
