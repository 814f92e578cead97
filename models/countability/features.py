"""Turn uses into the numbers that the models read."""

import numpy as np

from nounwise.models.countability.cues import Determiner, Left, Right
from nounwise.models.countability.uses import OCCURRENCES, Uses, cues_like
from nounwise.models.estimators import Floats

_SINGULAR_HEADS = "singular head *"
_GROUPS = [
    _SINGULAR_HEADS,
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
    *(
        f"{number} * before {verb}_verb"
        for number in ("singular", "plural")
        for verb in ("singular", "plural")
    ),
    "name",
    "verb",
    "adjective",
    "other class",
]
_GROUP_MATRIX = np.column_stack([cues_like(group) for group in _GROUPS])
_HEADS = cues_like("* head *")
# Past these many occurrences only rates count, so a corpus of any size looks like ours.
_FEW, _MANY, _MOST = 6, 300, 20_000


def use_features(uses: Uses) -> Floats:
    counts = uses @ _GROUP_MATRIX
    heads = (uses @ _HEADS)[:, None]
    singulars = counts[:, :1]
    return np.hstack(
        [
            np.log1p(np.minimum(heads, _MOST)),
            np.log1p(counts * _MANY / (heads + _MANY)),
            np.sqrt(np.minimum(counts / (singulars + _FEW), 4)),
        ],
        dtype=np.float32,
    )


def occurrences(uses: Uses) -> Floats:
    return uses @ OCCURRENCES
