"""Score the German model, beside the published method on the same labels and folds."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np
from sklearn.metrics import precision_recall_curve

from nounwise.models.counts import Counts
from nounwise.models.estimators import Floats, sigmoid
from nounwise.models.relational import cues, task
from nounwise.models.relational.leanings import FRAMES
from nounwise.models.relational.model import THRESHOLD, Judgements
from nounwise.models.relational.prepositions import PREPOSITIONS
from nounwise.training.job import Job
from nounwise.training.relational.crysmann import LOGISTIC, Experiments
from nounwise.training.relational.labels import Labels, dictionary_pairs, training_labels
from nounwise.training.relational.learners import fit_network
from nounwise.training.relational.trainer import Trainer
from nounwise.training.relational.validation import (
    CrossValidation,
    headline_scores,
    judge,
    pair_probabilities,
    precision_at,
    words_of,
)
from nounwise.training.report import Plot, Report, Table
from nounwise.training.scores import (
    Truths,
    bootstrap,
    calibration_error,
    f_score,
    precision,
    recall,
    reliability,
)

_COLUMNS = ["precision", "recall", "F (95% interval)", "precision at 90% recall"]
_PUBLISHED_FLOOR = 10
_BEST_LIST = 15


def evaluate(job: Job) -> Report:
    return _Evaluation(job).report()


class _Evaluation:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._labels = labels = training_labels(job)
        self._frequent = np.flatnonzero(~labels.rare)
        self._gold = labels.relational[self._frequent]
        self._counts = task.prune(job.counts)
        self._trainer = Trainer(labels, self._counts, job.method, job.floor)
        self._validation = CrossValidation(self._trainer, jobs=job.jobs)
        self._judged = self._validation.judge(self._counts)

    def report(self) -> Report:
        scores = headline_scores(self._labels, self._judged)
        report = Report("German relational nouns", [self._classes(), self._details(scores)], scores)
        if ding := dictionary_pairs(self._job):
            report.parts.append(self._dictionary_recall(ding))
        if self._job.full:
            report.parts += [*self._other_evidence(), *self._comparisons()]
        return report

    def _classes(self) -> Table:
        labels, judged = self._labels, self._judged
        probabilities = pair_probabilities(labels, judged)
        classes = {
            f"pairs, {band} band": (labels.relational[rows], probabilities[rows])
            for band, rows in (("frequent", ~labels.rare), ("rare", labels.rare))
        }
        for frame, labelled, found in zip(FRAMES, labels.frames.T, judged.frames.T, strict=True):
            known = ~np.isnan(labelled)
            classes[f"frame: {frame}"] = (labelled[known] > 0, found[known])
        return Table(
            f"Scores (method: {self._job.method})",
            ["class", "items", "positive", *_COLUMNS],
            [
                [name, len(gold), int(gold.sum()), *_scores(gold, found)]
                for name, (gold, found) in classes.items()
                if gold.any()
            ],
            "Ten-fold cross-validation by `nounwise-train evaluate`, with all labels of a noun in "
            "one fold. The shipped labels are model-labelled, so these scores do not compare with "
            "Crysmann's 71.0.",
        )

    def _details(self, scores: Mapping[str, float]) -> Table:
        rows = [
            ["case right, on true pairs with a two-way preposition", scores["case_accuracy"]],
            ["confident answers that are right", scores["confident_accuracy"]],
            ["pairs with a confident answer", scores["confident_share"]],
        ]
        return Table("Case and confidence", ["measure", "share"], rows)

    def _dictionary_recall(self, ding: Labels) -> Table:
        model = self._trainer.fit(np.ones(len(self._labels.nouns), bool), words_of(ding.nouns))
        found = pair_probabilities(ding, judge(model, ding.nouns, self._counts)) >= THRESHOLD
        trained = {noun.lemma for noun in self._labels.nouns}
        new = np.array([noun.lemma not in trained for noun in ding.nouns])[ding.pair_nouns]
        seen = np.array(
            [
                cues.TOTAL in self._counts.profile(ding.nouns[noun].lemma).get(PREPOSITIONS[p], {})
                for noun, p in zip(ding.pair_nouns, ding.prepositions, strict=True)
            ]
        )
        groups = {"all": new, "seen in the corpus": new & seen, "never seen": new & ~seen}
        return Table(
            "Recall of the Ding dictionary's pairs",
            ["pairs whose noun is not in training", "pairs", "recall"],
            [[name, int(rows.sum()), recall(rows, found)] for name, rows in groups.items()],
            "Frank Richter and contributors labelled these. They are never trained on, but recall "
            "on them was watched while the training views were chosen.",
        )

    def _other_evidence(self) -> Iterator[Table | Plot]:
        job, validation = self._job, self._validation
        conditions = {
            "the whole corpus": self._judged,
            "a tenth of the corpus": validation.judge(_thinned(job.counts, 0.1)),
            "a hundredth of the corpus": validation.judge(_thinned(job.counts, 0.01)),
            "no occurrence of the noun": validation.judge(self._counts, Counts.total([])),
            "bare pair counts": validation.judge(_bare(job.counts)),
        }
        if job.genre:
            rest = Counts.total([job.counts, replace(job.genre, values=-job.genre.values)])
            trainer = Trainer(self._labels, task.prune(rest), job.method, job.floor)
            unseen = CrossValidation(trainer, jobs=job.jobs).judge(task.prune(job.genre))
            conditions["one genre that training never saw"] = unseen
        found = {name: self._on_frequent(judged) for name, judged in conditions.items()}
        yield Table(
            "Other evidence",
            ["counts at answer time", *_COLUMNS, "calibration error"],
            [
                [name, *_scores(self._gold, p), calibration_error(self._gold, p)]
                for name, p in found.items()
            ],
            "The frequent band, by the same ten models unless a genre is held out. Parts of the "
            "corpus are binomial samples of its counts. Every pair is scored, whether or not those "
            "counts have it.",
        )
        curves = {name: reliability(self._gold, p) for name, p in found.items()}
        yield Plot(
            "relational-calibration",
            "Calibration on the frequent band",
            "probability given",
            "share that is relational",
            {name: (given.tolist(), true.tolist()) for name, (given, true, _) in curves.items()},
        )

    def _comparisons(self) -> Iterator[Table | Plot]:
        experiments = self._experiments(self._job.floor)
        learners = experiments.learners()
        best = max(learners, key=lambda name: f_score(self._gold, learners[name] >= THRESHOLD))
        by_head = CrossValidation(self._trainer, by_head=True, jobs=self._job.jobs)
        name = self._job.method
        methods = {
            f"published, best learner: {best}": learners[best],
            f"published, {LOGISTIC}": learners[LOGISTIC],
            f"the same, with a floor of {_PUBLISHED_FLOOR}": (
                self._experiments(_PUBLISHED_FLOOR).predict(LOGISTIC)
            ),
            "our learner on the published features": self._network_on_his_features(),
            name: self._on_frequent(self._judged),
            f"{name}, folds grouped by compound head": (
                self._on_frequent(by_head.judge(self._counts))
            ),
        }
        errors = {row: 1 - f_score(self._gold, p >= THRESHOLD) for row, p in methods.items()}
        his_error = max(next(iter(errors.values())), 1e-9)
        yield Table(
            "Against the published method",
            ["method", *_COLUMNS, "error (1 - F), as a share of the first row's"],
            [[row, *_scores(self._gold, p), errors[row] / his_error] for row, p in methods.items()],
            "The frequent band, on the same folds except in the last row.",
        )
        curves = {"published, logistic": learners[LOGISTIC], name: methods[name]}
        yield Plot(
            "relational-trade-off",
            "Trading precision for recall",
            "recall",
            "precision",
            {row: _trade_off(self._gold, p) for row, p in curves.items()},
        )
        yield self._best_list()
        yield experiments.learner_table(learners)
        yield from experiments.feature_tables()

    def _on_frequent(self, judged: Judgements) -> Floats:
        return pair_probabilities(self._labels, judged)[self._frequent]

    def _experiments(self, floor: int) -> Experiments:
        seen, rows = self._trainer.published_rows(self._frequent, floor)
        folds = self._validation.folds[self._labels.pair_nouns[self._frequent]]
        return Experiments(self._gold, folds, seen, rows, self._job.jobs)

    def _network_on_his_features(self) -> Floats:
        seen, rows = self._trainer.published_rows(self._frequent, self._job.floor)
        folds = self._validation.folds[self._labels.pair_nouns[self._frequent[seen]]]
        rows = np.where(np.abs(rows) > 1, np.sign(rows) + np.arcsinh(rows - np.sign(rows)), rows)
        rows = rows.astype(np.float32)
        probabilities = np.zeros(len(self._gold))
        for fold in np.unique(folds):
            network = fit_network(rows[folds != fold], self._gold[seen][folds != fold])
            probabilities[seen[folds == fold]] = sigmoid(network.logits(rows[folds == fold])[:, 0])
        return probabilities

    def _best_list(self) -> Table:
        counts = self._counts
        words, partners, _ = counts.columns()
        rows = task.pair_rows(counts)
        rows = rows[np.argsort(-counts.values[rows], kind="stable")[:_BEST_LIST]]
        return Table(
            "The published method: frequency best list",
            ["rank", "frequency", "pair"],
            [
                [rank, counts.values[r], f"{counts.words[words[r]]} {counts.words[partners[r]]}"]
                for rank, r in enumerate(rows, 1)
            ],
        )


def _scores(gold: Truths, probabilities: Floats) -> list[object]:
    predicted = probabilities >= THRESHOLD
    return [
        precision(gold, predicted),
        recall(gold, predicted),
        bootstrap(f_score, gold, predicted),
        precision_at(gold, probabilities),
    ]


def _trade_off(gold: Truths, probabilities: Floats) -> tuple[list[float], list[float]]:
    precisions, recalls, _ = precision_recall_curve(gold, probabilities)
    return recalls.tolist(), precisions.tolist()


def _thinned(counts: Counts, rate: float) -> Counts:
    values = np.random.default_rng(0).binomial(counts.values, rate)
    return task.prune(replace(counts, values=values).where(values > 0))


def _bare(counts: Counts) -> Counts:
    """Keep what `count_pairs` would give."""
    words, _, cue_ids = counts.columns()
    is_total = np.isin(counts.cues, [cues.TOTAL, cues.TOKENS, cues.AFTER_NOUN])
    is_predicate = np.array(list(map(task.is_predicate, counts.words)), bool)
    return task.prune(counts.where(is_total[cue_ids] & ~is_predicate[words]))
