"""Make the examples that teach whether a lemma is countable, uncountable or both."""

from itertools import compress

import numpy as np

from nounwise.models.countability.features import lemma_features
from nounwise.models.countability.model import LEMMA_LABELS
from nounwise.models.countability.uses import OCCURRENCES, UseReader
from nounwise.models.lexicons.rulings import PLURAL
from nounwise.training.countability.labels import WELL_LABELLED, Labels
from nounwise.training.countability.shape_fitting import Column
from nounwise.training.countability.stages import Examples, Target
from nounwise.training.countability.thinning import thin, thinned_sizes, thinning_plan
from nounwise.training.folds import one_in


def lemma_examples(labels: Labels, reader: UseReader) -> Examples:
    words = list(compress(labels.nouns, labels.pooled(PLURAL, labels.nouns)[0] <= 0.5))
    pooled = {label: labels.pooled(label, words) for label in LEMMA_LABELS}
    columns = [
        column
        for shares, weights in (pooled["countable"], pooled["uncountable"])
        for column in (
            Column(shares, weights, 20, "spelling and meaning"),
            Column(shares, np.sqrt(weights), 6, "spelling"),
        )
    ]
    # A noun of several words has only its head's vector, and would blur the head's own labels.
    single = np.array([" " not in word for word in words])
    columns += [
        Column(shares, weights * single, 5, "vectors") for shares, weights in pooled.values()
    ]
    uses = reader.families(words)
    totals = uses @ OCCURRENCES
    trusted = np.maximum(pooled["countable"][1], pooled["uncountable"][1]) > WELL_LABELLED
    # The many rare words that only one weak lexicon has would swamp the rest.
    sampled = one_in(words, np.where(single, 12, 3))
    whole = np.flatnonzero(trusted | single & (totals >= 3) | sampled)
    thinned, subjects, emphasis = thinning_plan(whole, totals * (trusted & single))
    generator = np.random.default_rng(0)
    features = [lemma_features(uses[whole])] + [
        lemma_features(thin(uses[thinned], sizes, generator))
        for sizes in thinned_sizes(totals[thinned], generator)
    ]
    targets = {label: Target.of(*pooled[label], subjects, emphasis) for label in LEMMA_LABELS}
    targets["mostly_mass"] = targets["mostly_mass"]._replace(hidden=8, penalty=3)
    return Examples(words, columns, subjects, np.vstack(features), targets)
