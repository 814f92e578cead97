"""Crysmann's experiments, on scikit-learn's counterparts of his WEKA learners."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

import numpy as np
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import AdaBoostClassifier, BaggingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, StratifiedKFold, cross_val_predict
from sklearn.naive_bayes import BernoulliNB, GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier, ExtraTreeClassifier

from nounwise.models.estimators import Floats
from nounwise.models.relational.measures import MEASURES
from nounwise.models.relational.published import FEATURES
from nounwise.models.text import Ids
from nounwise.training.report import Table
from nounwise.training.scores import Truths, f_score, precision, recall

LOGISTIC = "logistic regression (Logistic)"
_TREE = "pruned tree (J48, REPTree)"
_SVM = "linear SVM (SMO)"
_FOREST = "random forest (RandomForest)"
_BAGGING = "bagged trees (Bagging)"
_VOTERS = (_TREE, _FOREST, _SVM, LOGISTIC, _BAGGING)
# Labels come in order of frequency, so unshuffled halves would differ.
_SHUFFLED = StratifiedKFold(3, shuffle=True, random_state=0)
_FOREST_SIZE = 60
_FORM = ("preposition", "suffix", "prefix")


def _tree() -> Any:
    return DecisionTreeClassifier(
        criterion="entropy", min_samples_leaf=10, ccp_alpha=0.001, random_state=0
    )


_LEARNERS: dict[str, Callable[[], Any]] = {
    "one split (DecisionStump)": lambda: DecisionTreeClassifier(max_depth=1, random_state=0),
    _TREE: _tree,
    "random tree (RandomTree)": lambda: ExtraTreeClassifier(random_state=0),
    "boosted stumps (ADTree, LADTree)": lambda: AdaBoostClassifier(n_estimators=30, random_state=0),
    _FOREST: lambda: RandomForestClassifier(_FOREST_SIZE, min_samples_leaf=2, random_state=0),
    "naive Bayes (NaiveBayes)": lambda: make_pipeline(
        StandardScaler(), GaussianNB(var_smoothing=0.1)
    ),
    "naive Bayes on two bins (BayesNet)": lambda: make_pipeline(StandardScaler(), BernoulliNB()),
    _SVM: lambda: make_pipeline(
        StandardScaler(), CalibratedClassifierCV(LinearSVC(C=0.1), cv=_SHUFFLED, ensemble=False)
    ),
    LOGISTIC: lambda: make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000)),
    _BAGGING: lambda: BaggingClassifier(_tree(), random_state=0),
}


class Experiments:
    """Rows hold `FEATURES`. A pair that is not among `seen` is taken not to be relational."""

    def __init__(self, gold: Truths, folds: Ids, seen: Ids, rows: Floats, jobs: int = 1) -> None:
        self._gold, self._seen, self._rows, self._jobs = gold, seen, rows, jobs
        self._split = PredefinedSplit(folds[seen])

    def learners(self) -> dict[str, Floats]:
        """Return each learner's cross-validated probabilities."""
        found = {name: self.predict(name) for name in _LEARNERS}
        voters = np.array([found[name] for name in _VOTERS])
        found["voting by majority"] = (voters >= 0.5).mean(0)
        found["voting by average"] = voters.mean(0)
        return found

    def learner_table(self, learners: Mapping[str, Floats]) -> Table:
        return Table(
            "The published method: learners",
            ["learner (WEKA's)", "precision", "recall", "F"],
            [[name, *self._scores(found)] for name, found in learners.items()],
            "Trained and scored on the frequent band. The voters are the pruned tree, the forest, "
            "the SVM, logistic regression and bagging.",
        )

    def feature_tables(self) -> list[Table]:
        everything = dict.fromkeys(FEATURES)
        measured = [*MEASURES, "significant"]
        experiments: dict[str, dict[str, Collection[str]]] = {
            "each measure alone": {name: [name] for name in MEASURES} | {"all measures": measured},
            "each measure with the form features": {name: [name, *_FORM] for name in MEASURES}
            | {"no measure": _FORM},
            "one feature left out": {"none": everything}
            | {name: everything.keys() - {name} for name in everything},
        }
        columns = [f"{who} {what}" for who in ("tree", "logistic") for what in ("P", "R", "F")]
        return [
            Table(
                f"The published method: {title}",
                ["feature", *columns],
                [[name, *self._both_scores(kept)] for name, kept in choices.items()],
            )
            for title, choices in experiments.items()
        ]

    def _both_scores(self, kept: Collection[str]) -> list[float]:
        return [s for name in (_TREE, LOGISTIC) for s in self._scores(self.predict(name, kept))]

    def predict(self, learner: str, kept: Collection[str] = FEATURES) -> Floats:
        probabilities = np.zeros(len(self._gold))
        probabilities[self._seen] = cross_val_predict(
            _LEARNERS[learner](),
            self._rows[:, np.isin(FEATURES, list(kept))],
            self._gold[self._seen],
            cv=self._split,
            method="predict_proba",
            n_jobs=self._jobs,
        )[:, 1]
        return probabilities

    def _scores(self, probabilities: Floats) -> list[float]:
        return [score(self._gold, probabilities >= 0.5) for score in (precision, recall, f_score)]
