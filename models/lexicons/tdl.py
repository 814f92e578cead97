"""Read the nouns of a TDL lexicon."""

import re
import tempfile
import warnings
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from delphin import tdl
from delphin.exceptions import PyDelphinException

from nounwise.models.errors import FileError
from nounwise.models.lexicons.entry import Entry
from nounwise.models.lexicons.grammar import ERG, Grammar, split_complement
from nounwise.models.lexicons.rulings import FRAMES, PLURAL, labels_of

# The ERG names a type by its part of speech, its complements and then notes: n_pp_mc-of_le.
_ERG_NOUN = re.compile(r"n_[^_]+_(c|m|mc)((?:-[^_]+)?)_le")
_ERG_OTHER = re.compile(r"(?:aj|av|c|cm|d|p|pp|pt|v|x)_[^_]+(?:_[^_]+)?_le|n_[^_]+_p[nr].*_le")
_ERG_CLASSES = {"c": "countable", "m": "uncountable", "mc": "both"}


def read_tdl(path: Path, text: str, grammar: Grammar) -> Iterator[Entry]:
    """Yield each entry that is, or may be, a common noun. One of unknown type has no labels."""
    answers_of = cache(lambda name: _answers(name, grammar))
    for definition, line in _definitions(path, text):
        names = [str(name).lower() for name in definition.supertypes]
        answers = [answer for name in names for answer in answers_of(name)]
        if not answers and any(map(_ERG_OTHER.fullmatch, names)):
            continue
        features = {name.upper(): value for name, value in definition.features()}
        spellings = [features.get(grammar.features["orth_feature"].upper()), *features.values()]
        if noun := next(filter(None, map(_spelling, spellings)), ""):
            yield _entry(noun, answers, features, grammar, line)


def _entry(
    noun: str, answers: list[str], features: dict[str, Any], grammar: Grammar, line: int
) -> Entry:
    complements = set(filter(None, map(split_complement, answers)))
    if complements or "relational" in answers:
        # A type that serves many prepositions leaves them to the predicate's sense: _zugang_n_zu.
        predicate = str(features.get(grammar.features["predicate_feature"].upper(), ""))
        sense = re.search(r"_n_([^\W\d_]+)(?<!_rel)(?:_rel)?$", predicate)
        preposition, case = sense[1] if sense else "", ""
        if len(complements) == 1 and "relational" not in answers:
            preposition, case = complements.pop()
        labels = {"relational": True} if preposition else {}
        return Entry(noun, preposition, labels, {"case": case} if case else {}, line)
    if frames := [answer for answer in answers if answer in FRAMES]:
        return Entry(noun, labels=dict.fromkeys(frames, True), line=line)
    classes = set(answers) - {"not_relational"}
    if not classes.isdisjoint({"plural_only", "bipartite"}):
        own_types = {grammar.types.get(name) for name in ("plural_only", "bipartite")}
        if len(own_types - {None}) == 1:
            classes = {PLURAL}
    return Entry(noun, labels=labels_of(classes) or {}, line=line)


def _answers(type_name: str, grammar: Grammar) -> list[str]:
    mapped = [answer for answer, name in grammar.types.items() if name.lower() == type_name]
    if not mapped and grammar is ERG and (match := _ERG_NOUN.fullmatch(type_name)):
        return [PLURAL if "pl" in match[2].split("-") else _ERG_CLASSES[match[1]]]
    return mapped


def _spelling(value: Any) -> str:
    tokens = value.values() if isinstance(value, tdl.ConsList | tdl.DiffList) else []
    words = [re.sub(r"\\(.)", r"\1", str(t)) for t in tokens if isinstance(t, tdl.String)]
    # The ERG splits a word at its hyphens.
    return re.sub(r"(?<=\w) ?- (?=\w)", "-", " ".join(words))


def _definitions(path: Path, text: str) -> Iterator[tuple[Any, int]]:
    # pydelphin parses only named files, and this text may have come from a pipe or an archive.
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        decoded = Path(folder, "lexicon.tdl")
        decoded.write_text(text, "utf-8")
        line = 0
        try:
            for event, definition, line in tdl.iterparse(decoded):
                if event == "TypeDefinition":
                    yield definition, line
        except (PyDelphinException, AssertionError, IndexError, TypeError) as error:
            cause = getattr(error, "message", None) or "unexpected syntax"
            # Some errors come without a line: they lie in the definition after the last good one.
            later = (n for n, row in enumerate(text.split("\n"), 1) if n > line and ":=" in row)
            place = getattr(error, "lineno", None) or next(later, line + 1)
            raise FileError(path, f"not valid TDL: {cause}", place) from None
