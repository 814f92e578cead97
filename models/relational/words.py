"""What each word form may be, decided once a form and without a tagger."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from nounwise.models.relational.morphology import (
    LONGEST_WORD,
    Dictionary,
    modern_spelling,
)
from nounwise.models.relational.prepositions import FORMS, PLACES, PREPOSITIONS, WITHOUT_UMLAUTS
from nounwise.models.text import Text


class Is:
    """The bits of a word's code. Its lowest bits hold a preposition's place, plus one."""

    PREPOSITION_BITS = 63
    (
        BOUNDARY,
        BREAK,
        COMMA,
        QUOTE,
        PARAGRAPH_SIGN,
        NUMBER,
        YEAR,
        CONJUNCTION,
        SUBORDINATOR,
        DASS,
        QUESTION_WORD,
        ADVERBIAL_INFINITIVE,
        AUXILIARY,
        WERDEN,
        PARTICLE,
        PRONOUN,
        REFLEXIVE,
        PREPOSITION,
        CONTRACTION,
        DA_COMPOUND,
        DEFINITE,
        INDEFINITE,
        NEGATIVE,
        POSSESSIVE,
        DEMONSTRATIVE,
        QUANTIFIER,
        ENDS_E,
        ENDS_EM,
        ENDS_EN,
        ENDS_ER,
        ENDS_ES,
        NOUN,
        NAME,
        NOUN_UNLESS_FIRST,
        UNKNOWN,
        INFLECTED,
        ABSTRACT,
        TIME,
        ADJECTIVE,
        ATTRIBUTE,
        VERB,
        INFINITIVE,
        ZU_INFINITIVE,
        IDIOM,
        BEFORE_NACH,
        AFTER_VON,
    ) = (1 << bit for bit in range(6, 52))
    DETERMINER = DEFINITE | INDEFINITE | NEGATIVE | POSSESSIVE | DEMONSTRATIVE | QUANTIFIER
    NOMINAL = NOUN | NAME


Word = tuple[int, str]
"""A code, and the lemma of a noun, verb or adjective."""

_ENDINGS = {"e": Is.ENDS_E, "em": Is.ENDS_EM, "en": Is.ENDS_EN, "er": Is.ENDS_ER, "es": Is.ENDS_ES}
_ARTICLES = {"die": "e", "dem": "em", "den": "en", "der": "er", "des": "es", "das": ""}
_DETERMINER_STEMS = {
    Is.INDEFINITE: "ein",
    Is.NEGATIVE: "kein",
    Is.POSSESSIVE: "mein dein sein ihr unser unsr euer eur",
    Is.DEMONSTRATIVE: "dies jen solch welch",
    Is.QUANTIFIER: "all jed viel wenig einig manch mehrer beid jeglich sämtlich",
}
_CLOSED_CLASSES = {
    Is.BREAK: ". ! ? ; : ( ) [ ] – — - … /",
    Is.BREAK | Is.COMMA: ",",
    Is.QUOTE: "\" '",
    Is.PARAGRAPH_SIGN | Is.NUMBER: "§",
    Is.NUMBER: "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf zwanzig hundert tausend",
    Is.QUANTIFIER: "mehr etwas genug keinerlei",
    Is.POSSESSIVE: "dessen deren",
    Is.CONJUNCTION: "und oder sowie bzw. aber sondern denn",
    Is.SUBORDINATOR: "weil wenn als obwohl nachdem bevor indem da sobald falls sodass soweit",
    Is.SUBORDINATOR | Is.DASS: "dass daß",
    Is.SUBORDINATOR | Is.QUESTION_WORD: "ob wie warum wann wo wer was wieso weshalb inwieweit",
    Is.ADVERBIAL_INFINITIVE: "um ohne statt anstatt",
    Is.AUXILIARY: """ist sind war waren sei seien wäre wären bin bist sein gewesen hat haben habe
        hast hatte hatten hätte hätten kann können konnte konnten könnte könnten muss muß müssen
        musste mußte mussten müsste soll sollen sollte sollten will wollen wollte wollten darf
        dürfen möchte möchten""",
    Is.AUXILIARY | Is.WERDEN: "wird werden werde wurde wurden würde würden worden",
    Is.INFINITIVE: "sein haben werden können müssen wollen dürfen",
    Is.PARTICLE: """nicht auch nur noch schon sehr so doch ja nun dann jetzt hier dort heute gestern
        immer wieder also eben etwa fast ganz gerade sogar jedoch allerdings deshalb daher zwar
        bereits rund nie oft her hin nein""",
    Is.PRONOUN: """ich du er sie es wir man mich dich mir dir ihn ihm uns euch ihnen ihr denen
        nichts jemand jemandem jemanden niemand niemandem niemanden einander""",
    Is.PRONOUN | Is.REFLEXIVE: "sich",
}
_NOUN_CLASSES = {
    Is.TIME: """Jahr Monat Woche Tag Stunde Minute Zeit Jahrhundert Jahrzehnt Abend Morgen Nacht
        Anfang Ende Beginn Zukunft Vergangenheit Frühjahr Sommer Herbst Winter Januar Februar März
        April Mai Juni Juli August September Oktober November Dezember Montag Dienstag Mittwoch
        Donnerstag Freitag Samstag Sonntag Zeitpunkt Zeitraum""",
    Is.PARAGRAPH_SIGN: "Absatz Artikel Satz Nummer Anlage Maßgabe",
    Is.IDIOM: "Beispiel Teil Regel Rahmen Sinn Fall Vergleich Gegensatz Höhe Form Verfügung Bezug",
    Is.BEFORE_NACH: """Meinung Ansicht Auffassung Einschätzung Überzeugung Erfahrung Kenntnis
        Anschein Reihe Wesen Natur Name Grund""",
    Is.AFTER_VON: "Anfang Beginn Geburt Kindheit Jugend Haus Natur Grund Amt Recht",
}
_ABSTRACT = ("ung", "heit", "keit", "schaft", "ion", "tät", "nis", "ismus", "enz", "ik")
_INFINITIVE_ENDINGS = ("en", "ern", "eln", "tun")
_TAGGED_NOUNS = {"NN": Is.NOUN, "NE": Is.NAME}
_TAGGED_PREPOSITIONS = ("APPR", "APPRART")


def _closed_classes() -> dict[str, int]:
    codes: dict[str, int] = {"": Is.BOUNDARY | Is.BREAK}

    def mark(word: str, code: int) -> None:
        for spelling in (word, word.translate(WITHOUT_UMLAUTS)):
            codes[spelling] = codes.get(spelling, 0) | code

    for code, words in _CLOSED_CLASSES.items():
        for word in words.split():
            mark(word, code)
    for article, ending in _ARTICLES.items():
        mark(article, Is.DEFINITE | _ENDINGS.get(ending, 0))
    for code, stems in _DETERMINER_STEMS.items():
        for stem in stems.split():
            for ending in ("", *_ENDINGS):
                mark(stem + ending, code | _ENDINGS.get(ending, 0))
    for form, (preposition, article) in FORMS.items():
        contracted = Is.CONTRACTION | codes[article] & ~Is.DEFINITE if article else 0
        mark(form, Is.PREPOSITION | PLACES[preposition] + 1 | contracted)
    for preposition in PREPOSITIONS:
        link = "r" if preposition[0] in "aiuü" else ""
        mark(f"da{link}{preposition}", Is.DA_COMPOUND | PLACES[preposition] + 1)
    return codes


_CLOSED = _closed_classes()
_NOUN_CODES = {
    noun: sum(code for code, others in _NOUN_CLASSES.items() if noun in others.split())
    for nouns in _NOUN_CLASSES.values()
    for noun in nouns.split()
}


def is_function_word(word: str) -> bool:
    return word.lower() in _CLOSED


def describe(text: Text, dictionary: Dictionary) -> list[Word]:
    """Describe the types of a text, by its own STTS tags and lemmas where it has them."""
    if text.tags is None:
        return list(map(_describer(dictionary), text.words))
    lemmas = text.lemmas or [""] * len(text.words)
    return list(map(_describer(dictionary), text.words, text.tags, lemmas))


@cache
def _describer(dictionary: Dictionary) -> Callable[..., Word]:
    return lru_cache(dictionary.remembered)(partial(_describe, dictionary))


def _describe(dictionary: Dictionary, word: str, tag: str = "", lemma: str = "") -> Word:
    lower = word.lower()
    closed = _CLOSED.get(lower)
    if tag in _TAGGED_NOUNS and word[:1].isalpha():
        lemma = modern_spelling(lemma[0].upper() + lemma[1:]) if lemma else ""
        return _noun(word, lemma or dictionary.noun_lemma(word), _TAGGED_NOUNS[tag])
    if closed is not None:
        if tag and closed & Is.PREPOSITION and tag not in _TAGGED_PREPOSITIONS:
            # Only zu before an infinitive keeps its place, by which the cues know it.
            place = closed & Is.PREPOSITION_BITS if tag == "PTKZU" else 0
            return Is.PARTICLE | closed & Is.ADVERBIAL_INFINITIVE | place, ""
        if not tag and word.istitle() and closed & Is.AUXILIARY and dictionary.known_noun(word):
            return _noun(word, word, Is.NOUN | Is.NOUN_UNLESS_FIRST)
        return closed, ""
    if word[0].isdigit():
        return Is.NUMBER | (Is.YEAR if len(word) == 4 else 0), ""
    if not word[0].isalpha() or word[-1] == "." or not 1 < len(word) <= LONGEST_WORD:
        return 0, ""
    entry = dictionary.look_up(lower)
    if tag:
        return _predicate(lower, lemma.lower() or entry) if tag[0] in "VA" else (0, "")
    if word[0].isupper():
        if len(word) <= 4 and word.isupper():
            return Is.NAME, ""
        known = dictionary.known_noun(word.capitalize())
        code = Is.NOUN if known else Is.NOUN | Is.UNKNOWN
        if entry and entry[0].islower():
            code |= Is.NOUN_UNLESS_FIRST
        return _noun(
            word,
            modern_spelling(known) if known and word.isalpha() else dictionary.noun_lemma(word),
            code,
        )
    if (not entry or entry[0].isupper()) and dictionary.known_noun(word.capitalize()):
        return _noun(word, dictionary.noun_lemma(word), Is.NOUN)
    return _predicate(lower, entry)


def _noun(word: str, lemma: str, code: int) -> Word:
    code |= _NOUN_CODES.get(lemma, 0)
    if lemma.endswith(_ABSTRACT):
        code |= Is.ABSTRACT
    if word != lemma and (word[-2:].lower() != lemma[-2:].lower() or len(word) > len(lemma) + 1):
        code |= Is.INFLECTED | (Is.ENDS_EN if word[-1] in "nN" else 0)
    return code, lemma


def _predicate(word: str, lemma: str | None) -> Word:
    """Describe a verb, adjective or adverb. A participle is both of the first two."""
    ending = _ENDINGS.get(word[-2:]) or _ENDINGS.get(word[-1], 0)
    code = Is.ADJECTIVE | ending | (Is.ATTRIBUTE if ending and word != lemma else 0)
    if not lemma:
        return code, ""
    if lemma.endswith(_INFINITIVE_ENDINGS):
        code |= Is.VERB
        if word == lemma:
            code |= Is.INFINITIVE
        elif word.replace("zu", "", 1) == lemma or "".join(word.rsplit("zu", 1)) == lemma:
            code |= Is.ZU_INFINITIVE
    return code, lemma.lower()
