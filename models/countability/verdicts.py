"""Turn probabilities into classes, a preference and confidence."""

import re
from collections.abc import Mapping, Sequence
from typing import get_args

from nounwise.models.answers import CountabilityVerdict, NounClass, Preference
from nounwise.models.countability.judge import Judgements
from nounwise.models.countability.morphology import split_head
from nounwise.models.countability.ontology import ontology
from nounwise.models.countability.uses import cues_like

CLASSES: tuple[NounClass, ...] = get_args(NounClass)
_CONFIDENT = 0.87
_LEAST_USES_OF_KNOWN, _LEAST_USES_OF_UNKNOWN = 3, 10
_LEAST_NOUN_SHARE_OF_KNOWN, _LEAST_NOUN_SHARE_OF_UNKNOWN = 0.05, 0.5
_WORD_CLASSES = cues_like("* head *", "verb, adjective, other class", "name", "* compound")
_looks_like_a_word = re.compile(r"(?!.*(.)\1\1)(?=.*[aeiouy])[^\W\d]{4,}(?:-[^\W\d]+)*").fullmatch


def verdicts_of(judgements: Judgements) -> list[CountabilityVerdict]:
    verdicts: list[CountabilityVerdict] = []
    for lemma, chances, mostly_mass, sureness, word_classes in zip(
        judgements.lemmas,
        judgements.probabilities.tolist(),
        judgements.mostly_mass.tolist(),
        judgements.lemma_sureness.tolist(),
        (judgements.uses @ _WORD_CLASSES).tolist(),
        strict=True,
    ):
        probabilities = {name: round(p, 2) for name, p in zip(CLASSES, chances, strict=True)}
        classes = classes_of(probabilities)
        for name, chance in probabilities.items():
            if name in classes or not is_plural(classes):
                sureness *= chance if name in classes else 1 - chance
        verdicts.append(
            {
                "classes": classes,
                "confident": sureness >= _CONFIDENT and _is_attested_noun(lemma, *word_classes),
                "probabilities": probabilities,
                "preference": preference_of(classes, mostly_mass=mostly_mass > 0.5),
            }
        )
    return verdicts


def classes_of(probabilities: Mapping[NounClass, float]) -> list[NounClass]:
    """Return the classes that are at least as likely as not or, where none is, the likeliest."""
    if probabilities["plural_only"] + probabilities["bipartite"] > 0.5:
        return [max(CLASSES[2:], key=probabilities.__getitem__)]
    likely = [name for name in CLASSES[:2] if probabilities[name] >= 0.5]
    return likely or [max(CLASSES[:2], key=probabilities.__getitem__)]


def is_plural(classes: Sequence[NounClass]) -> bool:
    return classes[0] in CLASSES[2:]


def preference_of(classes: Sequence[NounClass], *, mostly_mass: bool) -> Preference:
    if is_plural(classes):
        return "plural_only"
    if "uncountable" not in classes:
        return "fully_countable"
    if "countable" not in classes:
        return "uncountable"
    return "weakly_countable" if mostly_mass else "strongly_countable"


def _is_attested_noun(
    lemma: str, heads: float, others: float, names: float, compounds: float
) -> bool:
    """Tell a noun from gibberish, a name, or another word that the tagger sometimes mistook."""
    head = split_head(lemma)[1] if " " in lemma else lemma
    if " " in lemma and compounds < _LEAST_USES_OF_UNKNOWN:
        return False
    if head in ontology().nouns:
        return heads >= max(
            _LEAST_USES_OF_KNOWN, _LEAST_NOUN_SHARE_OF_KNOWN * (heads + others + names)
        )
    least = max(_LEAST_USES_OF_UNKNOWN, _LEAST_NOUN_SHARE_OF_UNKNOWN * (heads + others + names))
    return heads >= least and _looks_like_a_word(head) is not None
