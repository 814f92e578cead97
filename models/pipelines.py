"""spaCy's pipelines, shared between threads."""

import threading
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np

from nounwise.models.errors import PipelineError
from nounwise.models.text import Language, Text

if TYPE_CHECKING:
    from spacy.language import Language as Pipeline

PIPELINE_NAMES: dict[Language, str] = {"en": "en_core_web_sm", "de": "de_core_news_sm"}
ANSWERING: tuple[Language, ...] = ("en",)
"""The languages whose answers use their pipeline. The German one serves only training."""
_UNUSED = ["ner", "senter", "lemmatizer", "attribute_ruler", "morphologizer"]

# These bound spaCy's memory, and how long one caller holds a pipeline, whatever the text.
_LONGEST_WORD = 100
_LONGEST_PIECE = 200
_POSITIONS_A_TURN = 1000


class Pipelines:
    """Loads each pipeline on first use. With `fetch`, one that is not installed is downloaded.

    Each is tried only once, so a server that tries at start never loads or fetches in a request.
    """

    def __init__(self, *, fetch: bool = True) -> None:
        self._fetch = fetch
        self._failed: set[Language] = set()
        self._loaded: dict[Language, Pipeline] = {}
        self._locks = {language: threading.Lock() for language in PIPELINE_NAMES}

    def versions(self) -> dict[str, str | None]:
        """Return the version of each pipeline that answers use, or None if it is not loaded."""
        return {
            name: self._loaded[language].meta["version"] if language in self._loaded else None
            for language, name in PIPELINE_NAMES.items()
            if language in ANSWERING
        }

    def load(self, language: Language) -> "Pipeline":
        if language not in self._loaded:
            with self._locks[language]:
                self._try_once(language)
        return self._loaded[language]

    def annotate(self, text: Text, language: Language, *, parse: bool = False) -> Text:
        """Return the text with spaCy's tags and, on request, its parse. Positions stay the same.

        A very long sentence is read in pieces, each with a root of its own.
        """
        nlp = self.load(language)
        from spacy.tokens import Doc

        components: list[Any] = [pipe for name, pipe in nlp.pipeline if parse or name != "parser"]
        ids = text.ids.tolist()
        tags, relations, heads = [""] * len(ids), [""] * len(ids), list(range(len(ids)))
        for pieces in _turns(text):
            words = [[text.words[i][-_LONGEST_WORD:] for i in ids[a:b]] for a, b in pieces]
            # The zone frees the new words afterwards. It is not thread-safe, and no Doc may
            # outlive it.
            with self._locks[language], nlp.memory_zone():
                docs = [Doc(nlp.vocab, words=piece) for piece in words]
                for component in components:
                    docs = list(component.pipe(docs, batch_size=len(docs)))
                for (start, end), doc in zip(pieces, docs, strict=True):
                    tags[start:end] = [token.tag_ for token in doc]
                    if parse:
                        heads[start:end] = [start + token.head.i for token in doc]
                        relations[start:end] = [token.dep_ for token in doc]
        bounds = text.boundaries.tolist()
        tagged = Text.from_tagged(
            [(text.words[ids[position]], tags[position], "") for position in range(start + 1, end)]
            for start, end in pairwise(bounds)
        )
        return replace(tagged, heads=np.array(heads), relations=relations) if parse else tagged

    def _try_once(self, language: Language) -> None:
        from nounwise.models.pipeline_files import unavailable

        name = PIPELINE_NAMES[language]
        if language in self._failed:
            # The cause may name a private path or mirror, so a server's callers do not get it.
            raise unavailable(name, "is missing")
        if language not in self._loaded:
            try:
                self._loaded[language] = _load(name, fetch=self._fetch)
            except PipelineError:
                self._failed.add(language)
                raise


def _load(name: str, *, fetch: bool) -> "Pipeline":
    from nounwise.models.pipeline_files import pipeline_folder, unavailable

    folder = pipeline_folder(name, fetch=fetch)
    import spacy

    try:
        return spacy.load(folder, exclude=_UNUSED)
    except Exception as error:  # A damaged file raises whatever its reader does.
        raise unavailable(name, f"is damaged: delete {folder}") from error


def _turns(text: Text) -> Iterator[list[tuple[int, int]]]:
    """Yield the start and end of each piece of a sentence, in groups of bounded size."""
    bounds = text.boundaries.tolist()
    turn: list[tuple[int, int]] = []
    for boundary, end in pairwise(bounds):
        for start in range(boundary + 1, end, _LONGEST_PIECE):
            if turn and start - turn[0][0] > _POSITIONS_A_TURN:
                yield turn
                turn = []
            turn.append((start, min(start + _LONGEST_PIECE, end)))
    if turn:
        yield turn
