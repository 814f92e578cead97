"""Gather the English labels from every source, and pool them by how far each can be trusted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nounwise.models.countability.morphology import family_of, split_head
from nounwise.models.countability.overrides import rulings_of
from nounwise.models.countability.records import form_of
from nounwise.models.estimators import Floats
from nounwise.models.lexicons.entry import Entry
from nounwise.models.lexicons.reading import read_lexicon
from nounwise.models.lexicons.rulings import PLURAL
from nounwise.models.text import Ids
from nounwise.training.folds import folds_of
from nounwise.training.job import Job

USER = "your lexicon"
WELL_LABELLED = 0.9
"""A pooled weight above this comes from a good lexicon, or from two weak ones."""

# The weight of a source's no and of its yes. Harper and Wiktionary under-mark mass uses, and
# Wiktionary files many plurals as mass nouns. The parsing lexicons behind `erg` and `agreed` must
# accept whatever is said, so they allow uses as rare as "an advice".
_TRUST: dict[str, dict[str, tuple[float, float]]] = {
    USER: {"": (20, 20)},
    "agreed": {"": (4, 4), "countable": (4, 2)},
    "plural_classes": {"": (4, 4)},
    "preferences": {"": (1.5, 1.5)},
    "erg": {"": (1, 1), "countable": (1, 0.5), "uncountable": (1, 0.6)},
    "12dicts": {"": (0.7, 0.6)},
    "harper": {"": (0.7, 0.5), "uncountable": (0.25, 1)},
    "wiktionary": {"": (0.5, 0.4), "uncountable": (0.2, 0.6), PLURAL: (0.05, 1)},
}
_OTHER_TRUST = {"": (1.0, 1.0)}


@dataclass(frozen=True)
class Labels:
    sources: Mapping[str, Mapping[str, Entry]]
    """Entries by source and by noun, in lower case."""

    @classmethod
    def of(cls, job: Job) -> "Labels":
        paths = job.label_files("en/*.*") + job.label_files("en/lexicons/*.*")
        sources = {path.stem: read_lexicon(path) for path in paths}
        if job.lexicon:
            sources[USER] = job.lexicon
        return cls({name: _by_noun(entries) for name, entries in sources.items()})

    @cached_property
    def nouns(self) -> list[str]:
        return sorted({noun for entries in self.sources.values() for noun in entries})

    def only(self, *sources: str) -> "Labels":
        return Labels({name: self.sources[name] for name in sources if name in self.sources})

    def column(self, source: str, label: str, nouns: Sequence[str]) -> Floats:
        """Return one source's rulings as 0, 1 or NaN."""
        entries = self.sources.get(source, {})
        return np.array(
            [
                entries[noun].labels.get(label, np.nan) if noun in entries else np.nan
                for noun in nouns
            ],
            np.float32,
        )

    def pooled(self, label: str, nouns: Sequence[str]) -> tuple[Floats, Floats]:
        """Return the weighted share of yes, and the whole weight, which is 0 where none rules."""
        yes, no = np.zeros((2, len(nouns)), np.float32)
        for source in self.sources:
            trust = _TRUST.get(source, _OTHER_TRUST)
            no_weight, yes_weight = trust.get(label, trust[""])
            rulings = self.column(source, label, nouns)
            yes += yes_weight * (rulings == 1)
            no += no_weight * (rulings == 0)
        return yes / np.maximum(yes + no, 1e-6), yes + no


def folds_of_nouns(nouns: Sequence[str]) -> Ids:
    """Return each noun's fold. A noun of several words shares its head's."""
    return folds_of(family_of(split_head(noun)[1] if " " in noun else noun) for noun in nouns)


def _by_noun(entries: Sequence[Entry]) -> dict[str, Entry]:
    """Give each noun one entry that holds what its entries imply. Any yes outweighs a no."""
    merged: dict[str, Entry] = {}
    for entry in entries:
        noun, rulings = form_of(entry.noun), rulings_of(entry)
        if noun in merged:
            for label, ruling in merged[noun].labels.items():
                rulings[label] = ruling or rulings.get(label, False)
        merged[noun] = Entry(noun, labels=rulings, details=entry.details)
    return merged
