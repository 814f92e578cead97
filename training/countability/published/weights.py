"""Feature weights for a binary class: information gain, gain ratio and chi-squared."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from scipy.special import entr

from nounwise.models.estimators import Floats
from nounwise.models.text import Ids

Weighting = Literal["information_gain", "gain_ratio", "chi_squared"]
Binning = Literal["values", "width"]


def contingency(rows: Floats, labels: NDArray[np.bool_], bins: int, binning: Binning) -> Floats:
    """Count the instances by feature, bin and class.

    `values` gives each bin the same number of distinct values, as TiMBL does. `width` makes
    intervals of equal width, the first centred on the least value and the last on the greatest.
    """
    values = rows.T.astype(np.float32, order="C")
    values -= values.min(axis=1, keepdims=True)
    # With no sign left, a value's bits and its label fit in one integer that sorts as it does.
    keys = np.abs(values, out=values).view(np.uint32)
    keys <<= 1
    keys |= labels
    keys.sort()
    # Most values are a feature's least. They are all in bin 0, which gets what the rest leave.
    above_least = keys > 1
    features = np.repeat(np.arange(len(keys)), np.count_nonzero(above_least, axis=1))
    rest = keys[above_least]
    if binning == "values":
        places = _bins_by_values(rest >> 1, features, bins)
    else:
        greatest = (keys[:, -1] >> 1).view(np.float32)[features]
        places = np.rint((rest >> 1).view(np.float32) / greatest * (bins - 1)).astype(np.int64)
    cells = (features * bins + places) * 2 + (rest & 1)
    table = np.bincount(cells, minlength=len(keys) * bins * 2).reshape(-1, bins, 2)
    table[:, 0] += np.bincount(labels, minlength=2) - table.sum(axis=1)
    return table.astype(float)


def weigh(table: Floats, weighting: Weighting) -> Floats:
    """Return one weight a feature, from counts by feature, value and class."""
    by_value, by_class = table.sum(axis=2), table.sum(axis=1)
    if weighting == "chi_squared":
        expected = by_value[:, :, None] * (by_class / by_class.sum(axis=1, keepdims=True))[:, None]
        return np.asarray(_ratio((table - expected) ** 2, expected).sum(axis=(1, 2)))
    split = _entropy(by_value)
    gain = np.maximum(_entropy(by_class) + split - _entropy(table.reshape(len(table), -1)), 0)
    return gain if weighting == "information_gain" else _ratio(gain, split)


def _bins_by_values(values: NDArray[np.integer[Any]], features: Ids, bins: int) -> Ids:
    """Bin sorted values whose feature's least is left out. Earlier bins take the remainder."""
    new = np.ones(len(values), bool)
    new[1:] = (values[1:] != values[:-1]) | (features[1:] != features[:-1])
    owners = features[new]
    distinct = np.bincount(owners)
    ranks = np.arange(1, len(owners) + 1) - (np.cumsum(distinct) - distinct)[owners]
    size, larger = (part[owners] for part in np.divmod(distinct + 1, bins))
    places = np.maximum(ranks // (size + 1), (ranks - larger) // np.maximum(size, 1))
    return np.asarray(places[np.cumsum(new) - 1])


def _entropy(counts: Floats) -> Floats:
    return np.asarray(entr(counts / counts.sum(axis=1, keepdims=True)).sum(axis=1) / np.log(2))


def _ratio(above: Floats, below: Floats) -> Floats:
    return np.asarray(np.divide(above, below, out=np.zeros(above.shape), where=below > 0))
