"""Fit the scores from a word's shape, without the folds that they will be used on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import Ridge

from nounwise.models.countability.shape import ShapeScores, spelling_traits, traits_of
from nounwise.models.estimators import Floats
from nounwise.models.text import Ids
from nounwise.training.folds import FOLDS

_LEAST_WORDS_A_TRAIT = 2


class Column(NamedTuple):
    """One score: the share of yes that it should give each word, and how much each word counts."""

    shares: Floats
    weights: Floats
    penalty: float
    spelling_only: bool = False


class ShapeFitter:
    def __init__(
        self, words: Sequence[str], folds: Ids, columns: Sequence[Column], jobs: int
    ) -> None:
        vectorizer = DictVectorizer(dtype=np.float32, sort=False)
        traits = vectorizer.fit_transform(map(traits_of, words)).tocsc()
        kept = np.flatnonzero(np.diff(traits.indptr) >= min(_LEAST_WORDS_A_TRAIT, len(words)))
        self._names = [vectorizer.feature_names_[place] for place in kept]
        self._traits = traits[:, kept].tocsr()
        of_spelling = {name for word in words for name in spelling_traits(word)}
        self._of_spelling = np.flatnonzero([name in of_spelling for name in self._names])
        self._folds, self._columns, self._jobs = folds, columns, jobs
        self._weights: dict[frozenset[int], Floats] = {}

    def fitted(self, held_out: Iterable[int]) -> ShapeScores:
        return ShapeScores(self._names, self._without([frozenset(held_out)])[0])

    def training_scores(self, held_out: Iterable[int]) -> Floats:
        """Score each word as a new one would be: by weights that never saw its own fold."""
        scores = np.zeros((len(self._folds), len(self._columns)), np.float32)
        folds = sorted(set(range(FOLDS)) - set(held_out))
        weights = self._without([frozenset([fold, *held_out]) for fold in folds])
        for fold, fold_weights in zip(folds, weights, strict=True):
            rows = self._folds == fold
            scores[rows] = self._traits[rows] @ fold_weights.astype(np.float32)
        return scores

    def _without(self, fold_sets: Sequence[frozenset[int]]) -> list[Floats]:
        missing = [folds for folds in fold_sets if folds not in self._weights]
        fitted = Parallel(self._jobs, prefer="threads")(map(delayed(self._fit), missing))
        self._weights.update(zip(missing, fitted, strict=True))
        return [self._weights[folds] for folds in fold_sets]

    def _fit(self, held_out: frozenset[int]) -> Floats:
        weights = np.zeros((len(self._names), len(self._columns)), np.float16)
        training = ~np.isin(self._folds, list(held_out))
        for place, column in enumerate(self._columns):
            rows = np.flatnonzero(training & (column.weights > 0))
            if len(rows):
                used = self._of_spelling if column.spelling_only else slice(None)
                traits = self._traits[rows][:, used] if column.spelling_only else self._traits[rows]
                ridge = Ridge(column.penalty, solver="sparse_cg", tol=1e-2, fit_intercept=False)
                ridge.fit(traits, column.shares[rows] - 0.5, column.weights[rows])
                weights[used, place] = ridge.coef_
        return weights
