"""Rank the entries of a lexicon that the corpus contradicts."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from nounwise.models import limits
from nounwise.models.api import Nounwise
from nounwise.models.bundle import Bundle
from nounwise.models.errors import QueryError
from nounwise.models.lexicons.entry import Entry
from nounwise.models.lexicons.rulings import FRAMES, PLURAL
from nounwise.models.pipelines import Pipelines
from nounwise.models.relational.prepositions import PREPOSITIONS
from nounwise.training.lexicons import entries_of
from nounwise.training.report import Table

_COLUMNS = ["entry", "line", "lexicon_says", "corpus_says", "doubt", "occurrences", "evidence"]


class Finding(NamedTuple):
    entry: Entry
    chances: Mapping[str, float]
    occurrences: int
    evidence: str

    def doubts(self) -> dict[str, float]:
        """Return the probability that each ruling is wrong."""
        rulings = self.entry.labels
        return {
            label: 1 - self.chances[label] if rulings[label] else self.chances[label]
            for label in rulings
            if label in self.chances
        }


def audit(entries: Sequence[Entry], bundle: Bundle) -> Table:
    """List each entry with a ruling that is likelier wrong than right, the most doubtful first."""
    ruled = [entry for entry in entries if entry.labels and _can_be_asked(entry)]
    if not ruled:
        raise QueryError(
            "The lexicon has no rulings to check. Give a table with a column such as countable "
            "or relational, or name a TDL lexicon's types with --types."
        )
    nounwise = Nounwise(bundle, Pipelines())
    findings: list[Finding] = []
    for own, find in [(entries_of(ruled, "en"), _english), (entries_of(ruled, "de"), _german)]:
        for start in range(0, len(own), limits.BATCH_ITEMS):
            findings += find(nounwise, own[start : start + limits.BATCH_ITEMS])
    rows = []
    for finding in findings:
        wrong = {label: doubt for label, doubt in finding.doubts().items() if doubt > 0.5}
        # With no occurrence, only the word's shape disagrees.
        if wrong and finding.occurrences:
            rows.append((max(wrong.values()), finding.occurrences, finding, list(wrong)))
    rows.sort(key=lambda row: (-row[0], -row[1]))
    unchecked = len(entries) - len({id(f.entry) for f in findings if f.occurrences})
    return Table(
        "Entries that the corpus contradicts",
        _COLUMNS,
        [_row(finding, labels, doubt) for doubt, _, finding, labels in rows],
        f"{unchecked:,} of {len(entries):,} entries could not be checked: they have no ruling, "
        "or the corpus lacks them." * bool(unchecked),
    )


def _can_be_asked(entry: Entry) -> bool:
    try:
        limits.checked_word(entry.noun)
    except QueryError:
        return False
    return not entry.preposition or entry.preposition in PREPOSITIONS


def _english(nounwise: Nounwise, entries: Sequence[Entry]) -> Iterator[Finding]:
    answers = nounwise.countability_batch([entry.noun for entry in entries])
    for entry, answer in zip(entries, answers, strict=True):
        chances = cast(dict[str, float], dict(answer["probabilities"]))
        if "bipartite" not in entry.labels:
            chances[PLURAL] = min(chances["plural_only"] + chances["bipartite"], 1)
        evidence = answer["evidence"]
        cues = "; ".join(f"{cue['cue']}: {cue['count']}" for cue in evidence["cues"])
        yield Finding(entry, chances, evidence["stored"], cues)


def _german(nounwise: Nounwise, entries: Sequence[Entry]) -> Iterator[Finding]:
    pairs = [entry for entry in entries if entry.preposition]
    answers = nounwise.relational_batch([(pair.noun, pair.preposition) for pair in pairs])
    for entry, answer in zip(pairs, answers, strict=True):
        evidence = answer["evidence"]
        measures = "; ".join(f"{name}: {value:g}" for name, value in evidence["measures"].items())
        yield Finding(entry, {"relational": answer["probability"]}, evidence["stored"], measures)
    for entry in entries:
        if not entry.labels.keys().isdisjoint(FRAMES):
            profile = nounwise.profile(entry.noun)
            frames = cast(dict[str, float], profile["frames"])
            shown = "; ".join(f"{frame}: {chance:g}" for frame, chance in frames.items())
            yield Finding(entry, frames, profile["evidence"]["stored"], shown)


def _row(finding: Finding, labels: list[str], doubt: float) -> list[object]:
    entry = finding.entry

    def verdict(side: bool) -> str:
        return ", ".join(name if entry.labels[name] == side else f"not {name}" for name in labels)

    word = f"{entry.noun} {entry.preposition}".strip()
    cells = [word, entry.line, verdict(True), verdict(False), float(doubt)]
    return [*cells, finding.occurrences, finding.evidence]
