"""Every answer that the service gives, from Python."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from nounwise.models.answers import (
    Analysis,
    CountabilityAnswer,
    NounProfile,
    RelationalAnswer,
    Source,
)
from nounwise.models.bundle import DEFAULT_BUNDLE, Bundle
from nounwise.models.pipelines import Pipelines
from nounwise.models.text import Language, Text
from nounwise.models.tokenizer import tokenize_with_offsets

if TYPE_CHECKING:
    from nounwise.models.countability.predictor import Predictor as CountabilityPredictor
    from nounwise.models.relational.predictor import Predictor as RelationalPredictor


class Nounwise:
    """Answers from one bundle. Threads may share it.

    >>> Nounwise.load().countability("furniture")["classes"]
    ['uncountable']
    """

    def __init__(self, bundle: Bundle, pipelines: Pipelines) -> None:
        self.bundle = bundle
        self.pipelines = pipelines

    @classmethod
    def load(cls, bundle: str | Path | None = None) -> "Nounwise":
        return cls(Bundle(Path(bundle or DEFAULT_BUNDLE)), Pipelines())

    def countability(
        self, noun: str, *, text: str | None = None, source: Source | None = None
    ) -> CountabilityAnswer:
        return self.countability_batch([noun], text=text, source=source)[0]

    def countability_batch(
        self, nouns: Sequence[str], *, text: str | None = None, source: Source | None = None
    ) -> list[CountabilityAnswer]:
        return self._english.answers(
            nouns, text or "", source or ("combined" if text else "stored")
        )

    def relational(
        self, noun: str, preposition: str, *, text: str | None = None, source: Source | None = None
    ) -> RelationalAnswer:
        return self.relational_batch([(noun, preposition)], text=text, source=source)[0]

    def relational_batch(
        self,
        pairs: Sequence[tuple[str, str]],
        *,
        text: str | None = None,
        source: Source | None = None,
    ) -> list[RelationalAnswer]:
        return self._german.answers(pairs, text or "", source or ("combined" if text else "stored"))

    def profile(self, noun: str) -> NounProfile:
        return self._german.profile(noun)

    def analyze(self, text: str, language: Language) -> Analysis:
        tokens: Text
        tokens, offsets = tokenize_with_offsets(text, language)
        if language == "en":
            from nounwise.models.countability.analysis import analyze as analyze_english

            nouns = analyze_english(self._english, text, tokens, offsets)
            return {"nouns": nouns, "bundle": self.bundle.name}
        from nounwise.models.relational.analysis import analyze as analyze_german

        return {
            "nouns": analyze_german(self._german, text, tokens, offsets),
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
