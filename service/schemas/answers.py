"""Response bodies, derived from the typed dictionaries that the code returns.

Answers go straight to JSON. These schemas document them, and the tests hold them to it.
"""

import types
from functools import cache
from typing import (
    Any,
    Literal,
    TypedDict,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from marshmallow import Schema, fields, validate

from nounwise.models.answers import Analysis, CountabilityAnswer, RelationalAnswer


class CountabilityResults(TypedDict):
    results: list[CountabilityAnswer]


class RelationalResults(TypedDict):
    results: list[RelationalAnswer]


class AnalysisResults(TypedDict):
    results: list[Analysis]


class Error(TypedDict):
    code: int
    status: str
    message: str


class Liveness(TypedDict):
    status: Literal["live"]


class Readiness(TypedDict):
    status: Literal["ready"]
    bundle: str
    missing_pipelines: list[str]


class Models(TypedDict):
    bundle: str
    version: str
    manifest: dict[str, Any]
    pipelines: dict[str, str | None]
    limits: dict[str, int]


_DESCRIPTIONS = {
    "backoff": "What stood in for the noun's own occurrences, where they were too few.",
    "bundle": "The name of the bundle that answered.",
    "case": "The likeliest case after the preposition, whether or not the pair is relational.",
    "classes": "Every class that the noun belongs to.",
    "classifier": "The noun that counts it, as *piece* in *a piece of furniture*.",
    "code": "The HTTP status code.",
    "complements": "The adjacent prepositional phrase, if any. A modifier has `relational` false.",
    "confident": "Whether the answer can go into a lexicon unread.",
    "cues": "The contexts that mattered, and how often each occurred.",
    "end": "The offset after the noun, in code points.",
    "examples": "Corpus sentences, if the bundle keeps any.",
    "frames": "The probability that the noun takes each other kind of complement.",
    "from_snippet": "In a combined answer: the text's own verdict, or null if it has no such use.",
    "lemma": "The entry that answered.",
    "manifest": "The bundle's format, checksums, sources and measured scores.",
    "measures": "Association measures of the pair.",
    "message": "The cause and the remedy.",
    "missing_pipelines": "spaCy pipelines that are missing. Stored lookups work without them.",
    "noun": "The noun as it was asked.",
    "override": "Whether the answer is the bundle builder's own ruling.",
    "phrase_start": "Where the noun's phrase starts. A repair replaces from here to `end`.",
    "pipelines": "Each spaCy pipeline's version, or null where it is missing.",
    "plural": "The plural form, or null for a noun that is only uncountable.",
    "preference": "The five-way preference. The strong and the weak one mean both main classes.",
    "prepositions": "Likeliest complement first.",
    "reading": "How the noun is used in this sentence.",
    "repair": "Where there is a warning: the phrase as it should be.",
    "results": "In the order of the question.",
    "snippet": "Occurrences in the text, as a noun or of the pair.",
    "start": "The noun's offset, in code points.",
    "stored": "Occurrences in the bundle's corpus, as a noun or of the pair.",
    "token": "For tokenised text: the index of the noun's first token among all the tokens.",
    "version": "The version of nounwise.",
    "warning": "Why this use clashes with the noun, or null.",
}
_PLAIN_FIELDS: dict[Any, type[fields.Field[Any]]] = {
    bool: fields.Boolean,
    float: fields.Float,
    int: fields.Integer,
    str: fields.String,
}


class AnyOf(fields.Raw):
    def __init__(self, choices: list[fields.Field[Any]], **options: Any) -> None:
        super().__init__(**options)
        self.choices = choices


def describe_any_of(self: Any, field: fields.Field[Any], **_: Any) -> dict[str, Any]:
    """Teach apispec's converter, which is `self`, the field `AnyOf`."""
    if not isinstance(field, AnyOf):
        return {}
    return {"anyOf": [self.field2property(choice) for choice in field.choices]}


@cache
def schema_of(shape: Any) -> type[Schema]:
    """Return the schema of a TypedDict.

    >>> schema_of(Liveness)().validate({"status": "asleep"})
    {'status': ['Must be one of: live.']}
    """
    members = {
        name: _field(
            hint,
            required=name in shape.__required_keys__,
            metadata={"description": _DESCRIPTIONS[name]} if name in _DESCRIPTIONS else {},
        )
        for name, hint in get_type_hints(shape).items()
    }
    return Schema.from_dict(members, name=shape.__name__)


@cache
def _table(keys: tuple[str, ...], value: Any) -> type[Schema]:
    return Schema.from_dict({key: _field(value, required=True) for key in keys}, name="ByClass")


def _field(hint: Any, **options: Any) -> fields.Field[Any]:
    origin, arguments = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        return fields.Nested(schema_of(hint), **options)
    if origin in (Union, types.UnionType):
        choices = [choice for choice in arguments if choice is not types.NoneType]
        options["allow_none"] = len(choices) < len(arguments)
        if len(choices) == 1:
            return _field(choices[0], **options)
        return AnyOf([_field(choice) for choice in choices], **options)
    if origin is Literal:
        return fields.String(validate=validate.OneOf(arguments), **options)
    if origin is list:
        return fields.List(_field(arguments[0]), **options)
    if origin is dict:
        key, value = arguments
        if get_origin(key) is Literal:
            return fields.Nested(_table(get_args(key), value), **options)
        return fields.Dict(fields.String(), None if value is Any else _field(value), **options)
    return _PLAIN_FIELDS[hint](**options)
