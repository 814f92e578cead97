"""What a TDL grammar calls its lexical types and features."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from nounwise.models.errors import FileError, QueryError
from nounwise.models.files import read_text
from nounwise.models.lexicons.rows import filled_lines
from nounwise.models.lexicons.rulings import ENGLISH_LABELS, FRAMES, name_of
from nounwise.models.relational.prepositions import PREPOSITIONS

NOT_IN_IDENTIFIERS = r"""\s!"#$%&'(),./:;<=>[\]^|\\\x00-\x1f"""

_ANSWERS = (*ENGLISH_LABELS, "both", "relational", "not_relational", *FRAMES)
_FEATURES = {
    "orth_feature": "ORTH",
    "predicate_feature": "SYNSEM.LKEYS.KEYREL.PRED",
    "onset_feature": "SYNSEM.PHON.ONSET",
    "preposition_feature": "",
}
_IDENTIFIER = rf"[^{NOT_IN_IDENTIFIERS}]+"
_COMPLEMENT = re.compile(rf"({'|'.join(PREPOSITIONS)})(?:\+(accusative|dative|genitive))?")
_LINE = re.compile(r"""["']?([^"'\t,;:=]+?)["']?\s*[\s,;:=]\s*["']?([^\s"',;]+)["']?[\s,;]*""")


@dataclass(frozen=True)
class Grammar:
    types: Mapping[str, str]
    """Lexical types by answer: a class, `both`, a frame, `relational`, `an` or `an+dative`."""
    features: Mapping[str, str]
    """Feature paths by role. An empty one is not written."""

    @classmethod
    def from_mapping(cls, mapping: Mapping[str, object]) -> "Grammar":
        """Check a user's mapping, whose values go into TDL as they are."""
        checked = dict(_checked(key, value) for key, value in mapping.items())
        features = {role: checked.pop(role, path) for role, path in _FEATURES.items()}
        if not checked:
            raise QueryError("the type mapping names no type; give one, as in countable: my_type")
        return cls(checked, features)


def read_grammar(path: Path, *, encoding: str | None = None) -> Grammar:
    """Read a type mapping: a JSON object, or one answer and its type on each line."""
    text = read_text(path, encoding)
    line = None
    try:
        if text.lstrip().startswith("{"):
            return Grammar.from_mapping(json.loads(text))
        mapping: dict[str, str] = {}
        for line, written in filled_lines(text.splitlines()):  # noqa: B007
            if not (match := _LINE.fullmatch(written.strip())):
                raise QueryError("expected an answer and its type, as in countable: my_type")
            if match[2].lower() not in ("type", "value"):
                mapping.update([_checked(match[1], match[2])])
        line = None
        return Grammar.from_mapping(mapping)
    except json.JSONDecodeError as error:
        raise FileError(path, f"broken JSON: {error.msg}", error.lineno) from None
    except QueryError as error:
        raise FileError(path, str(error), line) from None


def split_complement(key: str) -> tuple[str, str] | None:
    """Return the preposition and the case, if any, of a key such as `an+dative`."""
    match = _COMPLEMENT.fullmatch(key)
    return (match[1], match[2] or "") if match else None


def _checked(written: str, value: object) -> tuple[str, str]:
    key = name_of(re.sub(r"[\s+_]+(?=(?:accusative|dative|genitive)$)", "+", written.lower()))
    if key in _FEATURES:
        if key != "orth_feature" and value in ("none", "", None):
            return key, ""
        pattern = rf"{_IDENTIFIER}(?:\.{_IDENTIFIER})*"
    elif key in _ANSWERS or split_complement(key):
        pattern = _IDENTIFIER
    else:
        known = ", ".join([*_ANSWERS, *_FEATURES])
        raise QueryError(f"{written!r} is no answer; use {known}, or a key like an or an+dative")
    if not isinstance(value, str) or not re.fullmatch(pattern, value):
        raise QueryError(f"{value!r} is no TDL name; give {key} the name that the grammar uses")
    return key, value


ERG = Grammar.from_mapping(
    {
        "countable": "n_-_c_le",
        "uncountable": "n_-_m_le",
        "both": "n_-_mc_le",
        "plural_only": "n_-_c-pl_le",
        "bipartite": "n_-_c-pl_le",
    }
)
