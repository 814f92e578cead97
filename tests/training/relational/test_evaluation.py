from dataclasses import replace

import numpy as np

from nounwise.models.relational import task
from nounwise.models.tokenizer import tokenize
from nounwise.training.relational import crysmann
from nounwise.training.relational.evaluation import evaluate
from nounwise.training.relational.validation import precision_at


def test_a_full_report_has_every_experiment(job, monkeypatch):
    monkeypatch.setattr(crysmann, "_FOREST_SIZE", 3)
    genre = task.count(tokenize("Die Blorfung an den Chef fehlt.", "de"))
    parts = {part.title: part for part in evaluate(replace(job, full=True, genre=genre)).parts}

    def rows(title):
        return {row[0]: row[1:] for row in parts[title].rows}

    assert rows("Scores (method: ours)")["pairs, frequent band"][:2] == [120, 30]
    assert rows("Recall of the Ding dictionary's pairs")["all"][0] == 1
    assert {"bare pair counts", "one genre that training never saw"} < set(rows("Other evidence"))
    assert rows("The published method: learners")["voting by majority"][2] > 0.9
    assert rows("The published method: each measure alone")["t_score"][5] > 0.9
    assert {"suffix", "mi"} < set(rows("The published method: one feature left out"))
    assert rows("The published method: frequency best list")[1][0] == 10
    assert set(parts["Trading precision for recall"].lines) == {"published, logistic", "ours"}


def test_precision_at_a_recall_is_the_best_that_reaches_it():
    gold = np.array([1, 1, 0, 1, 0], bool)
    assert precision_at(gold, np.array([0.9, 0.8, 0.7, 0.6, 0.5])) == 0.75
