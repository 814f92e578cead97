"""Turn a noun's cluster counts into the talk's five kinds of feature value."""

from collections.abc import Iterator, Sequence

import numpy as np

from nounwise.models.countability.morphology import lemma_of, spellings_of
from nounwise.models.countability.published.clusters import (
    CLUSTERS,
    EXTRACTORS,
    SAMPLE_TOKENS,
    Cluster,
    Extractor,
    occurrence_cue,
)
from nounwise.models.counts import ALONE, CORPUS, Profile, Statistics, add_profiles
from nounwise.models.estimators import Floats


def lemmas_for(noun: str) -> list[str]:
    """Return the lemmas whose counts describe a noun. A plural shares its singular's.

    >>> lemmas_for("Colours")
    ['colours', 'colors', 'colour', 'color']
    """
    forms = (noun.lower(), lemma_of(noun.lower()))
    return list(dict.fromkeys(spelling for form in forms for spelling in spellings_of(form)))


def profile_of(statistics: Statistics, noun: str) -> Profile:
    return add_profiles(*map(statistics.profile, lemmas_for(noun)))


def occurrences(profile: Profile) -> int:
    """Return how often every extractor met the noun."""
    return min(profile.get(ALONE, {}).get(occurrence_cue(name), 0) for name in EXTRACTORS)


def sample_size(statistics: Statistics) -> int:
    """Return the number of tokens that were parsed."""
    return statistics.profile(CORPUS).get(ALONE, {}).get(SAMPLE_TOKENS, 0)


def feature_values(profiles: Sequence[Profile], tokens: int) -> Floats:
    """Return one row a noun, with the extractors' values side by side.

    `tokens` is the size of the sample that the profiles were counted on.
    """
    blocks: list[Floats] = []
    for extractor in EXTRACTORS:
        cue = occurrence_cue(extractor)
        frequencies = np.array([profile.get(ALONE, {}).get(cue, 0) for profile in profiles], float)
        for cluster in CLUSTERS:
            counts = _cell_counts(profiles, cluster, extractor)
            blocks += cluster_values(counts, frequencies, tokens)
    return np.hstack(blocks, dtype=np.float32)


def cluster_values(counts: Floats, frequencies: Floats, tokens: int) -> Iterator[Floats]:
    """Yield blocks of values from counts by noun and row or, in a 2-D cluster, also by column.

    The cells have corpfreq, wordfreq and featfreq. A 2-D cluster adds both featdimfreq, and then
    the first three values of its row totals and of its column totals.
    """
    cells = counts.reshape(len(counts), np.prod(counts.shape[1:]))
    yield cells / max(tokens, 1)
    yield _share(cells, frequencies[:, None])
    yield _share(cells, cells.sum(axis=1, keepdims=True))
    if counts.ndim == 3:
        for axis in (1, 2):
            yield _share(counts, counts.sum(axis=axis, keepdims=True)).reshape(cells.shape)
        for axis in (2, 1):
            yield from cluster_values(counts.sum(axis=axis), frequencies, tokens)


def _cell_counts(profiles: Sequence[Profile], cluster: Cluster, extractor: Extractor) -> Floats:
    cue = cluster.cue(extractor)
    nothing: dict[str, int] = {}
    counts = [
        profile.get(cell, nothing).get(cue, 0) for profile in profiles for cell in cluster.cells
    ]
    shape = [len(names) for names in (cluster.rows, cluster.columns) if names]
    return np.array(counts, float).reshape(len(profiles), *shape)


def _share(counts: Floats, totals: Floats) -> Floats:
    """A share of nothing is 0."""
    return np.asarray(counts / np.maximum(totals, 1))
