"""Learn from word vectors which prepositions and frames a noun leans to."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from nounwise.models.estimators import Floats, pack_strings
from nounwise.models.pipeline_files import pipeline_folder
from nounwise.models.relational.evidence import Noun, Table
from nounwise.models.relational.leanings import COLUMNS, STEP, Leanings
from nounwise.models.text import Ids

PIPELINE = "de_core_news_lg"

Vectors = Callable[[Sequence[str]], Table]
"""Gives one row a word, which is zero where the word has no vector."""

_OF_MEANING, _OF_BEHAVIOUR = 0.35, 0.2
_RIDGE = 0.15
_NOUNS_A_BLOCK = 4096


class Target(NamedTuple):
    """The distinct nouns that are labelled for one of `COLUMNS`, and their labels."""

    nouns: Ids
    values: Floats


@cache
def load_vectors() -> Vectors:
    """Read the fastText vectors of spaCy's large pipeline, which is fetched once if missing."""
    from spacy.vectors import Vectors as SpacyVectors  # type: ignore[import-not-found]

    table = SpacyVectors().from_disk(pipeline_folder(PIPELINE) / "vocab", exclude=["strings"])

    def vectors(words: Sequence[str]) -> Table:
        rows = np.asarray(table.find(keys=words), np.int64)
        return np.asarray(table.data[rows] * (rows >= 0)[:, None], np.float32)

    return vectors


def no_vectors(words: Sequence[str]) -> Table:
    return np.zeros((len(words), 1), np.float32)


class Meanings:
    """Kernel ridge regression from the vectors of labelled nouns to each of `COLUMNS`.

    Nouns are alike if their vectors are, above all in the directions that go with how a noun
    behaves. Those are learned without labels, from the `behaviour` of `frequent` nouns.
    """

    def __init__(
        self, nouns: Sequence[Noun], vectors: Vectors, frequent: Sequence[str], behaviour: Table
    ) -> None:
        self._vectors = vectors
        own = vectors([noun.lemma for noun in nouns])
        found = np.where(own.any(1, keepdims=True), own, vectors([noun.root for noun in nouns]))
        self.has_own, self.has_any = np.asarray(own.any(1)), np.asarray(found.any(1))
        self._centre = _unit(found).sum(0) / max(int(self.has_any.sum()), 1)
        self._directions = _regress(_unit(vectors(frequent)), behaviour)
        self._points = self._place(found)
        self._kernel = self._similarity(self._points)

    def fit(self, targets: Sequence[Target]) -> tuple[Table, Table]:
        """Return the weights, and each noun's scores as they would be without its own labels.

        What is trained on those scores learns how far to trust them for a new noun.
        """
        weights = np.zeros((len(self._points), len(COLUMNS)), np.float32)
        left_out = []
        inverted, inverse = np.empty(0, np.int64), np.empty((0, 0), np.float32)
        for column, (nouns, values) in enumerate(targets):
            nouns, values = nouns[self.has_any[nouns]], values[self.has_any[nouns]]
            if len(set(values.tolist())) < 2:
                continue
            if not np.array_equal(nouns, inverted):
                inverted, inverse = nouns, self._invert(nouns)
            centred = (values - values.mean()).astype(np.float32)
            weights[nouns, column] = inverse @ centred
            left_out.append((nouns, column, centred - weights[nouns, column] / inverse.diagonal()))
        scores = self._kernel @ weights * self.has_any[:, None]
        for nouns, column, values in left_out:
            scores[nouns, column] = values
        return weights, scores

    def leanings(self, weights: Table, words: Sequence[str]) -> Leanings:
        """Score those of the words that have a vector."""
        kept: list[str] = []
        steps = [np.empty((0, len(COLUMNS)), np.int8)]
        for start in range(0, len(words), _NOUNS_A_BLOCK):
            block = words[start : start + _NOUNS_A_BLOCK]
            vectors = self._vectors(block)
            found = np.flatnonzero(vectors.any(1))
            kept += [block[row] for row in found.tolist()]
            scores = self._similarity(self._place(vectors[found])) @ weights
            steps.append(np.rint(scores / STEP).clip(-127, 127).astype(np.int8))
        return Leanings(pack_strings(kept), np.ascontiguousarray(np.concatenate(steps).T))

    def _similarity(self, points: Table) -> Table:
        return np.asarray(np.exp(points @ self._points.T - _OF_MEANING - _OF_BEHAVIOUR))

    def _place(self, vectors: Table) -> Table:
        meaning = _unit(_unit(vectors) - self._centre)
        behaviour = _unit(meaning @ self._directions)
        return np.hstack([meaning * _OF_MEANING**0.5, behaviour * _OF_BEHAVIOUR**0.5])

    def _invert(self, nouns: Ids) -> Table:
        from scipy.linalg import inv

        kernel = self._kernel[np.ix_(nouns, nouns)]
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        return np.asarray(inv(kernel, overwrite_a=True, check_finite=False))


def _regress(vectors: Table, targets: Table) -> Table:
    """Return the weights of a ridge regression over the rows that have a vector."""
    found = vectors.any(1)
    vectors = vectors[found] - vectors.sum(0) / max(int(found.sum()), 1)
    gram = vectors.T @ vectors + np.eye(vectors.shape[1], dtype=np.float32)
    return np.asarray(np.linalg.solve(gram, vectors.T @ targets[found]), np.float32)


def _unit(vectors: Table) -> Table:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9))
