"""The forms of an English noun: singular, plurals and spellings. Words are in lower case."""

import re
from functools import cache, lru_cache

from nounwise.models.countability.ontology import ontology

# WordNet leaves these to a rule, or lacks them.
_MORE_IRREGULAR = [["women", "woman"], ["dice", "die"], ["bacteria", "bacterium"]]
_PLURAL_ENDINGS = [("ies", "y"), ("s", ""), ("es", ""), ("ses", "sis"), ("men", "man")]
_CLASSICAL_ENDINGS = [("um", "a"), ("us", "i"), ("a", "ae"), ("ma", "mata")]
_SHORTEST_HEAD = 4

# British and American. The first kind never tells two words apart; the second may (tour, tor).
_SURE_SPELLINGS = [
    ("isation", "ization"), ("aemi", "emi"), ("haem", "hem"), ("paed", "ped"), ("rrhoea", "rrhea"),
    ("aesthe", "esthe"), ("sulph", "sulf"), ("colour", "color"), ("behaviour", "behavior"),
]  # fmt: skip
_DOUBTFUL_SPELLINGS = [
    ("our", "or"), ("tre", "ter"), ("bre", "ber"), ("ence", "ense"), ("ogue", "og"), ("ae", "e"),
    ("oe", "e"), ("iser", "izer"), ("yser", "yzer"), ("ller", "ler"), ("lling", "ling"),
    ("mme", "m"), ("gement", "gment"), ("oul", "ol"), ("ellery", "elry"), ("scept", "skept"),
]  # fmt: skip


def split_head(noun: str) -> tuple[str, str, str]:
    """Return what stands before the head word, the head, and what follows it.

    >>> split_head("high point of view")
    ('high ', 'point', ' of view')
    """
    if noun.isalpha():
        return "", noun, ""
    tail = re.search(r"[ -](?:of|in|at|on|de|for|to|with)[ -].+", noun)
    front = noun[: tail.start()] if tail else noun
    start = max(front.rfind(" "), front.rfind("-")) + 1
    if start == len(front):
        return "", noun, ""
    return front[:start], front[start:], noun[len(front) :]


@lru_cache(maxsize=4096)
def lemma_of(form: str) -> str:
    """Return the singular, if the form is read as a plural. Without one, return the form.

    >>> [lemma_of(form) for form in ("lenses", "criteria", "scissors", "blickets")]
    ['lens', 'criterion', 'scissors', 'blicket']
    """
    before, head, after = split_head(form)
    return before + _singular(head) + after


def plurals_of(lemma: str) -> list[str]:
    """Return the plurals that the lemma may have, likeliest first."""
    before, head, after = split_head(lemma)
    irregular = _irregular()[1]
    plurals = [*irregular.get(head, ()), _regular_plural(head)]
    if head not in ontology().nouns:
        for start in range(2, len(head) - _SHORTEST_HEAD + 1):
            plurals += [head[:start] + plural for plural in irregular.get(head[start:], ())]
        plurals += [head.removesuffix(a) + b for a, b in _CLASSICAL_ENDINGS if head.endswith(a)]
    if head.endswith("man"):
        known_as_regular = head.endswith(("human", "shaman", "talisman", "caiman", "ottoman"))
        plurals.insert(len(plurals) if known_as_regular else 0, head[:-2] + "en")
    return [before + plural + after for plural in dict.fromkeys(plurals)]


def spellings_of(word: str) -> list[str]:
    """Return the word and its British, American or unhyphenated spellings."""
    spellings = [word]
    for pairs in (_SURE_SPELLINGS, _DOUBTFUL_SPELLINGS):
        for british, american in pairs:
            old, new = (british, american) if british in word else (american, british)
            if old in word:
                other = new.join(word.rsplit(old, 1))
                if pairs is _SURE_SPELLINGS or _are_synonyms(word, other):
                    spellings.append(other)
    if "-" in word.strip("-"):
        spellings.append(word.replace("-", ""))
    return list(dict.fromkeys(spellings))


def family_of(word: str) -> str:
    """Return one name for all forms and spellings of a word. It errs towards joining families."""
    name = re.sub(r"[ -]", "", lemma_of(word))
    for british, american in _SURE_SPELLINGS + _DOUBTFUL_SPELLINGS:
        name = name.replace(british, american)
    # A plural that is listed as a word of its own (ethics, boonies) stays with its singular.
    return name.rstrip("seiy") or name


def _singular(word: str) -> str:
    nouns = ontology().nouns
    if known := _known_singular(word):
        return known
    if word in nouns or not word.endswith(("s", "men", "ae")):
        return word
    for start in range(2, len(word) - _SHORTEST_HEAD):
        if known := _known_singular(word[start:]):
            return word[:start] + known
    if re.search(r"(?:ss|us|is|men)$", word) or len(word) < 3:
        return word
    return re.sub(
        r"(?<=ss|sh|ch|zz)es$|(?<=x)es$|s$|(?<=a)e$", "", re.sub(r"(?<=..)ies$", "y", word)
    )


def _known_singular(word: str) -> str | None:
    if word.endswith("ss"):
        return None
    singulars = _irregular()[0].get(word, []) + [
        word.removesuffix(plural) + singular
        for plural, singular in _PLURAL_ENDINGS
        if word.endswith(plural) and len(word) - len(plural) > 1
    ]
    table = ontology()
    known = [noun for noun in singulars if noun in table.nouns and word in plurals_of(noun)]
    if len(known) < 2:
        return known[0] if known else None
    irregular = _irregular()[0].get(word)
    return max(irregular or known, key=lambda noun: sum(table.sense_frequencies(noun)))


def _regular_plural(word: str) -> str:
    if word.endswith("sis"):
        return word[:-2] + "es"
    if word.endswith(("s", "x", "z", "sh", "ch")) and not word.endswith(
        ("stomach", "monarch", "iarch", "garch", "epoch", "tech", "loch", "eunuch")
    ):
        return word + "es"
    if re.search(r"(?:[^aeiou]|qu)y$", word):
        return word[:-1] + "ies"
    return word + "s"


def _are_synonyms(word: str, other: str) -> bool:
    table = ontology()
    return other in table.nouns and not set(table.senses(word)).isdisjoint(table.senses(other))


@cache
def _irregular() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """Return the singulars of each irregular plural, and the reverse."""
    singulars: dict[str, list[str]] = {}
    plurals: dict[str, list[str]] = {}
    for plural, singular in ontology().irregular_plurals + _MORE_IRREGULAR:
        singulars.setdefault(plural, []).append(singular)
        plurals.setdefault(singular, []).append(plural)
    return singulars, plurals
