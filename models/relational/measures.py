"""Crysmann's association measures, by the definitions that he cites."""

from collections.abc import Sequence
from math import log, log2, sqrt

MEASURES = ("mi", "mi2", "t_score", "log_likelihood", "strength", "best", "best_ratio")

SMOOTHING = 0.5
"""What answers add to the observed and the expected count, so that one sentence proves little."""


def measures(
    pair: int,
    noun: int,
    preposition: int,
    tokens: int,
    noun_pairs: Sequence[int],
    *,
    smoothing: float = 0.0,
) -> tuple[float, ...]:
    """Return `MEASURES` for a pair, from four frequencies and those of all the noun's pairs.

    Without smoothing, the pair must have occurred.

    >>> round(measures(8, 100, 1000, 100_000, [8, 2])[0], 2)
    3.0
    """
    expected = noun * preposition / tokens if tokens else 0.0
    mi = log2((pair + smoothing) / (expected + smoothing))
    # A pair that never occurred has no variance of its own.
    t_score = (pair - expected) / sqrt(pair or max(expected, 1))
    most, strength = max(noun_pairs, default=0), 0.0
    if len(noun_pairs) > 1:
        mean = sum(noun_pairs) / len(noun_pairs)
        variance = sum([count * count for count in noun_pairs]) / len(noun_pairs) - mean * mean
        strength = (pair - mean) / sqrt(variance + smoothing) if variance > 0 else 0.0
    return (
        mi,
        mi + log2(pair + smoothing),
        t_score,
        _log_likelihood(pair, noun, preposition, tokens) if expected else 0.0,
        strength,
        float(0 < pair == most),
        pair / most if most else 0.0,
    )


def _log_likelihood(pair: int, noun: int, preposition: int, tokens: int) -> float:
    """Return Dunning's G² for the table of noun or not, by preposition or not."""
    total = 0.0
    for observed, row, column in (
        (pair, noun, preposition),
        (noun - pair, noun, tokens - preposition),
        (preposition - pair, tokens - noun, preposition),
        (tokens - noun - preposition + pair, tokens - noun, tokens - preposition),
    ):
        if observed > 0 and row > 0 and column > 0:
            total += observed * log(observed * tokens / (row * column))
    return max(2 * total, 0.0)
