"""Turn the evidence for pairs into features that mean the same at any corpus size.

Every share is pulled towards its value in the training corpus, so little evidence moves it little.
"""

import math
from dataclasses import dataclass

import numpy as np

from nounwise.models.estimators import ArrayFields, Floats
from nounwise.models.relational import cues
from nounwise.models.relational.derivation import SUFFIXES
from nounwise.models.relational.evidence import NOUN_CUES, PAIR_CUES, Evidence, Pairs, Table
from nounwise.models.relational.leanings import CASE_SCORED, COLUMNS, FRAMES, HEADS, OWN
from nounwise.models.relational.prepositions import PLACES, PREPOSITIONS, TWO_WAY

OWN_LEANING = len(PREPOSITIONS)
"""The column of `relational_features` that holds the noun's leaning to the preposition."""

_SHARE_WEIGHT = 3
_NOUN_WEIGHT = 8
_GROUPED = slice(1, len(PAIR_CUES) - len(cues.DISTANT))
_DISTANT = slice(_GROUPED.stop, None)
_CASES = [PAIR_CUES.index(cue) for cue in cues.PAIR_CASE[:2]]
_FRAME_CUES = [NOUN_CUES.index(cue) for group in cues.FRAME_GROUPS for cue in group]
_OF_NOUNS = slice(1, 1 + len(cues.FRAME))
_OF_VERBS = slice(_OF_NOUNS.stop, None)
_TELLING_RIVALS = [PLACES[word] for word in ("von", "für", "zu", "an", "auf", "über", "durch")]
_TELLING = [*_TELLING_RIVALS[:-1], *map(COLUMNS.index, FRAMES), OWN, HEADS]
_PREPOSITION_COLUMNS = np.eye(len(PREPOSITIONS), dtype=np.float32)
_SUFFIX_COLUMNS = np.eye(len(SUFFIXES) + 1, dtype=np.float32)[
    :, [SUFFIXES.index(suffix) + 1 for suffix in ("ung", "ion", "keit", "heit", "er", "en", "e")]
]


@dataclass(frozen=True)
class Usual(ArrayFields):
    """How often each cue comes with an average noun, pair or relative, as a share of its total."""

    noun: Floats
    pair: Floats
    """By preposition. Totals and distant cues are shares of the noun's total."""
    relatives: Floats
    relative_pairs: Floats

    @classmethod
    def of(cls, evidence: Evidence) -> "Usual":
        noun, pair = evidence.noun.sum(0) + 1, evidence.pairs.sum(0) + 1
        relatives, relative_pairs = (
            evidence.relatives.sum(0) + 1,
            evidence.relative_pairs.sum(0) + 1,
        )
        pair[:, _GROUPED] /= pair[:, :1] + 1
        pair[:, [0, *range(_DISTANT.start, len(PAIR_CUES))]] /= noun[0]
        relative_pairs[:, :, 1:] /= relative_pairs[:, :, :1] + 1
        relative_pairs[:, :, 0] /= relatives[:, 0]
        return cls(noun / noun[0], pair, relatives / relatives[:, :1], relative_pairs)


def behaviour(nouns: Evidence, usual: Usual) -> Table:
    """Say how much more often than usual each noun shows each preposition and each cue."""
    total = nouns.noun[:, :1]
    return _columns(
        _surprise(nouns.rivals, total * usual.pair[:, 0]),
        _surprise(nouns.noun[:, 1:], total * _has_context(nouns.noun) * usual.noun[1:]),
    )


def noun_features(nouns: Evidence | Pairs, leanings: Table, usual: Usual) -> Table:
    """Describe nouns by their own phrases, their relatives', their form and their meaning."""
    noun, relatives = nouns.noun, nouns.relatives
    context = _has_context(noun)
    total, totals = noun[:, :1] * context, relatives[:, :, :1] * context[:, :, None]
    return _columns(
        np.log1p(noun[:, 0]),
        context,
        _lift(noun[:, 1:], total, usual.noun[1:], _NOUN_WEIGHT),
        _surprise(noun[:, _FRAME_CUES], total * usual.noun[_FRAME_CUES]),
        _surprise(nouns.rivals[:, _TELLING_RIVALS], noun[:, :1] * usual.pair[_TELLING_RIVALS, 0]),
        np.log1p(relatives[:, :, 0]),
        _surprise(relatives[:, :, _OF_NOUNS], totals * usual.relatives[:, _OF_NOUNS]),
        _lift(relatives[:, 2:, _OF_VERBS], totals[:, 2:], usual.relatives[2:, _OF_VERBS], 8),
        np.minimum(nouns.form[:, 1:], 1),
        _SUFFIX_COLUMNS[nouns.form[:, 0].astype(int)],
        leanings[:, _TELLING],
    )


def relational_features(pairs: Pairs, described: Table, leanings: Table, usual: Usual) -> Table:
    """Join what `noun_features` gave for each pair's noun to the pair's own features."""
    return _columns(
        _PREPOSITION_COLUMNS[pairs.preposition],
        leanings[np.arange(len(leanings)), pairs.preposition],
        _PREPOSITION_COLUMNS[pairs.preposition, : len(TWO_WAY)] * _case_balance(pairs),
        _pair_features(pairs, usual),
        described,
    )


def case_features(pairs: Pairs, leanings: Table) -> Table:
    """Describe pairs that have a two-way preposition, for the case of their complement."""
    prepositions = _PREPOSITION_COLUMNS[pairs.preposition][:, : len(TWO_WAY)]
    scored = prepositions[:, [PLACES[word] for word in CASE_SCORED]]
    own, related = pairs.pair[:, _CASES], pairs.relative_pairs[:, :, -2:]
    odds = _columns(_surprise(own[:, 1], own[:, 0]), _surprise(related[:, :, 1], related[:, :, 0]))
    share = _case_balance(pairs)
    return _columns(
        4 * prepositions,
        odds,
        4 * share,
        4 * share * scored,
        6 * leanings[:, OWN - len(CASE_SCORED) : OWN] * scored,
    )


def accusative_share(pairs: Pairs, usual: Usual) -> Floats:
    """Return the smoothed share of accusatives among the phrases that showed their case."""
    expected = usual.pair[pairs.preposition][:, _CASES]
    cases = pairs.pair[:, _CASES] + expected / expected.sum(1, keepdims=True)
    return np.asarray(cases[:, 1] / cases.sum(1))


def _pair_features(pairs: Pairs, usual: Usual) -> Table:
    expected = usual.pair[pairs.preposition]
    noun, pair, context = pairs.noun[:, :1], pairs.pair[:, :1], _has_context(pairs.noun)
    rate = expected[:, :1]
    grouped = pairs.pair[:, _GROUPED]
    shares = _lift(grouped, pair * context, expected[:, _GROUPED], _SHARE_WEIGHT)
    # How the pair's rate changes with the noun's own phrase: a complement stays, a chance goes.
    shared = sum(map(len, cues.SHARED_GROUPS))
    within = _surprise(grouped[:, :shared], pairs.noun[:, 1 : 1 + shared] * rate)
    distant = _surprise(pairs.pair[:, _DISTANT], noun * context * expected[:, _DISTANT])
    others = pairs.rivals.sum(1, keepdims=True) - pair
    expected = usual.relative_pairs[pairs.preposition]
    related, totals = pairs.relative_pairs, pairs.relatives[:, :, 0]
    return _columns(
        np.log(rate),
        np.log1p(pair),
        _surprise(pair, noun * rate),
        (pair + _NOUN_WEIGHT * rate) / (noun + _NOUN_WEIGHT),
        (pair + 0.2) / (pair + others + 2),
        (pair + 0.2) / (pairs.rivals.max(1, keepdims=True) + 1),
        (others + 1) / (noun + _NOUN_WEIGHT),
        shares,
        within,
        distant,
        _surprise(related[:, :, 0], totals * expected[:, :, 0]),
        (related[:, :, 0] + _NOUN_WEIGHT * expected[:, :, 0]) / (totals + _NOUN_WEIGHT),
        _lift(related[:, :, 1:], related[:, :, :1] * context[:, :, None], expected[:, :, 1:], 3),
    )


def _case_balance(pairs: Pairs) -> Table:
    """Return a number from -1 for many datives only to 1 for many accusatives only."""
    dative, accusative = pairs.pair[:, _CASES].T
    return np.asarray((accusative - dative) / (accusative + dative + 1))[:, None]


def _has_context(noun: Table) -> Table:
    """Bare pair counts have totals and nothing else."""
    return np.asarray(noun[:, 1:].any(axis=1, keepdims=True), np.float32)


def _lift(counts: Floats, totals: Floats, usual: Floats, weight: float) -> Floats:
    """Return how far each smoothed share lies from the usual one."""
    return np.asarray((counts - totals * usual) / (totals + weight))


def _surprise(observed: Floats, expected: Floats) -> Floats:
    return np.asarray(np.log((observed + 0.5) / (expected + 0.5)))


def _columns(*parts: Floats) -> Table:
    flat = [part.reshape(len(part), math.prod(part.shape[1:])) for part in parts]
    return np.concatenate(flat, axis=1, dtype=np.float32)
