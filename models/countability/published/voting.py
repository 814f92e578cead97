"""How a query's nearest neighbours decide between two classes."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from nounwise.models.estimators import Floats

Weighing = Literal["majority", "inverse_linear", "inverse_distance"]
TieBreak = Literal["next", "prior", "random"]

_NUDGE = 1e-6
_EVEN = 1e-9


@dataclass(frozen=True)
class Neighbours:
    """One row a query and one column a rank, nearest first.

    A rank is one instance, or all the instances at one distance.
    """

    distances: Floats
    positives: Floats
    sizes: Floats

    def votes(self, k: int, weighing: Weighing, epsilon: float) -> tuple[Floats, Floats]:
        """Return the votes of the first k ranks against the class, and for it."""
        distances, sizes = self.distances[:, :k], self.sizes[:, :k]
        weights = np.ones(distances.shape)
        if weighing == "inverse_distance":
            weights = 1 / (distances + epsilon)
        elif weighing == "inverse_linear":
            # Ranks past the last instance are empty, at distance 0.
            furthest = distances.max(axis=1, keepdims=True)
            spread = furthest - distances[:, :1]
            np.divide(furthest - distances, spread, out=weights, where=spread > 0)
        positives = self.positives[:, :k]
        return (weights * (sizes - positives)).sum(axis=1), (weights * positives).sum(axis=1)


@dataclass(frozen=True)
class Voting:
    k: int
    weighing: Weighing = "majority"
    boost: float = 1
    """What a vote for the class is worth, so that a rare class can win without a majority."""
    ties: TieBreak = "next"
    """`next` lets one more rank vote, and falls back on the prior."""
    epsilon: float = float(np.finfo(float).eps)
    seed: int = 0

    def probabilities(self, neighbours: Neighbours, prior: float) -> Floats:
        """Return the class's share of the votes. A broken tie lies just off one half."""
        shares = self._shares(neighbours, self.k)
        leanings = np.full(len(shares), prior)
        if self.ties == "random":
            leanings = np.random.default_rng(self.seed).random(len(shares))
        elif self.ties == "next":
            wider = self._shares(neighbours, self.k + 1)
            leanings = np.where(abs(wider - 0.5) < _EVEN, prior, wider)
        broken = 0.5 + np.where(leanings > 0.5, _NUDGE, -_NUDGE)
        return np.where(abs(shares - 0.5) < _EVEN, broken, shares)

    def _shares(self, neighbours: Neighbours, k: int) -> Floats:
        against, in_favour = neighbours.votes(k, self.weighing, self.epsilon)
        return np.asarray(self.boost * in_favour / (against + self.boost * in_favour))
