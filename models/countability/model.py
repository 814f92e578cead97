"""Our fitted model: scores from a word's shape, and networks that weigh them against its uses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nounwise.models.countability.features import form_features, lemma_features, word_features
from nounwise.models.countability.shape import ShapeScores
from nounwise.models.countability.uses import Uses
from nounwise.models.estimators import (
    Arrays,
    Floats,
    Network,
    load_arrays,
    pack_strings,
    save_arrays,
    sigmoid,
    unpack_strings,
)

FILE = "model.npz"

LEMMA_LABELS = ("countable", "uncountable", "mostly_mass")
"""The last holds for a noun of both classes that is oftener a mass than a count."""
FORM_LABELS = ("own_singular", "plural_only_or_bipartite", "bipartite")
"""The first holds for *physics*, which only looks plural. The last presumes the second."""


@dataclass(frozen=True)
class Stage:
    """Answers one kind of question about words, with one logit for each of its labels."""

    shape: ShapeScores
    network: Network
    corrections: Mapping[str, Floats]
    """What is added to the logits of labelled words that the network alone would miss."""

    @classmethod
    def from_arrays(cls, arrays: Arrays, name: str) -> "Stage":
        words = unpack_strings(arrays[f"{name}.corrected"])
        corrections = dict(zip(words, arrays[f"{name}.corrections"], strict=True))
        shape, network = ShapeScores.from_arrays(arrays, name), Network.from_arrays(arrays, name)
        return cls(shape, network, corrections)

    def to_arrays(self, name: str) -> Arrays:
        return {
            **self.shape.to_arrays(name),
            **self.network.to_arrays(name),
            f"{name}.corrected": pack_strings(list(self.corrections)),
            f"{name}.corrections": np.array(list(self.corrections.values()), np.float32),
        }

    def logits(self, words: Sequence[str], use_features: Floats) -> Floats:
        rows = np.hstack([use_features, word_features(words), self.shape.scores(words)])
        logits = self.network.logits(rows)
        for row, word in zip(logits, words, strict=True):
            if word in self.corrections:
                row += self.corrections[word]
        return logits


@dataclass(frozen=True)
class Model:
    lemmas: Stage
    forms: Stage

    @classmethod
    def load(cls, folder: Path) -> "Model":
        arrays = load_arrays(folder / FILE)
        return cls(Stage.from_arrays(arrays, "lemmas"), Stage.from_arrays(arrays, "forms"))

    def save(self, folder: Path) -> None:
        arrays = {**self.lemmas.to_arrays("lemmas"), **self.forms.to_arrays("forms")}
        save_arrays(folder / FILE, arrays)

    def judge_lemmas(self, lemmas: Sequence[str], uses: Uses) -> Floats:
        return sigmoid(self.lemmas.logits(lemmas, lemma_features(uses)))

    def judge_forms(self, forms: Sequence[str], own: Uses, singular: Uses) -> Floats:
        return sigmoid(self.forms.logits(forms, form_features(own, singular)))
