"""The names by which lexicons rule on a noun, and the labels that each name stands for."""

import re
from collections.abc import Iterable

ENGLISH_LABELS = ("countable", "uncountable", "plural_only", "bipartite")
PLURAL = "plural_only_or_bipartite"
FRAMES = ("genitive", "dass_clause", "zu_infinitive")
LABELS = (*ENGLISH_LABELS, PLURAL, "relational", *FRAMES)

_SYNONYMS = {
    "count": "countable",
    "mass": "uncountable",
    "non_relational": "not_relational",
    "complement": "relational",
    "modifier": "not_relational",
}


def name_of(written: str) -> str:
    """Return a column's or a ruling's name as answers spell it.

    >>> [name_of(name) for name in ("Plural only", "dass-clause", "MASS")]
    ['plural_only', 'dass_clause', 'uncountable']
    """
    name = re.sub(r"[\s-]+", "_", written.strip().lower())
    return _SYNONYMS.get(name, name)


def labels_of(names: Iterable[str]) -> dict[str, bool] | None:
    """Return the labels of a noun or pair that has just these classes, or None for other names."""
    given = set(names)
    if given in ({"relational"}, {"not_relational"}):
        return {"relational": "relational" in given}
    if "both" in given:
        given = given - {"both"} | {"countable", "uncountable"}
    if not given or not given <= {*ENGLISH_LABELS, PLURAL}:
        return None
    if PLURAL in given:
        return {name: name in given for name in ("countable", "uncountable", PLURAL)}
    labels = {name: name in given for name in ENGLISH_LABELS}
    return labels | {PLURAL: labels["plural_only"] or labels["bipartite"]}
