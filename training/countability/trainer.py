"""Fit our model on all labels, or without some folds."""

from collections.abc import Iterable
from functools import cached_property

from nounwise.models.countability.judge import OurJudge
from nounwise.models.countability.model import Model
from nounwise.models.countability.uses import UseReader
from nounwise.models.counts import Counts
from nounwise.training.countability.examples import form_examples, lemma_examples
from nounwise.training.countability.labels import Labels
from nounwise.training.countability.stages import StageFitter
from nounwise.training.folds import FOLDS
from nounwise.training.progress import progress_bar


class Trainer:
    def __init__(self, labels: Labels, counts: Counts, jobs: int) -> None:
        reader = UseReader(counts)
        self._lemmas = StageFitter(lemma_examples(labels, reader), jobs)
        self._forms = StageFitter(form_examples(labels, reader), jobs)

    def model(self, held_out: Iterable[int] = ()) -> Model:
        held_out = list(held_out)
        return Model(self._lemmas.fit(held_out), self._forms.fit(held_out))

    @cached_property
    def judges(self) -> list[OurJudge]:
        """For each fold, a judge that has seen no label of that fold."""
        with progress_bar("cross-validating", FOLDS, " folds", range(FOLDS)) as folds:
            return [OurJudge(self.model([fold])) for fold in folds]
