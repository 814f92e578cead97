"""Fit the German model and write it as plain arrays."""

import json
from pathlib import Path

import numpy as np

from nounwise.models.relational import task
from nounwise.models.relational.morphology import fast_dictionary
from nounwise.training.job import Job
from nounwise.training.relational.labels import training_labels
from nounwise.training.relational.trainer import Trainer
from nounwise.training.relational.validation import CrossValidation, headline_scores, words_of


def fit(job: Job, folder: Path) -> None:
    labels, counts = training_labels(job), task.prune(job.counts)
    trainer = Trainer(labels, counts, job.method, job.floor)
    # Any noun may come up in a user's corpus, so the dictionary's are scored too.
    words = {*task.nouns_by_frequency(counts), *fast_dictionary().nouns(), *words_of(labels.nouns)}
    trainer.fit(np.ones(len(labels.nouns), bool), sorted(words)).save(folder)
    about = {
        "method": job.method,
        "cue_version": task.CUE_VERSION,
        "labels": labels.sources,
        "scores": headline_scores(labels, CrossValidation(trainer, jobs=job.jobs).judge(counts)),
    }
    (folder / "about.json").write_text(json.dumps(about, indent=2) + "\n", encoding="utf-8")
