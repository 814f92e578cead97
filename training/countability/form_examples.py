"""Make the examples that teach whether a form is an ordinary plural or a noun of its own."""

from itertools import compress

import numpy as np

from nounwise.models.countability.features import form_features
from nounwise.models.countability.model import FORM_LABELS
from nounwise.models.countability.morphology import lemma_of, plurals_of
from nounwise.models.countability.uses import OCCURRENCES, UseReader, Uses, cues_like
from nounwise.models.estimators import Floats
from nounwise.models.lexicons.rulings import PLURAL
from nounwise.models.text import Ids
from nounwise.training.countability.labels import WELL_LABELLED, Labels, folds_of_nouns
from nounwise.training.countability.shape_fitting import Column
from nounwise.training.countability.stages import Examples, Target
from nounwise.training.countability.thinning import thin, thinned_sizes, thinning_plan
from nounwise.training.folds import one_in
from nounwise.training.scores import Truths

# Some seemingly ordinary plurals have a life of their own that no lexicon here records.
_ORDINARY_WEIGHT = 0.04
_PLAIN_SINGULAR_WEIGHT = 2
_OFTEN_COUNTED = 30
_COUNTED_SINGULARS, _PLURAL_HEADS = cues_like("singular counting after *", "plural head *").T


def form_examples(labels: Labels, reader: UseReader) -> Examples:
    words, is_ordinary = _choose_forms(labels)
    own, singular = reader.forms(words), reader.singulars(words)
    pooled = _rulings(labels, words, is_ordinary, own)
    totals = (own + singular) @ OCCURRENCES
    single = [" " not in word for word in words]
    thinned, subjects, emphasis = thinning_plan(np.arange(len(words)), totals * single)
    generator = np.random.default_rng(0)
    features = [form_features(own, singular)] + [
        form_features(*_thin_both(own[thinned], singular[thinned], sizes, generator))
        for sizes in thinned_sizes(totals[thinned], generator)
    ]
    targets = {
        label: Target.of(*ruling, subjects, emphasis)._replace(hidden=24, penalty=0.1)
        for label, ruling in zip(FORM_LABELS, pooled, strict=True)
    }
    targets["bipartite"] = targets["bipartite"]._replace(hidden=8, penalty=5)
    # Counts cannot tell *eyes* from *arms*, so what is known of a form is kept.
    irregular = [not word.endswith("s") for word in words]
    surely_ordinary = is_ordinary & ((singular @ _COUNTED_SINGULARS >= _OFTEN_COUNTED) | irregular)
    remembered = np.flatnonzero(surely_ordinary | (labels.pooled(PLURAL, words)[1] > 1))
    columns = [Column(*ruling, 5, "spelling and meaning") for ruling in pooled]
    columns += [Column(shares, weights * single, 5, "vectors") for shares, weights in pooled]
    folds = folds_of_nouns(words)
    return Examples(words, folds, columns, subjects, np.vstack(features), targets, remembered)


def _choose_forms(labels: Labels) -> tuple[list[str], Truths]:
    """Return labelled nouns and then the plurals of countable ones, and mark the second kind."""
    nouns = labels.nouns
    countable, weights = labels.pooled("countable", nouns)
    plural, plural_weights = labels.pooled(PLURAL, nouns)
    telling = (plural > 0) | (plural_weights > 2)
    telling |= [lemma_of(noun) != noun or noun.endswith("s") for noun in nouns]
    trusted = weights > WELL_LABELLED
    sampled = one_in(nouns, np.where(trusted, 5, 40))
    listed = list(compress(nouns, telling | sampled))
    singulars = compress(nouns, (trusted | sampled) & (countable > 0.5))
    plurals = {form for noun in singulars if lemma_of(form := plurals_of(noun)[0]) == noun}
    words = listed + sorted(plurals.difference(nouns))
    return words, np.arange(len(words)) >= len(listed)


def _rulings(
    labels: Labels, words: list[str], is_ordinary: Truths, own: Uses
) -> list[tuple[Floats, Floats]]:
    """Return the share of yes and the weight for each of `FORM_LABELS`."""
    inflected = np.array([lemma_of(word) != word for word in words])
    plural, plural_weights = labels.pooled(PLURAL, words)
    plural_weights[is_ordinary] = _ORDINARY_WEIGHT
    looks_plural = [word.endswith("s") for word in words] | (
        5 * own @ _PLURAL_HEADS > own @ OCCURRENCES
    )
    plural_weights[~inflected & ~looks_plural & (plural == 0)] = _PLAIN_SINGULAR_WEIGHT
    countable, uncountable = (
        np.prod(labels.pooled(label, words), axis=0) for label in ("countable", "uncountable")
    )
    # A lexicon that calls a seeming plural countable has often just listed a plural.
    as_singular = inflected * (countable / 3 + uncountable)
    own_weights = as_singular + inflected * (plural * plural_weights + is_ordinary)
    bipartite, bipartite_weights = labels.pooled("bipartite", words)
    return [
        (as_singular / np.maximum(own_weights, 1e-6), own_weights),
        (plural, plural_weights),
        (bipartite, bipartite_weights * (plural > 0.5)),
    ]


def _thin_both(
    own: Uses, singular: Uses, sizes: Ids, generator: np.random.Generator
) -> tuple[Uses, Uses]:
    shares = (own @ OCCURRENCES).astype(float) / ((own + singular) @ OCCURRENCES)
    own_sizes = generator.binomial(sizes, shares.clip(0, 1))
    return thin(own, own_sizes, generator), thin(singular, sizes - own_sizes, generator)
