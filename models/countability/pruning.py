"""Choose the statistics and the answers that a bundle stores."""

import numpy as np

from nounwise.models.countability.cues import CLASSIFIER_CUE, COMPOUND_CUES
from nounwise.models.countability.morphology import lemma_of
from nounwise.models.countability.ontology import ontology
from nounwise.models.countability.published.clusters import PREFIX
from nounwise.models.countability.uses import CUES, OCCURRENCES
from nounwise.models.counts import Counts
from nounwise.models.text import Ids

# Each is a budget, which only a large corpus meets. The most frequent are kept.
_MOST_WORDS = 400_000
_MOST_COMPOUNDS = 250_000
_MOST_ANSWERS = 110_000
_MOST_COMPOUND_ANSWERS = 10_000
_NOUN_CUES = {cue for cue, counted in zip(CUES, OCCURRENCES, strict=True) if counted}
# A word that is a name this many times as often as a noun is a name that was mistagged.
_NAME_RATIO = 10


def prune(counts: Counts) -> Counts:
    words, partners, cues = counts.columns()
    nouns = noun_occurrences(counts)
    kept = _most_frequent(nouns, _MOST_WORDS)[words]
    kept &= np.isin(counts.cues, [*CUES, CLASSIFIER_CUE])[cues]
    compound_rows = np.flatnonzero(kept & np.isin(counts.cues, COMPOUND_CUES)[cues])
    _, pairs = np.unique((words * len(counts.words) + partners)[compound_rows], return_inverse=True)
    totals = np.bincount(pairs, counts.values[compound_rows]).astype(np.int64)
    kept[compound_rows] = _most_frequent(totals, _MOST_COMPOUNDS)[pairs]
    # The published method reads the parsed cues, and only evaluation our own among them.
    parsed = [cue.startswith(PREFIX) and ":surface:" not in cue for cue in counts.cues]
    return counts.where(kept | np.array(parsed, bool)[cues])


def forms_to_answer(counts: Counts) -> list[str]:
    """Return the forms whose answers are stored. Those of rarer ones are computed when asked."""
    words, partners, cues = counts.columns()
    nouns = noun_occurrences(counts)
    forms = [counts.words[place] for place in np.flatnonzero(_most_frequent(nouns, _MOST_ANSWERS))]
    rows = np.isin(counts.cues, COMPOUND_CUES)[cues]
    size = len(counts.words)
    pairs, places = np.unique((words * size + partners)[rows], return_inverse=True)
    frequent = _most_frequent(np.bincount(places, counts.values[rows]), _MOST_COMPOUND_ANSWERS)
    for pair, is_frequent in zip(pairs.tolist(), frequent.tolist(), strict=True):
        compound = f"{counts.words[pair % size]} {counts.words[pair // size]}"
        if is_frequent or compound in ontology().nouns:
            forms.append(compound)
    return sorted({*forms, *map(lemma_of, forms)})


def noun_occurrences(counts: Counts) -> Ids:
    """Return how often each of `counts.words` was a noun, or 0 where it is really a name."""
    nouns, names = (_totals(counts, cues) for cues in (_NOUN_CUES, {"name"}))
    known = np.array([word in ontology().nouns for word in counts.words], bool)
    return np.where(known | (names <= _NAME_RATIO * nouns), nouns, 0)


def _totals(counts: Counts, names: set[str]) -> Ids:
    words, _, cues = counts.columns()
    rows = np.array([cue in names for cue in counts.cues], bool)[cues]
    return np.bincount(words[rows], counts.values[rows], len(counts.words)).astype(np.int64)


def _most_frequent(totals: np.ndarray, most: int) -> np.ndarray:
    """Mark at most that many totals above 0, keeping or dropping equal ones together."""
    floor = np.sort(totals)[-most - 1] if len(totals) > most else 0
    return np.asarray(totals > floor)
