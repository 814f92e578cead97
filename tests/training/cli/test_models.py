import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from nounwise.models import Nounwise
from nounwise.models.bundle import Bundle
from nounwise.models.counted_corpus import CountedCorpus


@pytest.fixture
def counted(train, texts):
    """The files `en` and `de`."""
    for name in ["en", "de"]:
        train("count", texts / f"{name}.txt", "--language", name, "--output", name, "--examples", 1)


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_counts_of_one_language_give_a_bundle_for_both(train, counted):
    train("bundle", "en", "--output", "harbour")
    own = Nounwise.load("harbour")
    answer = own.countability("blorfium")
    assert (answer["classes"], answer["bundle"]) == (["uncountable"], "harbour")
    assert "lorfium" in answer["evidence"]["examples"][0]
    assert own.countability("furniture")["evidence"]["stored"] == 0
    assert own.relational("Interesse", "für")["relational"]
    assert own.bundle.manifest["tasks"]["relational"] == Bundle().manifest["tasks"]["relational"]


def test_overrides_go_to_their_language(train, counted):
    Path("en.tsv").write_text("lemma\tcountable\tuncountable\nblorfium\t1\t0\n")
    Path("de.csv").write_text("noun;preposition;relational\nMensch;in;1\n")
    overrides = ["--overrides", "en.tsv", "--overrides", "de.csv"]
    train("bundle", "en", "de", *overrides, "--name", "ruled", "--no-examples", "--output", "out")
    own = Nounwise.load("out")
    noun, pair = own.countability("blorfium"), own.relational("Mensch", "in")
    assert (noun["classes"], noun["override"], noun["bundle"]) == (["countable"], True, "ruled")
    assert (pair["relational"], pair["override"]) == (True, True)
    assert not noun["evidence"].get("examples")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["en", "en"], "counted twice"),
        (["later"], "cue version 99"),
        (["words"], "words: not a counts file"),
        (["en", "--overrides", "words"], "words"),
        (["en", "--models", "."], "holds no fitted model"),
        (["en", "--models", "cut"], "truncated or altered"),
        ([], "Give COUNTS"),
    ],
)
def test_a_refused_bundle_leaves_the_earlier_one(train, counted, version_1, arguments, cause):
    shutil.copytree(version_1 / "bundle", "out")
    shutil.copytree(version_1 / "bundle" / "countability", "cut/countability")
    arrays = next(Path("cut").rglob("*.npz"))
    arrays.write_bytes(arrays.read_bytes()[:-30])
    replace(CountedCorpus.read(Path("en")), cue_version=99).write(Path("later"))
    Path("words").write_text("boat\nsail\n")
    before = contents(".")
    train("bundle", *arguments, "--output", "out", refused=cause)
    assert contents(".") == before


def test_only_a_bundle_is_replaced(train, counted, version_1):
    Path("site").mkdir()
    Path("site/manifest.json").write_text(json.dumps({"files": []}))
    shutil.copytree(version_1 / "bundle", "annotated")
    Path("annotated/notes.txt").write_text("mine")
    before = contents(".")
    train("bundle", "en", "--output", "site", refused="holds manifest.json")
    train("bundle", "en", "--output", "annotated", refused="holds notes.txt")
    train("bundle", "en", "--output", ".", refused="no part of a bundle")
    train("bundle", "en", "--output", "de", refused="is a file")
    train("fit", "en", "--output", "annotated", refused="is a bundle")
    assert contents(".") == before
    Path("annotated/notes.txt").unlink()
    train("bundle", "en", "de", "--output", "annotated")
    assert Bundle(Path("annotated")).name == "annotated"
