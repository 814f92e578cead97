"""Fit the scores from a word's shape, without the folds that they will be used on."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any, Literal, NamedTuple

import numpy as np
from scipy.sparse import csr_matrix, hstack, vstack
from sklearn.feature_extraction import DictVectorizer

from nounwise.models.countability.shape import ShapeScores, meaning_traits, spelling_traits
from nounwise.models.countability.vectors import SIGNS, vectors_of
from nounwise.models.estimators import Floats
from nounwise.models.text import Ids
from nounwise.training.folds import FOLDS
from nounwise.training.ridge import fit_ridges

_LEAST_WORDS_A_TRAIT = 2
_WORDS_A_BLOCK = 10_000


class Column(NamedTuple):
    """One score: the share of yes that it should give each word, and how much each word counts."""

    shares: Floats
    weights: Floats
    penalty: float
    reads: Literal["spelling", "spelling and meaning", "vectors"]

    def with_unlabelled(self, words: int) -> "Column":
        """Add so many words at the end, which are scored and not learned from."""
        shares, weights = (np.pad(values, (0, words)) for values in (self.shares, self.weights))
        return self._replace(shares=shares, weights=weights)


class ShapeFitter:
    def __init__(self, words: Sequence[str], folds: Ids, columns: Sequence[Column]) -> None:
        spelling_names, spelling = _vectorise(map(spelling_traits, words))
        meaning_names, meaning = _vectorise(map(meaning_traits, words))
        self._names = spelling_names + meaning_names
        self._traits = hstack([spelling, meaning, _sparse_vectors(words)], format="csr")
        spans = {
            "spelling": slice(len(spelling_names)),
            "spelling and meaning": slice(len(self._names)),
            "vectors": slice(len(self._names), None),
        }
        self._folds = folds
        fold_sets = [
            frozenset(each) for size in range(3) for each in combinations(range(FOLDS), size)
        ]
        training = np.column_stack([~np.isin(folds, list(each)) for each in fold_sets])
        weights = np.zeros((len(fold_sets), self._traits.shape[1], len(columns)), np.float16)
        for place, column in enumerate(columns):
            traits = self._traits[:, spans[column.reads]]
            rows = np.flatnonzero(column.weights * traits.getnnz(axis=1))
            row_weights = training[rows] * column.weights[rows, None]
            weights[:, spans[column.reads], place] = fit_ridges(
                traits[rows], column.shares[rows] - 0.5, row_weights, column.penalty
            ).T
        if any(column.reads == "vectors" for column in columns):
            # The signs are passed on as they are, for the network to combine.
            signs = np.zeros((*weights.shape[:2], SIGNS), np.float16)
            signs[:, -SIGNS:] = np.eye(SIGNS)
            weights = np.concatenate([weights, signs], axis=2)
        self._weights = dict(zip(fold_sets, weights, strict=True))

    def without(self, held_out: Sequence[int]) -> tuple[ShapeScores, Floats]:
        """Return scores fitted without at most one fold, and the scores of the words to train on.

        Each of those is scored as a new word would be: by weights that never saw its own fold.
        """
        shipped = self._weights[frozenset(held_out)]
        scores = np.zeros((len(self._folds), shipped.shape[1]), np.float32)
        for fold in range(FOLDS):
            rows = self._folds == fold
            weights = self._weights[frozenset([fold, *held_out])]
            scores[rows] = self._traits[rows] @ weights.astype(np.float32)
        return ShapeScores(self._names, shipped), scores


def _sparse_vectors(words: Sequence[str]) -> Any:
    starts = range(0, len(words), _WORDS_A_BLOCK)
    return vstack([csr_matrix(vectors_of(words[i : i + _WORDS_A_BLOCK])) for i in starts])


def _vectorise(words: Iterable[dict[str, float]]) -> tuple[list[str], Any]:
    vectorizer = DictVectorizer(dtype=np.float32, sort=False)
    traits = vectorizer.fit_transform(words)
    kept = np.flatnonzero(traits.getnnz(axis=0) >= _LEAST_WORDS_A_TRAIT)
    return [vectorizer.feature_names_[place] for place in kept], traits[:, kept]
