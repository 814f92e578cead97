"""Make the examples that teach whether a lemma is countable, uncountable or both."""

from collections.abc import Mapping
from itertools import compress, islice

import numpy as np

from nounwise.models.countability.features import lemma_features
from nounwise.models.countability.model import LEMMA_LABELS
from nounwise.models.countability.uses import OCCURRENCES, UseReader
from nounwise.models.estimators import Floats
from nounwise.models.lexicons.rulings import PLURAL
from nounwise.training.countability.labels import WELL_LABELLED, Labels, folds_of_nouns
from nounwise.training.countability.shape_fitting import Column
from nounwise.training.countability.stages import Examples, Target
from nounwise.training.countability.thinning import thin, thinned_sizes, thinning_plan
from nounwise.training.folds import one_in
from nounwise.training.scores import Truths

# With this in front, a word keeps its ending and is in no table. Well-labelled nouns all have
# senses and a vector, so only their disguises teach how far to trust the uses of a new word.
_DISGUISE = "zq"
_DISGUISED_ROUNDS, _MOST_DISGUISED_USES = 2, 30


def lemma_examples(labels: Labels, reader: UseReader) -> Examples:
    words = list(compress(labels.nouns, labels.pooled(PLURAL, labels.nouns)[0] <= 0.5))
    pooled = {label: labels.pooled(label, words) for label in LEMMA_LABELS}
    single = np.array([" " not in word for word in words])
    uses = reader.families(words)
    totals = uses @ OCCURRENCES
    trusted = np.maximum(pooled["countable"][1], pooled["uncountable"][1]) > WELL_LABELLED
    # The many rare words that only one weak lexicon has would swamp the rest.
    sampled = one_in(words, np.where(single, 12, 3))
    whole = np.flatnonzero(trusted | single & (totals >= 3) | sampled)
    thinned, subjects, emphasis = thinning_plan(whole, totals * (trusted & single))
    generator = np.random.default_rng(0)
    few = np.minimum(totals[thinned], _MOST_DISGUISED_USES)
    rounds = [
        *thinned_sizes(totals[thinned], generator),
        *islice(thinned_sizes(few, generator), _DISGUISED_ROUNDS),
    ]
    features = [lemma_features(uses[whole])] + [
        lemma_features(thin(uses[thinned], sizes, generator)) for sizes in rounds
    ]

    origins = np.append(np.arange(len(words)), thinned)
    disguises = np.tile(np.arange(len(words), len(origins)), _DISGUISED_ROUNDS)
    subjects = np.append(subjects, disguises)
    emphasis = np.append(emphasis, np.ones_like(disguises))
    targets = {
        label: Target.of(*pooled[label], origins[subjects], emphasis)._replace(networks=3)
        for label in LEMMA_LABELS
    }
    targets["mostly_mass"] = targets["mostly_mass"]._replace(hidden=8, penalty=3)
    return Examples(
        words + [_DISGUISE + words[place] for place in thinned],
        folds_of_nouns(words)[origins],
        [column.with_unlabelled(len(thinned)) for column in _columns(pooled, single)],
        subjects,
        np.vstack(features),
        targets,
    )


def _columns(pooled: Mapping[str, tuple[Floats, Floats]], single: Truths) -> list[Column]:
    columns = [
        column
        for shares, weights in (pooled["countable"], pooled["uncountable"])
        for column in (
            Column(shares, weights, 20, "spelling and meaning"),
            Column(shares, np.sqrt(weights), 6, "spelling"),
        )
    ]
    # A noun of several words has only its head's vector, and would blur the head's own labels.
    return columns + [
        Column(shares, weights * single, 1, "vectors") for shares, weights in pooled.values()
    ]
