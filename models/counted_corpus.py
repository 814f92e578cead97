"""A corpus's counts with their provenance, and the file that holds them."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict

import numpy as np

from nounwise.models.counts import Counts
from nounwise.models.text import Language


class CorpusSource(TypedDict):
    name: str
    sha256: str
    tokens: int


@dataclass(frozen=True)
class CountedCorpus:
    language: Language
    cue_version: int
    counts: Counts
    sources: list[CorpusSource] = field(default_factory=list)
    examples: dict[str, list[str]] = field(default_factory=dict)
    """Sentences by the lemma that `Task.nouns` gives, where the user asked for them."""

    @classmethod
    def read(cls, path: Path) -> "CountedCorpus":
        with np.load(path, allow_pickle=False) as arrays:
            header = json.loads(arrays["header"].tobytes())
            counts = Counts(
                header.pop("words"), header.pop("cues"), arrays["keys"], arrays["values"]
            )
        return cls(counts=counts, **header)

    def write(self, path: Path) -> None:
        header = {**vars(self), "words": self.counts.words, "cues": self.counts.cues}
        del header["counts"]
        encoded = np.frombuffer(json.dumps(header).encode(), np.uint8)
        with path.open("wb") as file:
            np.savez(file, header=encoded, keys=self.counts.keys, values=self.counts.values)
