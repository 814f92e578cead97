"""The prepositions that pairs may have, their contractions and the cases that they govern."""

import unicodedata

from nounwise.models.answers import Case
from nounwise.models.errors import QueryError

_GOVERNED: dict[Case | None, str] = {
    None: "an auf hinter in neben unter vor zwischen über",
    "accusative": "bis durch für gegen ohne um",
    "dative": "ab aus außer bei gegenüber gemäß mit nach seit von zu",
    "genitive": "außerhalb bezüglich hinsichtlich innerhalb trotz wegen während",
}
CASES = {word: case for case, words in _GOVERNED.items() for word in words.split()}
"""Each preposition's case, or None where the noun decides between accusative and dative."""

PREPOSITIONS = list(CASES)
PLACES = {preposition: place for place, preposition in enumerate(PREPOSITIONS)}
TWO_WAY = [preposition for preposition, case in CASES.items() if case is None]

CONTRACTIONS = {
    "am": ("an", "dem"),
    "ans": ("an", "das"),
    "aufs": ("auf", "das"),
    "beim": ("bei", "dem"),
    "durchs": ("durch", "das"),
    "fürs": ("für", "das"),
    "hinterm": ("hinter", "dem"),
    "hinters": ("hinter", "das"),
    "im": ("in", "dem"),
    "ins": ("in", "das"),
    "überm": ("über", "dem"),
    "übers": ("über", "das"),
    "ums": ("um", "das"),
    "unterm": ("unter", "dem"),
    "unters": ("unter", "das"),
    "vom": ("von", "dem"),
    "vorm": ("vor", "dem"),
    "vors": ("vor", "das"),
    "zum": ("zu", "dem"),
    "zur": ("zu", "der"),
}
"""The preposition and the article in each."""

WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})

FORMS = {
    spelling: CONTRACTIONS.get(form, (form, ""))
    for form in [*PREPOSITIONS, *CONTRACTIONS]
    for spelling in (form, form.translate(WITHOUT_UMLAUTS))
}
"""Each way to write a preposition, in lower case, with its preposition and its article."""


def find_preposition(typed: str) -> str | None:
    """Return the preposition that a word stands for, if any.

    >>> find_preposition("Fuers")
    'für'
    """
    found = FORMS.get(typed) or FORMS.get(
        unicodedata.normalize("NFC", typed).strip().lower().replace("'", "").replace("’", "")
    )
    return found[0] if found else None


def preposition_of(typed: str) -> str:
    """Return the preposition that a word stands for, or refuse it."""
    preposition = find_preposition(typed)
    if preposition is None:
        raise QueryError(
            f"Unknown preposition {typed[:40]!r}. Use one of these, or a contraction such as "
            f"'zum': {', '.join(sorted(PREPOSITIONS))}."
        )
    return preposition
