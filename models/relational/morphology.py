"""Lemmas and compound heads of German words, from simplemma's table of word forms."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

SINGULARS = Path(__file__).parent / "tables" / "singulars.tsv"
"""Nouns that the table takes for a form of another word, such as Quelle and Streben."""
HEADS = SINGULARS.with_name("heads.tsv")
"""The common nouns that a compound may end in. The table also has names and rarities."""

LONGEST_WORD = 64
_SHORTEST_HEAD = 3
_START = 4
_LONG_HEAD = 5
_SHORTEST_MODIFIER = 3
_ENDINGS = ("", "e", "en", "n", "s", "es", "er", "ern", "se", "sen", "nen")
_LAST_VOWEL = re.compile(r"(au|[aou])(?=[^aeiou]*(?:e[lnr])?$)", re.IGNORECASE)
_MAY_BE_INFLECTED = ("e", "n", "s", "er", "a", "ß")
_LINKS = ("", "s", "n", "en", "es", "e", "er")
_SUFFIXES_LIKE_NOUNS = frozenset({"Schaft", "Ion", "Innen", "Ente", "Ehe", "Ende", "Bar", "Los"})
_PARTICLES = """
    zusammen entgegen zurück wieder heraus hinaus hervor herab heran voraus vorbei gegen wider
    unter durch hinter über nach fort miss rück weg ein auf aus bei mit vor ent ver zer dar her
    hin los ab an be er ge um zu
"""
PARTICLES = _PARTICLES.split()
"""What a verb may start with. Such a start makes a new word, and no compound."""

# Until 1996, ß also stood after a short vowel, at the end of a stem.
_OLD_SHARP_S = re.compile(
    r"((?:schl|fl|sch|g|n|k|dr|w|m|b)u|(?:l|(?<!s)p|h|f|b|n)a|(?<![ea])i|(?<!i)e"
    r"|(?:schl|(?<!g)r|gesch)o)ß(?![aeiouy])",
    re.IGNORECASE,
)
_RESPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(?<![aeq])ue", "ü"),
        (r"ae", "ä"),
        (r"oe", "ö"),
        (r"ß", "ss"),
        (r"(?<=[aouäöü])ss|(?<=ei|ie)ss", "ß"),
        (r"th(?!e[aos])", "t"),
        (r"c(?=[eiä])", "z"),
        (r"c(?![hkeiä])", "k"),
        (r"(?<=[^e])ir(?=ung|en$)", "ier"),
        (r"ni(?:ss|ß)$", "nis"),
        (r"ey", "ei"),
    ]
]
_MAY_BE_RESPELT = re.compile(r"[aou]e|ß|ss|th|c(?![hk])|ir[ue]|ey")
_SIBLINGS = [(re.compile(r"(er|nt|st|or|eur)in$"), r"\1"), (re.compile(r"e?n$"), "ung")]
_REGULAR_PLURALS = ("ungen", "heiten", "keiten", "schaften", "ionen", "täten", "enzen", "anzen")


class _Split(NamedTuple):
    modifier: str
    head: str
    is_sure: bool


class Dictionary:
    """Word forms with their lemmas. A noun's lemma is capitalised, and no other is."""

    def __init__(self, lemmas: Mapping[str, str], *, remembered: int) -> None:
        self.remembered = remembered
        """How many word forms are worth keeping in a cache."""
        self._lemmas, self.look_up = lemmas, lemmas.get
        self._singulars = frozenset(SINGULARS.read_text(encoding="utf-8").split())
        self._heads = frozenset(HEADS.read_text(encoding="utf-8").split()) - _SUFFIXES_LIKE_NOUNS
        self._head_starts = {_plain(head)[:_START] for head in self._heads}

    def noun_lemma(self, word: str) -> str:
        """Return the lemma, in today's spelling, of a word that is taken to be a noun.

        >>> frugal_dictionary().noun_lemma("EINFLUESSE")
        'Einfluss'
        """
        if len(word) > LONGEST_WORD:
            return word
        modifier, hyphen, last = word.rpartition("-")
        if modifier and last:
            return modifier[0].upper() + modifier[1:] + hyphen + self.noun_lemma(last)
        word = word.capitalize()
        lemma = self.known_noun(word) or self._unknown_noun(word)
        return modern_spelling(lemma)

    def known_noun(self, word: str) -> str | None:
        """Return the lemma of a capitalised word, if the table has it as a noun."""
        if word in self._singulars:
            return word
        lemma = self.look_up(word)
        if not lemma or not lemma[0].isupper():
            return None
        # The table often parts a form in -en from its form in -e: Beschäftigten, Beschäftigte.
        if lemma != word and word.endswith("en"):
            shorter = self.known_noun(word[:-1])
            if shorter and shorter != word[:-1]:
                return shorter
        return lemma

    def head(self, noun: str) -> str | None:
        """Return the noun that another inherits from: the longest that a compound ends in.

        A feminine inherits from its masculine, and an infinitive from its noun in -ung.

        >>> frugal_dictionary().head("Spinnenangst")
        'Angst'
        """
        modifier, _, last = noun.rpartition("-")
        if modifier and last:
            return last
        for ending, replacement in _SIBLINGS:
            if (sibling := ending.sub(replacement, noun)) != noun and sibling in self._heads:
                return sibling
        split = self._split(noun, str) if len(noun) <= LONGEST_WORD else None
        return split.head if split else None

    def nouns(self) -> set[str]:
        """Return the lemmas of all the table's nouns."""
        return {modern_spelling(lemma) for lemma in self._lemmas.values() if lemma[0].isupper()}

    def is_common(self, noun: str) -> bool:
        """Tell whether a lemma is a frequent common noun, or a compound of one."""
        return noun in self._heads or self.head(noun) in self._heads

    def inflections(self, lemma: str) -> list[str]:
        """Return a noun's regular forms, as far as the table has them.

        >>> frugal_dictionary().inflections("Zugang")
        ['Zugange', 'Zugangs', 'Zuganges', 'Zugänge', 'Zugängen']
        """
        stems = dict.fromkeys([lemma, _LAST_VOWEL.sub(_with_umlaut, lemma)])
        forms = (stem + ending for stem in stems for ending in _ENDINGS)
        return [
            f for f in forms if f != lemma and modern_spelling(self.known_noun(f) or "") == lemma
        ]

    def _unknown_noun(self, word: str) -> str:
        lower = word.lower()
        spellings = _respellings(lower) if _MAY_BE_RESPELT.search(lower) else []
        for spelling in spellings:
            if lemma := self.known_noun(spelling):
                return lemma
        if not spellings and not lower.endswith(_MAY_BE_INFLECTED):
            return word
        # An infinitive that serves as a noun.
        if lower.endswith("n") and (lower.endswith("ieren") or self.look_up(lower) == lower):
            return word
        typed = self._split(word, self.known_noun)
        if spellings and not (typed and typed.is_sure):
            respelt = (self._split(spelling, self.known_noun) for spelling in spellings)
            typed = next((split for split in respelt if split and split.is_sure), typed)
        if typed:
            return typed.modifier + typed.head.lower()
        if word.endswith(_REGULAR_PLURALS):
            return word[:-2]
        return word[:-3] if word.endswith("innen") else word

    def _split(self, word: str, lemma_of: Callable[[str], str | None]) -> _Split | None:
        guess = None
        plain, starts = _plain(word), self._head_starts
        for cut in range(_SHORTEST_MODIFIER, len(word) - _SHORTEST_HEAD + 1):
            # Most endings start as no head does, which saves looking them up.
            if plain[cut : cut + _START] not in starts and (
                cut < len(word) - 2 * _SHORTEST_HEAD
                or plain[cut : cut + _SHORTEST_HEAD] not in starts
            ):
                continue
            head = lemma_of(word[cut:].capitalize())
            if not head or (head := modern_spelling(head)) not in self._heads:
                continue
            modifier = word[:cut]
            if modifier.lower() in PARTICLES:
                continue
            if self._is_modifier(modifier):
                return _Split(modifier, head, is_sure=True)
            # A long head is no accident, even after a word that the table lacks.
            if not guess and len(head) >= _LONG_HEAD and cut > _SHORTEST_MODIFIER:
                guess = _Split(modifier, head, is_sure=False)
        return guess

    def _is_modifier(self, part: str) -> bool:
        look_up = self.look_up
        for link in _LINKS:
            if part.endswith(link) and len(stem := part.removesuffix(link)) >= _SHORTEST_MODIFIER:
                lower = stem.lower()
                if look_up(stem) or look_up(lower) or look_up(lower + "en"):
                    return True
        return False


def _plain(word: str) -> str:
    return word.lower().replace("ä", "a").replace("ö", "o").replace("ü", "u").replace("ß", "s")


def _with_umlaut(vowel: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", f"{vowel[0][0]}\u0308{vowel[0][1:]}")


def modern_spelling(lemma: str) -> str:
    return _OLD_SHARP_S.sub(r"\1ss", lemma) if "ß" in lemma else lemma


def _respellings(word: str) -> list[str]:
    """Undo ae for ä, Swiss ss and the spellings before 1901: each alone, then one on another."""
    spellings = []
    every = word
    for pattern, replacement in _RESPELLINGS:
        if pattern.search(every):
            every = pattern.sub(replacement, every)
            spellings += [pattern.sub(replacement, word), every]
    return [spelling.capitalize() for spelling in dict.fromkeys(spellings) if spelling != word]


@cache
def frugal_dictionary() -> Dictionary:
    """Load the table in 15 MB, for queries and snippets."""
    from simplemma.strategies.dictionaries.stream_dictionary_factory import StreamDictionaryFactory

    return Dictionary(StreamDictionaryFactory().get_dictionary("de"), remembered=1 << 13)


@cache
def fast_dictionary() -> Dictionary:
    """Load the same table in 110 MB and thirty times as quick to search, for a corpus."""
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    return Dictionary(DefaultDictionaryFactory().get_dictionary("de"), remembered=1 << 20)
