"""Fit the English model and write it as plain arrays."""

import json
from pathlib import Path

import numpy as np

from nounwise.models.countability import task
from nounwise.models.countability.uses import UseReader
from nounwise.training.countability.labels import USER, Labels
from nounwise.training.countability.published.fitting import fit_published
from nounwise.training.countability.trainer import Trainer
from nounwise.training.countability.validation import Benchmark, headline_scores, predict
from nounwise.training.job import Job


def fit(job: Job, folder: Path) -> None:
    labels = Labels.of(job)
    benchmark = Benchmark.of(labels, job.counts)
    scores = {}
    if job.method == "published":
        labels = labels.only(benchmark.source, "plural_classes", USER)
        gold = benchmark.gold
        for column, name in zip(gold.T, ("countable", "uncountable"), strict=False):
            shares, weights = labels.pooled(name, benchmark.nouns)
            column[:] = np.where(weights > 0, shares > 0.5, np.nan)
        fit_published(job.counts, benchmark.nouns, gold, folder)
    else:
        trainer = Trainer(labels, job.counts, job.jobs)
        trainer.model().save(folder)
        if benchmark.nouns:
            predictions = predict(trainer.judges, benchmark.nouns, UseReader(job.counts))
            scores = headline_scores(benchmark, predictions)
    about = {
        "method": job.method,
        "cue_version": task.CUE_VERSION,
        "labels": list(labels.sources),
        "scores": scores,
    }
    (folder / "about.json").write_text(json.dumps(about, indent=2) + "\n", encoding="utf-8")
