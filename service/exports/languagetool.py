"""Lines for LanguageTool's English dictionary: form, lemma and tag."""

from collections.abc import Sequence

from nounwise.models.errors import QueryError
from nounwise.models.lexicons.grammar import Grammar
from nounwise.models.text import Language
from nounwise.service.exports.choice import Answer, LeftOut, choose

MEDIA_TYPE = "text/plain"
SUFFIX = ".txt"

_SINGULAR_TAGS = {"countable": "NN", "uncountable": "NN:U", "both": "NN:UN"}


def write(
    answers: Sequence[Answer], language: Language, grammar: Grammar | None
) -> tuple[str, list[LeftOut]]:
    if language != "en":
        raise QueryError("LanguageTool has no tags for German complements; use tdl, tsv or jsonl")
    from nounwise.models.countability.morphology import lemma_of, plurals_of

    chosen, left_out = choose(answers)
    lines = []
    for choice, answer in chosen.items():
        lemma = " ".join(choice.word.split())
        lines.append(f"{lemma}\t{lemma}\t{_SINGULAR_TAGS.get(choice.kind, 'NNS')}\n")
        if choice.kind in ("countable", "both"):
            # A widened noun has no plural in its answer. "Physics" is its own.
            regular = plurals_of(lemma)[0] if lemma_of(lemma) == lemma else lemma
            plural = str(answer.get("plural") or regular)
            lines.append(f"{' '.join(plural.split())}\t{lemma}\tNNS\n")
    return "".join(lines), left_out
