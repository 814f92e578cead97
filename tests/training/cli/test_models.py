import json
import shutil
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from nounwise.models import Nounwise
from nounwise.models.bundle import Bundle
from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.tasks import TASK_NAMES
from nounwise.training.job import SHIPPED_LABELS
from nounwise.training.report import Plot, Report, Table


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


@pytest.fixture
def jobs(monkeypatch, version_1):
    """The jobs that the tasks were given. Their own fitting is slow, and has tests of its own."""
    given = []

    def fit(job, folder, task):
        given.append(job)
        shutil.copytree(version_1 / "bundle" / task / "model", folder, dirs_exist_ok=True)
        about = json.loads((folder / "about.json").read_text())
        (folder / "about.json").write_text(json.dumps({**about, "labels": ["mine"]}))

    def evaluate(job):
        given.append(job)
        plot = Plot("curve", "Curve", "x", "y", {"ours": ([0, 1], [0, 1])})
        return Report("Results", [Table("Scores", ["F"], [[0.5]]), plot])

    for task in TASK_NAMES.values():
        stand_in = SimpleNamespace(fit=partial(fit, task=task), evaluate=evaluate)
        for module in ["fitting", "evaluation"]:
            monkeypatch.setitem(sys.modules, f"nounwise.training.{task}.{module}", stand_in)
    return given


def test_fit_gives_each_task_its_own_and_bundle_takes_the_models(train, counted, jobs):
    Path("labels/en").mkdir(parents=True)
    Path("nouns").write_text("lemma\tcountable\nsnarp\t1\n")
    train("fit", "en", "--labels", "labels", "--lexicon", "nouns", "--output", "models")
    train("fit", "de", "--method", "published", "--floor", 10, "--output", "models")
    english, german = jobs
    assert english.counts == CountedCorpus.read(Path("en")).counts
    assert english.label_folders == [Path("labels"), SHIPPED_LABELS]
    assert ([entry.noun for entry in english.lexicon], english.method) == (["snarp"], "ours")
    assert (german.lexicon, german.method, german.floor) == ([], "published", 10)
    train("bundle", "en", "de", "--models", "models", "--output", "out")
    assert [task["labels"] for task in Bundle(Path("out")).manifest["tasks"].values()] == [
        ["mine"]
    ] * 2
    train("fit", "de", "--lexicon", "nouns", "--output", "models", refused="another language")
    train("fit", "en", "--labels", "labels/en", "--output", "models", refused="no folder en or de")


def test_evaluate_prints_and_writes_its_report(train, counted, jobs):
    Path("text").write_text("A boat needs much paint.")
    train("count", "text", "--language", "en", "--output", "genre")
    train("evaluate", "en", "--genre", "genre", refused="must be a part of the corpus")
    result = train("evaluate", "en", "genre", "--genre", "genre", "--full", "--output", "results")
    assert "| 0.500 |" in result.stdout
    assert (jobs[0].genre, jobs[0].full) == (CountedCorpus.read(Path("genre")).counts, True)
    assert jobs[0].examples["advice"]
    assert "(curve.png)" in Path("results/countability.md").read_text()
    assert Path("results/curve.png").read_bytes().startswith(b"\x89PNG")
