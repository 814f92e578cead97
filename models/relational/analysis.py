"""Every noun of a German text, with the prepositional phrase after it."""

from collections.abc import Sequence

from nounwise.models.answers import GermanNoun
from nounwise.models.relational.morphology import frugal_dictionary
from nounwise.models.relational.phrases import Phrases, place_of
from nounwise.models.relational.predictor import Predictor
from nounwise.models.relational.prepositions import PREPOSITIONS
from nounwise.models.text import Text


def analyze(
    predictor: Predictor, raw: str, tokens: Text, offsets: Sequence[tuple[int, int]]
) -> list[GermanNoun]:
    """List the common nouns. A phrase is a complement where its pair is relational."""
    phrases = Phrases(tokens, frugal_dictionary())
    nouns: list[GermanNoun] = []
    paired, queries = [], []
    positions = phrases.common_nouns()
    places = place_of(phrases.codes[positions + 1]).tolist()
    for position, place in zip(positions.tolist(), places, strict=True):
        start, end = offsets[position]
        word, lemma = raw[start:end], phrases.lemmas[tokens.ids[position]]
        nouns.append({"text": word, "start": start, "end": end, "lemma": lemma, "complements": []})
        if phrases.is_preposition[position + 1]:
            paired.append(nouns[-1])
            queries.append((lemma, PREPOSITIONS[place]))
    for noun, answer in zip(paired, predictor.answers(queries, "", "stored"), strict=True):
        noun["complements"].append({**answer, "noun": noun["text"]})
    return nouns
