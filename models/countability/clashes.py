"""Find the uses that a noun's class forbids, and that edited text hardly shows either.

The class alone would object to "a sound knowledge of" and "a wealth of", which the counts allow.
"""

from enum import Enum, auto
from typing import NamedTuple

from nounwise.models.answers import CountabilityAnswer
from nounwise.models.countability.mentions import SEVERAL, SINGLE, Mention
from nounwise.models.countability.morphology import plurals_of
from nounwise.models.countability.phrases import Determiner, Modification
from nounwise.models.countability.uses import OCCURRENCES, UseReader, Uses, cues_like
from nounwise.models.counts import Statistics


class Clash(Enum):
    COUNTED_MASS = auto()
    """an advice, many equipment"""
    PLURAL_MASS = auto()
    """informations"""
    COUNTED_PLURAL = auto()
    """a scissors, two trousers"""
    MEASURED_COUNT = auto()
    """much books, much book"""
    BARE_COUNT = auto()
    """I bought car"""


class Rarity(NamedTuple):
    """A use is rare if it makes up less than `limit` of the chances for it."""

    use: Uses
    chances: Uses
    limit: float

    def holds(self, uses: Uses) -> bool:
        # A little more than was seen, so that a noun seen a few times forbids nothing.
        return bool(uses @ self.use + _UNSEEN < self.limit * (uses @ self.chances))


def _rare(use: str, limit: float, among: str = "* head *") -> Rarity:
    return Rarity(cues_like(use), cues_like(among), limit)


_UNSEEN = 0.25
_LEAST_PLURALS = 10
_COUNTED = _rare("* head a plain, * head each plain, * head one plain", 0.009)
_QUALIFIED = _rare("singular head a adjective", 0.045, among="singular head * adjective")
_PLURAL = _rare("plural head *", 0.035)
_ANY_QUALIFIED = _QUALIFIED._replace(limit=0.018)
_ANY_PLURAL = _PLURAL._replace(limit=0.018)
_NUMBERED = _rare("* head number plain, * head many plain, * head these plain", 0.01)
_SINGLE_PLURAL = _rare("* head a plain, * head a adjective", 0.05)
_MEASURED = _rare("singular head much plain", 0.004)
_MEASURED_PLURAL = _rare("plural head much plain", 0.02)
_BARE = _rare(
    "singular bare after verb, singular bare after have",
    0.06,
    among="singular * after verb, singular * after have",
)
# Lexicons list marginal count senses, such as the trade's "advices", so there the counts decide.
_MARGINAL = 0.75
_PIECES = ("piece", "item")

Suspicion = tuple[Clash, list[Rarity]]
"""A clash with the noun's class, and the uses that must be rare for it to stand."""


class ClashFinder:
    def __init__(self, statistics: Statistics) -> None:
        self._reader = UseReader(statistics)
        self._uses: dict[str, Uses] = {}

    def find(self, mention: Mention, answer: CountabilityAnswer) -> Clash | None:
        if "uncountable" in answer["classes"] and answer["probabilities"]["countable"] < _MARGINAL:
            suspicion = _of_mass_noun(mention, answer)
        else:
            suspicion = _of_other_noun(mention, answer) if mention.is_clear else None
        if suspicion is None:
            return None
        clash, conditions = suspicion
        lemma = answer["lemma"]
        if lemma not in self._uses:
            self._uses[lemma] = self._reader.families([lemma])[0]
        stands = answer["override"] or all(rare.holds(self._uses[lemma]) for rare in conditions)
        if stands and clash == Clash.COUNTED_PLURAL and not answer["override"]:
            stands = not self._has_plural(lemma)
        return clash if stands else None

    def _has_plural(self, lemma: str) -> bool:
        """A word with a plural of its own is a singular too: "a people", "the peoples"."""
        return bool((self._reader.forms(plurals_of(lemma)) @ OCCURRENCES).sum() >= _LEAST_PLURALS)


def _of_mass_noun(mention: Mention, answer: CountabilityAnswer) -> Suspicion | None:
    # Learners count what comes in pieces. Other mass nouns are counted by good writers, to mean
    # kinds or instances ("wheats", "a deep sadness"), so they are judged more leniently.
    in_pieces = answer["classifier"] in _PIECES
    several = mention.determiner in SEVERAL
    if mention.plural and mention.noun != answer["lemma"] and mention.is_head:
        rare = [_PLURAL] if in_pieces or several else [_ANY_PLURAL, _QUALIFIED]
        return Clash.PLURAL_MASS, [_COUNTED, *rare]
    # A compound may be countable though its head is not.
    if not mention.is_clear or (mention.modification == Modification.NOUN and not in_pieces):
        return None
    plain = mention.modification == Modification.PLAIN
    if several and (plain or in_pieces):
        return Clash.COUNTED_MASS, [_PLURAL, _NUMBERED]
    if mention.determiner in SINGLE and (in_pieces or not mention.is_restricted):
        described = [_QUALIFIED if in_pieces else _ANY_QUALIFIED]
        rare = [] if plain and not mention.is_restricted else described
        return Clash.COUNTED_MASS, [_PLURAL, _COUNTED, *rare]
    return None


def _of_other_noun(mention: Mention, answer: CountabilityAnswer) -> Suspicion | None:
    classes, determiner = answer["classes"], mention.determiner
    plain = mention.modification == Modification.PLAIN
    if mention.determiner_words == "much" and plain:
        if mention.plural:
            return Clash.MEASURED_COUNT, [_MEASURED_PLURAL]
        if classes == ["countable"]:
            return Clash.MEASURED_COUNT, [_MEASURED, _BARE]
    elif answer["preference"] == "plural_only":
        if determiner == Determiner.NUMBER and classes == ["bipartite"]:
            return Clash.COUNTED_PLURAL, [_NUMBERED]
        if determiner in SINGLE and classes == ["bipartite"]:
            return Clash.COUNTED_PLURAL, [_SINGLE_PLURAL]
        if determiner == Determiner.A and plain:
            return Clash.COUNTED_PLURAL, [_COUNTED]
    elif classes == ["countable"] and mention.is_bare_object and plain and not mention.plural:
        return Clash.BARE_COUNT, [_BARE]
    return None
