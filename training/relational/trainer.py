"""Fit the German model on the labels of any set of nouns."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields

import numpy as np
from numpy.random import Generator

from nounwise.models.counts import CORPUS, Counts
from nounwise.models.estimators import BoostedTrees, Floats, Linear, Network
from nounwise.models.relational import features, task
from nounwise.models.relational.evidence import Evidence, Noun, Pairs, Table
from nounwise.models.relational.features import Usual
from nounwise.models.relational.leanings import CASE_SCORED, HEADS, OWN
from nounwise.models.relational.model import Model
from nounwise.models.relational.morphology import fast_dictionary
from nounwise.models.relational.prepositions import PLACES, PREPOSITIONS
from nounwise.models.relational.published import attested, published_features
from nounwise.models.text import Ids
from nounwise.training.job import Method
from nounwise.training.relational import vectors, views
from nounwise.training.relational.labels import Labels
from nounwise.training.relational.learners import fit_logistic, fit_network, fit_trees
from nounwise.training.relational.vectors import Meanings, Target
from nounwise.training.scores import Truths

_FREQUENT_NOUNS = 20_000
_WELL_ATTESTED = 500
_UNATTESTED_EACH = 100
_THIN_SHARE_OF_UNATTESTED = 0.15
_THIN_SHARE_OF_FRAMES = 0.3


class Rows:
    """Pairs in several views each. `origin` is the place of each row's pair."""

    def __init__(self, pairs: Pairs, generator: Generator, thin_share: Floats | float) -> None:
        parts = list(_views(pairs, generator, thin_share))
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


def _views(
    pairs: Pairs, generator: Generator, thin_share: Floats | float
) -> Iterator[tuple[Ids, Pairs, str]]:
    """Yield views of some of the pairs, and say whose word vector each view has."""

    def some(share: Floats | float) -> tuple[Ids, Pairs]:
        rows = np.flatnonzero(generator.random(len(pairs.noun)) < share)
        return rows, pairs.take(rows)

    def between(low: float, high: float, size: int) -> Floats:
        return np.exp(generator.uniform(np.log(low), np.log(high), size))

    def rare(whole: Pairs, most: int) -> Pairs:
        size = len(whole.noun)
        occurrences = np.floor(between(0.5, most, size))
        return views.sampled(whole, occurrences, generator, shown=generator.integers(2, size=size))

    def rare_word(whole: Pairs) -> Pairs:
        return views.with_thin_relatives(
            rare(whole, 100), between(0.003, 1, len(whole.noun)), generator
        )

    def small_corpus(whole: Pairs) -> Pairs:
        rates = between(0.003, 0.5, len(whole.noun))
        thin = views.sampled(whole, np.rint(whole.noun[:, 0] * rates), generator)
        return views.with_thin_relatives(thin, rates, generator)

    def thin_views(share: float, view: Callable[[Pairs], Pairs]) -> tuple[Ids, Pairs]:
        rows, whole = some(share * thin_share)
        return rows, view(whole)

    for _ in range(2):
        yield *some(1), "own"
    rows, whole = some(0.4)
    yield rows, views.bare(whole), "own"
    yield *thin_views(0.6, small_corpus), "own"
    yield *thin_views(0.2, lambda whole: views.bare(small_corpus(whole))), "own"
    yield *thin_views(0.4, lambda whole: rare(whole, 100)), "own"
    yield *thin_views(0.5, lambda whole: rare(whole, 3)), "own"
    yield *thin_views(0.6, rare_word), "own"
    yield *thin_views(0.4, lambda whole: views.as_compound(whole, rare(whole, 20))), "head"
    yield *thin_views(0.3, rare_word), "nobody"
    yield *thin_views(0.5, lambda whole: views.as_stranger(rare(whole, 300))), "nobody"


class Trainer:
    """Holds what is the same for every fold."""

    def __init__(self, labels: Labels, counts: Counts, method: Method, floor: int = 0) -> None:
        self.labels, self._method, self._floor = labels, method, floor
        self._corpus = counts.profile(CORPUS)
        self._evidence = evidence = Evidence.gather(labels.nouns, counts)
        self._usual = Usual.of(evidence)
        self._meanings = self._learn_meanings(counts)
        generator = np.random.default_rng(0)
        nouns, prepositions = self._unattested(generator)
        self._nouns = np.append(labels.pair_nouns, nouns)
        self._prepositions = np.append(labels.prepositions, prepositions)
        self._relational = np.append(labels.relational, np.zeros(len(nouns), bool))
        # A question about a rare noun mostly comes from a text that has the pair.
        shares = np.repeat([1, _THIN_SHARE_OF_UNATTESTED], [len(labels.pair_nouns), len(nouns)])
        self._rows = Rows(evidence.select(self._nouns, self._prepositions), generator, shares)
        self._framed = np.flatnonzero(~np.isnan(labels.frames).all(1))
        # Frames ignore the preposition, so any will do.
        framed = evidence.select(self._framed, np.zeros_like(self._framed))
        self._frame_rows = Rows(framed, generator, _THIN_SHARE_OF_FRAMES)

    def fit(self, trained: Truths, words: Sequence[str]) -> Model:
        """Learn from the nouns that a mask marks. `words` are those whose leanings to keep."""
        meanings = self._meanings
        weights, scores = meanings.fit(list(self._targets(trained)))
        owners = [meanings.has_own, meanings.has_any & ~meanings.has_own]
        leanings = np.column_stack([scores, *owners]).astype(np.float32)
        return Model(
            self._usual,
            meanings.leanings(weights, words),
            self._fit_ours(trained, leanings) if self._method == "ours" else self._fit_his(trained),
            self._fit_case(trained, leanings),
            self._fit_frames(trained, leanings),
            np.array(self._floor, np.int64),
        )

    def published_rows(self, rows: Ids, floor: int) -> tuple[Ids, Floats]:
        """Return which of some labelled pairs the published method can judge, and its features."""
        nouns = self.labels.pair_nouns[rows]
        pairs = self._evidence.select(nouns, self.labels.prepositions[rows])
        seen = attested(pairs, floor)
        lemmas = [self.labels.nouns[noun].lemma for noun in nouns[seen]]
        return seen, published_features(lemmas, pairs.take(seen), self._corpus)

    def _learn_meanings(self, counts: Counts) -> Meanings:
        source = vectors.load_vectors() if self._method == "ours" else vectors.no_vectors
        common = filter(fast_dictionary().is_common, task.nouns_by_frequency(counts))
        frequent = list(itertools.islice(common, _FREQUENT_NOUNS))
        evidence = Evidence.gather([Noun(lemma, None, None, None) for lemma in frequent], counts)
        behaviour = features.behaviour(evidence, self._usual)
        return Meanings(self.labels.nouns, source, frequent, behaviour)

    def _unattested(self, generator: Generator) -> tuple[Ids, Ids]:
        """Sample pairs that a frequent noun avoids, as negatives.

        Only pairs that occur were labelled, and most with "zwischen" are relational. Without
        these, so would "Tisch zwischen" be.
        """
        totals, pairs = self._evidence.noun[:, :1], self._evidence.pairs[:, :, 0]
        avoided = (totals >= _WELL_ATTESTED) & (pairs <= totals * self._usual.pair[:, 0] / 2)
        avoided[self.labels.pair_nouns, self.labels.prepositions] = False
        # A noun may take its object in the genitive only, and still allow "von".
        avoided[:, PLACES["von"]] = False
        nouns = [generator.permutation(np.flatnonzero(c))[:_UNATTESTED_EACH] for c in avoided.T]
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
        return fit_network(columns, self._relational[origin], emphasised=[features.OWN_LEANING])

    def _fit_his(self, trained: Truths) -> Linear:
        rows = np.flatnonzero(trained[self.labels.pair_nouns])
        seen, columns = self.published_rows(rows, self._floor)
        return fit_logistic(columns, self.labels.relational[rows[seen]])

    def _fit_case(self, trained: Truths, leanings: Table) -> Linear:
        kept = np.zeros(len(self._nouns), bool)
        kept[: len(self.labels.pair_nouns)] = self._has_one_case(trained)
        origin, pairs, leanings = self._rows.take(kept, leanings[self._nouns])
        columns = features.case_features(pairs, leanings)
        return fit_logistic(columns, self.labels.accusative[origin], strength=0.05)

    def _fit_frames(self, trained: Truths, leanings: Table) -> list[BoostedTrees]:
        framed = self._framed
        origin, pairs, leanings = self._frame_rows.take(trained[framed], leanings[framed])
        columns = features.noun_features(pairs, leanings, self._usual)
        frames = self.labels.frames[framed[origin]].T
        known = ~np.isnan(frames)
        return [fit_trees(columns[k], frame[k] > 0) for frame, k in zip(frames, known, strict=True)]
