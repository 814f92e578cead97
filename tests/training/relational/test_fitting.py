import json
from dataclasses import replace

import numpy as np
import pytest

from nounwise.models import Nounwise
from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.errors import NounwiseError
from nounwise.models.lexicons.entry import Entry
from nounwise.models.relational import task
from nounwise.models.relational.evidence import Evidence
from nounwise.training.bundling import Recipe, build_bundle
from nounwise.training.relational import fitting, views
from nounwise.training.relational.labels import training_labels
from nounwise.training.relational.trainer import Trainer
from nounwise.training.relational.validation import judge, words_of


def serve(counts, model_folder, tmp_path, overrides=(), examples=None):
    counted = CountedCorpus("de", task.CUE_VERSION, counts, examples=examples or {})
    counted.write(tmp_path / "de.counts")
    recipe = Recipe("toy", [tmp_path / "de.counts"], [model_folder], list(overrides))
    build_bundle(recipe, tmp_path / "bundle")
    return Nounwise.load(tmp_path / "bundle")


def test_a_fit_records_its_sources_and_scores(model_folder):
    about = json.loads((model_folder / "about.json").read_text())
    assert about["labels"] == ["de/pairs.tsv", "de/frames.tsv"]
    assert about["scores"]["frequent_f"] > 0.9
    assert about["scores"]["dass_clause_f"] > 0.9


def test_a_bundle_serves_the_fit_with_overrides_and_examples(job, model_folder, tmp_path):
    overrides = [
        Entry("blorfungen", "im", {"relational": True}, {"case": "accusative"}),
        Entry("Neuwort", "", {"genitive": True}),
    ]
    nounwise = serve(job.counts, model_folder, tmp_path, overrides, {"Blorfung": ["Ein Satz."]})
    learned, ruled, plain = nounwise.relational_batch(
        [("Blorfung", "an"), ("Blorfung", "in"), ("Blorfock", "an")]
    )
    assert (learned["relational"], learned["case"]) == (True, "accusative")
    assert learned["evidence"]["examples"] == ["Ein Satz."]
    assert not learned["override"]
    assert not plain["relational"]
    assert (ruled["probability"], ruled["case"], ruled["override"]) == (1, "accusative", True)
    assert nounwise.relational("Blorfung", "in", text="Die Blorfung im Haus.")["override"]
    assert nounwise.profile("Neuwort")["frames"]["genitive"] == 1


def test_an_override_with_an_unknown_preposition_is_refused(job, model_folder):
    with pytest.raises(NounwiseError, match="line 7"):
        list(task.answers(job.counts, model_folder, [Entry("Haus", "of", line=7)]))


def test_the_published_method_is_served_with_its_floor(job, tmp_path):
    folder = tmp_path / "relational" / "model"
    folder.mkdir(parents=True)
    fitting.fit(replace(job, method="published", floor=10), folder)
    nounwise = serve(job.counts, folder, tmp_path)
    assert nounwise.relational("Blorfung", "an")["relational"]
    assert not nounwise.relational("Blorfung", "in")["relational"]
    assert nounwise.relational("Blorfung", "gegen")["probability"] == 0
    rare, frequent = (
        nounwise.relational("Neuerung", "an", text="Die Neuerung an ihn fehlt. " * times)
        for times in (9, 10)
    )
    assert rare["probability"] == 0 < frequent["probability"]


def test_a_held_out_nouns_labels_do_not_reach_its_model(job, monkeypatch):
    # Otherwise the labels decide which views are drawn, and so shift the random numbers.
    monkeypatch.setattr("nounwise.training.relational.trainer._STRAY_SHARE", 1)
    labels = training_labels(job)
    trained = np.arange(len(labels.nouns)) % 3 > 0
    flipped = replace(
        labels,
        relational=labels.relational ^ ~trained[labels.pair_nouns],
        frames=np.where(trained[:, None], labels.frames, 1 - labels.frames),
    )
    first, second = (
        judge(
            Trainer(some, job.counts, "ours").fit(trained, words_of(some.nouns)),
            some.nouns,
            job.counts,
        )
        for some in (labels, flipped)
    )
    for one, other in zip(first, second, strict=True):
        assert np.array_equal(one, other)


def test_a_users_lexicon_outranks_the_shipped_labels(job):
    labels = training_labels(replace(job, lexicon=[Entry("Blorfock", "am", {"relational": True})]))
    assert labels.relational.sum() == training_labels(job).relational.sum() + 1
    assert len(labels.relational) == len(training_labels(job).relational)


def test_a_sample_of_occurrences_stays_consistent(job):
    labels = training_labels(job)
    whole = Evidence.gather(labels.nouns, job.counts).select(labels.pair_nouns, labels.prepositions)
    thin = views.sampled(whole, np.full(len(whole.noun), 3.0), np.random.default_rng(0), shown=1)
    assert (thin.noun[:, 0] == 3).all()
    assert (thin.pair[:, 0] >= 1).all()
    assert (thin.rivals.sum(1) <= 3).all()
    assert (thin.pair <= thin.pair[:, :1]).all()


def test_the_published_method_refuses_a_corpus_without_the_labelled_pairs(job, tmp_path):
    with pytest.raises(NounwiseError, match="only 0 of the labelled pairs"):
        fitting.fit(replace(job, method="published", floor=1000), tmp_path)
