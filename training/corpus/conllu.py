"""CoNLL-U, the ten columns of Universal Dependencies, which spaCy's converters also write."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import numpy as np

from nounwise.models.text import Language, Text
from nounwise.models.tokenizer import SENTENCE_ENDS, clean
from nounwise.training.corpus import tagsets
from nounwise.training.corpus.reader import LineError, Reader, end_of, mostly
from nounwise.training.corpus.tokens import Token, plain_word, without_tags

_ID, _FORM, _LEMMA, _UPOS, _XPOS, _FEATURES, _HEAD, _RELATION = range(8)
_COLUMNS = 10
_RECORD = re.compile(r" *\d+(?:[-.]\d+)? *(?:\t[^\t]*){7}")
_SENTENCE_START = re.compile(r"\n *\n(?=#|1[-\t])")

Row = list[str]


@dataclass(frozen=True)
class Conllu(Reader):
    tagged: bool = True
    parsed: bool = True

    SHARD_CHARACTERS = 24_000_000

    @classmethod
    def layouts(cls, lines: Sequence[str], language: Language) -> list[Self]:
        rows = [
            [cell.strip() for cell in line.split("\t")] for line in filter(_RECORD.match, lines)
        ]
        known = tagsets.TAGS[language]
        tagged = any(row[_UPOS] != "_" or row[_XPOS] in known for row in rows)
        return [cls(language, tagged, tagged and any(row[_HEAD] != "_" for row in rows))]

    def is_record(self, line: str) -> bool:
        return line.lstrip().startswith("#") or bool(_RECORD.match(line))

    def is_title(self, line: str) -> bool:
        return super().is_title(line) and not line.lstrip()[:1].isdigit()

    def fits(self, lines: Sequence[str]) -> bool:
        return mostly(_RECORD.match, [line for line in lines if not line.lstrip().startswith("#")])

    def cut(self, raw: str, start: int) -> int | None:
        return end_of(_SENTENCE_START, raw, start)

    def read(self, data: bytes) -> Text:
        token = cache(self._token)
        sentences: list[list[Token]] = []
        heads, relations = [0], [""]
        parsed = self.parsed
        for place, rows in _sentences(data.decode()):
            words, numbers = self._surface_words(rows)
            sentences.append([token(*word[_FORM:_HEAD]) for word in words])
            parsed = parsed and all(word[_HEAD] != "_" for word in words)
            if parsed:
                start = len(heads)
                heads += [start + head for head in _heads(words, numbers, place)]
                heads.append(len(heads))
                relations += [*(word[_RELATION] for word in words), ""]
        text = Text.from_tagged(sentences)
        if not self.tagged:
            return without_tags(text)
        return replace(text, heads=np.array(heads), relations=relations) if parsed else text

    def _surface_words(self, rows: list[Row]) -> tuple[list[Row], dict[str, int]]:
        """Return the words, and the place among them of each id.

        A range is left as its parts (*do n't*), as in our own tokens, but for a German preposition
        with its article: the cues need *am*, which the treebank splits into *an dem*.
        """
        words: list[Row] = []
        numbers: dict[str, int] = {}
        for row, following in zip(rows, [*rows[1:], rows[-1]], strict=True):
            first, dash, last = row[_ID].partition("-")
            if dash and self.language == "de" and _is_preposition(following):
                numbers[first] = numbers[last] = len(words)
                contraction = [first, row[_FORM], *following[_LEMMA:]]
                contraction[_XPOS] = "APPRART"
                words.append(contraction)
            elif not dash and "." not in first and first not in numbers:
                numbers[first] = len(words)
                words.append(row)
        return words, numbers

    def _token(self, form: str, lemma: str, universal: str, own: str, features: str) -> Token:
        word = plain_word(form) or "_"
        tag = tagsets.TAGS[self.language].get(own)
        if tag is None and universal == "PUNCT" and word in SENTENCE_ENDS:
            tag = "." if self.language == "en" else "$."
        elif tag is None or (tag == "NN" and "Number=Ptan" in features):
            tag = tagsets.from_universal(universal, features, self.language)
        return word, tag, "" if lemma == "_" or "|" in lemma else clean(lemma)


def _sentences(raw: str) -> Iterator[tuple[int, list[Row]]]:
    """Yield each sentence's first line and rows. Its ids, not blank lines, say where it starts."""
    start = 0
    rows: list[Row] = []
    for place, line in enumerate(raw.split("\n")):
        line = line.strip()
        if not line or line[0] == "#":
            continue
        row = line.split("\t")
        if " " in line:
            row = [cell.strip() for cell in row]
        if not _RELATION < len(row) <= _COLUMNS or not row[_ID][:1].isdigit():
            raise LineError(
                place, f"CoNLL-U has an id and nine more columns, but this is {line[:60]!r}"
            )
        first = row[_ID] == "1" or row[_ID].startswith(("1-", "0."))
        if first and rows and not rows[-1][_ID].startswith(("1-", "0.")):
            yield start, rows
            rows = []
        if not rows:
            start = place
        rows.append(row)
    if rows:
        yield start, rows


def _is_preposition(row: Row) -> bool:
    return row[_UPOS] == "ADP" or row[_XPOS] == "APPR"


def _heads(words: list[Row], numbers: dict[str, int], place: int) -> list[int]:
    try:
        return [
            number if word[_HEAD] == "0" else numbers[word[_HEAD]]
            for number, word in enumerate(words)
        ]
    except KeyError as error:
        raise LineError(place, f"this sentence has no word {error}, which is a head") from None
