"""Fit our model on all labels, or without one fold."""

from collections.abc import Sequence
from functools import cached_property

from joblib import Parallel, delayed

from nounwise.models.countability.judge import OurJudge
from nounwise.models.countability.model import Model
from nounwise.models.countability.uses import UseReader
from nounwise.models.counts import Counts
from nounwise.training.countability.form_examples import form_examples
from nounwise.training.countability.labels import Labels
from nounwise.training.countability.lemma_examples import lemma_examples
from nounwise.training.countability.stages import StageFitter
from nounwise.training.folds import FOLDS
from nounwise.training.progress import progress_bar


class Trainer:
    def __init__(self, labels: Labels, counts: Counts, jobs: int, *, vectors: bool = True) -> None:
        reader = UseReader(counts)
        makers = (lemma_examples, form_examples)
        with progress_bar("making examples", len(makers), " stages", makers) as progress:
            self._stages = [StageFitter(make(labels, reader), vectors=vectors) for make in progress]
        self._jobs = jobs

    def model(self, held_out: Sequence[int] = ()) -> Model:
        return Model(*(stage.fit(held_out) for stage in self._stages))

    @cached_property
    def judges(self) -> list[OurJudge]:
        """For each fold, a judge that has seen no label of that fold."""
        models = Parallel(self._jobs, prefer="threads", return_as="generator")(
            delayed(self.model)([fold]) for fold in range(FOLDS)
        )
        with progress_bar("cross-validating", FOLDS, " folds", models) as progress:
            return [OurJudge(model) for model in progress]
