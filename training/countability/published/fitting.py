"""Fit Baldwin and Bond's four classifiers, or predict with them out of fold.

Labels have one row a noun and one column for each of `CLASSES`: 1, 0, or NaN where unknown.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from nounwise.models.countability.morphology import lemma_of
from nounwise.models.countability.published import features
from nounwise.models.countability.published.clusters import EXTRACTORS, HEAD_NUMBER
from nounwise.models.countability.published.model import CLASSES, PublishedModel
from nounwise.models.counts import Counts
from nounwise.models.errors import NounwiseError
from nounwise.models.estimators import Floats
from nounwise.models.text import Ids
from nounwise.training.countability.labels import folds_of_nouns
from nounwise.training.countability.published.tuning import DISTANCES, run_trials

LEAST_OCCURRENCES = 10
"""The talk's floor. A noun that the parsed sample holds less often is not learned from."""

_MOST_ORDINARY = 1500
_EXTRACTOR_TITLES = ("tag templates", "chunks", "dependency parse")
# The first cluster is the head's number, and featfreq is the third value of its cells.
_PLURAL_RATIO = 2 * len(HEAD_NUMBER.cells) + HEAD_NUMBER.cells.index("plural")


def has_parsed_cues(counts: Counts) -> bool:
    return features.sample_size(counts) > 0


def fit_published(counts: Counts, nouns: Sequence[str], labels: Floats, folder: Path) -> None:
    """Tune each classifier on the concatenated features, and write the model into the folder."""
    folds = folds_of_nouns(nouns)
    rows, labels = _examples(counts, nouns, _with_implied_negatives(nouns, labels), folds)
    classifiers = []
    for column in labels.T:
        known = ~np.isnan(column)
        (trial,) = run_trials(rows[known], column[known], folds[known], {"": slice(None)}).values()
        classifiers.append(trial.fit_best(rows[known]))
    PublishedModel(classifiers, features.sample_size(counts)).save(folder)


def out_of_fold(
    counts: Counts, nouns: Sequence[str], labels: Floats, folds: Ids
) -> dict[str, Floats]:
    """Return vote shares for the plural ratio alone, each extractor, and all three combined."""
    rows, labels = _examples(counts, nouns, labels, folds)
    width = rows.shape[1] // len(EXTRACTORS)
    feature_sets = {
        title: slice(place * width, (place + 1) * width)
        for place, title in enumerate(_EXTRACTOR_TITLES)
    } | {"combined": slice(None)}
    trials = [
        # On one feature, all distances rank the neighbours alike.
        run_trials(
            rows[:, [_PLURAL_RATIO]], column, folds, {"plural ratio": slice(1)}, DISTANCES[:1]
        )
        | run_trials(rows, column, folds, feature_sets)
        for column in labels.T
    ]
    return {
        name: np.column_stack([by_name[name].out_of_fold() for by_name in trials])
        for name in trials[0]
    }


def _with_implied_negatives(nouns: Sequence[str], labels: Floats) -> Floats:
    """Show the plural classifiers ordinary nouns, and the other two plural ones.

    Label files rule on only two classes each, but a served classifier is asked about every noun.
    A lemma that is listed as both kinds (glass, glasses) implies nothing.
    """
    lemmas = np.array([lemma_of(noun) for noun in nouns])
    ordinary, plural = (labels[:, :2] == 1).any(axis=1), (labels[:, 2:] == 1).any(axis=1)
    only_ordinary = np.flatnonzero(ordinary & ~np.isin(lemmas, lemmas[plural]))
    implied = np.zeros(labels.shape, bool)
    implied[only_ordinary[:: 1 + len(only_ordinary) // _MOST_ORDINARY], 2:] = True
    implied[plural & ~np.isin(lemmas, lemmas[ordinary]), :2] = True
    return np.where(implied & np.isnan(labels), 0, labels)


def _examples(
    counts: Counts, nouns: Sequence[str], labels: Floats, folds: Ids
) -> tuple[Floats, Floats]:
    """Return the feature values, and the labels of the nouns that are frequent enough."""
    if not has_parsed_cues(counts):
        raise NounwiseError(
            "The published method needs parsed cues, and these counts have none. "
            "Count the corpus again with --parse 50."
        )
    profiles = [features.profile_of(counts, noun) for noun in nouns]
    frequent = np.array([features.occurrences(each) >= LEAST_OCCURRENCES for each in profiles])
    labels = np.where(frequent[:, None], labels, np.nan)
    for name, column in zip(CLASSES, labels.T, strict=True):
        if len(np.unique(folds[~np.isnan(column)])) < 2:
            raise NounwiseError(
                f"Too few nouns with a label for {name} occur {LEAST_OCCURRENCES} times in the "
                "parsed sample. Count a larger corpus, or raise --parse."
            )
    return features.feature_values(profiles, features.sample_size(counts)), labels
