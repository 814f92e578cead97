"""What a lexicon says of one noun or pair."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Entry:
    noun: str
    preposition: str = ""
    labels: Mapping[str, bool] = field(default_factory=dict)
    """Rulings by the answer's own names, such as `countable`, `bipartite`, `relational` or
    `genitive`, or by `plural_only_or_bipartite`. A missing name means that the lexicon cannot tell.
    """
    details: Mapping[str, str] = field(default_factory=dict)
    """A table's other filled cells, such as `preference`, `case` or `band`."""
    line: int = 0
