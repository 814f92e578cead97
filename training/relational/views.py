"""Labelled pairs as users' evidence would show them: thin, bare, in a snippet, or not at all."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from nounwise.models.estimators import Floats
from nounwise.models.relational import cues
from nounwise.models.relational.evidence import (
    NOUN_CUES,
    PAIR_CUES,
    RELATIVE_CUES,
    RELATIVE_PAIR_CUES,
    RELATIVES,
    Pairs,
    Table,
)

_HEAD, _FAMILY = RELATIVES.index("head"), RELATIVES.index("family")
_PREDICATES = slice(RELATIVES.index("verb"), None)


def sampled(
    pairs: Pairs, occurrences: Floats, generator: Generator, *, shown: Floats | int = 0
) -> Pairs:
    """Draw some occurrences of each noun. `shown` of them are sure to have the preposition."""
    rows = np.arange(len(occurrences))
    total = np.maximum(pairs.noun[:, 0], pairs.rivals.sum(1))
    drawn = np.minimum(occurrences, total)
    sure = np.minimum(shown, np.minimum(drawn, pairs.pair[:, 0]))
    rivals = _draw(pairs.rivals, total, drawn - sure, generator)
    rivals[rows, pairs.preposition] += sure
    noun = _draw_groups(pairs.noun, cues.NOUN_GROUPS, drawn, generator)
    pair = _draw_groups(pairs.pair, cues.PAIR_GROUPS, rivals[rows, pairs.preposition], generator)
    distant = _thin(pairs.pair[:, pair.shape[1] :], drawn / np.maximum(total, 1), generator)
    return replace(pairs, noun=noun, pair=np.hstack([pair, distant]), rivals=rivals)


def with_thin_relatives(pairs: Pairs, rates: Floats, generator: Generator) -> Pairs:
    relatives = _thin(pairs.relatives, rates, generator)
    related = _thin(pairs.relative_pairs, rates, generator)
    return replace(pairs, relatives=relatives, relative_pairs=related)


def bare(pairs: Pairs) -> Pairs:
    """Keep what bare counts of nouns and pairs would give."""
    names = ("noun", "pair", "relatives", "relative_pairs")
    tables = {name: getattr(pairs, name).copy() for name in names}
    for name, table in tables.items():
        table[..., 1:] = 0
        if name.startswith("relative"):
            table[:, _PREDICATES] = 0
    return replace(pairs, **tables)


def as_compound(whole: Pairs, thin: Pairs) -> Pairs:
    """Make each noun the head of a new compound, which has the thin counts as its own."""
    relatives, related, form = thin.relatives.copy(), thin.relative_pairs.copy(), thin.form.copy()
    relatives[:, _HEAD] = _columns(whole.noun, NOUN_CUES, RELATIVE_CUES)
    related[:, _HEAD] = _columns(whole.pair, PAIR_CUES, RELATIVE_PAIR_CUES)
    form[:, 2] = 1
    return replace(thin, relatives=relatives, relative_pairs=related, form=form)


def as_stranger(pairs: Pairs) -> Pairs:
    """Make each noun a word that nothing is related to."""
    form = pairs.form.copy()
    form[:, 2:] = 0
    return replace(
        pairs, relatives=pairs.relatives * 0, relative_pairs=pairs.relative_pairs * 0, form=form
    )


def _columns(table: Table, names: Sequence[str], wanted: Sequence[str]) -> Table:
    zeros = np.zeros(len(table), np.float32)
    return np.column_stack([table[:, names.index(n)] if n in names else zeros for n in wanted])


def _thin(table: Table, rates: Floats, generator: Generator) -> Table:
    rates = rates.reshape(-1, *[1] * (table.ndim - 1))
    return generator.binomial(table.astype(np.int64), rates).astype(np.float32)


def _draw(counts: Table, totals: Floats, drawn: Floats, generator: Generator) -> Table:
    """Draw from choices that exclude each other, and from the rest that the totals leave."""
    rest = np.maximum(totals - counts.sum(1), 0) + 1e-6
    weights = np.column_stack([counts, rest]).astype(np.float64)
    shares = weights / weights.sum(1, keepdims=True)
    return generator.multinomial(drawn.astype(np.int64), shares)[:, :-1].astype(np.float32)


def _draw_groups(
    table: Table, groups: Sequence[Sequence[str]], drawn: Floats, generator: Generator
) -> Table:
    ends = 1 + np.cumsum([len(group) for group in groups])
    parts = [
        _draw(table[:, end - len(group) : end], table[:, 0], drawn, generator)
        for group, end in zip(groups, ends, strict=True)
    ]
    return np.column_stack([drawn, *parts]).astype(np.float32)
