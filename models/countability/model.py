"""Our fitted model: scores from a word's shape, and networks that weigh them against its uses."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nounwise.models.countability.features import form_features, lemma_features, word_features
from nounwise.models.countability.shape import ShapeScores
from nounwise.models.countability.uses import Uses
from nounwise.models.estimators import Floats, Network, load_arrays, save_arrays, sigmoid

FILE = "model.npz"

LEMMA_LABELS = ("countable", "uncountable", "mostly_mass")
"""The last holds for a noun of both classes that is oftener a mass than a count."""
FORM_LABELS = ("own_singular", "plural_only_or_bipartite", "bipartite")
"""The first holds for *physics*, which only looks plural. The last presumes the second."""


@dataclass(frozen=True)
class Stage:
    """Answers one kind of question about words, with one probability for each of its labels."""

    shape: ShapeScores
    network: Network

    def probabilities(self, words: Sequence[str], use_features: Floats) -> Floats:
        rows = np.hstack([use_features, word_features(words), self.shape.scores(words)])
        return sigmoid(self.network.logits(rows))


@dataclass(frozen=True)
class Model:
    lemmas: Stage
    forms: Stage

    @classmethod
    def load(cls, folder: Path) -> "Model":
        arrays = load_arrays(folder / FILE)
        return cls(
            *(
                Stage(ShapeScores.from_arrays(arrays, name), Network.from_arrays(arrays, name))
                for name in ("lemmas", "forms")
            )
        )

    def save(self, folder: Path) -> None:
        arrays = {
            key: array
            for name, stage in (("lemmas", self.lemmas), ("forms", self.forms))
            for part in (stage.shape, stage.network)
            for key, array in part.to_arrays(name).items()
        }
        save_arrays(folder / FILE, arrays)

    def judge_lemmas(self, lemmas: Sequence[str], uses: Uses) -> Floats:
        return self.lemmas.probabilities(lemmas, lemma_features(uses))

    def judge_forms(self, forms: Sequence[str], own: Uses, singular: Uses) -> Floats:
        return self.forms.probabilities(forms, form_features(own, singular))
