"""Bond and Vatikiotis-Bateson's method: a noun takes its semantic class's commonest preference.

Their ontology has 2,710 classes and WordNet has thirty times as many, so most of WordNet's hold
no labelled noun. A class that holds too few gives way to the one a level higher.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress

import numpy as np

from nounwise.models.answers import Preference
from nounwise.models.countability.morphology import lemma_of, spellings_of, split_head
from nounwise.models.countability.ontology import ontology
from nounwise.models.text import Ids
from nounwise.training.countability.published.selection import chosen_by_other_folds
from nounwise.training.scores import accuracy

TIE_ORDER: tuple[Preference, ...] = (
    "fully_countable",
    "strongly_countable",
    "weakly_countable",
    "uncountable",
    "plural_only",
)

_LEVELS = 12
_SENSE_LIMITS = (1, 2, 3, None)
_LEAST_MEMBERS = (1, 2, 3, 5, 8)

SemanticClass = tuple[int, frozenset[int]]
"""A level of the tree, and the combination of synsets at that level that a noun falls under."""


def commonest(preferences: Counter[Preference]) -> Preference:
    """Return the most frequent preference. Of two that tie, the more countable wins."""
    return max(TIE_ORDER, key=preferences.__getitem__)


class ClassDefaults:
    """The preferences of each class's members, by their first senses or by all."""

    def __init__(self, examples: Iterable[tuple[str, Preference]], senses: int | None) -> None:
        self._senses = senses
        self._everywhere: Counter[Preference] = Counter()
        self._members: dict[SemanticClass, Counter[Preference]] = defaultdict(Counter)
        for noun, preference in examples:
            self._everywhere[preference] += 1
            for semantic_class in _classes_of(noun, senses):
                self._members[semantic_class][preference] += 1

    def preference(self, noun: str, least_members: int = 1) -> Preference:
        for semantic_class in _classes_of(noun, self._senses):
            members = self._members.get(semantic_class)
            if members and members.total() >= least_members:
                return commonest(members)
        return commonest(self._everywhere)


def out_of_fold_preferences(
    nouns: Sequence[str], preferences: Sequence[Preference], folds: Ids
) -> list[Preference]:
    """Predict each noun from the other folds, with the settings that did best on those."""
    predicted = np.empty((len(_SENSE_LIMITS), len(_LEAST_MEMBERS), len(nouns)), object)
    for fold in np.unique(folds):
        examples = list(compress(zip(nouns, preferences, strict=True), folds != fold))
        for by_members, senses in zip(predicted, _SENSE_LIMITS, strict=True):
            defaults = ClassDefaults(examples, senses)
            for row in np.flatnonzero(folds == fold).tolist():
                by_members[:, row] = [defaults.preference(nouns[row], n) for n in _LEAST_MEMBERS]
    gold = np.array(preferences, object)
    return list(
        chosen_by_other_folds(
            list(np.concatenate(predicted)),
            lambda guesses, rows: accuracy(gold[rows], guesses[rows]),
            folds,
        )
    )


@cache
def _classes_of(noun: str, senses: int | None) -> list[SemanticClass]:
    """Return the noun's classes, narrowest first. A noun that WordNet lacks has none."""
    table = ontology()
    lemma = lemma_of(noun)
    forms = [*spellings_of(noun), *spellings_of(lemma), split_head(lemma)[1]]
    found = next(filter(None, map(table.senses, forms)), [])
    paths = [table.hypernyms(sense)[::-1] for sense in found[:senses]]
    return [
        (level, frozenset(path[: level + 1][-1] for path in paths))
        for level in range(_LEVELS, 0, -1)
        if paths
    ]
