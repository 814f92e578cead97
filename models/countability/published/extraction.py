"""Count the parsed cues: the clusters by each extractor, and our own cues on the same sentences."""

from collections.abc import Collection, Iterable
from dataclasses import replace

import numpy as np

from nounwise.models.countability import task
from nounwise.models.countability.morphology import lemma_of
from nounwise.models.countability.published import clusters
from nounwise.models.countability.published.features import lemmas_for
from nounwise.models.countability.published.observations import observe
from nounwise.models.countability.published.syntax import Tokens
from nounwise.models.counts import CORPUS, Counts, Tally
from nounwise.models.text import Text, intern

_SURFACE = f"{clusters.PREFIX}surface:"
_CELLS = [cell for cluster in clusters.CLUSTERS for cell in cluster.cells]


def wanted_lemmas(nouns: Iterable[str]) -> frozenset[str]:
    """Return the lemmas that must be counted to describe a lexicon's nouns."""
    return frozenset(lemma for noun in nouns for lemma in lemmas_for(noun))


def count_parsed(text: Text, wanted: Collection[str] | None = None) -> Counts:
    """Count the clusters of the wanted lemmas, or of all, with the sample's size.

    Our own cues are counted too, under a prefix, so that both methods can be scored on the same
    sentences.
    """
    surface = task.count(text)
    if wanted is not None:
        kept = [
            word == CORPUS or word in wanted or lemma_of(word) in wanted for word in surface.words
        ]
        surface = surface.where(np.array(kept, bool)[surface.columns()[0]])
    prefixed = replace(surface, cues=[_SURFACE + cue for cue in surface.cues])
    return Counts.total([count_clusters(text, wanted), prefixed])


def count_clusters(text: Text, wanted: Collection[str] | None = None) -> Counts:
    """Count the clusters alone. A text that has no parse goes through two extractors only."""
    tokens = Tokens(text)
    positions, lemmas = task.nouns(text)
    lemmas, lemma_ids = intern(lemmas, first="")
    chosen = np.array([wanted is None or lemma in wanted for lemma in lemmas])[lemma_ids]
    tally = Tally([*_CELLS, *lemmas])
    word_ids = np.full(len(text.ids), -1)
    word_ids[positions[chosen]] = len(_CELLS) + lemma_ids[chosen]
    for extractor in clusters.EXTRACTORS:
        if extractor == "dependencies" and text.heads is None:
            continue
        tally.add(clusters.occurrence_cue(extractor), word_ids[word_ids >= 0])
        first_cell = 0
        for cluster, nouns, cells in observe(tokens, extractor):
            kept = word_ids[nouns] >= 0
            tally.add(cluster.cue(extractor), word_ids[nouns[kept]], first_cell + cells[kept])
            first_cell += len(cluster.cells)
    sentences = np.count_nonzero(np.diff(text.boundaries) > 1)
    tally.add(clusters.SAMPLE_SENTENCES, np.full(sentences, tally.nobody))
    tally.add(clusters.SAMPLE_TOKENS, np.full(text.token_count, tally.nobody))
    return tally.counts()


def surface_of_sample(counts: Counts) -> Counts:
    """Return our own cues on the parsed sentences, under their usual names."""
    kept = np.array([cue.startswith(_SURFACE) for cue in counts.cues], bool)
    surface = counts.where(kept[counts.columns()[2]])
    return replace(surface, cues=[cue.removeprefix(_SURFACE) for cue in surface.cues])
