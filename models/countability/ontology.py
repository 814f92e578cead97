"""What WordNet 3.0 says of a word."""

from functools import cache
from pathlib import Path

from nounwise.models.estimators import Arrays, load_arrays, unpack_strings

TABLE = Path(__file__).parent / "tables" / "wordnet.npz"

# A sense's plural sign: its examples show only the plural, or a note says that it is plural.
SHOWN_PLURAL, NOTED_PLURAL = 1, 2


class Ontology:
    """Common nouns in lower case, with spaces between words. A sense is a synset's number."""

    def __init__(self, arrays: Arrays) -> None:
        self.nouns = {noun: place for place, noun in enumerate(unpack_strings(arrays["nouns"]))}
        self.verbs = frozenset(unpack_strings(arrays["verbs"]))
        self.adjectives = frozenset(unpack_strings(arrays["adjectives"]))
        self.adverbs = frozenset(unpack_strings(arrays["adverbs"]))
        self.irregular_plurals = [line.split("\t") for line in unpack_strings(arrays["plurals"])]
        """Pairs of plural and singular."""
        self._sense_starts = arrays["sense_starts"]
        self._senses = arrays["senses"]
        self._sense_frequencies = arrays["sense_frequencies"]
        self._plural_signs = arrays["plural_signs"]
        self._fields = arrays["fields"]
        self._hypernyms = arrays["hypernyms"]
        self._gloss_starts = arrays["gloss_starts"]
        self._glosses = arrays["glosses"]

    def senses(self, noun: str) -> list[int]:
        """Return the noun's senses, commonest first."""
        senses: list[int] = self._senses[self._span(noun)].tolist()
        return senses

    def sense_frequencies(self, noun: str) -> list[int]:
        """Return how often each of `senses` was met in WordNet's sense-tagged texts."""
        frequencies: list[int] = self._sense_frequencies[self._span(noun)].tolist()
        return frequencies

    def plural_signs(self, noun: str) -> list[int]:
        """Return the plural sign of each of `senses`, or 0."""
        signs: list[int] = self._plural_signs[self._span(noun)].tolist()
        return signs

    def field(self, sense: int) -> int:
        """Return the number of the lexicographer file, such as 27 for substances."""
        return int(self._fields[sense])

    def hypernyms(self, sense: int) -> list[int]:
        """Return the path from the sense itself up to the root, by each first hypernym."""
        path = []
        while sense >= 0:
            path.append(sense)
            sense = self._hypernyms.item(sense)
        return path

    def gloss(self, sense: int) -> list[int]:
        """Return the definition's words, at least three, and then its notes, as numbers."""
        start, end = self._gloss_starts[sense : sense + 2].tolist()
        words: list[int] = self._glosses[start:end].tolist()
        return words

    def _span(self, noun: str) -> slice:
        place = self.nouns.get(noun)
        return slice(0) if place is None else slice(*self._sense_starts[place : place + 2].tolist())


@cache
def ontology() -> Ontology:
    return Ontology(load_arrays(TABLE))
