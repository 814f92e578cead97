"""List a corpus's candidate pairs for a lexicographer."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nounwise.models.counts import CORPUS, Counts
from nounwise.models.lexicons.entry import Entry
from nounwise.models.relational import task
from nounwise.models.relational.evidence import Evidence, Noun, with_families
from nounwise.models.relational.model import Model
from nounwise.models.relational.prepositions import CASES, PREPOSITIONS, find_preposition
from nounwise.training.report import Table

_NOUNS_A_BLOCK = 2048


class Candidate(NamedTuple):
    noun: str
    preposition: str
    probability: float
    case: str
    pair_count: int
    noun_count: int


def mine(
    counts: Counts,
    model_folder: Path,
    *,
    known: Sequence[Entry] = (),
    recall: float | None = None,
    precision: float | None = None,
    floor: int = 0,
    by_frequency: bool = False,
) -> Table:
    """Rank the pairs that `known` lacks. A bare word in `known` stands for all its pairs.

    The cut is where the probabilities lead one to expect that recall or precision.
    """
    lemma_of = task.dictionary_for(counts.words).noun_lemma
    left_out = {
        (noun, find_preposition(entry.preposition))
        for entry in known
        if entry.preposition or not entry.labels
        for noun in (entry.noun, lemma_of(entry.noun))
    }
    candidates = [
        candidate
        for candidate in _candidates(counts, Model.load(model_folder), floor)
        if candidate[:2] not in left_out and (candidate.noun, None) not in left_out
    ]
    # Among pairs that are as good as certain, the frequent ones matter most.
    candidates.sort(key=lambda c: (0 if by_frequency else -round(c.probability, 2), -c.pair_count))
    expected = np.cumsum([candidate.probability for candidate in candidates])
    if recall and candidates:
        del candidates[expected.searchsorted(recall * expected[-1]) + 1 :]
    elif precision:
        precise = np.flatnonzero(expected >= precision * np.arange(1, len(expected) + 1))
        del candidates[precise.max(initial=-1) + 1 :]
    return Table("Candidate pairs", Candidate._fields, candidates)


def _candidates(counts: Counts, model: Model, floor: int) -> Iterator[Candidate]:
    dictionary = task.dictionary_for(counts.words)
    paired = np.unique(counts.columns()[0][task.pair_rows(counts)])
    lemmas = [counts.words[i] for i in paired[task.word_totals(counts)[paired] >= floor].tolist()]
    counts = with_families(counts, dictionary)
    for start in range(0, len(lemmas), _NOUNS_A_BLOCK):
        nouns = [Noun.analyse(word, dictionary) for word in lemmas[start : start + _NOUNS_A_BLOCK]]
        evidence = Evidence.gather(nouns, counts)
        judged = model.judge(nouns, evidence, counts.profile(CORPUS), seen_only=True)
        for row, place in np.argwhere(evidence.rivals).tolist():
            preposition = PREPOSITIONS[place]
            yield Candidate(
                nouns[row].lemma,
                preposition,
                float(judged.relational[row, place]),
                CASES[preposition]
                or ("accusative" if judged.accusative[row, place] > 0.5 else "dative"),
                int(evidence.rivals[row, place]),
                int(evidence.noun[row, 0]),
            )
