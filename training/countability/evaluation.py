"""Score English countability by ten-fold cross-validation."""

from nounwise.models.countability.uses import UseReader
from nounwise.models.countability.verdicts import CLASSES
from nounwise.training.countability import baselines, robustness, scarcity
from nounwise.training.countability.labels import Labels
from nounwise.training.countability.published.fitting import has_parsed_cues
from nounwise.training.countability.trainer import Trainer
from nounwise.training.countability.validation import (
    LEAST_OCCURRENCES,
    Benchmark,
    Predictions,
    class_scores,
    confident_shares,
    headline_scores,
    predict,
)
from nounwise.training.job import Job
from nounwise.training.report import Report, Table
from nounwise.training.scores import Truths, accuracy, bootstrap, f_score, precision, recall

_TITLE = "English countability: results"


def evaluate(job: Job) -> Report:
    labels = Labels.of(job)
    benchmark = Benchmark.of(labels, job.counts)
    benchmark.check_filled()
    if job.method == "published":
        benchmark, methods = baselines.published(benchmark, job.counts)
        table = _class_table("Baldwin and Bond's method", benchmark, methods["combined"])
        return Report(_TITLE, [table], class_scores(benchmark, methods["combined"]))

    judges = Trainer(labels, job.counts, job.jobs).judges
    predictions = predict(judges, benchmark.nouns, UseReader(job.counts))
    report = Report(_TITLE, scores=headline_scores(benchmark, predictions))
    report.parts += [
        _class_table("Ours", benchmark, predictions.classes),
        _answer_table(benchmark, predictions),
    ]
    if job.full:
        if has_parsed_cues(job.counts):
            report.parts += baselines.compare_classes(job, labels, benchmark, judges)
        report.parts += baselines.compare_preferences(benchmark, predictions)
        report.parts += scarcity.by_evidence(job, benchmark.main(), judges)
        report.parts += scarcity.on_snippets(job, benchmark.main(), judges)
        report.parts += robustness.across_lexicons(job, labels, judges)
    if job.genre:
        report.parts += robustness.on_unseen_genre(job, job.genre, labels, judges)
    return report


def _class_table(title: str, benchmark: Benchmark, classes: Truths) -> Table:
    rows = []
    for column, name in enumerate(CLASSES):
        known = benchmark.known(column, classes)
        if known[0].any():
            scores = precision(*known), recall(*known), bootstrap(f_score, *known)
            rows.append([name.replace("_", " "), len(known[0]), int(known[0].sum()), *scores])
    note = (
        f"Ten folds by word family, on nouns with at least {LEAST_OCCURRENCES} occurrences. "
        f"The main classes are scored against `{benchmark.source}`, and the plural ones against "
        "the model-labelled `plural_classes`. Brackets hold 95% bootstrap intervals."
    )
    return Table(title, ["class", "nouns", "positive", "precision", "recall", "F"], rows, note)


def _answer_table(benchmark: Benchmark, predictions: Predictions) -> Table:
    share, right = confident_shares(benchmark, predictions)
    rows: list[list[object]] = [
        ["share of answers that are confident", float(share)],
        ["confident answers with both main classes right", float(right)],
    ]
    if (known := benchmark.preferences != "").any():
        score = bootstrap(accuracy, benchmark.preferences[known], predictions.preferences[known])
        rows.append([f"preference accuracy on {known.sum()} model-labelled nouns", score])
    return Table("Confidence and preference", ["measure", "score"], rows)
