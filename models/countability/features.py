"""Turn uses into the numbers that the networks read."""

import math
from collections.abc import Sequence

import numpy as np

from nounwise.models.countability.cues import COMPOUND_CUES, Left, Right
from nounwise.models.countability.morphology import lemma_of, split_head
from nounwise.models.countability.ontology import NOTED_PLURAL, SHOWN_PLURAL, ontology
from nounwise.models.countability.phrases import Determiner
from nounwise.models.countability.uses import COMPOUND_OCCURRENCES, Uses, cues_like
from nounwise.models.estimators import Floats

_AGREEMENT = [
    f"{number} * before {verb}_verb"
    for number in ("singular", "plural")
    for verb in ("singular", "plural")
]
_LEMMA_GROUPS = cues_like(
    "singular head *",
    "plural head *",
    "singular modifier",
    "plural modifier",
    *(f"singular head {determiner.name.lower()} *" for determiner in Determiner),
    *(
        f"singular head {determiner} {modification}"
        for determiner in ("none", "a")
        for modification in ("plain", "adjective", "noun")
    ),
    *(f"singular head {word} plain" for word in ("much", "little", "a_little", "more", "some")),
    "singular head much plain, singular head *little plain, singular head more plain",
    "singular head one plain, singular head each plain",
    *(f"plural head {determiner} *" for determiner in ("none", "the", "possessive", "these")),
    "plural head many *",
    "plural head number *, plural head figure plain",
    "plural head a *, plural head one *, plural head each *, plural head this *",
    "plural head much *",
    *(f"singular bare after {left.name.lower()}" for left in Left),
    *(f"singular bare before {right.name.lower()}" for right in Right),
    *(
        f"singular {group} before {right}"
        for group in ("counting", "definite")
        for right in ("of", "possessive", "end", "clause")
    ),
    *(f"singular counting after {left}" for left in ("be", "have", "verb", "as", "with")),
    *(f"singular definite after {left}" for left in ("of", "in", "by")),
    *(f"plural * after {left}" for left in ("kind_of", "number_of", "pair_of", "amount_of")),
    *_AGREEMENT,
    "name",
    "verb",
    "adjective",
    "other class",
)
_FORM_GROUPS = cues_like(
    "singular head *",
    "plural head *",
    "* modifier",
    *(f"* head {determiner} *" for determiner in ("none", "the", "possessive", "these", "some")),
    "* head a *, * head one *, * head each *",
    "* head this *",
    "* head much *, * head little plain",
    "* head many *",
    "* head number *, * head figure plain",
    "* head * plain",
    "* after pair_of",
    "* after number_of",
    "* after in",
    "* after with",
    "* after conjunction, * before conjunction",
    "* before of",
    "* before possessive",
    "* before singular_verb",
    "* before plural_verb",
    "name",
    "verb",
    "adjective",
)
_SINGULAR_GROUPS = cues_like(
    "singular head *",
    "singular modifier",
    "singular head none *",
    "singular head a *, singular head one *, singular head each *",
    "verb",
    "adjective",
    "name",
)
_HEADS = cues_like("* head *")
_COMPOUNDS = cues_like(*COMPOUND_CUES)
# Past this many occurrences only rates count, so a corpus of any size looks like ours.
_FEW, _MANY, _MOST = 6, 300, 20_000


def lemma_features(uses: Uses) -> Floats:
    """Describe a lemma's uses, singular and plural together."""
    counts = uses @ _LEMMA_GROUPS
    heads = uses @ _HEADS
    shares_of_singulars = np.sqrt(np.minimum(counts / (counts[:, :1] + _FEW), 4))
    return np.hstack([_damped(counts, heads), shares_of_singulars, _compound_features(uses)])


def form_features(own: Uses, singular: Uses) -> Floats:
    """Describe a form's uses beside those of its singular."""
    counts, singular_counts = own @ _FORM_GROUPS, singular @ _SINGULAR_GROUPS
    heads = own @ _HEADS
    return np.hstack(
        [
            _damped(counts, heads),
            np.sqrt(np.minimum(counts / (heads + _FEW), 4)),
            _damped(singular_counts, heads + singular_counts[:, :1]),
            np.log((singular_counts + 1) / (heads + 1)).clip(-6, 4),
            _compound_features(own),
            _compound_features(singular),
        ]
    )


def word_features(words: Sequence[str]) -> Floats:
    """Say what kind of word each is, and what WordNet lists."""
    table = ontology()
    rows = []
    for word in words:
        lemma = lemma_of(word)
        inflected = lemma != word
        signs = table.plural_signs(lemma) if inflected else []
        rows.append(
            (
                " " in word,
                word in table.nouns,
                inflected,
                inflected and word in table.nouns,
                inflected and lemma in table.nouns,
                inflected and not split_head(word)[1].endswith("s"),
                word.endswith("s"),
                inflected and lemma in table.adjectives,
                inflected and lemma.endswith("ing"),
                NOTED_PLURAL in table.plural_signs(word),
                NOTED_PLURAL in signs,
                min(signs.count(SHOWN_PLURAL), 3) / 2,
                math.log1p(len(signs)) / 2,
            )
        )
    return np.array(rows, np.float32)


def _compound_features(uses: Uses) -> Floats:
    return _damped(uses @ _COMPOUNDS, uses @ COMPOUND_OCCURRENCES[:, None])


def _damped(counts: Floats, totals: Floats) -> Floats:
    scaled = np.minimum(counts * _MANY / (totals + _MANY), _MOST)
    return np.asarray(np.log1p(np.hstack([np.minimum(totals, _MOST), scaled])))
