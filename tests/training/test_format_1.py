"""Users keep these files for years. Mend the code when a test here fails, never the fixtures."""

import json

import pytest

from nounwise.models import Nounwise
from nounwise.models.counted_corpus import CountedCorpus


def assert_holds(found, recorded):
    """A later release may add fields to an answer."""
    if isinstance(recorded, dict):
        for name, value in recorded.items():
            assert_holds(found[name], value)
    elif isinstance(recorded, float):
        assert found == pytest.approx(recorded, abs=0.011)
    else:
        assert found == recorded


def assert_answers_as_recorded(bundle, version_1):
    nounwise = Nounwise.load(bundle)
    recorded = json.loads((version_1 / "answers.json").read_text())
    for answer in recorded["countability"]:
        assert_holds(nounwise.countability(answer["noun"]), answer)
    for answer in recorded["relational"]:
        assert_holds(nounwise.relational(answer["noun"], answer["preposition"]), answer)


@pytest.mark.parametrize(("language", "noun"), [("en", "blorfium"), ("de", "Blorfung")])
def test_counts_open_whole(version_1, language, noun):
    counted = CountedCorpus.read(version_1 / f"{language}.counts")
    assert (counted.language, counted.cue_version) == (language, 1)
    assert [source["name"] for source in counted.sources] == [f"{language}.txt"]
    assert counted.tokens > 100
    assert counted.counts.profile(noun)
    assert noun[1:] in counted.examples[noun][0]


def test_the_bundle_answers_as_it_did(version_1):
    assert_answers_as_recorded(version_1 / "bundle", version_1)


def test_its_counts_and_models_make_the_same_bundle_again(train, version_1):
    counts = [version_1 / "en.counts", version_1 / "de.counts"]
    train("bundle", *counts, "--models", version_1 / "bundle", "--name", "fixture", "--output", "b")
    assert_answers_as_recorded("b", version_1)
