"""The examples of the OpenAPI document. Their numbers only show the shape."""

from nounwise.models.answers import (
    Analysis,
    CountabilityAnswer,
    EnglishNoun,
    NounProfile,
    RelationalAnswer,
)
from nounwise.service.schemas.answers import Models, Readiness

_BUNDLE = "default-1"
_ENGLISH_TEXT = "The patient was given too much acyclovir."
_GERMAN_TEXT = "Sein Interesse an Musik wächst."
_PAIR = {"noun": "Interesse", "preposition": "an"}

COUNTABILITY_QUESTIONS = {
    "stored": {"noun": "acyclovir"},
    "snippet": {"noun": "acyclovir", "text": _ENGLISH_TEXT, "source": "snippet"},
}
COUNTABILITY_BATCHES = {
    "answers": {"nouns": ["acyclovir", "book", "scissors"]},
    "lexicon": {"nouns": ["acyclovir", "book", "scissors"], "format": "tdl"},
}
RELATIONAL_QUESTIONS = {"stored": _PAIR, "combined": {**_PAIR, "text": _GERMAN_TEXT}}
RELATIONAL_BATCHES = {
    "answers": {"pairs": [_PAIR, {"noun": "Mensch", "preposition": "in"}]},
    "lexicon": {"pairs": [_PAIR], "format": "tsv"},
}
ANALYSIS_QUESTIONS = {
    "text": {"language": "en", "text": "She gave me an advice."},
    "batch": {"language": "de", "texts": [_GERMAN_TEXT, "Wir warten im Haus am See."]},
    "tokenised": {"language": "en", "tokens": [["I", "need", "some", "paper", "."]]},
}

COUNTABILITY: CountabilityAnswer = {
    "noun": "Acyclovir",
    "lemma": "acyclovir",
    "classes": ["uncountable"],
    "confident": True,
    "probabilities": {"countable": 0.03, "uncountable": 0.98, "plural_only": 0, "bipartite": 0},
    "preference": "uncountable",
    "plural": None,
    "default_number": "singular",
    "classifier": "dose",
    "evidence": {
        "source": "stored",
        "stored": 40,
        "snippet": 0,
        "backoff": None,
        "cues": [{"cue": "singular, no determiner", "count": 31}],
    },
    "override": False,
    "bundle": _BUNDLE,
}
RELATIONAL: RelationalAnswer = {
    "noun": "Interesse",
    "lemma": "Interesse",
    "preposition": "an",
    "relational": True,
    "probability": 0.96,
    "confident": True,
    "case": "dative",
    "evidence": {
        "source": "stored",
        "stored": 120,
        "snippet": 0,
        "backoff": None,
        "measures": {"mi": 1.9, "t_score": 7.7},
    },
    "override": False,
    "bundle": _BUNDLE,
}
PROFILE: NounProfile = {
    "noun": "Interesse",
    "lemma": "Interesse",
    "prepositions": [RELATIONAL],
    "frames": {"genitive": 0.4, "dass_clause": 0.6, "zu_infinitive": 0.9},
    "evidence": {"source": "stored", "stored": 900, "snippet": 0, "backoff": None},
    "bundle": _BUNDLE,
}
ANALYSIS: Analysis = {
    "nouns": [
        EnglishNoun(
            text="advice",
            start=15,
            end=21,
            lemma="advice",
            classes=["uncountable"],
            reading="count",
            warning="'advice' is uncountable, so it does not take 'an'.",
            repair="a piece of advice",
            phrase_start=12,
        )
    ],
    "bundle": _BUNDLE,
}
READINESS: Readiness = {"status": "ready", "bundle": _BUNDLE, "missing_pipelines": []}
MODELS: Models = {
    "bundle": _BUNDLE,
    "version": "0.1.0",
    "manifest": {"format_version": 1, "name": _BUNDLE},
    "pipelines": {"en_core_web_sm": "3.8.0"},
    "limits": {"batch_items": 10_000},
}

ERRORS = {
    400: ("The body is not JSON.", "The body is not valid JSON in UTF-8: unexpected end of data."),
    404: ("The noun is missing.", "There is no such route, or its noun is missing."),
    413: ("Past a limit.", "The batch has 10,001 items, and the limit is 10,000. Split it."),
    415: ("Another content type.", "The body must be JSON."),
    422: ("The question cannot be answered as asked.", "The noun is blank. Give a word."),
    503: (
        "Busy, or something that this request needs is missing.",
        "spaCy's pipeline en_core_web_sm is not installed. Install it with `nounwise fetch`.",
    ),
}
"""What each status means, and a message."""
