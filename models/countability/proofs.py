"""What a text's grammar shows outright.

The networks weigh a few uses against what a word looks like and what it means elsewhere. A verdict
on a text alone must follow the text: one "less cache" shows a mass use, however unusual.
"""

import numpy as np

from nounwise.models.countability.phrases import Marks
from nounwise.models.countability.uses import OCCURRENCES, Uses, cues_like
from nounwise.models.estimators import Floats

_PROVEN, _LIKELY, _UNLIKELY = 0.8, 0.6, 0.4
_LEAST_BARE, _LEAST_PLURAL = 2, 3
_LEAST_AGREEMENTS, _STRAY_SHARE = 10, 0.15

_LEMMA_SIGNS = cues_like(
    "singular head much plain",
    "singular head a plain, singular head one plain, singular head each plain",
    "singular counting before of",
    "* head number plain, * head many plain",
    "singular bare before singular_verb",
    "singular bare after start, singular bare after verb, singular bare after have",
    "singular counting after *, plural head *",
)
_FORM_SIGNS = cues_like(
    "* head much plain",
    "* after pair_of",
    "plural head *, * head these *, * before plural_verb",
    "* head a *, * head one *, * head each *, * head number *, * head figure *, * head this *, "
    "* head much *, * before singular_verb",
)
_AGREEMENT_SIGNS = cues_like(
    "* before plural_verb, * head these plain, * head many plain",
    "* before singular_verb, * head a plain, * head one plain, * head each plain, "
    "* head this plain, * head much plain",
)


def prove_lemmas(probabilities: Floats, uses: Uses, unfamiliar: Marks) -> None:
    """Correct the probabilities of `LEMMA_LABELS` in place."""
    much, single, before_of, counted, subjects, arguments, count_uses = (uses @ _LEMMA_SIGNS).T
    countable, uncountable, _ = probabilities.T
    _raise(uncountable, much > 0, _PROVEN)
    # A mass noun may take "a" before "of": "a wealth of", "a knowledge of".
    _raise(countable, (single > before_of) | (counted > 0), _PROVEN)
    bare = unfamiliar & ((subjects > 0) | (arguments >= _LEAST_BARE))
    _raise(uncountable, bare, _PROVEN)
    never_counted = (bare | unfamiliar & (much > 0)) & (count_uses + counted == 0)
    countable[never_counted] = np.minimum(countable[never_counted], _UNLIKELY)


def prove_forms(probabilities: Floats, own: Uses, singular: Uses, unfamiliar: Marks) -> None:
    """Correct the probabilities of `FORM_LABELS` in place."""
    much, pairs, plurals, singles = (own @ _FORM_SIGNS).T
    own_singular, plural, bipartite = probabilities.T
    no_singular = unfamiliar & (singular @ OCCURRENCES == 0)
    _raise(own_singular, no_singular & (much > 0), _PROVEN)
    paired = no_singular & (pairs > 0)
    _raise(plural, paired, _PROVEN)
    _raise(bipartite, paired, 0.95)
    only_plural = no_singular & (plurals >= _LEAST_PLURAL) & (singles == 0)
    _raise(plural, only_plural, _LIKELY)
    bipartite[only_plural & ~paired] = np.minimum(bipartite[only_plural & ~paired], 0.1)


def prove_unmarked_plurals(probabilities: Floats, own: Uses, uninflected: Marks) -> None:
    """Find the likes of *cattle*, which are too few to learn: never "a cattle" or "cattle is"."""
    plurals, singles = (own @ _AGREEMENT_SIGNS).T
    proven = uninflected & (plurals >= _LEAST_AGREEMENTS) & (singles <= _STRAY_SHARE * plurals)
    _raise(probabilities[:, 1], proven, _PROVEN)


def _raise(probabilities: Floats, where: Marks, floor: float) -> None:
    probabilities[where] = np.maximum(probabilities[where], floor)
