"""Find the expressions in which an English noun is not counted as it is elsewhere."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
from scipy.special import rel_entr

from nounwise.models.answers import NounClass
from nounwise.models.countability.cues import COMPOUND_CUES, OBJECT_CUES
from nounwise.models.countability.explanations import plural_of
from nounwise.models.countability.judge import load_judge
from nounwise.models.countability.morphology import lemma_of
from nounwise.models.countability.ontology import ontology
from nounwise.models.countability.uses import UseReader, cues_like
from nounwise.models.countability.verdicts import verdicts_of
from nounwise.models.counts import Counts
from nounwise.models.estimators import Floats
from nounwise.models.lexicons.entry import Entry
from nounwise.models.text import Ids, intern
from nounwise.training.report import Table

Row = tuple[float, list[Any]]
"""A score and the other cells."""

_LEAST_BARE, _LEAST_COMPOUNDS = 3, 10
_UNUSUAL = 0.8
_TIME_FIELD = 28
# The score that chance reaches once in a thousand times.
_LEAST_SCORE = 10.83
# Any count noun is bare after these: "kind of dog", "as captain", "per day".
_BARE_ANYWAY = ("of", "as", "per")
_SINGULARS = cues_like("singular head none plain", "singular head * plain")

# For each class: the cues that speak for it, those against, and the share that makes it sure.
_SIGNS = {
    "plural_only": (["plural"], ["singular"], 0.97),
    "uncountable": (["singular bare"], ["plural", "singular counting"], 0.95),
    "countable": (["plural", "singular counting"], ["singular bare"], 0.8),
}


def mine(
    counts: Counts,
    model_folder: Path,
    *,
    known: Sequence[Entry] = (),
    kind: Literal["pps", "multiwords"] = "pps",
) -> Table:
    """List determinerless PPs, or two-word nouns that are unlike their heads, best first."""
    table = (_determinerless if kind == "pps" else _multiwords)(counts, model_folder)
    listed = {entry.noun.lower() for entry in known}
    return Table(table.title, table.columns, [row for row in table.rows if row[0] not in listed])


def _determinerless(counts: Counts, model_folder: Path) -> Table:
    nouns, prepositions, uses = _pairs(counts, OBJECT_CUES)
    kept = np.flatnonzero(uses[:, 0] >= np.maximum(uses[:, 1], _LEAST_BARE))
    words = [counts.words[noun] for noun in nouns[kept].tolist()]
    distinct = sorted(set(words))
    classes = _classes(distinct, counts, model_folder)
    singulars = dict(zip(distinct, UseReader(counts).forms(distinct) @ _SINGULARS, strict=True))
    rows: list[Row] = []
    for noun, partner, (bare, determined) in zip(
        words, prepositions[kept], uses[kept], strict=True
    ):
        all_bare, total = singulars[noun].tolist()
        usual = float(_share(all_bare - bare, total - all_bare - determined))
        preposition = counts.words[partner]
        if "countable" in classes[noun] and usual < 0.5 and preposition not in _BARE_ANYWAY:
            cells = [f"{preposition} {noun}", int(bare), int(determined), round(usual, 2)]
            rows.append((float(_surprise(bare, determined, usual)), cells))
    return _ranked("Determinerless PPs", ["phrase", "bare", "determined", "bare_elsewhere"], rows)


def _multiwords(counts: Counts, model_folder: Path) -> Table:
    forms, partners, form_uses = _pairs(counts, COMPOUND_CUES)
    inflected = form_uses[:, _cues("plural")].any(axis=1)
    singulars = {form: lemma_of(counts.words[form]) for form in set(forms[inflected].tolist())}
    names = (singulars.get(form) or counts.words[form] for form in forms.tolist())
    lemmas, form_lemmas = intern(names, first="")
    heads, modifiers, uses = _add_rows(form_lemmas, partners, form_uses)
    found = []
    for name, (pro, contra, least) in _SIGNS.items():
        yes, no = uses[:, _cues(*pro)].sum(axis=1), uses[:, _cues(*contra)].sum(axis=1)
        by_head, by_modifier = (
            _share(np.bincount(ids, yes)[ids] - yes, np.bincount(ids, no)[ids] - no)
            for ids in (heads, modifiers)
        )
        # "Various" makes any noun plural, so the pair must be unlike both of its words.
        scores = _surprise(yes, no, np.maximum(by_head, by_modifier))
        sure = (yes >= np.maximum(least * (yes + no), _LEAST_COMPOUNDS)) & (by_head < _UNUSUAL)
        for row in np.flatnonzero(sure & (scores >= _LEAST_SCORE)).tolist():
            found.append((name, row, int(yes[row]), int(no[row]), float(by_head[row]), scores[row]))
    classes = _classes(sorted({lemmas[heads[item[1]]] for item in found}), counts, model_folder)
    reader = UseReader(counts)
    rows: list[Row] = []
    for name, row, yes_count, no_count, usual, score in found:
        head = lemmas[heads[row]]
        form = plural_of(head, ["countable"], reader) if name == "plural_only" else head
        # Phrases of time have a grammar of their own: "last week", "recent years".
        is_time = _TIME_FIELD in map(ontology().field, ontology().senses(head)[:1])
        if classes[head] != [name] and not is_time:
            noun = f"{counts.words[modifiers[row]]} {form}"
            cells = [noun, name, " ".join(classes[head]), yes_count, no_count, round(usual, 2)]
            rows.append((float(score), cells))
    columns = ["noun", "class", "head_classes", "uses_for", "uses_against", "share_for_head"]
    return _ranked("Multiword nouns that are unlike their heads", columns, rows)


def _pairs(counts: Counts, cues: Sequence[str]) -> tuple[Ids, Ids, Floats]:
    """Return each word and partner that show any of the cues, with one column a cue."""
    words, partners, cue_ids = counts.columns()
    columns = np.array([cues.index(cue) if cue in cues else -1 for cue in counts.cues], int)[
        cue_ids
    ]
    kept = columns >= 0
    uses = np.zeros((kept.sum(), len(cues)), np.float32)
    uses[np.arange(len(uses)), columns[kept]] = counts.values[kept]
    return _add_rows(words[kept], partners[kept], uses)


def _add_rows(firsts: Ids, seconds: Ids, rows: Floats) -> tuple[Ids, Ids, Floats]:
    pairs, places = np.unique(firsts << 32 | seconds, return_inverse=True)
    sums = np.column_stack([np.bincount(places, column, len(pairs)) for column in rows.T])
    return pairs >> 32, pairs & 0xFFFFFFFF, sums.astype(float)


def _cues(*starts: str) -> list[bool]:
    return [cue.startswith(starts) for cue in COMPOUND_CUES]


def _classes(nouns: list[str], counts: Counts, model_folder: Path) -> dict[str, list[NounClass]]:
    if not nouns:
        return {}
    verdicts = verdicts_of(load_judge(model_folder).judge(nouns, UseReader(counts)))
    return {noun: verdict["classes"] for noun, verdict in zip(nouns, verdicts, strict=True)}


def _share(yes: Any, no: Any) -> Any:
    return (yes + 1) / (yes + no + 2)


def _surprise(yes: Any, no: Any, usual: Any) -> Any:
    """Return the log-likelihood ratio G² of seeing more than the usual share."""
    total = yes + no
    ratio = 2 * (rel_entr(yes, total * usual) + rel_entr(no, total * (1 - usual)))
    return np.where(yes > total * usual, ratio, 0)


def _ranked(title: str, columns: list[str], rows: list[Row]) -> Table:
    rows.sort(key=lambda row: (-row[0], row[1][0]))
    kept = [[*cells, round(score)] for score, cells in rows if score >= _LEAST_SCORE]
    return Table(title, [*columns, "score"], kept)
