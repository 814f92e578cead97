"""The verb or adjective that a noun comes from, whose preposition the noun often keeps."""

import re
from collections.abc import Iterator

from nounwise.models.relational.morphology import PARTICLES, Dictionary

_SUFFIXES = """
    ierung schaft ismus nahme ation keit heit gabe ling chen lein ment tät ung ion nis enz anz
    tum eur ant ent ist erin ik ie ur or ei er el en in e t
"""
SUFFIXES = _SUFFIXES.split()

# Stems whose vowel or ending differs from their verb's.
_STEMS_AND_VERBS = """
    nahme:nehmen gabe:geben gang:gehen stand:stehen ständnis:stehen zug:ziehen griff:greifen
    schritt:schreiten schnitt:schneiden tritt:treten stieg:steigen trieb:treiben schluss:schließen
    fluss:fließen schuss:schießen guss:gießen nuss:nießen wurf:werfen bruch:brechen
    spruch:sprechen sprache:sprechen spräch:sprechen sprung:springen fund:finden bund:binden
    band:binden zwang:zwingen drang:dringen klang:klingen flug:fliegen flucht:fliehen sicht:sehen
    kunft:kommen fahrt:fahren fuhr:führen schrift:schreiben satz:setzen lage:legen bot:bieten
    lust:lieren wahl:wählen kampf:kämpfen hilfe:helfen schied:scheiden gleich:gleichen
    danke:denken dacht:denken wuchs:wachsen werb:werben kenntnis:kennen tat:tun ritt:reiten
    riss:reißen biss:beißen schub:schieben wand:wenden zicht:zichten schutz:schützen
    wunsch:wünschen druck:drücken sturz:stürzen kehr:kehren gruß:grüßen freude:freuen
"""
_STRONG_VERBS = dict(pair.split(":") for pair in _STEMS_AND_VERBS.split())
_STRONG_STEM = re.compile(f"(?:{'|'.join(_STRONG_VERBS)})$")
_TO_VERB = [
    (re.compile(f"{suffix}$"), endings.split())
    for suffix, endings in {
        "lung": "eln len",
        "ung": "en n",
        "fikation": "fizieren",
        "ation": "ieren",
        "(?:it|t|)ion": "ieren tieren itieren",
        "ktion": "gieren zieren",
        "ssion": "tieren",
        "(?:enz|anz|ent|ant|ment|ur|ator|e)": "ieren",
        "(?:erin|er|nis|e|t)": "en n",
        "": "en n ieren",
    }.items()
]
_TO_ADJECTIVE = [
    (re.compile(f"{suffix}$"), ending)
    for suffix, ending in [
        ("(?:keit|heit|schaft|ität|tum|e)", ""),
        ("igkeit", ""),
        ("ität", "isch"),
        ("enz", "ent"),
        ("anz", "ant"),
        ("ung", "lich"),
        ("(?:ik|ie)", "isch"),
        ("", ""),
        ("", "ig"),
    ]
]


def suffix_of(noun: str) -> str:
    """Return the derivational suffix that a noun ends in, or nothing."""
    return next(filter(noun.endswith, SUFFIXES), "")


def prefix_of(noun: str) -> str:
    """Return the verbal prefix that a noun starts with, or nothing."""
    return next(filter(noun.lower().startswith, PARTICLES), "")


def base_verb(noun: str, dictionary: Dictionary) -> str | None:
    """Return the infinitive behind a noun.

    >>> from nounwise.models.relational.morphology import frugal_dictionary
    >>> base_verb("Teilnahme", frugal_dictionary())
    'teilnehmen'
    """
    verbs = _possible_verbs(noun.lower().replace("rück", "zurück").replace("zuzu", "zu"))
    return next((verb for verb in verbs if dictionary.look_up(verb) == verb), None)


def base_adjective(noun: str, dictionary: Dictionary) -> str | None:
    """Return the lemma of the adjective or participle behind a noun."""
    word = noun.lower()
    for suffix, ending in _TO_ADJECTIVE:
        if found := suffix.search(word):
            adjective = word[: found.start()] + ending
            lemma = dictionary.look_up(adjective)
            if lemma and (lemma == adjective or word.endswith("heit")):
                return lemma.lower()
    return None


def _possible_verbs(word: str) -> Iterator[str]:
    if strong := _STRONG_STEM.search(word):
        yield word[: strong.start()] + _STRONG_VERBS[strong[0]]
    if word.endswith(("en", "ern", "eln")):
        yield word
    for suffix, endings in _TO_VERB:
        if found := suffix.search(word):
            yield from (word[: found.start()] + ending for ending in endings)
