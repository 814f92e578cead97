"""What an answer says beside its verdict: the telling cues, the plural and the classifier."""

from collections import Counter
from collections.abc import Sequence

from nounwise.models.answers import Cue, NounClass
from nounwise.models.countability.cues import CLASSIFIER_CUE, UNITS
from nounwise.models.countability.morphology import plurals_of, spellings_of, split_head
from nounwise.models.countability.uses import UseReader, Uses, cues_like
from nounwise.models.counts import ALONE

_MOST_CUES = 5
# What a linguist calls each cue, its counts, and how much one occurrence tells.
_OF_WORDS = [
    ("singular, no determiner", "singular head none *", 1),
    ("after a or an", "singular head a *", 2),
    ("after one, each, every or another", "singular head one *, singular head each *", 4),
    ("after much, less or little", "singular head much plain, singular head little plain", 20),
    ("singular after some or more", "singular head some plain, singular head more plain", 3),
    ("singular after amount of or the like", "singular bare after amount_of", 8),
    ("singular after piece of or another unit", "singular bare after unit_of", 8),
    ("after the, this or a possessive", "* definite after *", 0.2),
    ("after a numeral, many or several", "* head number *, * head many *", 4),
    ("after pair of", "* after pair_of", 20),
    ("plural", "plural head *", 2),
    ("subject of a singular verb", "* before singular_verb", 0.5),
    ("subject of a plural verb", "* before plural_verb", 0.5),
    ("modifying another noun", "* modifier", 0.1),
]
_OF_COMPOUNDS = [
    ("singular, no determiner", "singular bare compound", 1),
    ("after a, an or another counting word", "singular counting compound", 2),
    ("singular after the, this or a possessive", "singular definite compound", 0.2),
    ("plural", "plural * compound", 2),
]
_WORD_COUNTS = cues_like(*(cues for _, cues, _ in _OF_WORDS))
_COMPOUND_COUNTS = cues_like(*(cues for _, cues, _ in _OF_COMPOUNDS))
# A unit that divides anything is preferred. The others often mean something else ("a block of
# pain"), so they need more evidence, and some nearly always do ("the course of treatment").
_UNIT_WEIGHTS = {"piece": 4, "item": 2}
_DOUBT = 3
_UNITS = sorted(
    set(UNITS) - {"act", "bit", "course", "game", "head", "length", "pair", "set", "unit"}
)
_LEAST_UNIT_SHARE = 0.002
_BARE_HEADS = ("singular head none plain", "plural head none plain")


def telling_cues(lemma: str, uses: Uses) -> list[Cue]:
    """Return the cues of one row of uses, the most telling first."""
    is_compound = " " in lemma
    cues = _weighed(_OF_WORDS, uses @ _WORD_COUNTS, "head noun: " if is_compound else "")
    if is_compound:
        cues = _weighed(_OF_COMPOUNDS, uses @ _COMPOUND_COUNTS, "") + cues
    return cues[:_MOST_CUES]


def plural_of(lemma: str, classes: Sequence[NounClass], reader: UseReader) -> str | None:
    """Return the commonest plural. That of *sheep* is the lemma itself."""
    if "countable" not in classes:
        return None if "uncountable" in classes else lemma
    before, head, after = split_head(lemma) if " " in lemma else ("", lemma, "")
    counts = {plural: _counted_uses(plural, reader) for plural in plurals_of(head)}
    counts[head] = _counted_uses(head, reader) - _plural_uses_by_chance(head, reader)
    return before + max(counts, key=counts.__getitem__) + after


def classifier_of(lemma: str, classes: Sequence[NounClass], reader: UseReader) -> str | None:
    """Return the unit by which the corpus counts a noun that cannot be counted by itself."""
    if "bipartite" in classes:
        return "pair"
    if classes == ["countable"]:
        return None
    units: Counter[str] = Counter()
    bare = 0
    for profile in map(reader.profile, spellings_of(split_head(lemma)[1])):
        bare += sum(profile.get(ALONE, {}).get(cue, 0) for cue in _BARE_HEADS)
        units.update(
            {unit: profile[unit].get(CLASSIFIER_CUE, 0) for unit in _UNITS if unit in profile}
        )
    least = max(1, _LEAST_UNIT_SHARE * bare)
    scores = {
        unit: count * _UNIT_WEIGHTS.get(unit, 1)
        for unit, count in units.items()
        if count >= least * (1 if unit in _UNIT_WEIGHTS else _DOUBT)
    }
    return max(scores, key=scores.__getitem__, default=None)


def _weighed(cues: Sequence[tuple[str, str, float]], counts: Uses, prefix: str) -> list[Cue]:
    seen = [
        (-weight * count, name, int(count))
        for (name, _, weight), count in zip(cues, counts.tolist(), strict=True)
        if count
    ]
    return [{"cue": prefix + name, "count": count} for _, name, count in sorted(seen)]


def _counted_uses(form: str, reader: UseReader) -> float:
    """Return how often the form stood where only a plural can, and a little for any plural tag."""
    counts = reader.profile(form).get(ALONE, {})
    sure = sum(
        counts.get(f"{number} head {determiner} plain", 0)
        for number in ("singular", "plural")
        for determiner in ("number", "many", "these")
    )
    return sure + counts.get("plural head none plain", 0) / 4


def _plural_uses_by_chance(lemma: str, reader: UseReader) -> float:
    """Mistagged modifiers ("two dog owners") make a singular look like a plural now and then."""
    counts = reader.profile(lemma).get(ALONE, {})
    return counts.get("singular modifier", 0) / 50 + counts.get("singular head the plain", 0) / 50
