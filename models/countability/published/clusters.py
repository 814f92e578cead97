"""The ten feature clusters, and the names under which they are counted.

The talk names only a few members of each word list. The rest are this project's choice.
"""

import itertools
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

Extractor = Literal["templates", "chunks", "dependencies"]
EXTRACTORS: tuple[Extractor, ...] = get_args(Extractor)

PREFIX = "parsed:"
SAMPLE_SENTENCES = f"{PREFIX}sentences"
SAMPLE_TOKENS = f"{PREFIX}tokens"


def occurrence_cue(extractor: Extractor) -> str:
    return f"{PREFIX}{extractor}:occurrences"


@dataclass(frozen=True)
class Cluster:
    """A list of features or, with columns, a table of them."""

    name: str
    rows: list[str]
    columns: list[str] | None = None

    @cached_property
    def cells(self) -> list[str]:
        """Each feature's name, row by row. It is counted as the partner of the cluster's cue."""
        if self.columns is None:
            return self.rows
        return [", ".join(cell) for cell in itertools.product(self.rows, self.columns)]

    def cue(self, extractor: Extractor) -> str:
        return f"{PREFIX}{extractor}:{self.name}"


N1_TYPES = {
    "collective": "army array band bunch cluster collection crowd family flock gang group herd "
    "host list pack row sequence series set swarm team",
    "lack": "absence dearth deficiency lack loss need scarcity shortage want",
    "temporal": "age bout century day decade duration episode era hour minute moment month night "
    "period spell time week year",
    "type": "brand breed category class form kind mode sort species style type variety",
    "number": "billion both couple dozen each few hundred majority many million number one score "
    "several thousand three two",
    "amount": "amount concentration deal degree extent level much quantity supply volume",
    "abundance": "abundance excess heap load lot mass pile plenty wealth",
    "piece": "article bit block chunk drop fragment grain item layer lump piece scrap sheet slice "
    "strip touch trace",
    "container": "bag barrel basket bottle bowl box bucket can cup glass jar plate pot sack "
    "spoonful tablespoon teaspoon",
    "measure": "acre dose foot g gallon gram inch kg kilo liter litre meter metre mg mile ml ounce "
    "pint pound quart ton tonne yard",
    "pair": "pair",
}

# Determiners that are more than one word, or none.
A_LITTLE = "a little"
NUMERAL = "numeral"
POSSESSIVE = "possessive"
ZERO_ARTICLE = "zero article"

_NUMBERS = ["singular", "plural"]
_PREPOSITIONS = """aboard about above across after against along amid among around as at before
    behind below beneath beside between beyond by despite down during for from in inside into like
    near of off on onto out outside over past per since than through throughout to toward towards
    under until up upon via with within without"""
_PRONOUNS = "he her herself him himself his it its itself she their them themselves they"
_COUNTABLE_SINGULAR = "a another each either every neither one"
_PLURAL = "both countless few fewer many multiple numerous several these those various"
_NON_BOUNDED = "all any enough more most no other some such sufficient the"

HEAD_NUMBER = Cluster("head number", _NUMBERS)
MODIFIER_NUMBER = Cluster("modifier number", _NUMBERS)
AGREEMENT = Cluster("subject-verb agreement", _NUMBERS, _NUMBERS)
COORDINATION = Cluster("coordinate number", _NUMBERS, _NUMBERS)
N1_OF_N2 = Cluster("N1 of N2", list(N1_TYPES), _NUMBERS)
PREPOSITIONS = Cluster("prepositional phrases", _PREPOSITIONS.split(), ["-det", "+det"])
PRONOUNS = Cluster("pronouns", _PRONOUNS.split(), _NUMBERS)
SINGULAR_DETERMINERS = Cluster(
    "singular determiners",
    [*_COUNTABLE_SINGULAR.split(), "much", "little", A_LITTLE, "less", "this", "that"],
)
PLURAL_DETERMINERS = Cluster("plural determiners", [*_PLURAL.split(), NUMERAL])
NON_BOUNDED_DETERMINERS = Cluster(
    "non-bounded determiners", [*_NON_BOUNDED.split(), POSSESSIVE, ZERO_ARTICLE], _NUMBERS
)

DETERMINER_CLUSTERS = (SINGULAR_DETERMINERS, PLURAL_DETERMINERS, NON_BOUNDED_DETERMINERS)
CLUSTERS = (
    HEAD_NUMBER,
    MODIFIER_NUMBER,
    AGREEMENT,
    COORDINATION,
    N1_OF_N2,
    PREPOSITIONS,
    PRONOUNS,
    *DETERMINER_CLUSTERS,
)
