"""The four fitted classifiers, as a model folder holds them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import get_args

import numpy as np

from nounwise.models.answers import NounClass
from nounwise.models.countability.published.features import feature_values, occurrences
from nounwise.models.countability.published.memory import Memory
from nounwise.models.countability.published.voting import Voting
from nounwise.models.counts import Profile
from nounwise.models.estimators import Floats, load_arrays, save_arrays

FILE = "published.npz"
CLASSES: tuple[NounClass, ...] = get_args(NounClass)

_NOUNS_A_BLOCK = 1024


@dataclass(frozen=True)
class PublishedModel:
    classifiers: Sequence[tuple[Memory, Voting]]
    """One for each of `CLASSES`."""
    tokens: int
    """The size of the parsed sample that the model was fitted on."""

    @classmethod
    def load(cls, folder: Path) -> "PublishedModel":
        arrays = load_arrays(folder / FILE)
        classifiers = [
            (
                Memory.from_arrays(arrays, name),
                Voting(*(arrays[f"{name}.{field.name}"].item() for field in fields(Voting))),
            )
            for name in CLASSES
        ]
        return cls(classifiers, arrays["tokens"].item())

    def save(self, folder: Path) -> None:
        arrays = {"tokens": np.array(self.tokens)}
        for name, (memory, voting) in zip(CLASSES, self.classifiers, strict=True):
            arrays.update(memory.to_arrays(name))
            arrays |= {f"{name}.{key}": np.array(value) for key, value in asdict(voting).items()}
        save_arrays(folder / FILE, arrays)

    def probabilities(self, profiles: Sequence[Profile], tokens: int | None = None) -> Floats:
        """Return each class's share of the votes, or its prior for a noun that was never parsed.

        `tokens` is the size of the profiles' sample, where that is not the one fitted on.
        """
        shares = np.tile([memory.prior for memory, _ in self.classifiers], (len(profiles), 1))
        seen = [place for place, profile in enumerate(profiles) if occurrences(profile)]
        for start in range(0, len(seen), _NOUNS_A_BLOCK):
            block = seen[start : start + _NOUNS_A_BLOCK]
            rows = feature_values([profiles[place] for place in block], tokens or self.tokens)
            for column, (memory, voting) in enumerate(self.classifiers):
                neighbours = memory.neighbours(rows, voting.k + 1, "distances")
                shares[block, column] = voting.probabilities(neighbours, memory.prior)
        return shares
