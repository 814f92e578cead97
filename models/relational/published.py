"""Crysmann's features: association measures, the preposition, and the noun's suffix and prefix."""

from collections.abc import Sequence

import numpy as np

from nounwise.models.counts import ALONE, Profile
from nounwise.models.estimators import Floats
from nounwise.models.relational.cues import TOKENS, TOTAL
from nounwise.models.relational.derivation import SUFFIXES, prefix_of, suffix_of
from nounwise.models.relational.evidence import Pairs
from nounwise.models.relational.measures import MEASURES, measures
from nounwise.models.relational.morphology import PARTICLES
from nounwise.models.relational.prepositions import PREPOSITIONS
from nounwise.models.text import Ids

FEATURES = [
    *MEASURES,
    "significant",
    *["preposition"] * len(PREPOSITIONS),
    *["suffix"] * len(SUFFIXES),
    *["prefix"] * len(PARTICLES),
]
"""Each column's feature. `significant` is the t-score's test, one-sided at 5%."""

_SIGNIFICANT_T = 1.645


def corpus_frequencies(corpus: Profile) -> tuple[list[int], int]:
    """Return the frequency of each preposition, and the size of the corpus."""
    frequencies = [corpus.get(word, {}).get(TOTAL, 0) for word in PREPOSITIONS]
    return frequencies, corpus.get(ALONE, {}).get(TOKENS, 0)


def attested(pairs: Pairs, floor: int) -> Ids:
    """Return the rows of the pairs that occurred, and whose noun reaches the frequency floor."""
    return np.flatnonzero((pairs.pair[:, 0] > 0) & (pairs.noun[:, 0] >= floor))


def published_features(lemmas: Sequence[str], pairs: Pairs, corpus: Profile) -> Floats:
    """Return one row of `FEATURES` for each pair, all of which must have occurred."""
    frequencies, tokens = corpus_frequencies(corpus)
    rows = []
    for lemma, place, total, rivals in zip(
        lemmas,
        pairs.preposition.tolist(),
        pairs.noun[:, 0].tolist(),
        pairs.rivals.tolist(),
        strict=True,
    ):
        count, seen = rivals[place], list(filter(None, rivals))
        values = measures(count, max(total, count), frequencies[place], tokens, seen)
        suffix, prefix = suffix_of(lemma), prefix_of(lemma)
        rows.append(
            [
                *values,
                values[MEASURES.index("t_score")] > _SIGNIFICANT_T,
                *(other == place for other in range(len(PREPOSITIONS))),
                *(other == suffix for other in SUFFIXES),
                *(other == prefix for other in PARTICLES),
            ]
        )
    return np.array(rows, np.float64).reshape(len(rows), len(FEATURES))
