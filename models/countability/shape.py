"""What a word's spelling, senses and vector suggest, before any use of it is seen."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from nounwise.models.countability.morphology import lemma_of, split_head
from nounwise.models.countability.ontology import ontology
from nounwise.models.countability.vectors import vectors_of
from nounwise.models.estimators import Arrays, Floats, pack_strings, unpack_strings

Traits = dict[str, float]

_LONGEST_ENDING = 10
_MOST_SENSES = 6
_GLOSS_WORD_SHARE = 0.4
_DERIVING_ENDINGS = [
    "ing", "er", "or", "ion", "ation", "ment", "al", "ance", "ence", "ure", "age", "ness", "ity",
    "y", "ry", "ery", "ism", "ist", "ship", "hood", "dom", "cy", "ce", "s",
]  # fmt: skip


def spelling_traits(word: str) -> Traits:
    table = ontology()
    names = ["bias", *(f"has {mark!r}" for mark in "- " if mark in word)]
    word = split_head(word)[1] if " " in word else word
    names.append(f"length {min(len(word), 16) // 2}")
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
    """Describe the word's senses, commonest foremost, or else its singular's or its head's."""
    table = ontology()
    head = split_head(word)[1]
    noun = next(filter(table.nouns.__contains__, (word, lemma_of(word), head, lemma_of(head))), "")
    senses = table.senses(noun)[:_MOST_SENSES]
    if not senses:
        return {"no senses": 1.0}
    weights = [
        (frequency + 1) ** 0.5 / rank**0.5
        for rank, frequency in enumerate(table.sense_frequencies(noun)[:_MOST_SENSES], 1)
    ]
    traits = {f"senses {len(senses)} {noun == word}": 1.0}
    for sense, weight in zip(senses, weights, strict=True):
        share = weight / sum(weights)
        first, second, third, *_ = gloss = table.gloss(sense)
        field = table.field(sense)
        for name in (
            f"field {field}",
            f"field {field} -{word[-3:]}",
            f"gloss {first}",
            f"gloss {first} field {field}",
            f"gloss {first} {second}",
            f"gloss {first} {second} {third}",
            f"sense {sense}",
            *(f"under {hypernym}" for hypernym in table.hypernyms(sense)[1:]),
        ):
            traits[name] = traits.get(name, 0) + share
        for name in map("word {}".format, dict.fromkeys(gloss)):
            traits[name] = traits.get(name, 0) + share * _GLOSS_WORD_SHARE
    # One mass sense among many makes a noun uncountable, so small shares are raised.
    return {name: share**0.5 for name, share in traits.items()}


@lru_cache(maxsize=64)
def traits_of(word: str) -> Traits:
    return spelling_traits(word) | meaning_traits(word)


class ShapeScores:
    """Linear scores, in as many columns as were fitted.

    The weights have a row for each named trait, and then one for each dimension of the vectors.
    """

    def __init__(self, names: list[str], weights: Floats) -> None:
        self._places = {name: place for place, name in enumerate(names)}
        self._weights = weights
        self._vector_weights = weights[len(names) :].astype(np.float32)

    @classmethod
    def from_arrays(cls, arrays: Arrays, name: str) -> "ShapeScores":
        return cls(unpack_strings(arrays[f"{name}.traits"]), arrays[f"{name}.trait_weights"])

    def to_arrays(self, name: str) -> Arrays:
        names = pack_strings(list(self._places))
        return {f"{name}.traits": names, f"{name}.trait_weights": self._weights}

    def scores(self, words: Sequence[str]) -> Floats:
        scores = vectors_of(words) @ self._vector_weights
        for row, traits in zip(scores, map(traits_of, words), strict=True):
            known = [name for name in traits if name in self._places]
            values = np.array([traits[name] for name in known], np.float32)
            row += values @ self._weights[[self._places[name] for name in known]]
        return scores
