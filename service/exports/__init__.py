"""Write answers as lexicon entries. Each format is a module with the shape of `Format`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Protocol, cast

from nounwise.models.api import Nounwise
from nounwise.models.errors import QueryError
from nounwise.models.lexicons.entry import Entry
from nounwise.models.lexicons.grammar import Grammar
from nounwise.models.text import Language
from nounwise.service.exports.choice import Answer, LeftOut, preposition_of, word_of

FORMATS = ("tdl", "languagetool", "tsv", "jsonl")


class Format(Protocol):
    MEDIA_TYPE: str
    SUFFIX: str

    def write(
        self, answers: Sequence[Answer], language: Language, grammar: Grammar | None
    ) -> tuple[str, list[LeftOut]]:
        """Return the file's text, and the words that it has no entry for."""


@dataclass(frozen=True)
class Export:
    text: str
    media_type: str
    suffix: str
    left_out: list[LeftOut]


def export(
    answers: Sequence[Answer],
    format: str,
    language: Language,
    *,
    grammar: Grammar | None = None,
    skip: Iterable[Entry] = (),
) -> Export:
    """Write the answers, but for the nouns and pairs in `skip`."""
    if format not in FORMATS:
        raise QueryError(f"{format!r} is no export format; use one of {', '.join(FORMATS)}")
    writer = cast(Format, import_module(f"{__name__}.{format}"))
    known = {(entry.noun.casefold(), entry.preposition) for entry in skip}

    def is_known(answer: Answer) -> bool:
        forms = (answer["noun"], answer["lemma"])
        return any((form.casefold(), preposition_of(answer)) in known for form in forms)

    skipped = [LeftOut(word_of(a), "already in the lexicon") for a in answers if is_known(a)]
    text, left_out = writer.write([a for a in answers if not is_known(a)], language, grammar)
    return Export(text, writer.MEDIA_TYPE, writer.SUFFIX, list(dict.fromkeys(left_out + skipped)))


def look_up(nounwise: Nounwise, words: Sequence[Entry], language: Language) -> list[Answer]:
    """Answer a word list. A German noun alone stands for its profile and each complement in it."""
    if language == "en":
        return list(nounwise.countability_batch([word.noun for word in words]))
    pairs = [(word.noun, word.preposition) for word in words if word.preposition]
    pair_answers = iter(nounwise.relational_batch(pairs))
    answers: list[Answer] = []
    for word in words:
        if word.preposition:
            answers.append(next(pair_answers))
        else:
            profile = nounwise.profile(word.noun)
            answers += [profile, *(pair for pair in profile["prepositions"] if pair["relational"])]
    return answers
