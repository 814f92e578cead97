"""TDL entries for the English Resource Grammar, or for a grammar whose types the user names."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from delphin import tdl

from nounwise.models.countability.articles import indefinite_article
from nounwise.models.errors import QueryError
from nounwise.models.lexicons.grammar import ERG, NOT_IN_IDENTIFIERS, Grammar
from nounwise.models.text import Language
from nounwise.service.exports.choice import Answer, Choice, LeftOut, choose, word_of

MEDIA_TYPE = "text/plain"
SUFFIX = ".tdl"

_NEAREST_KIND = {"bipartite": "plural_only"}


def write(
    answers: Sequence[Answer], language: Language, grammar: Grammar | None
) -> tuple[str, list[LeftOut]]:
    if grammar is None and language == "de":
        raise QueryError(
            "German TDL needs your grammar's type names; give a type mapping (types), "
            "such as relational: my_pp_noun_type"
        )
    grammar = grammar or ERG
    chosen, left_out = choose(answers)
    entries = []
    numbers: Counter[str] = Counter()
    typed = {choice.word for choice in chosen if _types(choice, grammar)}
    for choice, answer in chosen.items():
        types = _types(choice, grammar)
        # Mappings for complements alone have no use for the plain noun.
        if not types and not (choice.kind == "not_relational" and choice.word in typed):
            left_out.append(LeftOut(word_of(answer), f"the mapping has no type for {choice.kind}"))
        for type_name in types:
            stem = re.sub(
                rf"[{NOT_IN_IDENTIFIERS}]", "_", f"{choice.word} {choice.preposition}".strip()
            )
            # Identifiers ignore letter case.
            numbers[stem.casefold()] += 1
            features = _features(choice, grammar, answer["noun"] if language == "en" else None)
            body = tdl.Conjunction([tdl.TypeIdentifier(type_name), features])
            definition = tdl.TypeDefinition(f"{stem}_n{numbers[stem.casefold()]}", body)
            entries.append(tdl.format(definition) + "\n")
    return "\n".join(entries), left_out


def _types(choice: Choice, grammar: Grammar) -> list[str]:
    types = grammar.types
    narrowest_first = [f"{choice.preposition}+{choice.case}", choice.preposition, choice.kind]
    for key in [*narrowest_first, _NEAREST_KIND.get(choice.kind, "")]:
        if key in types:
            return [types[key]]
    if choice.kind == "both" and {"countable", "uncountable"} <= types.keys():
        return [types["countable"], types["uncountable"]]
    return []


def _features(choice: Choice, grammar: Grammar, english_query: str | None) -> Any:
    tokens = choice.word.split()
    name = "+".join(tokens).lower().replace("_", "+")
    values = {
        "orth_feature": tdl.ConsList(list(map(_string, tokens)), end=tdl.EMPTY_LIST_TYPE),
        "predicate_feature": _string(f"_{name}_n_{choice.preposition or 1}_rel"),
    }
    if choice.preposition:
        values["preposition_feature"] = _string(choice.preposition)
    if english_query and grammar.features["onset_feature"]:
        values["onset_feature"] = tdl.TypeIdentifier(_onset(tokens[0], english_query))
    paths = grammar.features
    return tdl.AVM([(paths[role], value) for role, value in values.items() if paths[role]])


def _string(text: str) -> Any:
    return tdl.String(re.sub(r'["\\]', r"\\\g<0>", text))


def _onset(first_word: str, query: str) -> str:
    # Only the query keeps the capitals that make MRI a row of letters.
    written = query.split()[0].removesuffix("s")
    spoken = written if written.lower() == first_word and len(written) <= 4 else first_word
    return "voc" if indefinite_article(spoken) == "an" else "con"
