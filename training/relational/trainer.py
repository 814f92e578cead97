"""Fit the German model on the labels of any set of nouns."""

import itertools
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator

from nounwise.models.counts import CORPUS, Counts
from nounwise.models.errors import NounwiseError
from nounwise.models.estimators import BoostedTrees, Floats, Linear, Network
from nounwise.models.relational import features, task
from nounwise.models.relational.evidence import Evidence, Noun, Table
from nounwise.models.relational.features import Usual
from nounwise.models.relational.leanings import CASE_SCORED
from nounwise.models.relational.model import Model
from nounwise.models.relational.morphology import fast_dictionary
from nounwise.models.relational.prepositions import PLACES, PREPOSITIONS
from nounwise.models.relational.published import attested, published_features
from nounwise.models.text import Ids
from nounwise.training.job import Method
from nounwise.training.relational import vectors
from nounwise.training.relational.labels import Labels
from nounwise.training.relational.learners import fit_logistic, fit_network, fit_trees
from nounwise.training.relational.vectors import Meanings, Target
from nounwise.training.relational.views import Rows
from nounwise.training.scores import Truths

_FREQUENT_NOUNS = 20_000
_FEWEST_OF_A_CLASS = 10
_WELL_ATTESTED = 500
_UNATTESTED_EACH = 100
_THIN_SHARE_OF_UNATTESTED = 0.15
_THIN_SHARE_OF_FRAMES = 0.3
_STRAY_SHARE = 0.5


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
        thin = np.repeat([1, _THIN_SHARE_OF_UNATTESTED], [len(labels.pair_nouns), len(nouns)])
        # A pair in a stray sentence is relational half as often as a frequent pair.
        stray = np.where(self._relational, _STRAY_SHARE, 1)
        self._rows = Rows(evidence.select(self._nouns, self._prepositions), generator, thin, stray)
        self._framed = np.flatnonzero(~np.isnan(labels.frames).all(1))
        # Frames ignore the preposition, so any will do.
        framed = evidence.select(self._framed, np.zeros_like(self._framed))
        self._frame_rows = Rows(framed, generator, _THIN_SHARE_OF_FRAMES, _STRAY_SHARE)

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
        if np.bincount(self.labels.relational[rows[seen]], minlength=2).min() < _FEWEST_OF_A_CLASS:
            raise NounwiseError(
                f"the corpus has only {len(seen)} of the labelled pairs, too few for the published "
                "method; count more text, or lower --floor"
            )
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
        return trained.take(self.labels.pair_nouns) & (self.labels.accusative ^ self.labels.dative)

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
