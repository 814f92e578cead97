"""What counting and bundling need of a task. Each language has one."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

from nounwise.models.counts import Counts
from nounwise.models.lexicons.entry import Entry
from nounwise.models.text import Ids, Language, Text

TASK_NAMES: dict[Language, str] = {"en": "countability", "de": "relational"}


class Task(Protocol):
    """The module `task` of a task's package."""

    CUE_VERSION: int

    def count(self, text: Text) -> Counts:
        """Count the surface cues. No cue looks past its sentence, so counts add up."""

    def nouns(self, text: Text) -> tuple[Ids, list[str]]:
        """Return the position and the lemma of each common noun."""

    def prune(self, counts: Counts) -> Counts:
        """Keep what a bundle stores. A small corpus loses no noun."""

    def answers(
        self, counts: Counts, model_folder: Path, overrides: Sequence[Entry]
    ) -> Iterable[tuple[str, Any]]:
        """Compute the stored answers from pruned counts, as distinct keys with JSON values."""


def task_for(language: Language) -> Task:
    return cast(Task, import_module(f"nounwise.models.{TASK_NAMES[language]}.task"))
