"""Bring the tags that corpora have into the two sets that cues read: Penn Treebank and STTS."""

import re
from collections.abc import Sequence
from functools import cache

from nounwise.models.text import Language

_STANDARD = {
    "en": """CC CD DT EX FW IN JJ JJR JJS LS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP SYM
        TO UH VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB . , : `` '' " ( ) -LRB- -RRB- $ # HYPH NFP ADD
        AFX GW XX""",
    "de": """ADJA ADJD ADV APPR APPRART APPO APZR ART CARD FM ITJ KOUI KOUS KON KOKOM NN NE NNE PDS
        PDAT PIS PIAT PIDAT PPER PPOSS PPOSAT PRELS PRELAT PRF PWS PWAT PWAV PROAV PTKZU PTKNEG
        PTKVZ PTKANT PTKA TRUNC VVFIN VVIMP VVINF VVIZU VVPP VAFIN VAIMP VAINF VAPP VMFIN VMINF VMPP
        XY $, $. $(""",
}
_TREETAGGER = {
    "en": {
        "NP": "NNP",
        "NPS": "NNPS",
        "PP": "PRP",
        "PP$": "PRP$",
        "PPZ": "PRP$",
        "SENT": ".",
        "IN/that": "IN",
        **{f"V{verb}{form}": f"VB{form}" for verb in "VHD" for form in ["", *"DGNPZ"]},
    },
    "de": {"PAV": "PROAV", "PROP": "PROAV", "$*LRB*": "$(", "$LRB": "$("},
}
TAGS: dict[Language, dict[str, str]] = {
    language: {tag: tag for tag in _STANDARD[language].split()} | _TREETAGGER[language]
    for language in ("en", "de")
}
"""Each tag that we know, with its standard name."""

UNKNOWN_TAGS = "its tags are not Penn Treebank, TreeTagger or STTS, so only its words are used"

# For each universal tag, the first rule whose features the word has gives the standard tag.
_UNIVERSAL = {
    "en": """NOUN Number=Plur NNS; NOUN Number=Ptan NNS; NOUN NN; PROPN Number=Plur NNPS; PROPN NNP;
        ADJ JJ; ADP IN; SCONJ IN; CCONJ CC; ADV RB; NUM CD; DET DT; INTJ UH; SYM SYM; PUNCT ,;
        PRON Poss=Yes PRP$; PRON PronType=Rel WDT; PRON PronType=Int WP; PRON PRP;
        PART Polarity=Neg RB; PART TO; VERB VerbForm=Ger VBG; VERB VerbForm=Part Tense=Pres VBG;
        VERB VerbForm=Part VBN; VERB Tense=Past VBD; VERB Tense=Pres Number=Sing Person=3 VBZ;
        VERB Tense=Pres VBP; VERB VB; AUX Tense=Past VBD; AUX Number=Sing Person=3 VBZ;
        AUX Tense=Pres VBP; AUX VerbForm=Fin MD; AUX VB; X XX""",
    "de": """NOUN NN; PROPN NE; ADJ ADJA; ADP APPR; SCONJ KOUS; CCONJ KON; ADV ADV; NUM CARD;
        DET Poss=Yes PPOSAT; DET ART; INTJ ITJ; SYM XY; PUNCT $(; PRON PronType=Rel PRELS;
        PRON PPER; PART Polarity=Neg PTKNEG; PART PTKZU; VERB VerbForm=Inf VVINF;
        VERB VerbForm=Part VVPP; VERB VVFIN; AUX VerbForm=Inf VAINF; AUX VAFIN; X XY""",
}
_TAG_SHAPE = re.compile(r"[A-Z][A-Z0-9$*+-]+(?:\W.*)?|[^\w\s]+|\$.*")
_KNOWN_SHARE = 0.8


def looks_like_tag(cell: str) -> bool:
    return bool(_TAG_SHAPE.fullmatch(cell))


def are_known(tags: Sequence[str], language: Language) -> bool:
    return sum(tag in TAGS[language] for tag in tags) > _KNOWN_SHARE * len(tags)


@cache
def from_universal(tag: str, features: str, language: Language) -> str:
    """Return the standard tag for a Universal Dependencies tag with its features.

    >>> from_universal("NOUN", "Number=Ptan", "en")
    'NNS'
    """
    present = set(features.split("|"))
    for universal, *needed, standard in map(str.split, _UNIVERSAL[language].split(";")):
        if universal == tag and present.issuperset(needed):
            return standard
    return ""
