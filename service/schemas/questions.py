"""Request bodies. These check shapes; `models.limits` checks values, for every interface."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from nounwise.models import limits
from nounwise.service.exports import FORMATS

_TYPES = 1000


class Batch(fields.List[Any]):
    """A list that is refused for its length before its items are read."""

    def __init__(self, item: fields.Field[Any], limit: int, **options: Any) -> None:
        super().__init__(item, **options)
        self.metadata = {**self.metadata, "maxItems": limit}

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> list[Any]:
        if isinstance(value, list):
            limits.check_batch(value, self.metadata["maxItems"])
            # marshmallow would spend longer on a pair than its lookup takes.
            if isinstance(self.inner, fields.Nested) and all(map(_is_pair, value)):
                return value
        return super()._deserialize(value, *args, **options)


def _is_pair(item: object) -> bool:
    return (
        isinstance(item, dict)
        and len(item) == 2
        and isinstance(item.get("noun"), str)
        and isinstance(item.get("preposition"), str)
    )


def _word(description: str) -> fields.String:
    return fields.String(
        required=True,
        metadata={"description": description, "minLength": 1, "maxLength": limits.WORD_CHARACTERS},
    )


def _short_string() -> fields.String:
    return fields.String(validate=validate.Length(max=limits.WORD_CHARACTERS))


def _text(description: str, *, allow_none: bool = False) -> fields.String:
    return fields.String(
        allow_none=allow_none,
        metadata={"description": description, "maxLength": limits.TEXT_CHARACTERS},
    )


_ENGLISH_NOUN = "An English noun of one word or several, in any letter case and number."


class WithEvidence(Schema):
    text = _text("A snippet in which to look for the noun.", allow_none=True)
    source = fields.String(
        allow_none=True,
        validate=validate.OneOf(limits.SOURCES),
        metadata={"description": "The default is `combined` with a text, and `stored` without."},
    )


class WithExport(WithEvidence):
    format = fields.String(
        validate=validate.OneOf(["json", *FORMATS]),
        metadata={"description": "With any format but `json`, the response is a lexicon file."},
    )
    types = fields.Dict(
        _short_string(),
        _short_string(),
        validate=validate.Length(max=_TYPES),
        metadata={"description": "For `tdl`: your grammar's lexical type for each kind of answer."},
    )
    skip = Batch(
        _short_string(),
        10 * limits.BATCH_ITEMS,
        metadata={"description": "Words to leave out of the lexicon file."},
    )


class CountabilityQuestion(WithEvidence):
    noun = _word(_ENGLISH_NOUN)


class CountabilityBatch(WithExport):
    nouns = Batch(_word(_ENGLISH_NOUN), limits.BATCH_ITEMS, required=True)


class Pair(Schema):
    noun = _word("A German noun, in any letter case and inflection.")
    preposition = _word("A German preposition, or a contraction such as `fürs`.")


class RelationalQuestion(Pair, WithEvidence):
    pass


class RelationalBatch(WithExport):
    pairs = Batch(fields.Nested(Pair), limits.BATCH_ITEMS, required=True)


class AnalysisQuestion(Schema):
    """Give exactly one of `text`, `texts` and `tokens`."""

    language = fields.String(required=True, validate=validate.OneOf(limits.LANGUAGES))
    text = _text("Running text.")
    texts = Batch(
        fields.String(),
        limits.BATCH_TEXTS,
        metadata={"description": "Texts to analyse one by one. The response has `results`."},
    )
    tokens = fields.Raw(
        metadata={
            "description": "One tokenised sentence, or a list of them. Offsets are then those in "
            "all the tokens joined by single spaces.",
            "anyOf": [
                {"type": "array", "items": {"type": "string"}},
                {"type": "array", "items": {"type": "array", "items": {"type": "string"}}},
            ],
        }
    )

    @validates_schema
    def check_one_input(self, question: dict[str, Any], **_: Any) -> None:
        if len(question.keys() & {"text", "texts", "tokens"}) != 1:
            raise ValidationError("Give exactly one of text, texts and tokens.")
