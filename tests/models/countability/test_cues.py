import pytest

from nounwise.models.countability import task
from nounwise.models.countability.uses import OCCURRENCES, UseReader, cues_like
from nounwise.models.text import Text
from nounwise.models.tokenizer import tokenize


def count_tagged(sentence):
    tokens = [(*token.rsplit("_", 1), "") for token in sentence.split()]
    return task.count(Text.from_tagged([tokens]))


@pytest.mark.parametrize(
    ("sentence", "word", "cue"),
    [
        ("a_DT very_RB old_JJ ,_, red_JJ house_NN", "house", "singular head a adjective"),
        ("too_RB much_JJ slurry_NN", "slurry", "singular head much plain"),
        ("a_DT much_RB larger_JJR house_NN", "house", "singular head a adjective"),
        ("how_WRB much_JJ firms_NNS spend_VBP", "firms", "plural head none plain"),
        ("both_CC speed_NN and_CC safety_NN", "speed", "singular head none plain"),
        ("a_DT little_JJ water_NN", "water", "singular head a_little plain"),
        ("the_DT little_JJ dog_NN", "dog", "singular head the adjective"),
        ("a_DT water_NN tank_NN", "water", "singular modifier"),
        ("a_DT water_NN tank_NN", "tank", "singular head a noun"),
        ("the_DT 1990_CD election_NN", "election", "singular head the adjective"),
        ("knew_VBD that_IN water_NN boils_VBZ", "water", "singular head none plain"),
        ("a_DT kind_NN of_IN dog_NN", "dog", "singular bare after kind_of"),
        ("pairs_NNS of_IN tongs_NNS", "tongs", "plural bare after pair_of"),
        ("the_DT news_NN is_VBZ", "news", "singular definite before singular_verb"),
        ("cost_NN of_IN books_NNS is_VBZ", "books", "plural bare before verb"),
        ("Zorbin_NNP is_VBZ safe_JJ", "zorbin", "singular head none plain"),
        ("London_NNP is_VBZ large_JJ", "london", "name"),
    ],
)
def test_cue(sentence, word, cue):
    assert count_tagged(sentence).profile(word)[""][cue] == 1


def test_partners():
    counts = count_tagged("by_IN bus_NN with_IN two_CD loaves_NNS of_IN rye_NN bread_NN")
    assert counts.profile("bus")["by"] == {"bare object": 1}
    assert counts.profile("bread")["loaf"] == {"classifier": 1}
    assert counts.profile("bread")["rye"] == {"singular bare compound": 1}


@pytest.mark.parametrize("token", ["fund_NNS", "funds_NNS"])
def test_number_comes_from_the_tag(token):
    uses = UseReader(count_tagged(f"the_DT {token}")).families(["fund"])
    assert (uses @ cues_like("plural head *")).item() == (uses @ OCCURRENCES).item() == 1


def test_raw_text_is_tagged():
    text = tokenize("They will book the rooms. I read a book and two colours faded.", "en")
    assert task.nouns(text)[1] == ["room", "book", "colour"]
    uses = UseReader(task.count(text)).families(["book", "color"])
    assert (uses @ OCCURRENCES).tolist() == [1, 1]
