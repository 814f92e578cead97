import itertools

import numpy as np
import pytest

from nounwise.models.countability.published.extraction import count_clusters
from nounwise.models.countability.published.features import profile_of
from nounwise.models.countability.published.model import PublishedModel
from nounwise.models.counts import Counts
from nounwise.models.errors import NounwiseError
from nounwise.models.text import Text
from nounwise.training.countability.published.fitting import fit_published, out_of_fold

# How a noun of each class is used, as word/tag.
USES = [
    ["a/DT {}/NN", "two/CD {}s/NNS"],
    ["much/JJ {}/NN", "the/DT {}/NN"],
    ["the/DT {}s/NNS", "these/DT {}s/NNS"],
    ["pair/NN of/IN {}s/NNS", "the/DT {}s/NNS"],
]
NOUNS = [f"{onset}{vowel}ffet" for onset, vowel in itertools.product("dgknpvz", "aeiou")][:32]
LABELS = np.tile(np.eye(4), (8, 1))
FOLDS = np.arange(32) // 8


def counts_of(nouns, times=6):
    sentences = [
        [(*token.split("/"), "") for token in use.format(noun).split()]
        for place, noun in enumerate(nouns)
        for use in USES[place % 4] * times
    ]
    text = Text.from_tagged(sentences)
    heads = np.arange(len(text.ids))
    heads[text.ids > 0] = text.boundaries[text.sentence_numbers(np.flatnonzero(text.ids)) + 1] - 1
    by_tag = {"DT": "det", "CD": "nummod", "JJ": "amod"}
    relations = [by_tag.get(text.tags[i], "dep") for i in text.ids]
    return count_clusters(Text(text.words, text.ids, text.tags, text.lemmas, heads, relations))


@pytest.fixture(scope="module")
def counts():
    return counts_of(NOUNS)


def test_out_of_fold_predicts_unlabelled_nouns_too(counts):
    labels = LABELS.copy()
    labels[:4] = np.nan
    shares = out_of_fold(counts, NOUNS, labels, FOLDS)
    assert list(shares) == [
        "plural ratio",
        "tag templates",
        "chunks",
        "dependency parse",
        "combined",
    ]
    for name in ("tag templates", "chunks", "dependency parse", "combined"):
        assert ((shares[name] > 0.5) == LABELS).all()
    by_ratio = shares["plural ratio"] > 0.5
    assert (by_ratio[:, :2] == LABELS[:, :2]).all()
    assert (by_ratio[2::4] == by_ratio[3::4]).all()


def test_a_fold_is_not_predicted_from_its_own_labels(counts):
    labels = LABELS.copy()
    labels[FOLDS > 0, 3] = 0
    assert not out_of_fold(counts, NOUNS, labels, FOLDS)["combined"][FOLDS == 0, 3].any()


def test_a_saved_model_classifies_new_nouns(counts, tmp_path):
    fit_published(counts, NOUNS, LABELS, tmp_path)
    model = PublishedModel.load(tmp_path)
    nouns = ["blicket", "dax", "tulver", "wug"]
    new = counts_of(nouns)
    shares = model.probabilities([*(profile_of(new, noun) for noun in nouns), {}])
    assert ((shares[:4] > 0.5) == np.eye(4)).all()
    assert shares[4].tolist() == [0.25] * 4
    assert model.probabilities([]).shape == (0, 4)


def test_each_classifier_learns_from_the_nouns_of_the_other_label_file(counts, tmp_path):
    labels = LABELS.copy()
    labels[LABELS[:, :2].any(axis=1), 2:] = labels[LABELS[:, 2:].any(axis=1), :2] = np.nan
    fit_published(counts, NOUNS, labels, tmp_path)
    shares = PublishedModel.load(tmp_path).probabilities([profile_of(counts, n) for n in NOUNS])
    assert ((shares > 0.5) == LABELS).all()


@pytest.mark.parametrize(
    ("given", "message"),
    [(Counts.total([]), "again with --parse"), (counts_of(NOUNS, times=1), "Too few nouns")],
)
def test_counts_that_cannot_serve_are_refused(given, message, tmp_path):
    with pytest.raises(NounwiseError, match=message):
        fit_published(given, NOUNS, LABELS, tmp_path)
