"""Cross-validate the German model through the code that serves it."""

from collections.abc import Sequence

import numpy as np
from joblib import Parallel, delayed
from sklearn.metrics import precision_recall_curve

from nounwise.models.counts import CORPUS, Statistics
from nounwise.models.estimators import Floats
from nounwise.models.relational.evidence import Evidence, Noun
from nounwise.models.relational.leanings import FRAMES
from nounwise.models.relational.model import CONFIDENT, THRESHOLD, Judgements, Model
from nounwise.training.folds import folds_of
from nounwise.training.relational.labels import Labels
from nounwise.training.relational.trainer import Trainer
from nounwise.training.scores import Truths, f_score


class CrossValidation:
    """One model a fold. All pairs and frames of a noun, in any spelling, are in one fold."""

    def __init__(self, trainer: Trainer, *, by_head: bool = False, jobs: int = 1) -> None:
        self._nouns = nouns = trainer.labels.nouns
        self.folds = folds_of(noun.root if by_head else noun.lemma for noun in nouns)
        numbers = np.unique(self.folds)
        self._members = [np.flatnonzero(self.folds == fold) for fold in numbers]
        self._models: list[Model] = Parallel(jobs, prefer="threads")(
            delayed(trainer.fit)(self.folds != fold, words_of([nouns[i] for i in members]))
            for fold, members in zip(numbers, self._members, strict=True)
        )

    def judge(self, counts: Statistics, own: Statistics | None = None) -> Judgements:
        """Judge each labelled noun by the model that never saw it. `own` replaces its counts."""
        parts = [
            judge(model, [self._nouns[i] for i in members], counts, own)
            for model, members in zip(self._models, self._members, strict=True)
        ]
        order = np.argsort(np.concatenate(self._members))
        return Judgements(*(np.concatenate(column)[order] for column in zip(*parts, strict=True)))


def judge(
    model: Model, nouns: Sequence[Noun], counts: Statistics, own: Statistics | None = None
) -> Judgements:
    profiles = None if own is None else [own.profile(noun.lemma) for noun in nouns]
    return model.judge(nouns, Evidence.gather(nouns, counts, profiles), counts.profile(CORPUS))


def words_of(nouns: Sequence[Noun]) -> list[str]:
    return sorted({word for noun in nouns for word in (noun.lemma, noun.root)})


def pair_probabilities(labels: Labels, judged: Judgements) -> Floats:
    return judged.relational[labels.pair_nouns, labels.prepositions]


def precision_at(gold: Truths, probabilities: Floats, recall: float = 0.9) -> float:
    precisions, recalls, _ = precision_recall_curve(gold, probabilities)
    return float(precisions[recalls >= recall].max())


def headline_scores(labels: Labels, judged: Judgements) -> dict[str, float]:
    gold, probabilities = labels.relational, pair_probabilities(labels, judged)
    predicted, frequent = probabilities >= THRESHOLD, ~labels.rare
    confident = np.maximum(probabilities, 1 - probabilities) >= CONFIDENT
    cased = np.flatnonzero(gold & (labels.accusative | labels.dative))
    accusative = judged.accusative[labels.pair_nouns[cased], labels.prepositions[cased]] > 0.5
    right_case = np.where(accusative, labels.accusative[cased], labels.dative[cased])
    scores = {
        "frequent_f": f_score(gold[frequent], predicted[frequent]),
        "precision_at_90_recall": precision_at(gold[frequent], probabilities[frequent]),
        "rare_f": f_score(gold[labels.rare], predicted[labels.rare]),
        "case_accuracy": right_case.sum() / max(len(cased), 1),
        "confident_accuracy": (predicted == gold)[confident].sum() / max(confident.sum(), 1),
        "confident_share": confident.mean(),
    }
    for frame, labelled, found in zip(FRAMES, labels.frames.T, judged.frames.T, strict=True):
        known = ~np.isnan(labelled)
        scores[f"{frame}_f"] = f_score(labelled[known] > 0, found[known] >= THRESHOLD)
    return {name: round(float(score), 4) for name, score in scores.items()}
