"""What `fit` and `evaluate` hand to a task's training package."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from nounwise.models.counts import Counts
from nounwise.models.lexicons.entry import Entry

Method = Literal["ours", "published"]

SHIPPED_LABELS = Path(__file__).parent / "labels"


@dataclass(frozen=True)
class Job:
    counts: Counts
    """All the counts given, added up and not pruned."""
    label_folders: list[Path] = field(default_factory=lambda: [SHIPPED_LABELS])
    """Each has `en` and `de` inside. Of two files with one name, the earlier folder's is read."""
    lexicon: list[Entry] = field(default_factory=list)
    """The user's own lexicon, to train on."""
    method: Method = "ours"
    genre: Counts | None = None
    """For `evaluate`: one genre's counts, which `counts` includes, to hold out from training."""
    examples: dict[str, list[str]] = field(default_factory=dict)
    """For `evaluate`: the sentences that `count --examples` kept, to be scored as snippets."""
    full: bool = False
    """For `evaluate`: add the baselines and the slower checks to the headline scores."""
    floor: int = 0
    """For the published German method: rarer nouns are left out. Crysmann's was 10."""
    jobs: int = 1

    def label_files(self, pattern: str) -> list[Path]:
        """Return the label files that match a pattern such as `en/lexicons/*.tsv`."""
        found = {
            path.relative_to(folder): path
            for folder in reversed(self.label_folders)
            for path in folder.glob(pattern)
        }
        return [found[name] for name in sorted(found)]
