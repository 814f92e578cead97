"""German's side of counting and bundling."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from nounwise.models.counts import ALONE, CORPUS, Counts
from nounwise.models.errors import NounwiseError
from nounwise.models.lexicons.entry import Entry
from nounwise.models.relational import cues
from nounwise.models.relational.evidence import Noun, with_families
from nounwise.models.relational.leanings import FRAMES
from nounwise.models.relational.model import Model
from nounwise.models.relational.morphology import Dictionary, fast_dictionary, frugal_dictionary
from nounwise.models.relational.phrases import Phrases
from nounwise.models.relational.prepositions import TWO_WAY, find_preposition
from nounwise.models.relational.records import make_records
from nounwise.models.text import Ids, Text

CUE_VERSION = 1

_MOST_NOUNS = 100_000
_MOST_PREDICATES = 15_000
_WORDS_WORTH_THE_FAST_TABLE = 3000


def count(text: Text) -> Counts:
    return cues.count(text, dictionary_for(text.words))


def nouns(text: Text) -> tuple[Ids, list[str]]:
    phrases = Phrases(text, dictionary_for(text.words))
    return phrases.nouns, [phrases.lemmas[i] for i in text.ids[phrases.nouns].tolist()]


def prune(counts: Counts) -> Counts:
    """Keep the most frequent nouns and predicates, and add up each head's compounds afresh."""
    totals = word_totals(counts)
    kept = np.array([word == CORPUS for word in counts.words], bool)
    for is_kind, most in ((is_noun, _MOST_NOUNS), (is_predicate, _MOST_PREDICATES)):
        places = np.flatnonzero(list(map(is_kind, counts.words)))
        kept[places[np.argsort(-totals[places], kind="stable")[:most]]] = True
    counts = counts.where(kept[counts.columns()[0]])
    return with_families(counts, dictionary_for(counts.words))


def answers(
    counts: Counts, model_folder: Path, overrides: Sequence[Entry]
) -> Iterator[tuple[str, Any]]:
    """Yield each noun's record under its lemma in lower case, and that key under its forms."""
    dictionary = dictionary_for(counts.words)
    by_key = {lemma.lower(): lemma for lemma in reversed(nouns_by_frequency(counts))}
    rulings: dict[str, dict[str, bool]] = {}
    for entry in overrides:
        lemma = by_key.get(entry.noun.lower()) or dictionary.noun_lemma(entry.noun)
        lemma = by_key.setdefault(lemma.lower(), lemma)
        rulings.setdefault(lemma, {}).update(_rulings(entry))
    analysed = [Noun.analyse(lemma, dictionary) for lemma in sorted(by_key.values())]
    for record in make_records(analysed, Model.load(model_folder), counts):
        yield record.lemma.lower(), list(record._replace(rulings=rulings.get(record.lemma, {})))
    forms = {
        form.lower(): lemma.lower()
        for lemma in sorted(by_key.values())
        for form in dictionary.inflections(lemma)
    }
    yield from ((form, key) for form, key in forms.items() if form not in by_key)


def dictionary_for(words: Sequence[str]) -> Dictionary:
    """Choose between two tables that give the same results."""
    return fast_dictionary() if len(words) >= _WORDS_WORTH_THE_FAST_TABLE else frugal_dictionary()


def word_totals(counts: Counts) -> Ids:
    """Return how often each of `counts.words` occurred."""
    rows = _total_rows(counts, of_pairs=False)
    totals = np.zeros(len(counts.words), np.int64)
    totals[counts.columns()[0][rows]] = counts.values[rows]
    return totals


def pair_rows(counts: Counts) -> Ids:
    """Return the rows that hold how often a noun had a preposition right after it."""
    rows = _total_rows(counts, of_pairs=True)
    of_noun = np.array(list(map(is_noun, counts.words)), bool)
    return rows.compress(of_noun[counts.columns()[0][rows]])


def _total_rows(counts: Counts, *, of_pairs: bool) -> Ids:
    _, partners, cue_ids = counts.columns()
    is_total = np.array([cue == cues.TOTAL for cue in counts.cues], bool)
    is_partner = np.array([word != ALONE for word in counts.words], bool)
    return np.flatnonzero(is_total[cue_ids] & (is_partner[partners] == of_pairs))


def nouns_by_frequency(counts: Counts) -> list[str]:
    order = np.argsort(-word_totals(counts), kind="stable").tolist()
    return list(filter(is_noun, map(counts.words.__getitem__, order)))


def is_noun(word: str) -> bool:
    return word[:1].isupper()


def is_predicate(word: str) -> bool:
    return word[:1].islower()


def _rulings(entry: Entry) -> dict[str, bool]:
    rulings = {frame: entry.labels[frame] for frame in FRAMES if frame in entry.labels}
    if not entry.preposition:
        return rulings
    preposition = find_preposition(entry.preposition)
    if preposition is None:
        raise NounwiseError(
            f"the override on line {entry.line} has the unknown preposition "
            f"{entry.preposition!r}; correct or remove it"
        )
    if "relational" in entry.labels:
        rulings[preposition] = entry.labels["relational"]
    case = entry.details.get("case", "").lower()
    if preposition in TWO_WAY and case in ("accusative", "dative"):
        rulings[f"{preposition} accusative"] = case == "accusative"
    return rulings
