from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from nounwise.models.text import Text
from nounwise.training.counting.sampling import Sample, draw, thaw, words_of
from nounwise.training.folds import stable_hash

sentences = st.lists(st.lists(st.sampled_from("abcd"), min_size=1, max_size=5), max_size=12)


def sample_of(text):
    """Every word counts as a noun."""
    positions = np.flatnonzero(text.ids)
    return draw(text, (positions, [text.words[i] for i in text.ids[positions]]), 2, longest=4)


@given(st.lists(sentences, max_size=3))
def test_a_noun_keeps_its_lowest_ranked_sentences_of_all_shards(shards):
    sample = Sample(2)
    for shard in shards:
        sample.add(sample_of(Text.from_sentences(shard)))
    short = {" ".join(words) for shard in shards for words in shard if len(words) <= 4}
    expected = {w: sorted((s for s in short if w in s), key=stable_hash)[:2] for w in "abcd"}
    found = {
        word: [" ".join(words_of(sample.sentences[rank])) for rank in sample.ranks.get(word, [])]
        for word in "abcd"
    }
    assert found == expected
    assert len(sample.sentences) == len({s for kept in expected.values() for s in kept})


def test_a_sampled_sentence_keeps_its_annotation():
    tagged = Text.from_tagged([[("a", "DT", ""), ("New York", "NNP", "New York")]])
    text = replace(tagged, heads=np.array([0, 2, 2, 3]), relations=["", "det", "root", ""])
    twice = thaw([*sample_of(text).sentences.values()] * 2)
    assert (twice.words, twice.tags, twice.lemmas) == (text.words, text.tags, text.lemmas)
    assert twice.heads.tolist() == [0, 2, 2, 3, 5, 5, 6]
    assert twice.relations == ["", "det", "root", "", "det", "root", ""]
