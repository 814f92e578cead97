"""Draw a few of a word's occurrences, so that models learn what little evidence is worth."""

from collections.abc import Iterator

import numpy as np

from nounwise.models.countability.cues import (
    GROUPS,
    HEAD_CUES,
    LEFT_CUES,
    NUMBERS,
    RIGHT_CUES,
    Group,
)
from nounwise.models.countability.uses import CUES, OCCURRENCES, Uses, cues_like
from nounwise.models.estimators import Floats
from nounwise.models.text import Ids

_THINNINGS = 5
_LEAST_THINNED, _MOST_THINNED = 5, 300
_WHOLE_EMPHASIS = 3
_OCCURRENCES = np.flatnonzero(OCCURRENCES)
_OTHER_CLASSES = np.flatnonzero(cues_like("name, verb, adjective, other class")[:, 0])
_GROUP_OF_DETERMINER = np.eye(len(Group), dtype=np.int64)[GROUPS]


def thinning_plan(whole: Ids, totals: Floats) -> tuple[Ids, Ids, Ids]:
    """Return the words that have enough to thin, and each example's word and emphasis.

    The examples are the words in `whole` as they are, and then a round for each `thinned_sizes`.
    """
    thinned = np.flatnonzero(totals >= _LEAST_THINNED)
    subjects = np.concatenate([whole, *[thinned] * _THINNINGS])
    return thinned, subjects, np.where(np.arange(len(subjects)) < len(whole), _WHOLE_EMPHASIS, 1)


def thinned_sizes(totals: Floats, generator: np.random.Generator) -> Iterator[Ids]:
    """Yield sizes that are spread evenly over the orders of magnitude, from 0 upwards."""
    for _ in range(_THINNINGS):
        exponents = generator.uniform(-0.5, np.log(np.minimum(totals, _MOST_THINNED)))
        yield np.exp(exponents).astype(np.int64)


def thin(uses: Uses, sizes: Ids, generator: np.random.Generator) -> Uses:
    """Draw that many occurrences for each row. A row that has no more stays as it is.

    Each drawn head gets one left and one right context, from those that were seen with its
    number and its kind of determiner.
    """
    totals = uses @ OCCURRENCES
    rows = np.flatnonzero(sizes < totals)
    full, sizes = uses[rows].astype(np.float64), sizes[rows]
    drawn = np.zeros(full.shape, np.int64)
    drawn[:, _OCCURRENCES] = _draw(sizes, full[:, _OCCURRENCES], generator)
    heads = drawn[:, _span(HEAD_CUES)].reshape(len(rows), len(NUMBERS), len(GROUPS), 3)
    by_group = heads.sum(axis=3) @ _GROUP_OF_DETERMINER
    for cues in (LEFT_CUES, RIGHT_CUES):
        width = len(cues) // len(NUMBERS) // len(Group)
        contexts = full[:, _span(cues)].reshape(*by_group.shape, width)
        drawn[:, _span(cues)] = _draw(by_group, contexts, generator).reshape(len(rows), len(cues))
    rates = sizes / totals[rows]
    drawn[:, _OTHER_CLASSES] = generator.poisson(full[:, _OTHER_CLASSES] * rates[:, None])
    thinned = uses.copy()
    thinned[rows] = drawn
    return thinned


def _draw(sizes: Ids, counts: np.ndarray, generator: np.random.Generator) -> Ids:
    shares = counts / np.maximum(counts.sum(axis=-1, keepdims=True), 1)
    return generator.multinomial(sizes, shares)


def _span(cues: list[str]) -> slice:
    start = CUES.index(cues[0])
    return slice(start, start + len(cues))
