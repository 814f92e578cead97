"""What a word's spelling and its place in WordNet suggest, before any use of it is seen."""

from collections.abc import Sequence

import numpy as np

from nounwise.models.countability.morphology import lemma_of
from nounwise.models.countability.ontology import ontology
from nounwise.models.estimators import Arrays, Floats, unpack_strings

Traits = dict[str, float]

_LONGEST_ENDING = 10
_MOST_SENSES = 6
_DERIVING_ENDINGS = [
    "ing", "er", "or", "ion", "ation", "ment", "al", "ance", "ence", "ure", "age", "ness", "ity",
    "y", "ry", "ery", "ism", "ist", "ship", "hood", "dom", "cy", "ce", "s",
]  # fmt: skip


def spelling_traits(word: str) -> Traits:
    table = ontology()
    names = ["bias", f"length {min(len(word), 16) // 2}", *(["hyphen"] * ("-" in word))]
    names += [f"-{word[-size:]}" for size in range(1, min(len(word), _LONGEST_ENDING) + 1)]
    names += [f"{word[:size]}-" for size in range(3, min(len(word) - 2, 6))]
    for ending in ("", *_DERIVING_ENDINGS):
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            stems = (stem, stem + "e", stem[:-1] + "y", stem[:-1]) if ending else (stem,)
            names += [
                f"{word_class} + {ending}"
                for word_class, words in (("verb", table.verbs), ("adjective", table.adjectives))
                if not words.isdisjoint(stems)
            ]
    return dict.fromkeys(names, 1.0)


def meaning_traits(word: str) -> Traits:
    """Describe the word's senses, commonest foremost. A plural with none has its singular's."""
    table = ontology()
    noun = word if word in table.nouns else lemma_of(word)
    senses = table.senses(noun)[:_MOST_SENSES]
    if not senses:
        return {}
    weights = [
        (frequency + 1) ** 0.5 / rank**0.5
        for rank, frequency in enumerate(table.sense_frequencies(noun)[:_MOST_SENSES], 1)
    ]
    traits = {f"senses {len(senses)} {noun == word}": 1.0}
    for sense, weight in zip(senses, weights, strict=True):
        share = weight / sum(weights)
        first, second, third = table.gloss_opening(sense)
        field = table.field(sense)
        for name in (
            f"field {field}",
            f"field {field} -{word[-3:]}",
            f"gloss {first}",
            f"gloss {first} field {field}",
            f"gloss {first} {second}",
            f"gloss {first} {second} {third}",
            *(f"is {hypernym}" for hypernym in table.hypernyms(sense)),
        ):
            traits[name] = traits.get(name, 0) + share
    # One mass sense among many makes a noun uncountable, so small shares are raised.
    return {name: share**0.5 for name, share in traits.items()}


class ShapeScores:
    """Linear scores over named traits: one column for each label that was fitted."""

    def __init__(self, names: Sequence[str], weights: Floats) -> None:
        self._places = {name: place for place, name in enumerate(names)}
        self._weights = weights

    @classmethod
    def from_arrays(cls, arrays: Arrays, name: str) -> "ShapeScores":
        return cls(unpack_strings(arrays[f"{name}.traits"]), arrays[f"{name}.weights"])

    def scores(self, words: Sequence[Traits]) -> Floats:
        scores = np.zeros((len(words), self._weights.shape[1]), np.float32)
        for row, traits in zip(scores, words, strict=True):
            known = [name for name in traits if name in self._places]
            values = np.array([traits[name] for name in known], np.float32)
            row += values @ self._weights[[self._places[name] for name in known]]
        return scores
