"""Describe each noun of an English text: its reading here, and any clash with its class."""

from typing import TYPE_CHECKING

from nounwise.models.answers import CountabilityAnswer, EnglishNoun, Reading
from nounwise.models.countability.clashes import ClashFinder
from nounwise.models.countability.mentions import COUNTING, Mention, find_mentions
from nounwise.models.countability.phrases import Determiner
from nounwise.models.countability.repairs import repair_of, warning_of
from nounwise.models.text import Text

if TYPE_CHECKING:
    from nounwise.models.countability.predictor import Predictor

_RULED_OUT = 0.1
_MEASURING = (Determiner.NONE, Determiner.SOME, Determiner.MORE, Determiner.ALL, Determiner.LITTLE)


def analyze(
    predictor: "Predictor", raw: str, tokens: Text, offsets: list[tuple[int, int]]
) -> list[EnglishNoun]:
    mentions = find_mentions(tokens)
    # The text is not evidence here, or an error that it repeats would excuse itself.
    queries = list(dict.fromkeys(mention.noun for mention in mentions))
    answers = dict(zip(queries, predictor.answers(queries, "", "stored"), strict=True))
    finder = ClashFinder(predictor.store)
    nouns: list[EnglishNoun] = []
    for mention in mentions:
        answer = answers[mention.noun]
        start, end = offsets[mention.position]
        phrase_start = offsets[mention.start][0]
        warning = repair = None
        if clash := finder.find(mention, answer):
            phrase = raw[phrase_start:end]
            modifiers = raw[offsets[mention.after_determiner][0] : start]
            warning = warning_of(clash, mention, answer)
            repair = repair_of(clash, mention, answer, modifiers, phrase)
        nouns.append(
            {
                "text": raw[start:end],
                "start": start,
                "end": end,
                "phrase_start": phrase_start,
                "lemma": answer["lemma"],
                "classes": answer["classes"],
                "reading": _reading(mention, answer),
                "warning": warning,
                "repair": repair,
            }
        )
    return nouns


def _reading(mention: Mention, answer: CountabilityAnswer) -> Reading:
    """Let the phrase decide, and where it allows both readings, the noun."""
    if mention.plural or mention.determiner in COUNTING:
        return "count"
    if not mention.is_head:
        return "ambiguous"
    if mention.determiner == Determiner.MUCH:
        return "mass"
    chances = answer["probabilities"]
    measured = mention.determiner in _MEASURING and not mention.may_lack_determiner
    if measured and ("uncountable" in answer["classes"] or not answer["confident"]):
        return "mass"
    if chances["countable"] < _RULED_OUT and "uncountable" in answer["classes"]:
        return "mass"
    if chances["uncountable"] < _RULED_OUT:
        return "count"
    if mention.determiner == Determiner.A_LITTLE:
        # "A little boy" is small, and "a little time" is not much.
        return "mass" if "uncountable" in answer["classes"] else "count"
    return "ambiguous"
