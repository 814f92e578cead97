"""Fit and evaluate our method on a made-up language, whose nouns only their uses tell apart."""

import json
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from nounwise.models.countability import task
from nounwise.models.countability.cues import HEAD_CUES, LEFT_CUES, RIGHT_CUES
from nounwise.models.countability.judge import load_judge
from nounwise.models.countability.uses import OCCURRENCES, UseReader, cues_like
from nounwise.models.countability.weighing import weigh
from nounwise.models.counts import Counts
from nounwise.models.errors import NounwiseError
from nounwise.models.lexicons.entry import Entry
from nounwise.models.text import Text
from nounwise.training.countability import stages
from nounwise.training.countability.evaluation import evaluate
from nounwise.training.countability.fitting import fit
from nounwise.training.countability.labels import Labels, folds_of_nouns
from nounwise.training.countability.lemma_examples import lemma_examples
from nounwise.training.countability.thinning import thin
from nounwise.training.countability.trainer import Trainer
from nounwise.training.job import Job

STEMS = ["zo" + "".join(letters) for letters in product("bdgkl", "aeiou", "mnprt")]
COUNTABLE, MASS = STEMS[::2], STEMS[1::2]
USES = {
    True: ["a_DT {}_NN fell_VBD", "two_CD {}s_NNS fell_VBD", "the_DT {}_NN is_VBZ"],
    False: ["much_JJ {}_NN fell_VBD", "with_IN {}_NN", "the_DT {}_NN is_VBZ"],
}


def counts_of(stems, times):
    sentences = [
        [(*token.rsplit("_", 1), "") for token in use.format(stem).split()]
        for stem in stems
        for use in USES[stem in COUNTABLE] * times
    ]
    return task.count(Text.from_tagged(sentences))


def entry(stem, countable):
    return Entry(stem, labels={"countable": countable, "uncountable": not countable})


@pytest.fixture
def job(monkeypatch):
    monkeypatch.setattr(stages, "_LEAST_STEPS_A_RATE", 12)
    lexicon = [entry(stem, stem in COUNTABLE) for stem in STEMS[2:]]
    return Job(counts_of(STEMS, 8), label_folders=[], lexicon=lexicon)


def test_a_fitted_model_judges_unlabelled_nouns(job, tmp_path):
    fit(job, tmp_path)
    records = weigh(STEMS[:2], load_judge(tmp_path), job.counts)
    assert [each.verdict["classes"] for each in records.values()] == [
        ["countable"],
        ["uncountable"],
    ]
    about = json.loads((tmp_path / "about.json").read_text())
    assert about["scores"] == {"countable_f": 1, "uncountable_f": 1}


def test_a_disguised_noun_keeps_its_fold_and_label_and_teaches_no_shape_score(job):
    labels = Labels.of(job)
    examples = lemma_examples(labels, UseReader(job.counts))
    known = len(labels.nouns)
    originals = [word.removeprefix("zq") for word in examples.words]
    assert sorted(originals[known:]) == labels.nouns
    assert examples.folds.tolist() == folds_of_nouns(originals).tolist()
    countable = [originals[subject] in COUNTABLE for subject in examples.subjects]
    assert examples.targets["countable"].truths.tolist() == countable
    assert not any(column.weights[known:].any() for column in examples.columns)


def test_a_folds_own_labels_never_reach_its_model(job):
    held_out = [e.noun for e in job.lexicon if folds_of_nouns([e.noun])[0] == 3]
    # Changed labels keep the same examples as long as the nouns stay countable.
    changed = [
        replace(e, labels={**e.labels, "uncountable": not e.labels["uncountable"]})
        if e.noun in held_out
        else e
        for e in job.lexicon
    ]
    uses = UseReader(job.counts).families(held_out)
    first, second = (
        Trainer(Labels.of(replace(job, lexicon=lexicon)), job.counts, 1)
        .model([3])
        .judge_lemmas(held_out, uses)
        for lexicon in (job.lexicon, changed)
    )
    assert held_out
    assert np.array_equal(first, second)


def test_a_family_shares_a_fold():
    forms = ["colour", "colors", "hair colour", "colours"]
    assert len(set(folds_of_nouns(forms))) == 1
    assert len(set(folds_of_nouns(STEMS))) == 10


def test_full_evaluation(job):
    examples = {stem: [f"We saw a {stem}."] * 3 for stem in COUNTABLE[1:4]}
    report = evaluate(replace(job, full=True, examples=examples, genre=counts_of(STEMS, 4)))
    tables = {part.title: part for part in report.parts}
    assert report.scores == {"countable_f": 1, "uncountable_f": 1}
    by_evidence = {row[0]: row[1].value for row in tables["By amount of evidence"].rows}
    assert by_evidence["0"] < 0.9 < by_evidence["10"]
    assert tables["From three sentences"].rows[1][1].value == 1
    assert tables["On one genre"].rows[0][3].value == 1


def test_counts_without_the_labelled_nouns_cannot_be_scored(job):
    with pytest.raises(NounwiseError, match="No labelled noun occurs"):
        evaluate(replace(job, counts=Counts.total([])))


def test_thinned_heads_keep_one_context_on_each_side():
    uses = UseReader(counts_of(STEMS[:2], 8)).families(STEMS[:2])
    thinned = thin(uses, np.array([5, 1000]), np.random.default_rng(0))
    assert (thinned @ OCCURRENCES).tolist() == [5, 24]
    clusters = cues_like(*(", ".join(cues) for cues in (HEAD_CUES, LEFT_CUES, RIGHT_CUES)))
    assert (thinned @ clusters).tolist() == [[5, 5, 5], [24, 24, 24]]
    assert not thinned[uses == 0].any()
