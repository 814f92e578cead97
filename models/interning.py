"""Split a text and find its distinct parts, without making a Python object for each part.

This is `intern(raw.split(separator))` in half the time, and it is the one step of counting that
touches every token. Parts are told apart by a 64-bit hash: two of a shard's share one in about a
billion shards.
"""

import numpy as np
from numpy.typing import NDArray

from nounwise.models.text import Ids, intern

Hashes = NDArray[np.uint64]

_MASKS = np.array([(1 << 8 * size) - 1 for size in range(9)], np.uint64)
_MIXERS = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_PARTS_IN_CACHE = 1 << 14
_FEWEST_BYTES_FOR_ARRAYS = 50_000
_LONGEST_IN_ARRAYS = 96


def split_and_intern(data: bytes, separator: bytes) -> tuple[list[str], Ids]:
    """Return the distinct parts of UTF-8 text in their order, and each part's place among them."""
    if len(data) < _FEWEST_BYTES_FOR_ARRAYS:
        few = _split(data, separator)
        return intern(few, first=few[0])
    data += separator + bytes(8)
    ends = np.flatnonzero(np.frombuffer(data, np.uint8) == ord(separator))
    starts = np.append(0, ends[:-1] + 1)
    blocks = (slice(n, n + _PARTS_IN_CACHE) for n in range(0, len(ends), _PARTS_IN_CACHE))
    twins = _twins(np.concatenate([_hash(data, starts[block], ends[block]) for block in blocks]))
    chosen = np.flatnonzero(twins == np.arange(len(twins)))
    places = np.empty(len(twins), np.int64)
    places[chosen] = np.arange(len(chosen))
    spans = zip(starts[chosen].tolist(), ends[chosen].tolist(), strict=True)
    distinct = separator.join([data[start:end] for start, end in spans])
    return _split(distinct, separator), places[twins]


def _split(data: bytes, separator: bytes) -> list[str]:
    return data.decode(errors="surrogatepass").split(separator.decode())


def _hash(data: bytes, starts: Ids, ends: Ids) -> Hashes:
    eights = np.ndarray(len(data) - 7, "<u8", data, strides=(1,))
    sizes = ends - starts
    hashes = _mix(sizes.astype(np.uint64))
    rows = np.arange(len(starts))
    for offset in range(0, min(sizes.max(), _LONGEST_IN_ARRAYS), 8):
        rows = rows[sizes[rows] > offset]
        part = eights[starts[rows] + offset] & _MASKS[np.minimum(sizes[rows] - offset, 8)]
        hashes[rows] = _mix(hashes[rows] ^ part)
    for row in np.flatnonzero(sizes > _LONGEST_IN_ARRAYS).tolist():
        hashes[row] = hash(data[starts[row] : ends[row]]) % 2**64
    return hashes


def _mix(values: Hashes) -> Hashes:
    """SplitMix64's last step: each bit of the input changes half of the output's."""
    values = (values ^ values >> np.uint64(30)) * _MIXERS[0]
    values = (values ^ values >> np.uint64(27)) * _MIXERS[1]
    return values ^ values >> np.uint64(31)


def _twins(hashes: Hashes) -> Ids:
    """Return for each row the first row with its hash."""
    table = np.empty(1 << min(len(hashes).bit_length(), 20), np.int64)
    slots = (hashes & np.uint64(len(table) - 1)).view(np.int64)
    table[slots[::-1]] = np.arange(len(hashes))[::-1]
    twins = table[slots]
    # A few hashes lost their slot to another. Sorting is slower, but it cannot fail.
    lost = np.flatnonzero(hashes[twins] != hashes)
    _, firsts, places = np.unique(hashes[lost], return_index=True, return_inverse=True)
    twins[lost] = lost[firsts][places]
    return twins
