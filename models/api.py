"""Every answer that the service gives, from Python."""

import bisect
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

from nounwise.models import limits
from nounwise.models.answers import (
    Analysis,
    CountabilityAnswer,
    NounProfile,
    RelationalAnswer,
    Source,
)
from nounwise.models.bundle import DEFAULT_BUNDLE, Bundle
from nounwise.models.errors import QueryError
from nounwise.models.pipelines import Pipelines
from nounwise.models.text import Language, Text
from nounwise.models.tokenizer import clean, tokenize_with_offsets

if TYPE_CHECKING:
    from nounwise.models.countability.predictor import Predictor as CountabilityPredictor
    from nounwise.models.relational.predictor import Predictor as RelationalPredictor

Tokens = Sequence[str] | Sequence[Sequence[str]]
Offsets = list[tuple[int, int]]


class Nounwise:
    """Answers from one bundle. Threads may share it.

    `source` is "stored", "snippet" or "combined". It defaults to "combined" with a text, and to
    "stored" without one. A question that cannot be answered as asked raises `QueryError`.

    >>> Nounwise.load().countability("furniture")["classes"]
    ['uncountable']
    """

    def __init__(self, bundle: Bundle, pipelines: Pipelines) -> None:
        self.bundle = bundle
        self.pipelines = pipelines

    @classmethod
    def load(cls, bundle: str | Path | None = None, *, fetch: bool = True) -> "Nounwise":
        """Verify and open a bundle, by default the shipped one.

        With `fetch`, the first text that needs a spaCy pipeline downloads it if it is missing.
        """
        return cls(Bundle(Path(bundle or DEFAULT_BUNDLE)), Pipelines(fetch=fetch))

    def countability(
        self, noun: str, *, text: str | None = None, source: Source | None = None
    ) -> CountabilityAnswer:
        """Say how an English noun is counted."""
        return self.countability_batch([noun], text=text, source=source)[0]

    def countability_batch(
        self, nouns: Sequence[str], *, text: str | None = None, source: Source | None = None
    ) -> list[CountabilityAnswer]:
        """Answer for each noun, in order. The text is read once."""
        queries = limits.checked_words(nouns)
        answers = self._english.answers(queries, *limits.checked_evidence(text, source))
        return [
            answer if answer["noun"] == noun else {**answer, "noun": noun}
            for noun, answer in zip(nouns, answers, strict=True)
        ]

    def relational(
        self, noun: str, preposition: str, *, text: str | None = None, source: Source | None = None
    ) -> RelationalAnswer:
        """Say whether a German noun takes the preposition's phrase as its complement.

        >>> Nounwise.load().relational("Interesse", "an")["case"]
        'dative'
        """
        return self.relational_batch([(noun, preposition)], text=text, source=source)[0]

    def relational_batch(
        self,
        pairs: Sequence[tuple[str, str]],
        *,
        text: str | None = None,
        source: Source | None = None,
    ) -> list[RelationalAnswer]:
        """Answer for each (noun, preposition), in order. The text is read once."""
        nouns = [noun for noun, _ in pairs]
        queries = zip(
            limits.checked_words(nouns),
            limits.checked_words([preposition for _, preposition in pairs], "preposition"),
            strict=True,
        )
        answers = self._german.answers(list(queries), *limits.checked_evidence(text, source))
        return [
            answer if answer["noun"] == noun else {**answer, "noun": noun}
            for noun, answer in zip(nouns, answers, strict=True)
        ]

    def profile(
        self, noun: str, *, text: str | None = None, source: Source | None = None
    ) -> NounProfile:
        """Rank a German noun's prepositions, and give its other complements."""
        query = limits.checked_word(noun)
        return {**self._german.profile(query, *limits.checked_evidence(text, source)), "noun": noun}

    def analyze(self, text: str, language: Language) -> Analysis:
        """Describe every noun of a text. Offsets are in code points."""
        return self.analyze_batch([text], language)[0]

    def analyze_batch(self, texts: Sequence[str], language: Language) -> list[Analysis]:
        """Analyse each text by itself."""
        limits.check_choice(language, limits.LANGUAGES, "language")
        limits.check_batch(texts, limits.BATCH_TEXTS)
        limits.check_texts(texts)
        return [
            self._analyze(text, *tokenize_with_offsets(text, language), language) for text in texts
        ]

    def analyze_tokens(self, tokens: Tokens, language: Language) -> Analysis:
        """Analyse one tokenised sentence, or a list of them.

        Offsets are those in all the tokens joined by single spaces, and each noun's `token` is the
        index of its first token among all of them.
        """
        limits.check_choice(language, limits.LANGUAGES, "language")
        sentences = _as_sentences(tokens)
        raw = " ".join(token for sentence in sentences for token in sentence)
        limits.check_texts([raw])
        text = Text.from_sentences([clean(token) for token in sentence] for sentence in sentences)
        offsets = _joined_offsets(sentences)
        analysis = self._analyze(raw, text, offsets, language)
        ends = [end for start, end in offsets if end > start]
        for noun in analysis["nouns"]:
            noun["token"] = bisect.bisect_right(ends, noun["start"])
        return analysis

    def _analyze(self, raw: str, tokens: Text, offsets: Offsets, language: Language) -> Analysis:
        if language == "en":
            from nounwise.models.countability.analysis import analyze as analyze_english

            nouns = analyze_english(self._english, raw, tokens, offsets)
            return {"nouns": nouns, "bundle": self.bundle.name}
        from nounwise.models.relational.analysis import analyze as analyze_german

        return {
            "nouns": analyze_german(self._german, raw, tokens, offsets),
            "bundle": self.bundle.name,
        }

    @cached_property
    def _english(self) -> "CountabilityPredictor":
        from nounwise.models.countability.predictor import Predictor

        return Predictor(self.bundle, self.pipelines)

    @cached_property
    def _german(self) -> "RelationalPredictor":
        from nounwise.models.relational.predictor import Predictor

        return Predictor(self.bundle, self.pipelines)


def _as_sentences(tokens: Tokens) -> Sequence[Sequence[str]]:
    def is_sentence(items: object) -> bool:
        return isinstance(items, list | tuple) and all(
            isinstance(token, str) and token.strip() for token in items
        )

    sentences = [tokens] if is_sentence(tokens) else tokens
    if not isinstance(sentences, list | tuple) or not all(map(is_sentence, sentences)):
        raise QueryError(
            "The tokens must be a list of strings that are not blank, or a list of such lists."
        )
    return cast(Sequence[Sequence[str]], [sentence for sentence in sentences if sentence])


def _joined_offsets(sentences: Sequence[Sequence[str]]) -> Offsets:
    """Return each position's start and end. A sentence boundary has no width."""
    offsets = [(0, 0)]
    start = 0
    for sentence in sentences:
        for token in sentence:
            offsets.append((start, start + len(token)))
            start += len(token) + 1
        offsets.append((start - 1, start - 1))
    return offsets
