"""Choose the entries that an answer justifies in a lexicon that nobody will proofread."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from nounwise.models.answers import CountabilityAnswer, NounProfile, RelationalAnswer

Answer = CountabilityAnswer | RelationalAnswer | NounProfile

_PLURAL_CLASSES = ("plural_only", "bipartite")
_POSSIBLE = 0.3
_SURE_FRAME = 0.8


class LeftOut(NamedTuple):
    word: str
    reason: str

    def __str__(self) -> str:
        return f"{self.word}: {self.reason}"


class Choice(NamedTuple):
    word: str
    kind: str
    """A key of a type mapping, such as `both` or `genitive`."""
    preposition: str = ""
    case: str = ""


def preposition_of(answer: Answer) -> str:
    return cast(str, answer.get("preposition", ""))


def word_of(answer: Answer) -> str:
    return " ".join(f"{answer['noun']} {preposition_of(answer)}".split())


def choose(answers: Iterable[Answer]) -> tuple[dict[Choice, Answer], list[LeftOut]]:
    """Return the distinct entries in alphabetical order, each with its answer."""
    chosen: dict[Choice, Answer] = {}
    left_out = []
    for answer in answers:
        choices = _choices(answer)
        if isinstance(choices, str):
            left_out.append(LeftOut(word_of(answer), choices))
        else:
            for choice in choices:
                chosen.setdefault(choice, answer)
    order = sorted(chosen, key=lambda choice: (choice.word.casefold(), choice))
    return {choice: chosen[choice] for choice in order}, left_out


def _choices(answer: Answer) -> list[Choice] | str:
    """Return the entries, or why there is none."""
    evidence = answer["evidence"]
    seen = evidence["stored"] or evidence["snippet"] or evidence["backoff"] == "head"
    if not seen and not answer.get("override"):
        return "no usable evidence"
    if "classes" in answer:
        return _english(cast(CountabilityAnswer, answer))
    if "frames" in answer:
        frames = cast(dict[str, float], cast(NounProfile, answer)["frames"])
        sure = [frame for frame, probability in frames.items() if probability >= _SURE_FRAME]
        return [Choice(answer["lemma"], kind) for kind in ["not_relational", *sure]]
    if not answer["confident"]:
        return "unsure whether it is a complement"
    if not answer["relational"]:
        return "a modifier, not a complement"
    return [Choice(answer["lemma"], "relational", answer["preposition"], answer["case"])]


def _english(answer: CountabilityAnswer) -> list[Choice] | str:
    lemma, classes = answer["lemma"], answer["classes"]
    plural = [name for name in classes if name in _PLURAL_CLASSES]
    if not answer["confident"]:
        chances = answer["probabilities"]
        if plural or chances["plural_only"] + chances["bipartite"] >= _POSSIBLE:
            return "unsure whether it is plural only"
        # An entry hides the grammar's generic one, so a wrong narrow type would lose parses.
        return [Choice(lemma, "both")]
    singular = [name for name in classes if name not in plural]
    choices = [Choice(answer["plural"] or lemma, name) for name in plural[:1]]
    if singular:
        choices.append(Choice(lemma, "both" if len(singular) > 1 else singular[0]))
    return choices
