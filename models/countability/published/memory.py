"""Stored instances, and the search for the nearest of them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from nounwise.models.countability.published.voting import Neighbours
from nounwise.models.estimators import ArrayFields, Floats
from nounwise.models.text import Ids

Ranking = Literal["instances", "distances"]

_QUERIES_A_BLOCK = 64
# Small enough for one query's differences to stay in the processor's cache.
_INSTANCES_A_BLOCK = 512
# Distances are summed in single precision, so two this close are one distance.
_TOLERANCE = 1e-6


@dataclass(frozen=True)
class Memory(ArrayFields):
    """Instances in a space where every metric is a plain Manhattan or Euclidean distance."""

    columns: Ids
    """The features that are used."""
    origin: Floats
    scales: Floats
    """Each used feature's weight and range in one factor."""
    points: Floats
    """One row a used feature and one column an instance. No value is negative."""
    labels: NDArray[np.bool_]
    euclidean: NDArray[np.bool_]

    @classmethod
    def of(
        cls, rows: Floats, labels: NDArray[np.bool_], scales: Floats, *, euclidean: bool
    ) -> "Memory":
        columns = np.flatnonzero(scales)
        points = rows.T[columns].astype(np.float32, order="C", copy=False)
        origin, scales = points.min(axis=1), scales[columns].astype(np.float32)
        points -= origin[:, None]
        points *= scales[:, None]
        return cls(columns, origin, scales, points, labels, np.array(euclidean))

    @property
    def prior(self) -> float:
        return float(self.labels.mean())

    def distances(self, rows: Floats) -> Floats:
        """Return each row's distance from each instance."""
        queries = (rows[:, self.columns].astype(np.float32) - self.origin) * self.scales
        return self._euclidean(queries) if self.euclidean else self._manhattan(queries)

    def neighbours(self, rows: Floats, ranks: int, ranking: Ranking) -> Neighbours:
        found = np.zeros((3, len(rows), ranks))
        for start in range(0, len(rows), _QUERIES_A_BLOCK):
            block = slice(start, start + _QUERIES_A_BLOCK)
            found[:, block] = self._nearest(self.distances(rows[block]), ranks, ranking)
        return Neighbours(*found)

    def _manhattan(self, queries: Floats) -> Floats:
        """Use |x - y| = x + y - 2 min(x, y), whose last term is 0 for most of a query's values."""
        shared = np.empty((len(queries), len(self.labels)), np.float32)
        sparse = [(used := np.flatnonzero(query), query[used, None]) for query in queries]
        twos = np.full(len(self.columns), 2, np.float32)
        for start, points in self._blocks:
            for row, (used, values) in zip(shared, sparse, strict=True):
                least = points.take(used, axis=0)
                np.minimum(least, values, out=least)
                row[start : start + _INSTANCES_A_BLOCK] = twos[: len(used)] @ least
        return np.asarray(queries.sum(axis=1, keepdims=True) + self._sums - shared).clip(min=0)

    def _euclidean(self, queries: Floats) -> Floats:
        queries, (points, squares) = queries.astype(float), self._in_double_precision
        squares = squares + (queries**2).sum(axis=1, keepdims=True)
        return np.asarray(np.sqrt(np.maximum(squares - 2 * queries @ points, 0)), np.float32)

    @cached_property
    def _blocks(self) -> list[tuple[int, Floats]]:
        starts = range(0, len(self.labels), _INSTANCES_A_BLOCK)
        return [(at, self.points[:, at : at + _INSTANCES_A_BLOCK].copy()) for at in starts]

    @cached_property
    def _in_double_precision(self) -> tuple[Floats, Floats]:
        """The points and their squared lengths. A root would magnify single precision's errors."""
        points = self.points.astype(float)
        return points, (points**2).sum(axis=0)

    @cached_property
    def _sums(self) -> Floats:
        return np.asarray(self.points.sum(axis=0, dtype=float), np.float32)

    def _nearest(self, distances: Floats, ranks: int, ranking: Ranking) -> Floats:
        """Return the distance, the positives and the size of each query's first ranks."""
        # Floats that are not negative sort as their bits do, and a plain sort is the fastest.
        keys = distances.view(np.int32).astype(np.int64) << 32 | np.arange(len(self.labels))
        keys.sort()
        width = ranks + 1
        while True:
            nearest = (keys[:, :width] >> 32).astype(np.int32).view(np.float32)
            steps = np.diff(nearest, prepend=-np.inf) > _TOLERANCE * (1 + nearest)
            places = np.cumsum(steps | (ranking == "instances"), axis=1) - 1
            if width >= len(self.labels) or places[:, -1].min() >= ranks:
                break
            width *= 2
        kept = places < ranks
        cells = (np.arange(len(keys))[:, None] * ranks + places)[kept]
        labels = self.labels[keys[:, :width][kept] & 0xFFFFFFFF]
        sums, positives, sizes = (
            np.bincount(cells, values, len(keys) * ranks).reshape(-1, ranks)
            for values in (nearest[kept], labels, None)
        )
        return np.array([sums / np.maximum(sizes, 1), positives, sizes])
