"""Count what German text shows of its nouns, and of the verbs and adjectives behind them.

Most cues come in groups, of which each occurrence shows one at most.
"""

from collections.abc import Iterable, Mapping

import numpy as np

from nounwise.models.counts import ALONE, CORPUS, Counts, Tally
from nounwise.models.relational.morphology import Dictionary, fast_dictionary
from nounwise.models.relational.phrases import Mask, Phrases, has, place_of
from nounwise.models.relational.prepositions import PLACES, PREPOSITIONS, find_preposition
from nounwise.models.relational.words import Is
from nounwise.models.text import Ids, Text

TOTAL = "total"
"""A word's occurrences or, with a preposition as partner, those of the pair."""
TOKENS = "tokens"
AFTER_NOUN = "after noun"
"""For the corpus: the nouns or, with a preposition as partner, all pairs that have it."""


def _group(name: str, choices: str) -> list[str]:
    return [f"{name}: {choice}" for choice in choices.split(", ")]


NOUN_OPENER = _group(
    "opener",
    "contraction, preposition, definite, indefinite, negative, possessive, quantity, pointer",
)
NOUN_PLACE = _group("place", "first, in phrase, after noun")
NOUN_FORM = _group("inflection", "inflected")
SHARED_GROUPS = [NOUN_OPENER, NOUN_PLACE, NOUN_FORM]
"""Counted both for a noun and for its pairs."""

FRAME = _group("frame", "dass, zu-infinitive, des, der")
FRAME_OF_FIRST = _group("frame of first noun", "dass, zu-infinitive, genitive")
FRAME_OF_SINGULAR = _group("frame of singular with article", "dass, zu-infinitive, genitive")
FRAME_AFTER_VERB = _group("frame after verb", "dass, zu-infinitive")
GENITIVE_KIND = _group("genitive", "abstract, indefinite, possessive")
FRAME_GROUPS = [FRAME, FRAME_OF_FIRST, FRAME_OF_SINGULAR, FRAME_AFTER_VERB, GENITIVE_KIND]
NOUN_FOLLOWER = _group("follower", "noun, number, question, relative, end, conjunction, verb")
NOUN_GROUPS = [*SHARED_GROUPS, NOUN_FOLLOWER, *FRAME_GROUPS]

PAIR_CASE = _group("case", "dative, accusative, bare plural")
PAIR_DETERMINER = _group(
    "determiner", "contraction, definite, indefinite, possessive, pronoun, number"
)
PAIR_OBJECT = _group("object", "law, time, idiom, abstract, plural, name")
PAIR_SEQUEL = _group("sequel", "end, verb, genitive, preposition")
PAIR_GROUPS = [*SHARED_GROUPS, PAIR_CASE, PAIR_DETERMINER, PAIR_OBJECT, PAIR_SEQUEL]

DA_CLAUSE = "da-compound and clause"
DA_COMPOUND = "da-compound"
DA_BEFORE = "da-compound earlier"
AFTER_GENITIVE = "after genitive"
AFTER_PHRASE = "after phrase"
DISTANT = [DA_CLAUSE, DA_COMPOUND, DA_BEFORE, AFTER_GENITIVE, AFTER_PHRASE]
"""Cues for a preposition that belongs with the noun and does not stand right after it."""

PREDICATE_VOICE = _group("voice", "passive, reflexive")
PREDICATE_PHRASE = [DA_COMPOUND, *PAIR_CASE[:2]]

_FARTHEST_PREPOSITION = 5
_NO_NOUN_YET = Is.DETERMINER | Is.ADJECTIVE | Is.AUXILIARY | Is.PARTICLE | Is.PRONOUN
_NO_COMPLEMENT = Is.ADVERBIAL_INFINITIVE | Is.SUBORDINATOR | Is.CONJUNCTION | Is.AUXILIARY


def count(text: Text, dictionary: Dictionary) -> Counts:
    """Count every cue. None looks past its sentence."""
    return _Counter(text, dictionary).counts()


def count_pairs(
    pairs: Iterable[tuple[str, str, int]], unigrams: Mapping[str, int] | Iterable[tuple[str, int]]
) -> Counts:
    """Turn bare counts of (noun, preposition) pairs and of single words into `Counts`.

    Inflected nouns and contractions join their lemmas, and other prepositions are left out. A
    unigram is a noun if it has a capital or stands in a pair. The corpus's size is their sum.
    """
    lemma_of = fast_dictionary().noun_lemma
    rows: list[tuple[str, dict[str, dict[str, int]]]] = []
    paired = set()
    for noun, typed, number in pairs:
        paired.add(noun)
        if preposition := find_preposition(typed):
            rows.append((lemma_of(noun), {preposition: {TOTAL: number}}))
            rows.append((CORPUS, {preposition: {AFTER_NOUN: number}}))
    for word, number in unigrams.items() if isinstance(unigrams, Mapping) else unigrams:
        rows.append((CORPUS, {ALONE: {TOKENS: number}}))
        if preposition := find_preposition(word):
            rows.append((CORPUS, {preposition: {TOTAL: number}}))
        elif word[:1].isupper() or word in paired:
            rows.append((lemma_of(word), {ALONE: {TOTAL: number}}))
            rows.append((CORPUS, {ALONE: {AFTER_NOUN: number}}))
    return Counts.from_profiles(rows)


def _first_true(*conditions: Mask) -> Ids:
    """Return for each row the number of the first condition that holds, or -1."""
    choices = np.full(len(conditions[0]), -1, np.int8)
    for number in reversed(range(len(conditions))):
        np.putmask(choices, conditions[number], number)
    return choices.astype(np.int64)


def _first_with(codes: Ids, *bits: int) -> Ids:
    return _first_true(*(has(codes, some) for some in bits))


class _Counter:
    def __init__(self, text: Text, dictionary: Dictionary) -> None:
        self._token_count = text.token_count
        self._phrases = phrases = Phrases(text, dictionary)
        self._codes = phrases.codes
        # The tally's words are the prepositions, and then the lemma of each type.
        self._words = text.ids + len(PREPOSITIONS)
        self._tally = Tally([*PREPOSITIONS, *phrases.lemmas])
        self._has_lemma = np.fromiter(map(bool, phrases.lemmas), bool, len(phrases.lemmas))

    def counts(self) -> Counts:
        phrases = self._phrases
        adjacent = has(self._codes[phrases.prepositions - 1], Is.NOUN)
        pairs = phrases.prepositions[adjacent]
        self._count_corpus(pairs)
        self._count_nouns()
        self._count_objects(pairs, phrases.objects[adjacent])
        self._count_distant_prepositions()
        self._count_predicates()
        return self._tally.counts()

    def _count_corpus(self, pairs: Ids) -> None:
        self._tally.add_total(TOKENS, self._token_count)
        self._tally.add_total(AFTER_NOUN, len(self._phrases.nouns))
        for cue, found in ((TOTAL, self._phrases.prepositions), (AFTER_NOUN, pairs)):
            corpus = np.full(len(found), self._tally.nobody)
            self._tally.add(cue, corpus, place_of(self._codes[found]))

    def _count_nouns(self) -> None:
        """Count each noun's own phrase: for the noun, and again for the pair that it starts."""
        phrases, codes = self._phrases, self._codes
        nouns = phrases.nouns
        words = self._words[nouns]
        paired = np.flatnonzero(phrases.is_preposition[nouns + 1])
        pair_words, partners = words[paired], place_of(codes[nouns[paired] + 1])
        opening = phrases.skip(nouns - 1, Is.ATTRIBUTE, -1)
        opener = codes[opening]
        before = np.where(has(opener, Is.DETERMINER), codes[opening - 1], opener)
        openers = _first_with(
            opener,
            Is.CONTRACTION,
            Is.PREPOSITION,
            Is.DEFINITE,
            Is.INDEFINITE,
            Is.NEGATIVE,
            Is.POSSESSIVE,
            Is.QUANTIFIER | Is.NUMBER,
            Is.DEMONSTRATIVE,
        )
        # Before the finite verb stands one phrase only, so what follows a first noun is its own.
        places = _first_with(before, Is.BOUNDARY, Is.PREPOSITION, Is.NOMINAL)
        for group, choices in [
            ([TOTAL], np.zeros(len(nouns), np.int64)),
            (NOUN_OPENER, openers),
            (NOUN_PLACE, places),
            (NOUN_FORM, _first_with(codes[nouns], Is.INFLECTED)),
        ]:
            self._tally.add_one_of(group, choices, words)
            self._tally.add_one_of(group, choices[paired], pair_words, partners)
        article = has(opener, Is.DEFINITE | Is.INDEFINITE | Is.NEGATIVE | Is.CONTRACTION)
        self._count_followers(nouns, places == 0, article & ~has(codes[nouns], Is.INFLECTED))

    def _count_followers(self, nouns: Ids, first: Mask, singular: Mask) -> None:
        codes, words, add = self._codes, self._words[nouns], self._tally.add_one_of
        following = codes[nouns + 1]
        second = codes[nouns + 2] * has(following, Is.COMMA)
        followers = _first_true(
            has(following, Is.NOMINAL),
            has(following, Is.NUMBER),
            has(second, Is.QUESTION_WORD),
            has(second, Is.DEFINITE),
            has(following, Is.BREAK),
            has(following, Is.CONJUNCTION),
            has(following, Is.AUXILIARY | Is.VERB),
        )
        add(NOUN_FOLLOWER, followers, words)

        rows, clauses = self._clauses(nouns + 1)
        genitives = np.flatnonzero(
            has(following, Is.DETERMINER) & has(following, Is.ENDS_ES | Is.ENDS_ER)
        )
        rows = np.append(rows, genitives)
        frames = np.append(clauses, 2 + has(following[genitives], Is.ENDS_ER))
        add(FRAME, frames, words[rows])
        for group, holds in ((FRAME_OF_FIRST, first), (FRAME_OF_SINGULAR, singular)):
            add(group, np.where(holds[rows], np.minimum(frames, 2), -1), words[rows])

        # "hat die Hoffnung geäußert, dass"
        before_verb = nouns[singular & has(following, Is.AUXILIARY | Is.VERB)]
        rows, clauses = self._clauses(before_verb + 2)
        add(FRAME_AFTER_VERB, clauses, self._words[before_verb[rows]])

        owners = codes[self._phrases.skip(nouns[genitives] + 2, Is.ATTRIBUTE, 1)]
        kinds = _first_with(
            owners & Is.ABSTRACT | following[genitives], Is.ABSTRACT, Is.INDEFINITE, Is.POSSESSIVE
        )
        add(GENITIVE_KIND, kinds, words[genitives])

    def _clauses(self, positions: Ids) -> tuple[Ids, Ids]:
        """Return the rows where a comma opens a dass-clause (0) or a zu-infinitive (1)."""
        codes = self._codes
        rows = np.flatnonzero(has(codes[positions], Is.COMMA))
        starts = positions[rows]
        opener, last = codes[starts + 1], self._phrases.clause_end(starts) - 1
        separate = has(codes[last], Is.INFINITIVE) & (place_of(codes[last - 1]) == PLACES["zu"])
        infinitive = (separate | has(codes[last], Is.ZU_INFINITIVE)) & ~has(opener, _NO_COMPLEMENT)
        clauses = _first_true(has(opener, Is.DASS), infinitive)
        return rows[clauses >= 0], clauses[clauses >= 0]

    def _count_objects(self, prepositions: Ids, objects: Ids) -> None:
        codes = self._codes
        own, following, governed = codes[prepositions], codes[prepositions + 1], codes[objects]
        contracted = has(own, Is.CONTRACTION)
        marker = np.where(contracted, own, following)
        declined = has(marker, Is.CONTRACTION | Is.DETERMINER | Is.ATTRIBUTE)
        plural = has(governed, Is.INFLECTED)
        dative_plural = plural & has(governed, Is.ENDS_EN)
        den = declined & has(marker, Is.ENDS_EN)
        accusative_or_neuter = has(marker, Is.CONTRACTION | Is.DEFINITE | Is.INDEFINITE)
        cases = _first_true(
            (declined & has(marker, Is.ENDS_EM | Is.ENDS_ER)) | (den & dative_plural),
            (declined & has(marker, Is.ENDS_E | Is.ENDS_ES))
            | (accusative_or_neuter & ~den)
            | (den & has(governed, Is.NOUN) & ~plural),
            dative_plural,
        )
        determiners = _first_with(
            marker,
            Is.CONTRACTION,
            Is.DEFINITE,
            Is.INDEFINITE,
            Is.POSSESSIVE | Is.DEMONSTRATIVE,
            Is.PRONOUN,
            Is.NUMBER,
        )
        kinds = _first_with(
            governed,
            Is.PARAGRAPH_SIGN,
            Is.TIME | Is.YEAR,
            Is.IDIOM,
            Is.ABSTRACT,
            Is.INFLECTED,
            Is.NAME | Is.UNKNOWN,
        )
        kinds[has(following, Is.PARAGRAPH_SIGN)] = 0
        sequels = _first_with(
            codes[objects + 1] * ~has(governed, Is.BOUNDARY),
            Is.BREAK,
            Is.AUXILIARY | Is.VERB,
            Is.DEFINITE,
            Is.PREPOSITION,
        )
        for group, choices in [
            (PAIR_CASE, cases),
            (PAIR_DETERMINER, determiners),
            (PAIR_OBJECT, kinds),
            (PAIR_SEQUEL, sequels),
        ]:
            self._tally.add_one_of(group, choices, self._words[prepositions - 1], place_of(own))

    def _count_distant_prepositions(self) -> None:
        phrases, codes = self._phrases, self._codes

        def add(cue: str, nouns: Ids, prepositions: Ids, kept: Mask) -> None:
            kept = kept & has(codes[nouns], Is.NOUN)
            self._tally.add(cue, self._words[nouns[kept]], place_of(codes[prepositions[kept]]))

        compounds = np.flatnonzero(has(codes, Is.DA_COMPOUND))
        clause = has(codes[compounds + 1], Is.COMMA)
        add(DA_CLAUSE, compounds - 1, compounds, clause)
        add(DA_COMPOUND, compounds - 1, compounds, ~clause)
        # "Daran besteht kein Interesse"
        later = phrases.skip(compounds + 1, _NO_NOUN_YET, 1)
        add(DA_BEFORE, later, compounds, ~clause)

        # "das Interesse der Stadt an", "die Debatte im Bundestag über"
        found = phrases.prepositions[has(codes[phrases.prepositions - 1], Is.NOMINAL)]
        opening = phrases.skip(found - 2, Is.ATTRIBUTE, -1)
        determined = has(codes[opening], Is.DETERMINER)
        genitive = determined & has(codes[opening], Is.ENDS_ER | Is.ENDS_ES)
        add(AFTER_GENITIVE, opening - 1, found, genitive)
        opening -= determined
        add(AFTER_PHRASE, opening - 1, found, phrases.is_preposition[opening])

    def _count_predicates(self) -> None:
        """Count the verbs and adjectives that end a clause, with the phrase just before them.

        There a verb has its particle, and its complement stands closest to it.
        """
        phrases, codes = self._phrases, self._codes
        found = np.flatnonzero(has(codes, Is.ADJECTIVE))
        following = codes[found + 1]
        last = has(following, Is.BREAK | Is.AUXILIARY | Is.CONJUNCTION)
        last &= self._has_lemma[phrases.ids[found]]
        found, following = found[last], following[last]
        words, starts = self._words[found], phrases.clause_start(found)
        self._tally.add(TOTAL, words)

        reflexives = np.append(0, np.flatnonzero(has(codes, Is.REFLEXIVE)))
        uses = _first_true(
            has(following, Is.WERDEN) & ~has(codes[found], Is.INFINITIVE),
            reflexives[reflexives.searchsorted(found) - 1] > starts,
        )
        self._tally.add_one_of(PREDICATE_VOICE, uses, words)
        rows, clauses = self._clauses(found + 1)
        self._tally.add_one_of(FRAME[:2], clauses, words[rows])

        marks = np.append(0, np.flatnonzero(phrases.is_preposition | has(codes, Is.DA_COMPOUND)))
        nearest = marks[marks.searchsorted(found) - 1]
        near = (nearest > starts) & (found - nearest <= _FARTHEST_PREPOSITION)
        nearest, words = nearest[near], words[near]
        partners, marker = place_of(codes[nearest]), codes[nearest] | codes[nearest + 1]
        self._tally.add(TOTAL, words, partners)
        kinds = _first_true(
            has(codes[nearest], Is.DA_COMPOUND),
            has(marker, Is.ENDS_EM | Is.ENDS_ER),
            has(marker, Is.CONTRACTION | Is.DEFINITE | Is.INDEFINITE) & ~has(marker, Is.ENDS_EN),
        )
        self._tally.add_one_of(PREDICATE_PHRASE, kinds, words, partners)
