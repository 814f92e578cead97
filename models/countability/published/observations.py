"""Read the ten clusters off an extractor's links."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from nounwise.models.countability.published import clusters
from nounwise.models.countability.published.clusters import Cluster, Extractor
from nounwise.models.countability.published.dependencies import by_dependencies
from nounwise.models.countability.published.shallow import by_chunks, by_templates
from nounwise.models.countability.published.syntax import DETERMINERS, Links, Tokens
from nounwise.models.countability.tags import Tag
from nounwise.models.text import Ids

_ANALYSERS = {"templates": by_templates, "chunks": by_chunks, "dependencies": by_dependencies}
_SINGULAR, _PLURAL = 0, 1
_N1_TYPES = {
    form: place
    for place, words in enumerate(clusters.N1_TYPES.values())
    for word in words.split()
    for form in (word, word + "s", word + "es", word[:-1] + "ies")
} | {"feet": list(clusters.N1_TYPES).index("measure")}


class Observations(NamedTuple):
    """Positions of common nouns, each with a place in the cluster's `cells`."""

    cluster: Cluster
    nouns: Ids
    cells: Ids


def observe(tokens: Tokens, extractor: Extractor) -> Iterator[Observations]:
    """Yield each cluster's observations, in the order of `CLUSTERS`."""
    links = _ANALYSERS[extractor](tokens)
    numbers = np.select(
        [tokens.tags == Tag.SINGULAR, tokens.tags == Tag.PLURAL], [_SINGULAR, _PLURAL], -1
    )
    is_head = np.zeros(len(numbers), bool)
    is_head[links.heads] = True

    def observed(cluster: Cluster, nouns: Ids, rows: Ids, columns: Ids | int = 0) -> Observations:
        kept = (numbers[nouns] >= 0) & (rows >= 0) & (columns >= 0)
        kept &= is_head[nouns] != (cluster is clusters.MODIFIER_NUMBER)
        cells = rows * len(cluster.columns or [""]) + columns
        return Observations(cluster, nouns[kept], cells[kept])

    yield observed(clusters.HEAD_NUMBER, links.heads, numbers[links.heads])
    yield observed(clusters.MODIFIER_NUMBER, links.modifiers, numbers[links.modifiers])

    nouns, verbs = links.verbs
    yield observed(clusters.AGREEMENT, nouns, numbers[nouns], _verb_numbers(tokens)[verbs])

    nouns, conjuncts = np.hstack([links.conjuncts, links.conjuncts[::-1]])
    yield observed(clusters.COORDINATION, nouns, numbers[nouns], numbers[conjuncts])

    nouns, governors = links.governors
    yield observed(clusters.N1_OF_N2, nouns, tokens.look_up(_N1_TYPES)[governors], numbers[nouns])

    determined = np.zeros(len(numbers), np.int64)
    determined[links.determiners.nouns] = 1
    nouns, prepositions = links.prepositions
    rows = tokens.places_in(clusters.PREPOSITIONS.rows)[prepositions]
    columns = np.where(numbers[nouns] == _SINGULAR, determined[nouns], -1)
    yield observed(clusters.PREPOSITIONS, nouns, rows, columns)

    nouns, rows = _pronouns_in_sentence(tokens, links.heads)
    yield observed(clusters.PRONOUNS, nouns, rows, numbers[nouns])

    nouns, names = _determiners(tokens, links, determined)
    for cluster, columns in (
        (clusters.SINGULAR_DETERMINERS, np.where(numbers[nouns] == _SINGULAR, 0, -1)),
        (clusters.PLURAL_DETERMINERS, np.where(numbers[nouns] == _PLURAL, 0, -1)),
        (clusters.NON_BOUNDED_DETERMINERS, numbers[nouns]),
    ):
        places = [cluster.rows.index(name) if name in cluster.rows else -1 for name in DETERMINERS]
        yield observed(cluster, nouns, np.array(places)[names], columns)


def _verb_numbers(tokens: Tokens) -> Ids:
    numbers = tokens.look_up({"was": _SINGULAR, "were": _PLURAL})
    numbers[tokens.tags == Tag.SINGULAR_VERB] = _SINGULAR
    numbers[tokens.tags == Tag.PLURAL_VERB] = _PLURAL
    return numbers


def _pronouns_in_sentence(tokens: Tokens, nouns: Ids) -> tuple[Ids, Ids]:
    """Pair each noun with each distinct pronoun of its sentence."""
    places = tokens.places_in(clusters.PRONOUNS.rows)
    pronouns = np.flatnonzero(places >= 0)
    present = np.zeros((len(tokens.text.boundaries), len(clusters.PRONOUNS.rows)), bool)
    present[tokens.text.sentence_numbers(pronouns), places[pronouns]] = True
    chosen, rows = np.nonzero(present[tokens.text.sentence_numbers(nouns)])
    return nouns[chosen], rows


def _determiners(tokens: Tokens, links: Links, determined: Ids) -> tuple[Ids, Ids]:
    """Pair each head with its determiners' places in `DETERMINERS`, or with the zero article's."""
    nouns, determiners = links.determiners
    bare = links.heads[determined[links.heads] == 0]
    zero_articles = np.full(len(bare), DETERMINERS.index(clusters.ZERO_ARTICLE))
    return np.append(nouns, bare), np.append(tokens.determiners[determiners], zero_articles)
