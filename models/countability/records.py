"""Everything that an answer says of a lemma, in the form that a bundle stores."""

from typing import NamedTuple

from nounwise.models.answers import Backoff, CountabilityVerdict, Cue
from nounwise.models.tokenizer import clean


class Record(NamedTuple):
    lemma: str
    verdict: CountabilityVerdict
    plural: str | None
    classifier: str | None
    occurrences: int
    backoff: Backoff | None
    cues: list[Cue]
    override: bool = False


def form_of(noun: str) -> str:
    """Return the key under which a typed noun is counted and stored."""
    return clean(noun).lower()
