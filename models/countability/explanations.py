"""What an answer says beside its verdict: the telling cues, the plural and the classifier."""

from collections import Counter
from collections.abc import Sequence

from nounwise.models.answers import Cue, NounClass
from nounwise.models.countability.cues import CLASSIFIER_CUE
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
# Units that divide anything are chosen over those that go with one sense: "a course of advice".
_PLAIN_UNITS = {"piece": 4, "item": 2, "pair": 2}
_DOUBTFUL_UNITS = {"act", "article", "bit", "course", "game", "head", "length", "set", "unit"}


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
    for spelling in spellings_of(split_head(lemma)[1]):
        for unit, cues in reader.profile(spelling).items():
            if CLASSIFIER_CUE in cues:
                weight = 0.02 if unit in _DOUBTFUL_UNITS else _PLAIN_UNITS.get(unit, 1)
                units[unit] += weight * cues[CLASSIFIER_CUE]  # type: ignore[assignment]
    best = max(sorted(units), key=units.__getitem__, default=None)
    return best if best and units[best] >= 1 else None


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
