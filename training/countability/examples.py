"""Make the examples that our model's two stages learn from."""

from collections.abc import Iterator
from itertools import compress

import numpy as np

from nounwise.models.countability.features import form_features, lemma_features
from nounwise.models.countability.model import FORM_LABELS, LEMMA_LABELS
from nounwise.models.countability.morphology import lemma_of, plurals_of
from nounwise.models.countability.uses import OCCURRENCES, UseReader, Uses, cues_like
from nounwise.models.estimators import Floats
from nounwise.models.lexicons.rulings import PLURAL
from nounwise.models.text import Ids
from nounwise.training.countability.labels import Labels
from nounwise.training.countability.shape_fitting import Column
from nounwise.training.countability.stages import Examples, Target
from nounwise.training.countability.thinning import thin
from nounwise.training.folds import stable_hash

_THINNINGS = 5
_MOST_THINNED = 300
_WELL_LABELLED = 0.9
_MOST_WEIGHT = 6
_WHOLE_WEIGHT = 3
_ORDINARY_WEIGHT = 0.1
_OFTEN_COUNTED = 50
_COUNTED_SINGULARS = cues_like("singular counting after *")[:, 0]


def lemma_examples(labels: Labels, reader: UseReader) -> Examples:
    nouns = labels.nouns
    plural, _ = labels.pooled(PLURAL, nouns)
    words = [noun for noun, share in zip(nouns, plural, strict=True) if share <= 0.5]
    pooled = {label: labels.pooled(label, words) for label in LEMMA_LABELS}
    columns = [
        column
        for shares, weights in (pooled["countable"], pooled["uncountable"])
        for column in (
            Column(shares, weights, penalty=20),
            Column(shares, np.sqrt(weights), penalty=6, spelling_only=True),
        )
    ]
    uses = reader.families(words)
    totals = uses @ OCCURRENCES
    trusted = np.maximum(pooled["countable"][1], pooled["uncountable"][1]) > _WELL_LABELLED
    single = np.array([" " not in word for word in words])
    # The many rare words that only one weak lexicon has would swamp the rest.
    whole = np.flatnonzero(
        trusted | single & (totals >= 3) | _one_in(words, np.where(single, 12, 3))
    )
    thinned = np.flatnonzero(trusted & single & (totals >= 5))
    subjects = np.concatenate([whole, *[thinned] * _THINNINGS])
    features = [lemma_features(uses[whole])]
    generator = np.random.default_rng(0)
    features += [
        lemma_features(thin(uses[thinned], sizes, generator))
        for sizes in _thinned_sizes(totals[thinned], generator)
    ]
    emphasis = np.where(np.arange(len(subjects)) < len(whole), _WHOLE_WEIGHT, 1)
    targets = {label: _target(*pooled[label], subjects, emphasis) for label in LEMMA_LABELS}
    targets["mostly_mass"] = targets["mostly_mass"]._replace(hidden=8, penalty=3)
    return Examples(words, columns, subjects, np.vstack(features), targets)


def form_examples(labels: Labels, reader: UseReader) -> Examples:
    """The forms are labelled ones, and the ordinary plurals of countable nouns."""
    nouns = labels.nouns
    countable, weights = labels.pooled("countable", nouns)
    ruled_plural = labels.pooled(PLURAL, nouns)[0] > 0
    telling = ruled_plural | [lemma_of(noun) != noun or noun.endswith("s") for noun in nouns]
    telling |= ~np.isnan(labels.column("plural_classes", PLURAL, nouns))
    trusted = weights > _WELL_LABELLED
    sampled = _one_in(nouns, np.where(trusted, 5, 40))
    listed = list(compress(nouns, telling | sampled))
    singulars = compress(nouns, (trusted | sampled) & (countable > 0.5))
    ordinary = sorted(
        {
            plural for noun in singulars if lemma_of(plural := plurals_of(noun)[0]) == noun
        }.difference(nouns)
    )
    words = listed + ordinary
    is_ordinary = np.arange(len(words)) >= len(listed)
    inflected = np.array([lemma_of(word) != word for word in words])

    plural, plural_weights = labels.pooled(PLURAL, words)
    # Some of these have a life of their own that no lexicon here records, so they weigh little.
    plural_weights[is_ordinary] = _ORDINARY_WEIGHT
    yes = [np.prod(labels.pooled(label, words), axis=0) for label in ("countable", "uncountable")]
    # A lexicon that calls a seeming plural countable has often just listed a plural.
    singular_weights = inflected * np.minimum(yes[0] / 3 + yes[1], _MOST_WEIGHT)
    not_singular_weights = inflected * (plural * plural_weights + is_ordinary)
    own_weights = singular_weights + not_singular_weights
    bipartite, bipartite_weights = labels.pooled("bipartite", words)
    pooled = [
        (singular_weights / np.maximum(own_weights, 1e-6), own_weights),
        (plural, plural_weights),
        (bipartite, bipartite_weights * (plural > 0.5)),
    ]
    columns = [Column(shares, weights, penalty=5) for shares, weights in pooled]

    own, singular = reader.forms(words), reader.singulars(words)
    totals = (own + singular) @ OCCURRENCES
    thinned = np.flatnonzero((totals >= 5) & [" " not in word for word in words])
    subjects = np.concatenate([np.arange(len(words)), *[thinned] * _THINNINGS])
    generator = np.random.default_rng(0)
    features = [form_features(own, singular)] + [
        form_features(*_thin_both(own[thinned], singular[thinned], sizes, generator))
        for sizes in _thinned_sizes(totals[thinned], generator)
    ]
    emphasis = np.where(np.arange(len(subjects)) < len(words), _WHOLE_WEIGHT, 1)
    targets = {
        label: _target(*ruling, subjects, emphasis)._replace(hidden=24, penalty=0.1)
        for label, ruling in zip(FORM_LABELS, pooled, strict=True)
    }
    targets["bipartite"] = targets["bipartite"]._replace(hidden=8, penalty=5)
    # Counts cannot tell *eyes* from *arms*, so what is known of a form is kept.
    surely_ordinary = is_ordinary & (
        (singular @ _COUNTED_SINGULARS >= _OFTEN_COUNTED) | [word[-1] != "s" for word in words]
    )
    remembered = np.flatnonzero(surely_ordinary | (plural_weights > 1))
    return Examples(words, columns, subjects, np.vstack(features), targets, remembered)


def _target(shares: Floats, weights: Floats, subjects: Ids, emphasis: Ids) -> Target:
    """Take the side with more weight, and count it by its lead."""
    lead = np.minimum(weights, _MOST_WEIGHT) * np.abs(2 * shares - 1)
    return Target(shares[subjects] > 0.5, lead[subjects] * emphasis)


def _one_in(words: list[str], rates: Ids) -> np.ndarray:
    return np.asarray(np.fromiter(map(stable_hash, words), np.int64) // 10 % rates == 0)


def _thinned_sizes(totals: Floats, generator: np.random.Generator) -> Iterator[Ids]:
    """Yield sizes that are spread evenly over the orders of magnitude, from 0 upwards."""
    for _ in range(_THINNINGS):
        exponents = generator.uniform(-0.5, np.log(np.minimum(totals, _MOST_THINNED)))
        yield np.exp(exponents).astype(np.int64)


def _thin_both(
    own: Uses, singular: Uses, sizes: Ids, generator: np.random.Generator
) -> tuple[Uses, Uses]:
    shares = (own @ OCCURRENCES).astype(float) / ((own + singular) @ OCCURRENCES)
    own_sizes = generator.binomial(sizes, shares.clip(0, 1))
    return thin(own, own_sizes, generator), thin(singular, sizes - own_sizes, generator)
