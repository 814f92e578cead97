"""Labelled pairs as users' evidence would show them: thin, bare, in a snippet, or not at all."""

from collections.abc import Callable, Sequence
from dataclasses import fields, replace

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
from nounwise.models.relational.leanings import HEADS, OWN
from nounwise.models.text import Ids
from nounwise.training.scores import Truths

_HEAD, _FAMILY = RELATIVES.index("head"), RELATIVES.index("family")
_HAS_HEAD = 2
_PREDICATES = slice(RELATIVES.index("verb"), None)

Share = Floats | float
"""The chance, for all pairs or for each, of being shown in a view."""


class Rows:
    """Pairs in several views each.

    `thin` applies to the views with little evidence, and `stray` to snippets and unknown words.
    """

    def __init__(self, pairs: Pairs, generator: Generator, thin: Share, stray: Share) -> None:
        origins, parts, owners = [], [], []
        for share, view, owner in _views(generator, thin, stray):
            rows = np.flatnonzero(generator.random(len(pairs.noun)) < share)
            origins.append(rows)
            parts.append(view(pairs.take(rows)))
            owners.append(np.full(len(rows), owner))
        self._origins, self._owners = np.concatenate(origins), np.concatenate(owners)
        self._pairs = Pairs(
            *(np.concatenate([getattr(part, f.name) for part in parts]) for f in fields(Pairs))
        )

    def take(self, kept: Truths, leanings: Table) -> tuple[Ids, Pairs, Table]:
        """Return the kept pairs' rows: each one's pair, evidence and leanings."""
        rows = np.flatnonzero(kept[self._origins])
        leanings, owners = leanings[self._origins[rows]], self._owners[rows]
        leanings[owners == "nobody"] = 0
        lent = (owners == "head") & (leanings[:, OWN] > 0)
        leanings[lent, OWN], leanings[lent, HEADS] = 0, 1
        return self._origins[rows], self._pairs.take(rows), leanings


def _views(
    generator: Generator, thin: Share, stray: Share
) -> list[tuple[Share, Callable[[Pairs], Pairs], str]]:
    """List each view with its share of the pairs, and whose word vector it has."""

    def between(low: float, high: float, pairs: Pairs) -> Floats:
        return np.exp(generator.uniform(np.log(low), np.log(high), len(pairs.noun)))

    def rare(pairs: Pairs, most: int) -> Pairs:
        shown = generator.integers(2, size=len(pairs.noun))
        return sampled(pairs, np.floor(between(0.5, most, pairs)), generator, shown=shown)

    def rare_word(pairs: Pairs) -> Pairs:
        return _with_thin_relatives(rare(pairs, 100), between(0.003, 1, pairs), generator)

    def snippet(pairs: Pairs) -> Pairs:
        few = sampled(pairs, np.floor(between(1, 6, pairs)), generator, shown=1)
        return _with_thin_relatives(few, np.zeros(len(pairs.noun)), generator)

    def small_corpus(pairs: Pairs) -> Pairs:
        rates = between(0.003, 0.5, pairs)
        fewer = sampled(pairs, np.rint(pairs.noun[:, 0] * rates), generator)
        return _with_thin_relatives(fewer, rates, generator)

    return [
        *[(1.0, lambda pairs: pairs, "own")] * 2,
        (0.4, _bare, "own"),
        (0.6 * thin, small_corpus, "own"),
        (0.2 * thin, lambda pairs: _bare(small_corpus(pairs)), "own"),
        (0.4 * thin, lambda pairs: rare(pairs, 100), "own"),
        (0.4 * thin, lambda pairs: rare(pairs, 3), "own"),
        (0.6 * thin, rare_word, "own"),
        (0.4 * thin, lambda pairs: _as_compound(pairs, rare(pairs, 20)), "head"),
        (0.5 * thin, rare_word, "nobody"),
        (stray * thin, snippet, "own"),
        (0.7 * stray, lambda pairs: _as_stranger(rare(pairs, 100)), "nobody"),
    ]


def sampled(
    pairs: Pairs, occurrences: Floats, generator: Generator, *, shown: Ids | int = 0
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


def _with_thin_relatives(pairs: Pairs, rates: Floats, generator: Generator) -> Pairs:
    relatives = _thin(pairs.relatives, rates, generator)
    related = _thin(pairs.relative_pairs, rates, generator)
    return replace(pairs, relatives=relatives, relative_pairs=related)


def _bare(pairs: Pairs) -> Pairs:
    """Keep what bare counts of nouns and pairs would give."""
    names = ("noun", "pair", "relatives", "relative_pairs")
    tables = {name: getattr(pairs, name).copy() for name in names}
    for name, table in tables.items():
        table[..., 1:] = 0
        if name.startswith("relative"):
            table[:, _PREDICATES] = 0
    return replace(pairs, **tables)


def _as_compound(whole: Pairs, thin: Pairs) -> Pairs:
    """Make each noun the head of a new compound, which has the thin counts as its own."""
    relatives, related, form = thin.relatives.copy(), thin.relative_pairs.copy(), thin.form.copy()
    relatives[:, _HEAD] = _columns(whole.noun, NOUN_CUES, RELATIVE_CUES)
    related[:, _HEAD] = _columns(whole.pair, PAIR_CUES, RELATIVE_PAIR_CUES)
    form[:, _HAS_HEAD] = 1
    return replace(thin, relatives=relatives, relative_pairs=related, form=form)


def _as_stranger(pairs: Pairs) -> Pairs:
    """Make each noun a word that nothing is related to."""
    form = pairs.form.copy()
    form[:, _HAS_HEAD:] = 0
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
