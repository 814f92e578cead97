"""The shapes of answers, which are the same in Python, over HTTP and on the command line."""

from typing import Literal, NotRequired, TypedDict

Source = Literal["stored", "snippet", "combined"]
Backoff = Literal["head", "word_shape"]
NounClass = Literal["countable", "uncountable", "plural_only", "bipartite"]
Preference = Literal[
    "fully_countable", "strongly_countable", "weakly_countable", "uncountable", "plural_only"
]
Case = Literal["accusative", "dative", "genitive"]
Reading = Literal["count", "mass", "ambiguous"]


class Evidence(TypedDict):
    source: Source
    stored: int
    snippet: int
    backoff: Backoff | None
    """What stood in for the noun's own occurrences, where they were too few."""
    examples: NotRequired[list[str]]


class Cue(TypedDict):
    cue: str
    count: int


class CountabilityEvidence(Evidence):
    cues: list[Cue]


class CountabilityVerdict(TypedDict):
    classes: list[NounClass]
    confident: bool
    probabilities: dict[NounClass, float]
    preference: Preference


class CountabilityAnswer(CountabilityVerdict):
    noun: str
    lemma: str
    plural: str | None
    """The plural form, or None for a noun that is only uncountable."""
    default_number: Literal["singular", "plural"]
    classifier: str | None
    evidence: CountabilityEvidence
    from_snippet: NotRequired[CountabilityVerdict | None]
    """In a combined answer: the text's own verdict, or None where the noun is not in it."""
    override: bool
    bundle: str


class RelationalEvidence(Evidence):
    measures: dict[str, float]


class RelationalVerdict(TypedDict):
    relational: bool
    probability: float
    confident: bool


class RelationalAnswer(RelationalVerdict):
    noun: str
    lemma: str
    preposition: str
    case: Case
    evidence: RelationalEvidence
    from_snippet: NotRequired[RelationalVerdict | None]
    override: bool
    bundle: str


class Frames(TypedDict):
    genitive: float
    dass_clause: float
    zu_infinitive: float


class NounProfile(TypedDict):
    noun: str
    lemma: str
    prepositions: list[RelationalAnswer]
    frames: Frames
    evidence: Evidence
    bundle: str


class NounInText(TypedDict):
    text: str
    start: int
    end: int
    lemma: str
    token: NotRequired[int]
    """In text that came tokenised: the index of the noun's first token."""


class EnglishNoun(NounInText):
    classes: list[NounClass]
    reading: Reading
    warning: str | None
    repair: str | None
    """Where there is a warning: the phrase as it should be."""
    phrase_start: int
    """Where the noun's phrase starts. A repair replaces the text from here to `end`."""


class GermanNoun(NounInText):
    complements: list[RelationalAnswer]
    """The answer for the adjacent prepositional phrase, if there is one. `relational` is true
    for a complement and false for a modifier."""


class Analysis(TypedDict):
    nouns: list[EnglishNoun] | list[GermanNoun]
    bundle: str
