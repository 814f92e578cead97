"""The fitted German model: from a noun's evidence to its prepositions, cases and frames."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nounwise.models.counts import Profile
from nounwise.models.estimators import (
    BoostedTrees,
    Floats,
    Linear,
    Network,
    load_arrays,
    save_arrays,
    sigmoid,
)
from nounwise.models.relational import features
from nounwise.models.relational.evidence import Evidence, Noun, Pairs, Table
from nounwise.models.relational.features import Usual
from nounwise.models.relational.leanings import FRAMES, Leanings
from nounwise.models.relational.prepositions import TWO_WAY
from nounwise.models.relational.published import attested, published_features

THRESHOLD = 0.5
CONFIDENT = 0.9
"""The probability of a verdict, for or against, from which it counts as confident."""

_FILE = "model.npz"


class Judgements(NamedTuple):
    """Probabilities, with one row a noun."""

    relational: Floats
    """One column for each of `PREPOSITIONS`."""
    accusative: Floats
    """One column for each of `TWO_WAY`."""
    frames: Floats


@dataclass(frozen=True)
class Model:
    usual: Usual
    leanings: Leanings
    relational: Network | Linear
    """Ours is a network. The published method is logistic regression on its own features."""
    case: Linear
    frames: list[BoostedTrees]
    floor: NDArray[np.int64]
    """The published method has no verdict on a noun that is rarer than this."""

    @classmethod
    def load(cls, folder: Path) -> "Model":
        arrays = load_arrays(folder / _FILE)
        kind = Network if "relational.hidden_weights" in arrays else Linear
        return cls(
            Usual.from_arrays(arrays, "usual"),
            Leanings.from_arrays(arrays, "leanings"),
            kind.from_arrays(arrays, "relational"),
            Linear.from_arrays(arrays, "case"),
            [BoostedTrees.from_arrays(arrays, frame) for frame in FRAMES],
            arrays["floor"],
        )

    def save(self, folder: Path) -> None:
        arrays = {"floor": self.floor}
        for name in ("usual", "leanings", "relational", "case"):
            arrays |= getattr(self, name).to_arrays(name)
        for frame, trees in zip(FRAMES, self.frames, strict=True):
            arrays |= trees.to_arrays(frame)
        save_arrays(folder / _FILE, arrays)

    def judge(
        self, nouns: Sequence[Noun], evidence: Evidence, corpus: Profile, *, seen_only: bool = False
    ) -> Judgements:
        """Judge each noun with every preposition, or with those that it was seen with.

        `corpus` holds the totals of the whole corpus.
        """
        leanings = self.leanings.of(nouns)
        described = features.noun_features(evidence, leanings, self.usual)
        chosen = evidence.rivals > 0 if seen_only else np.ones(evidence.rivals.shape, bool)
        rows, places = np.nonzero(chosen)
        pairs, leanings = evidence.select(rows, places), leanings[rows]
        relational, accusative = np.zeros((2, *chosen.shape))
        if isinstance(self.relational, Linear):
            found = self._as_published([nouns[row].lemma for row in rows.tolist()], pairs, corpus)
        else:
            columns = features.relational_features(pairs, described[rows], leanings, self.usual)
            found = sigmoid(self.relational.logits(columns)[:, 0])
        relational[rows, places] = found
        two_way = np.flatnonzero(places < len(TWO_WAY))
        accusative[rows[two_way], places[two_way]] = self._accusative(
            pairs.take(two_way), leanings[two_way], found[two_way]
        )
        frames = sigmoid(np.column_stack([trees.logits(described) for trees in self.frames]))
        return Judgements(relational, accusative[:, : len(TWO_WAY)], frames)

    def _as_published(self, lemmas: Sequence[str], pairs: Pairs, corpus: Profile) -> Floats:
        """The method ranks the pairs of a corpus, so any other pair gets 0."""
        seen = attested(pairs, int(self.floor))
        columns = published_features([lemmas[row] for row in seen], pairs.take(seen), corpus)
        probabilities = np.zeros(len(lemmas))
        probabilities[seen] = sigmoid(self.relational.logits(columns)[:, 0])
        return probabilities

    def _accusative(self, pairs: Pairs, leanings: Table, relational: Floats) -> Floats:
        """A complement has the case that its noun governs, and a modifier its commonest one."""
        governed = sigmoid(self.case.logits(features.case_features(pairs, leanings))[:, 0])
        seen = features.accusative_share(pairs, self.usual)
        # A phrase that might be a complement is most likely asked about as one.
        weight = np.minimum(relational / THRESHOLD * 2, 1)
        return np.asarray(weight * governed + (1 - weight) * seen)
