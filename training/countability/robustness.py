"""Score our model on what it was not fitted to: other lexicons, and another genre."""

from collections.abc import Sequence
from dataclasses import replace

from nounwise.models.countability.judge import Judge
from nounwise.models.countability.uses import UseReader
from nounwise.models.counts import Counts
from nounwise.training.countability.labels import Labels
from nounwise.training.countability.trainer import Trainer
from nounwise.training.countability.validation import Benchmark, predict
from nounwise.training.job import Job
from nounwise.training.report import Table
from nounwise.training.scores import bootstrap, f_score

_TAUGHT_BY = "erg"
_JUDGED_BY = ("erg", "preferences", "12dicts", "harper")
_COLUMNS = ["nouns", "countable F", "uncountable F"]


def across_lexicons(job: Job, labels: Labels, judges: Sequence[Judge]) -> list[Table]:
    if _TAUGHT_BY not in labels.sources:
        return []
    taught = Trainer(labels.only(_TAUGHT_BY, "plural_classes"), job.counts, job.jobs).judges
    rows = []
    for source in filter(labels.sources.get, _JUDGED_BY):
        benchmark = Benchmark.of(labels, job.counts, source).main()
        for name, its_judges in ((_TAUGHT_BY, taught), ("all", judges)):
            rows.append([name, source, *_scores(benchmark, its_judges, job.counts)])
    note = (
        "No scored noun is in any training lexicon. `12dicts` cannot say both classes, and "
        "`harper` under-marks mass uses, so neither can be matched closely."
    )
    return [Table("Across lexicons", ["trained on", "scored on", *_COLUMNS], rows, note)]


def on_unseen_genre(
    job: Job, genre: Counts, labels: Labels, judges: Sequence[Judge]
) -> list[Table]:
    rest = Counts.total([job.counts, replace(genre, values=-genre.values)])
    unaware = Trainer(labels, rest, job.jobs).judges
    benchmark = Benchmark.of(labels, genre).main()
    rows = [
        ["the other genres", "the genre", *_scores(benchmark, unaware, genre)],
        ["everything", "the genre", *_scores(benchmark, judges, genre)],
        ["everything", "everything", *_scores(benchmark, judges, job.counts)],
    ]
    note = "The first row is a user's case: the model reads counts of a genre that it never met."
    return [Table("On one genre", ["fitted on", "counts from", *_COLUMNS], rows, note)]


def _scores(benchmark: Benchmark, judges: Sequence[Judge], counts: Counts) -> list[object]:
    classes = predict(judges, benchmark.nouns, UseReader(counts)).classes
    known = (benchmark.known(column, classes) for column in (0, 1))
    return [
        len(benchmark.nouns),
        *(
            bootstrap(f_score, gold, predicted) if not gold.all() else ""
            for gold, predicted in known
        ),
    ]
