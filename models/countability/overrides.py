"""Put a user's ruling on a noun in the place of the model's verdict."""

from typing import get_args

from nounwise.models.answers import NounClass, Preference
from nounwise.models.countability.explanations import classifier_of, plural_of
from nounwise.models.countability.records import Record
from nounwise.models.countability.uses import UseReader
from nounwise.models.countability.verdicts import CLASSES, is_plural, preference_of
from nounwise.models.errors import NounwiseError
from nounwise.models.lexicons.entry import Entry
from nounwise.models.lexicons.rulings import PLURAL, name_of

LABELS_OF_PREFERENCE: dict[str, dict[str, bool]] = {
    "fully_countable": {"countable": True, "uncountable": False},
    "strongly_countable": {"countable": True, "uncountable": True, "mostly_mass": False},
    "weakly_countable": {"countable": True, "uncountable": True, "mostly_mass": True},
    "uncountable": {"countable": False, "uncountable": True},
    "plural_only": {"countable": False, "uncountable": False, PLURAL: True},
}
_MASS_PREFERENCES = ("weakly_countable", "uncountable")


def rulings_of(entry: Entry) -> dict[str, bool]:
    """Return an entry's labels, with those that they and its preference imply."""
    preference = name_of(entry.details.get("preference", ""))
    if preference and preference not in LABELS_OF_PREFERENCE:
        raise NounwiseError(
            f"Line {entry.line} gives {entry.noun!r} the preference {preference!r}. "
            f"Use one of: {', '.join(get_args(Preference))}."
        )
    rulings = {**LABELS_OF_PREFERENCE.get(preference, {}), **entry.labels}
    if plural := [rulings[name] for name in CLASSES[2:] if name in rulings]:
        rulings.setdefault(PLURAL, any(plural))
    return rulings


def overrule(record: Record, form: str, entry: Entry, reader: UseReader) -> Record:
    """Return the form's record as the entry rules it. The model fills in what it leaves open."""
    rulings = rulings_of(entry)
    chances = record.verdict["probabilities"]
    classes = _classes(rulings, record.verdict["classes"], chances)
    if not classes:
        raise NounwiseError(f"Line {entry.line} leaves {entry.noun!r} no class. Mark one with 1.")
    mostly_mass = rulings.get("mostly_mass", record.verdict["preference"] in _MASS_PREFERENCES)
    return record._replace(
        lemma=form,
        verdict={
            "classes": classes,
            "confident": True,
            "probabilities": {name: float(name in classes) for name in CLASSES},
            "preference": preference_of(classes, mostly_mass=mostly_mass),
        },
        plural=entry.details.get("plural") or plural_of(form, classes, reader),
        classifier=entry.details.get("classifier") or classifier_of(form, classes, reader),
        override=True,
    )


def _classes(
    rulings: dict[str, bool], predicted: list[NounClass], chances: dict[NounClass, float]
) -> list[NounClass]:
    allowed = [name for name in CLASSES if rulings.get(name, True)]
    affirmed = [name for name in CLASSES if rulings.get(name)]
    if rulings.get(PLURAL) and not set(affirmed) & set(CLASSES[2:]):
        affirmed.append(max(CLASSES[2:], key=chances.__getitem__))
    elif not rulings.get(PLURAL, True):
        allowed = [name for name in allowed if name in CLASSES[:2]]
    if affirmed and is_plural(affirmed):
        return affirmed
    kept = [
        name for name in predicted if name in allowed and not (affirmed and name in CLASSES[2:])
    ]
    # Where a ruling only denies, the main classes come first, being far commoner.
    chosen = affirmed + kept or allowed[:1]
    return [name for name in CLASSES if name in chosen]
