import numpy as np
import pytest

from nounwise.models.countability.published import clusters
from nounwise.models.countability.published.features import cluster_values, feature_values


def values(counts, frequency=20, tokens=1000):
    blocks = cluster_values(np.array([counts], float), np.array([frequency], float), tokens)
    return [block[0].tolist() for block in blocks]


def test_a_list_has_corpfreq_wordfreq_and_featfreq():
    assert values([6, 2]) == [[0.006, 0.002], [0.3, 0.1], [0.75, 0.25]]


def test_a_table_adds_both_featdimfreq_and_its_totals():
    blocks = values([[1, 3], [4, 2]])
    assert blocks[2] == [0.1, 0.3, 0.4, 0.2]
    assert blocks[3] == [1 / 5, 3 / 5, 4 / 5, 2 / 5]
    assert blocks[4] == [1 / 4, 3 / 4, 4 / 6, 2 / 6]
    assert blocks[5:8] == values([4, 6])
    assert blocks[8:] == values([5, 5])


def test_a_noun_that_was_never_met_has_zeros():
    assert not feature_values([{}], 0).any()


@pytest.mark.parametrize("place", range(3))
def test_the_extractors_stand_side_by_side(place):
    extractor = clusters.EXTRACTORS[place]
    profile = {
        "": {clusters.occurrence_cue(extractor): 4},
        "plural": {clusters.HEAD_NUMBER.cue(extractor): 2},
    }
    thirds = feature_values([profile], 8).reshape(3, -1)
    assert thirds[place, :6].tolist() == [0, 0.25, 0, 0.5, 0, 1]
    assert np.count_nonzero(thirds) == 3
