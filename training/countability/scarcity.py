"""Score our model on little evidence: thinned counts, and real snippets."""

import re
from collections.abc import Sequence

import numpy as np

from nounwise.models.answers import CountabilityVerdict
from nounwise.models.countability.judge import Judge
from nounwise.models.countability.morphology import plurals_of
from nounwise.models.countability.snippets import count_snippet
from nounwise.models.countability.uses import UseReader, Uses
from nounwise.models.countability.verdicts import verdicts_of
from nounwise.models.counts import Counts
from nounwise.models.pipelines import Pipelines
from nounwise.training.countability.labels import folds_of_nouns
from nounwise.training.countability.thinning import thin
from nounwise.training.countability.validation import (
    Benchmark,
    Predictions,
    confident_shares,
    predict,
)
from nounwise.training.folds import stable_hash
from nounwise.training.job import Job
from nounwise.training.progress import progress_bar
from nounwise.training.report import Plot, Table
from nounwise.training.scores import bootstrap, calibration_error, f_score, reliability

_SIZES = (0, 1, 3, 10, 30, 100)
_MAIN_CLASSES = ("countable", "uncountable")
_COLUMNS = [
    *(f"{name} F" for name in _MAIN_CLASSES),
    *(f"{name} ECE" for name in _MAIN_CLASSES),
    "confident",
    "of those, right",
]
_SENTENCES = 3


class _ThinnedReader(UseReader):
    def __init__(self, counts: Counts, size: int) -> None:
        super().__init__(counts)
        self._size, self._generator = size, np.random.default_rng(size)

    def forms(self, forms: Sequence[str]) -> Uses:
        return self._thin(super().forms(forms))

    def singulars(self, forms: Sequence[str]) -> Uses:
        return self._thin(super().singulars(forms))

    def families(self, lemmas: Sequence[str]) -> Uses:
        return self._thin(super().families(lemmas))

    def _thin(self, uses: Uses) -> Uses:
        return thin(uses, np.full(len(uses), self._size), self._generator)


def by_evidence(job: Job, benchmark: Benchmark, judges: Sequence[Judge]) -> list[Table | Plot]:
    readers: dict[str, UseReader] = {str(size): _ThinnedReader(job.counts, size) for size in _SIZES}
    readers["all"] = UseReader(job.counts)
    levels = {size: predict(judges, benchmark.nouns, reader) for size, reader in readers.items()}
    curves = {
        name: (
            list(levels),
            [f_score(*benchmark.known(column, p.classes)) for p in levels.values()],
        )
        for column, name in enumerate(_MAIN_CLASSES)
    }
    calibration = {"perfect": ([0.0, 1.0], [0.0, 1.0])}
    for size in ("0", "3", "all"):
        claimed, observed, _ = reliability(*benchmark.known(1, levels[size].probabilities))
        calibration[f"{size} occurrences"] = (claimed.tolist(), observed.tolist())
    return [
        Table(
            "By amount of evidence",
            ["occurrences, at most", *_COLUMNS],
            [[size, *_scores(benchmark, predictions)] for size, predictions in levels.items()],
            "The same nouns, with their counts thinned. ECE is the expected calibration error.",
        ),
        Plot("countability-evidence", "F by amount of evidence", "occurrences", "F", curves),
        Plot(
            "countability-calibration",
            "Calibration of uncountable",
            "probability given",
            "share that is uncountable",
            calibration,
        ),
    ]


def on_snippets(job: Job, benchmark: Benchmark, judges: Sequence[Judge]) -> list[Table]:
    enough = [len(job.examples.get(noun, ())) >= _SENTENCES for noun in benchmark.nouns]
    if not any(enough):
        return []
    benchmark = benchmark.where(np.array(enough))
    pipelines = Pipelines()
    real: list[CountabilityVerdict] = []
    invented: list[CountabilityVerdict] = []
    folds = zip(benchmark.nouns, folds_of_nouns(benchmark.nouns).tolist(), strict=True)
    with progress_bar("reading snippets", len(benchmark.nouns), " nouns", folds) as progress:
        for noun, fold in progress:
            text = "\n\n".join(job.examples[noun][:_SENTENCES])
            for verdicts, (word, snippet) in ((real, (noun, text)), (invented, _hide(noun, text))):
                reader = UseReader(count_snippet(snippet, [word], pipelines))
                verdicts += verdicts_of(judges[fold].judge([word], reader, text_alone=True))
    rows = [
        [name, *_scores(benchmark, Predictions.of(verdicts))[:4]]
        for name, verdicts in (("the noun itself", real), ("an invented word", invented))
    ]
    note = (
        f"{len(benchmark.nouns)} nouns, each with three corpus sentences chosen by hash, answered "
        "as `source: snippet` is. The invented word has neither a meaning nor a telling ending."
    )
    return [Table("From three sentences", ["asked about", *_COLUMNS[:4]], rows, note)]


def _hide(noun: str, text: str) -> tuple[str, str]:
    """Return an invented word, and the text with it in the noun's place."""
    generator = np.random.default_rng(stable_hash(noun))
    letters = ("bdfgklmnprtvz", "aeiou") * 3 + ("bkmpv",)
    word = "".join(choices[generator.integers(len(choices))] for choices in letters)

    def replace(match: re.Match[str]) -> str:
        form = word if match[0].lower() == noun else word + "s"
        return form.capitalize() if match[0][0].isupper() else form

    forms = "|".join(map(re.escape, [noun, *plurals_of(noun)]))
    return word, re.sub(rf"\b(?:{forms})\b", replace, text, flags=re.IGNORECASE)


def _scores(benchmark: Benchmark, predictions: Predictions) -> list[object]:
    share, right = confident_shares(benchmark, predictions)
    return [
        *(bootstrap(f_score, *benchmark.known(column, predictions.classes)) for column in (0, 1)),
        *(
            calibration_error(*benchmark.known(column, predictions.probabilities))
            for column in (0, 1)
        ),
        float(share),
        float(right) if share else "",
    ]
