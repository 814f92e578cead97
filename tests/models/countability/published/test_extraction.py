from dataclasses import replace

import numpy as np
import pytest

from nounwise.models.countability import task
from nounwise.models.countability.published import clusters
from nounwise.models.countability.published.clusters import CLUSTERS, EXTRACTORS
from nounwise.models.countability.published.extraction import (
    count_clusters,
    count_parsed,
    surface_of_sample,
    wanted_lemmas,
)
from nounwise.models.countability.published.features import occurrences, profile_of, sample_size
from nounwise.models.counts import Counts
from nounwise.models.text import Text


def text_of(*sentences):
    """Read tokens of the form word/tag or word/tag/head/relation, with heads counted from 1."""
    rows = [[token.split("/") for token in sentence.split()] for sentence in sentences]
    text = Text.from_tagged([(word, tag, "") for word, tag, *_ in row] for row in rows)
    if len(rows[0][0]) == 2:
        return text
    heads, relations = np.arange(len(text.ids)), [""] * len(text.ids)
    for start, row in zip(text.boundaries, rows, strict=False):
        for place, (_, _, head, relation) in enumerate(row, 1):
            heads[start + place], relations[start + place] = start + (int(head) or place), relation
    return replace(text, heads=heads, relations=relations)


def cells(sentence, noun, cluster, extractor):
    profile = count_clusters(text_of(sentence)).profile(noun)
    cue = cluster.cue(extractor)
    return {cell: counts[cue] for cell, counts in profile.items() if cue in counts}


# The talk's example of each cluster: the cell, a UD parse, and spaCy's where it differs.
EXAMPLES = [
    (clusters.HEAD_NUMBER, "singular", ["a/DT/3/det shaggy/JJ/3/amod dog/NN/0/root"]),
    (clusters.MODIFIER_NUMBER, "singular", ["dog/NN/2/compound food/NN/0/root"]),
    (clusters.AGREEMENT, "singular, singular", ["the/DT/2/det dog/NN/3/nsubj barks/VBZ/0/root"]),
    (
        clusters.AGREEMENT,
        "plural, plural",
        [
            "dogs/NNS/3/nsubj:pass were/VBD/3/aux:pass fed/VBN/0/root",
            "dogs/NNS/3/nsubjpass were/VBD/3/auxpass fed/VBN/0/ROOT",
        ],
    ),
    (
        clusters.AGREEMENT,
        "plural, plural",
        [
            "dogs/NNS/3/nsubj are/VBP/3/cop loyal/JJ/0/root",
            "dogs/NNS/2/nsubj are/VBP/0/ROOT loyal/JJ/2/acomp",
        ],
    ),
    (
        clusters.COORDINATION,
        "plural, singular",
        [
            "dogs/NNS/0/root and/CC/3/cc mud/NN/1/conj",
            "dogs/NNS/0/ROOT and/CC/1/cc mud/NN/1/conj",
            "rain/NN/0/root ,/,/3/punct boots/NNS/1/conj and/CC/5/cc mud/NN/1/conj "
            "and/CC/7/cc dogs/NNS/1/conj",
        ],
    ),
    (
        clusters.N1_OF_N2,
        "type, singular",
        [
            "the/DT/2/det type/NN/0/root of/IN/4/case dog/NN/2/nmod",
            "the/DT/2/det type/NN/0/ROOT of/IN/2/prep dog/NN/3/pobj",
        ],
    ),
    (
        clusters.PREPOSITIONS,
        "per, -det",
        ["per/IN/2/case dog/NN/0/root", "per/IN/0/ROOT dog/NN/1/pobj"],
    ),
    (
        clusters.PREPOSITIONS,
        "with, +det",
        [
            "with/IN/3/case my/PRP$/3/nmod:poss dog/NN/0/root",
            "with/IN/0/ROOT my/PRP$/3/poss dog/NN/1/pobj",
        ],
    ),
    (
        clusters.PRONOUNS,
        "its, singular",
        ["The/DT/2/det dog/NN/3/nsubj ate/VBD/0/root its/PRP$/5/poss dinner/NN/3/obj"],
    ),
    (clusters.SINGULAR_DETERMINERS, "a", ["an/DT/3/det old/JJ/3/amod dog/NN/0/root"]),
    (clusters.SINGULAR_DETERMINERS, "much", ["much/JJ/2/amod dog/NN/0/root"]),
    (clusters.SINGULAR_DETERMINERS, "a little", ["a/DT/3/det little/JJ/3/amod dog/NN/0/root"]),
    (clusters.PLURAL_DETERMINERS, "few", ["few/JJ/2/amod dogs/NNS/0/root"]),
    (clusters.PLURAL_DETERMINERS, "numeral", ["two/CD/2/nummod dogs/NNS/0/root"]),
    (clusters.NON_BOUNDED_DETERMINERS, "more, plural", ["more/JJR/2/amod dogs/NNS/0/root"]),
    (clusters.NON_BOUNDED_DETERMINERS, "zero article, plural", ["big/JJ/2/amod dogs/NNS/0/root"]),
    (
        clusters.NON_BOUNDED_DETERMINERS,
        "possessive, singular",
        [
            "Kim/NNP/3/nmod:poss 's/POS/1/case dog/NN/0/root",
            "Kim/NNP/3/poss 's/POS/1/case dog/NN/0/ROOT",
        ],
    ),
]


@pytest.mark.parametrize("extractor", EXTRACTORS)
@pytest.mark.parametrize(("cluster", "cell", "parses"), EXAMPLES)
def test_every_extractor_finds_the_cell(cluster, cell, parses, extractor):
    for sentence in parses:
        assert cells(sentence, "dog", cluster, extractor) == {cell: 1}


def test_the_examples_cover_all_ten_clusters():
    assert len({cluster.name for cluster, _, _ in EXAMPLES}) == len(CLUSTERS) == 10


@pytest.mark.parametrize("extractor", EXTRACTORS)
@pytest.mark.parametrize(
    ("cluster", "sentence"),
    [
        (clusters.HEAD_NUMBER, "dog/NN/2/compound food/NN/0/root"),
        (clusters.PREPOSITIONS, "with/IN/2/case dogs/NNS/0/root"),
        (clusters.SINGULAR_DETERMINERS, "a/DT/3/det dog/NN/3/compound bowl/NN/0/root"),
        (clusters.SINGULAR_DETERMINERS, "a/DT/3/det few/JJ/3/amod dogs/NNS/0/root"),
        (clusters.SINGULAR_DETERMINERS, "the/DT/3/det little/JJ/3/amod dog/NN/0/root"),
        (clusters.AGREEMENT, "cat/NN/4/nsubj and/CC/3/cc dog/NN/1/conj play/VBP/0/root"),
        (clusters.AGREEMENT, "packs/NNS/4/nsubj of/IN/3/case dog/NN/1/nmod run/VBP/0/root"),
        (clusters.AGREEMENT, "dogs/NNS/2/nsubj barked/VBD/0/root"),
    ],
)
def test_what_only_looks_like_a_cell_is_not_counted(cluster, sentence, extractor):
    assert cells(sentence, "dog", cluster, extractor) == {}


@pytest.mark.parametrize(
    ("cluster", "cell", "sentence"),
    [
        (clusters.AGREEMENT, "singular, singular", "the/DT dog/NN in/IN the/DT yards/NNS is/VBZ"),
        (clusters.SINGULAR_DETERMINERS, "a", "a/DT big/JJ ,/, black/JJ and/CC white/JJ dog/NN"),
        (clusters.PREPOSITIONS, "with, +det", "with/IN the/DT man/NN 's/POS dog/NN"),
        (clusters.COORDINATION, "plural, singular", "dogs/NNS ,/, mud/NN and/CC rain/NN"),
    ],
)
def test_chunks_reach_further_than_templates(cluster, cell, sentence):
    assert cells(sentence, "dog", cluster, "chunks") == {cell: 1}
    assert cells(sentence, "dog", cluster, "templates") == {}


@pytest.mark.parametrize("extractor", ["templates", "chunks"])
def test_the_talks_tagged_sentence(extractor):
    sentence = (
        "country/NN fund/NNS offer/VBP an/DT easy/JJ way/NN to/TO get/VB a/DT taste/NN of/IN "
        "foreign/JJ stock/NNS without/IN the/DT hard/JJ research/NN of/IN seek/VBG out/RP "
        "individual/JJ company/NNS"
    )
    for noun, cluster, cell in [
        ("country", clusters.MODIFIER_NUMBER, "singular"),
        ("fund", clusters.AGREEMENT, "plural, plural"),
        ("way", clusters.SINGULAR_DETERMINERS, "a"),
        ("research", clusters.PREPOSITIONS, "without, +det"),
        ("company", clusters.HEAD_NUMBER, "plural"),
    ]:
        assert cells(sentence, noun, cluster, extractor) == {cell: 1}


SENTENCES = [
    "They/PRP/2/nsubj like/VBP/0/root the/DT/4/det colours/NNS/2/obj",
    "A/DT/2/det color/NN/3/nsubj fades/VBZ/0/root in/IN/5/case sunlight/NN/3/obl",
]


def test_counts_add_up_over_sentences():
    apart = Counts.total([count_parsed(text_of(sentence)) for sentence in SENTENCES])
    assert apart == count_parsed(text_of(*SENTENCES))
    assert sample_size(apart) == 9


def test_only_wanted_nouns_are_counted_in_all_their_forms():
    counts = count_parsed(text_of(*SENTENCES), wanted_lemmas(["Colour"]))
    assert occurrences(profile_of(counts, "colour")) == 2
    assert counts.profile("sunlight") == {}
    assert surface_of_sample(counts).profile("colours")


def test_our_own_cues_are_kept_under_a_prefix():
    text = text_of(*SENTENCES)
    counts = count_parsed(text)
    assert all(cue.startswith("parsed:") for cue in counts.cues)
    assert surface_of_sample(counts) == task.count(text)


@pytest.mark.parametrize("sentences", [[], [[]], [[("Oh", "UH", "")]]])
def test_a_text_without_nouns_has_only_its_size(sentences):
    text = Text.from_tagged(sentences)
    parsed = replace(text, heads=np.arange(len(text.ids)), relations=[""] * len(text.ids))
    assert set(count_clusters(parsed).words) <= {""}
