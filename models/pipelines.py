"""spaCy's pipelines, shared between threads."""

import threading
from typing import TYPE_CHECKING

import numpy as np

from nounwise.models.text import Language, Text

if TYPE_CHECKING:
    import spacy

PIPELINE_NAMES: dict[Language, str] = {"en": "en_core_web_sm", "de": "de_core_news_sm"}
_UNUSED = ["ner", "senter", "lemmatizer", "attribute_ruler", "morphologizer"]


class Pipelines:
    def __init__(self) -> None:
        self._loaded: dict[Language, spacy.Language] = {}
        self._locks = {language: threading.Lock() for language in PIPELINE_NAMES}

    def annotate(self, text: Text, language: Language, *, parse: bool = False) -> Text:
        """Return the text with spaCy's tags and, on request, its parse. Positions stay the same."""
        import spacy
        from spacy.tokens import Doc

        tagged: list[list[tuple[str, str, str]]] = []
        heads, relations = [0], [""]
        with self._locks[language]:
            if language not in self._loaded:
                self._loaded[language] = spacy.load(PIPELINE_NAMES[language], exclude=_UNUSED)
            nlp = self._loaded[language]
            with nlp.memory_zone():
                docs = (Doc(nlp.vocab, words=words) for words in text.sentences())
                for doc in nlp.pipe(docs, disable=[] if parse else ["parser"], batch_size=64):
                    tagged.append([(token.text, token.tag_, "") for token in doc])
                    if parse:
                        start = len(heads)
                        heads += [start + token.head.i for token in doc] + [start + len(doc)]
                        relations += [token.dep_ for token in doc] + [""]
        result = Text.from_tagged(tagged)
        if not parse:
            return result
        return Text(
            result.words, result.ids, result.tags, result.lemmas, np.array(heads), relations
        )
