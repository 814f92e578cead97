"""Fit the German model on the labels of any set of nouns."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Any

import numpy as np
from numpy.random import Generator
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from nounwise.models.counts import CORPUS, Counts
from nounwise.models.estimators import Floats, Linear, Network
from nounwise.models.relational import features
from nounwise.models.relational.evidence import Evidence, Pairs, Table
from nounwise.models.relational.features import Usual
from nounwise.models.relational.leanings import CASE_SCORED, HEADS, OWN
from nounwise.models.relational.model import Model
from nounwise.models.relational.prepositions import PLACES, PREPOSITIONS
from nounwise.models.relational.published import published_features
from nounwise.models.text import Ids
from nounwise.training.export import export_linear, export_network
from nounwise.training.job import Method
from nounwise.training.relational import vectors, views
from nounwise.training.relational.labels import Labels
from nounwise.training.relational.vectors import Meanings, Target
from nounwise.training.scores import Truths

_WELL_ATTESTED = 100
_UNLABELLED_PER_PREPOSITION = 120
_MEMBERS = 3
_HIDDEN_UNITS = 64
_EPOCHS = 5
_PENALTY = 0.3


class Rows:
    """Pairs in several views each. `origin` is the place of each row's pair."""

    def __init__(self, pairs: Pairs, generator: Generator) -> None:
        parts = list(_views(pairs, generator))
        self.origin = np.concatenate([origin for origin, _, _ in parts])
        self._owner = np.concatenate([np.full(len(origin), owner) for origin, _, owner in parts])
        self.pairs = Pairs(
            *(np.concatenate([getattr(p, f.name) for _, p, _ in parts]) for f in fields(Pairs))
        )

    def take(self, kept: Truths, leanings: Table) -> tuple[Ids, Pairs, Table]:
        """Return the rows of the kept pairs, with the leanings that each view leaves them."""
        rows = np.flatnonzero(kept[self.origin])
        leanings, owner = leanings[self.origin[rows]], self._owner[rows]
        leanings[owner == "nobody"] = 0
        lent = (owner == "head") & (leanings[:, OWN] > 0)
        leanings[lent, OWN], leanings[lent, HEADS] = 0, 1
        return self.origin[rows], self.pairs.take(rows), leanings


def _views(pairs: Pairs, generator: Generator) -> Iterator[tuple[Ids, Pairs, str]]:
    """Yield views of some of the pairs, and say whose word vector each view has."""

    def some(share: float) -> tuple[Ids, Pairs]:
        rows = np.flatnonzero(generator.random(len(pairs.noun)) < share)
        return rows, pairs.take(rows)

    def between(low: float, high: float, size: int) -> Floats:
        return np.exp(generator.uniform(np.log(low), np.log(high), size))

    def rare(whole: Pairs, most: int) -> Pairs:
        size = len(whole.noun)
        occurrences = np.floor(between(0.5, most, size))
        return views.sampled(whole, occurrences, generator, shown=generator.integers(2, size=size))

    def small_corpus(whole: Pairs) -> Pairs:
        rates = between(0.003, 0.5, len(whole.noun))
        thin = views.sampled(whole, np.rint(whole.noun[:, 0] * rates), generator)
        return views.with_thin_relatives(thin, rates, generator)

    for _ in range(2):
        yield *some(1), "own"
    rows, whole = some(0.6)
    yield rows, small_corpus(whole), "own"
    rows, whole = some(0.8)
    yield rows, rare(whole, 100), "own"
    rows, whole = some(0.4)
    yield rows, views.bare(whole), "own"
    rows, whole = some(0.2)
    yield rows, views.bare(small_corpus(whole)), "own"
    rows, whole = some(0.4)
    yield rows, views.as_compound(whole, rare(whole, 20)), "head"
    rows, whole = some(0.5)
    yield rows, views.as_stranger(rare(whole, 300)), "nobody"


class Trainer:
    """Holds what is the same for every fold."""

    def __init__(self, labels: Labels, counts: Counts, method: Method, floor: int = 0) -> None:
        self.labels, self.method, self._floor = labels, method, floor
        self.corpus = counts.profile(CORPUS)
        self.evidence = evidence = Evidence.gather(labels.nouns, counts)
        self._usual = Usual.of(evidence)
        source = vectors.load_vectors() if method == "ours" else vectors.no_vectors
        self._meanings = Meanings(labels.nouns, source)
        generator = np.random.default_rng(0)
        nouns, prepositions = self._unattested(generator)
        self._nouns = np.append(labels.pair_nouns, nouns)
        self._prepositions = np.append(labels.prepositions, prepositions)
        self._relational = np.append(labels.relational, np.zeros(len(nouns), bool))
        self._rows = Rows(evidence.select(self._nouns, self._prepositions), generator)
        self._framed = np.flatnonzero(~np.isnan(labels.frames).any(1))
        self._frame_rows = Rows(evidence.select(self._framed, self._framed * 0), generator)

    def fit(self, trained: Truths, words: Sequence[str]) -> Model:
        """Learn from the nouns that a mask marks. `words` are those whose leanings to keep."""
        meanings = self._meanings
        weights, scores = meanings.fit(list(self._targets(trained)))
        owners = [meanings.has_own, meanings.has_any & ~meanings.has_own]
        leanings = np.column_stack([scores, *owners]).astype(np.float32)
        return Model(
            self._usual,
            meanings.leanings(weights, words),
            self._fit_ours(trained, leanings) if self.method == "ours" else self._fit_his(trained),
            self._fit_case(trained, leanings),
            self._fit_frames(trained, leanings),
            np.array(self._floor, np.int64),
        )

    def published_rows(self) -> tuple[Ids, Floats]:
        """Return the labelled pairs that the published method can judge, and their features."""
        labels = self.labels
        pairs = self.evidence.select(labels.pair_nouns, labels.prepositions)
        seen = np.flatnonzero((pairs.pair[:, 0] > 0) & (pairs.noun[:, 0] >= self._floor))
        lemmas = [labels.nouns[noun].lemma for noun in labels.pair_nouns[seen]]
        return seen, published_features(lemmas, pairs.take(seen), self.corpus)

    def _unattested(self, generator: Generator) -> tuple[Ids, Ids]:
        """Sample pairs that a frequent noun avoids, as negatives.

        Only pairs that occur were labelled, and most with "zwischen" are relational. Without
        these, so would "Tisch zwischen" be.
        """
        totals, pairs = self.evidence.noun[:, :1], self.evidence.pairs[:, :, 0]
        avoided = (totals >= _WELL_ATTESTED) & (pairs <= totals * self._usual.pair[:, 0] / 2)
        avoided[self.labels.pair_nouns, self.labels.prepositions] = False
        labelled = np.bincount(self.labels.prepositions, minlength=len(PREPOSITIONS))
        nouns = [
            generator.permutation(np.flatnonzero(column))[
                : _UNLABELLED_PER_PREPOSITION * (1 + 2 * (size > 0)) // 3
            ]
            for column, size in zip(avoided.T, labelled, strict=True)
        ]
        return np.concatenate(nouns), np.repeat(np.arange(len(nouns)), list(map(len, nouns)))

    def _targets(self, trained: Truths) -> Iterator[Target]:
        labels = self.labels
        for place in range(len(PREPOSITIONS)):
            rows = trained[self._nouns] & (self._prepositions == place)
            yield Target(self._nouns[rows], self._relational[rows].astype(float))
        for column in labels.frames.T:
            nouns = np.flatnonzero(trained & ~np.isnan(column))
            yield Target(nouns, column[nouns])
        for word in CASE_SCORED:
            rows = self._has_one_case(trained) & (labels.prepositions == PLACES[word])
            yield Target(labels.pair_nouns[rows], labels.accusative[rows].astype(float))

    def _has_one_case(self, trained: Truths) -> Truths:
        return trained[self.labels.pair_nouns] & (self.labels.accusative != self.labels.dative)

    def _fit_ours(self, trained: Truths, leanings: Table) -> Network:
        origin, pairs, leanings = self._rows.take(trained[self._nouns], leanings[self._nouns])
        described = features.noun_features(pairs, leanings, self._usual)
        columns = features.relational_features(pairs, described, leanings, self._usual)
        return _fit_network(columns, self._relational[origin])

    def _fit_his(self, trained: Truths) -> Linear:
        seen, columns = self.published_rows()
        kept = trained[self.labels.pair_nouns[seen]]
        return _fit_linear(columns[kept], self.labels.relational[seen][kept], scaled=True)

    def _fit_case(self, trained: Truths, leanings: Table) -> Linear:
        kept = np.zeros(len(self._nouns), bool)
        kept[: len(self.labels.pair_nouns)] = self._has_one_case(trained)
        origin, pairs, leanings = self._rows.take(kept, leanings[self._nouns])
        columns = features.case_features(pairs, leanings)
        return _fit_linear(columns, self.labels.accusative[origin], scaled=False)

    def _fit_frames(self, trained: Truths, leanings: Table) -> Network:
        framed = self._framed
        origin, pairs, leanings = self._frame_rows.take(trained[framed], leanings[framed])
        columns = features.noun_features(pairs, leanings, self._usual)
        return _fit_network(columns, self.labels.frames[framed[origin]] > 0, epochs=10)


def _fit_linear(columns: Floats, labels: Truths, *, scaled: bool) -> Linear:
    scaler = StandardScaler().fit(columns) if scaled else None
    fitted = LogisticRegression(C=1 if scaled else 0.05, max_iter=1000)
    fitted.fit(scaler.transform(columns) if scaler else columns, labels)
    return export_linear(fitted, scaler)


def _fit_network(columns: Table, labels: Truths, epochs: int = 0) -> Network:
    """Fit a few networks, and join them in one that gives their mean."""
    scaler = StandardScaler().fit(columns)
    scaler.scale_ = np.maximum(scaler.scale_, 0.02)
    scaler.scale_[((columns == 0) | (columns == 1)).all(0)] = 0.4
    scaled = scaler.transform(columns)
    members = [_fit_member(scaled, labels, seed, epochs or _EPOCHS) for seed in range(_MEMBERS)]
    networks = [export_network(member, scaler) for member in members]
    return Network(
        np.hstack([network.hidden_weights for network in networks]),
        np.hstack([network.hidden_bias for network in networks]),
        np.vstack([network.weights for network in networks]) / _MEMBERS,
        np.mean([network.bias for network in networks], axis=0),
    )


def _fit_member(columns: Table, labels: Truths, seed: int, epochs: int) -> Any:
    network = MLPClassifier(
        (_HIDDEN_UNITS,),
        alpha=_PENALTY,
        batch_size=min(256, len(columns)),
        learning_rate_init=0.002,
        max_iter=epochs,
        random_state=seed,
    )
    with warnings.catch_warnings():
        # Stopping early is part of the regularisation.
        warnings.simplefilter("ignore", ConvergenceWarning)
        return network.fit(columns, labels)
