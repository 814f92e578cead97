"""Say why a use clashes with its noun, and write the phrase as it should be."""

from nounwise.models.answers import CountabilityAnswer
from nounwise.models.countability.articles import indefinite_article
from nounwise.models.countability.clashes import Clash
from nounwise.models.countability.mentions import COUNTING, SEVERAL, Mention
from nounwise.models.countability.morphology import plurals_of
from nounwise.models.countability.phrases import Determiner, Modification

_FOR_MASS = {
    "these": "this", "those": "that", "few": "little", "a few": "a little", "fewer": "less",
    "many": "much", "several": "some", "numerous": "much", "various": "various",
}  # fmt: skip
_KEPT_WITH_UNIT = ("many", "several", "numerous")


def warning_of(clash: Clash, mention: Mention, answer: CountabilityAnswer) -> str:
    noun, word = f"“{answer['lemma']}”", f"“{mention.determiner_words}”"
    return {
        Clash.COUNTED_MASS: f"{noun} is normally uncountable, so {word} cannot count it.",
        Clash.PLURAL_MASS: f"{noun} is normally uncountable, so it has no plural.",
        Clash.COUNTED_PLURAL: f"{noun} has no singular, so {word} cannot count it.",
        Clash.MEASURED_COUNT: f"{word} measures uncountable nouns, and {noun} is not one.",
        Clash.BARE_COUNT: f"{noun} is countable, so its singular needs a determiner.",
    }[clash]


def repair_of(
    clash: Clash, mention: Mention, answer: CountabilityAnswer, modifiers: str, phrase: str
) -> str:
    """Rewrite `phrase`, which holds the determiner, `modifiers` and the noun, as written."""
    noun = answer["lemma"]
    if clash == Clash.MEASURED_COUNT:
        opening = "many "
        noun = mention.noun if mention.plural else answer["plural"] or plurals_of(noun)[0]
    elif clash == Clash.BARE_COUNT:
        opening = f"{indefinite_article(phrase)} "
    elif mention.determiner not in COUNTING:
        opening = phrase[: len(phrase) - len(modifiers) - len(mention.noun)]
    elif "bipartite" in answer["classes"]:
        opening = _with_unit(mention, "pair")
    else:
        opening = _uncounted(mention, answer)
    repair = opening + modifiers + noun
    if phrase.isupper():
        return repair.upper()
    return repair[0].upper() + repair[1:] if phrase[0].isupper() else repair


def _uncounted(mention: Mention, answer: CountabilityAnswer) -> str:
    word, unit = mention.determiner_words, answer["classifier"]
    if "plural_only" in answer["classes"]:
        return "some "
    if word in _FOR_MASS and not (unit and word in _KEPT_WITH_UNIT):
        return f"{_FOR_MASS[word]} "
    if mention.determiner != Determiner.A:
        return _with_unit(mention, unit or "piece")
    if mention.modification == Modification.PLAIN:
        return _with_unit(mention, unit) if unit else "some "
    # "A great progress" needs no unit, only no article.
    return ""


def _with_unit(mention: Mention, unit: str) -> str:
    word = (
        indefinite_article(unit) if mention.determiner == Determiner.A else mention.determiner_words
    )
    return f"{word} {plurals_of(unit)[0] if mention.determiner in SEVERAL else unit} of "
