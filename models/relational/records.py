"""All that answers need to know of one noun, in the form that a bundle stores."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nounwise.models.answers import Backoff
from nounwise.models.counts import CORPUS, Profile, Statistics
from nounwise.models.estimators import Floats
from nounwise.models.relational.evidence import Evidence, Noun
from nounwise.models.relational.model import Model

_FEW_OCCURRENCES = 10
_NOUNS_A_BLOCK = 128


class Record(NamedTuple):
    """Probabilities are whole percentages. Lists follow `PREPOSITIONS`, `TWO_WAY` and `FRAMES`."""

    lemma: str
    total: int
    pairs: list[int]
    relational: list[int]
    accusative: list[int]
    """1 for accusative and 0 for dative."""
    frames: list[int]
    backoff: Backoff | None
    rulings: dict[str, bool]
    """The user's overrides, by preposition, by frame, and by preposition + " accusative"."""


def make_records(
    nouns: Sequence[Noun],
    model: Model,
    stored: Statistics,
    own: Sequence[Profile] | None = None,
    alone: Sequence[bool] = (),
) -> list[Record]:
    """Judge nouns by their stored counts, or by `own`. Those `alone` get no relatives' counts."""
    corpus = stored.profile(CORPUS)
    records = []
    for start in range(0, len(nouns), _NOUNS_A_BLOCK):
        block = slice(start, start + _NOUNS_A_BLOCK)
        evidence = Evidence.gather(nouns[block], stored, own and own[block])
        for table in (evidence.relatives, evidence.relative_pairs):
            table[np.flatnonzero(alone[block])] = 0
        judged = model.judge(nouns[block], evidence, corpus)
        records += [
            Record(noun.lemma, total, pairs, relational, cases, frames, _backoff(noun, total), {})
            for noun, total, pairs, relational, cases, frames in zip(
                nouns[block],
                evidence.noun[:, 0].astype(int).tolist(),
                evidence.rivals.astype(int).tolist(),
                _percentages(judged.relational),
                (judged.accusative > 0.5).astype(int).tolist(),
                _percentages(judged.frames),
                strict=True,
            )
        ]
    return records


def _percentages(probabilities: Floats) -> list[list[int]]:
    rounded: list[list[int]] = np.rint(100 * probabilities).astype(int).tolist()
    return rounded


def _backoff(noun: Noun, total: int) -> Backoff | None:
    if total >= _FEW_OCCURRENCES:
        return None
    return "head" if noun.head else "word_shape"
