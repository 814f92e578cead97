import json
import re

import pytest
from delphin import predicate, tdl
from hypothesis import given, settings
from hypothesis import strategies as st

from nounwise.models.errors import QueryError
from nounwise.models.lexicons.entry import Entry
from nounwise.models.lexicons.grammar import Grammar
from nounwise.models.lexicons.reading import read_lexicon
from nounwise.service.exports import FORMATS, export

CLASSES = ("countable", "uncountable", "plural_only", "bipartite")


def english(lemma, *classes, noun=None, plural=None, confident=True, stored=50, override=False):
    return {
        "noun": noun or lemma,
        "lemma": lemma,
        "classes": list(classes),
        "confident": confident,
        "probabilities": {name: 0.9 if name in classes else 0.01 for name in CLASSES},
        "plural": plural,
        "evidence": {"stored": stored, "snippet": 0, "backoff": None if stored else "word_shape"},
        "override": override,
    }


def german(noun, preposition, case, *, relational=True, confident=True):
    return {
        "noun": noun,
        "lemma": noun,
        "preposition": preposition,
        "case": case,
        "relational": relational,
        "confident": confident,
        "evidence": {"stored": 9, "snippet": 0, "backoff": None},
    }


ANSWERS = [
    english("unicorn", "countable", plural="unicorns"),
    english("acyclovir", "uncountable"),
    english("cake", "countable", "uncountable", plural="cakes"),
    english("hour hand", "countable", plural="hour hands", confident=False),
    english("scissors", "bipartite", plural="scissors"),
    english("dregs", "plural_only", plural="dregs", confident=False),
    english("blicket", "countable", stored=0),
    english("unicorn", "countable", noun="Unicorns", plural="unicorns"),
]
PAIRS = [
    german("Interesse", "an", "dative"),
    german("Interesse", "für", "accusative"),
    german("Mensch", "in", "dative", relational=False),
    german("Weg", "zu", "dative", confident=False),
]


def saved(folder, result):
    path = folder / f"export{result.suffix}"
    path.write_text(result.text, "utf-8")
    return path


def definitions(folder, result):
    return [definition for _, definition, _ in tdl.iterparse(saved(folder, result))]


def types(folder, result):
    return [(d.identifier, str(d.supertypes[0])) for d in definitions(folder, result)]


def test_tdl_has_the_ergs_types_and_widens_when_unsure(tmp_path):
    result = export(ANSWERS, "tdl", "en")
    assert types(tmp_path, result) == [
        ("acyclovir_n1", "n_-_m_le"),
        ("cake_n1", "n_-_mc_le"),
        ("hour_hand_n1", "n_-_mc_le"),
        ("scissors_n1", "n_-_c-pl_le"),
        ("unicorn_n1", "n_-_c_le"),
    ]
    assert list(map(str, result.left_out)) == [
        "dregs: unsure whether it is plural only",
        "blicket: no usable evidence",
    ]


def test_a_multiword_lists_its_tokens(tmp_path):
    (entry,) = definitions(tmp_path, export(ANSWERS[3:4], "tdl", "en"))
    assert entry["ORTH"].values() == ["hour", "hand"]
    assert entry["SYNSEM.LKEYS.KEYREL.PRED"] == "_hour+hand_n_1_rel"


@pytest.mark.parametrize(
    ("noun", "onset"), [("hour", "voc"), ("unicorn", "con"), ("MRI", "voc"), ("RHYTHM", "con")]
)
def test_the_onset_is_phonetic(tmp_path, noun, onset):
    result = export([english(noun.lower(), "countable", noun=noun)], "tdl", "en")
    assert definitions(tmp_path, result)[0]["SYNSEM.PHON.ONSET"] == onset


def test_an_override_needs_no_evidence():
    answer = english("blicket", "uncountable", stored=0, override=True)
    assert "n_-_m_le" in export([answer], "tdl", "en").text


@pytest.mark.parametrize("format", ["tdl", "languagetool"])
def test_a_lexicons_order_does_not_depend_on_the_lists(format):
    assert export(ANSWERS, format, "en").text == export(ANSWERS[::-1], format, "en").text


@pytest.mark.parametrize("format", FORMATS)
def test_known_words_are_skipped_in_any_form(format):
    result = export(ANSWERS, format, "en", skip=[Entry("Unicorn")])
    assert "unicorn" not in result.text
    assert ("Unicorns", "already in the lexicon") in result.left_out


def test_a_users_mapping_borrows_no_erg_type(tmp_path):
    mapping = {
        "countable": "c",
        "uncountable": "m",
        "orth_feature": "STEM",
        "onset_feature": "none",
    }
    result = export(ANSWERS[2:5:2], "tdl", "en", grammar=Grammar.from_mapping(mapping))
    assert types(tmp_path, result) == [("cake_n1", "c"), ("cake_n2", "m")]
    assert "STEM" in result.text
    assert "ONSET" not in result.text
    assert result.left_out == [("scissors", "the mapping has no type for bipartite")]


def test_german_complements_take_the_narrowest_type_and_read_back(tmp_path):
    grammar = Grammar.from_mapping({"relational": "pp-noun", "an+dative": "an-dat-noun"})
    result = export(PAIRS, "tdl", "de", grammar=grammar)
    assert types(tmp_path, result) == [
        ("Interesse_an_n1", "an-dat-noun"),
        ("Interesse_für_n1", "pp-noun"),
    ]
    assert [word for word, _ in result.left_out] == ["Mensch in", "Weg zu"]
    entries = read_lexicon(saved(tmp_path, result), grammar=grammar)
    assert [entry.preposition for entry in entries] == ["an", "für"]
    assert export(PAIRS, "tdl", "de", grammar=grammar, skip=entries).text == ""


@pytest.mark.parametrize(
    ("format", "cause"), [("tdl", "type mapping"), ("languagetool", "no tags"), ("xml", "one of")]
)
def test_what_cannot_be_written_is_refused(format, cause):
    with pytest.raises(QueryError, match=cause):
        export(PAIRS, format, "de")


def test_languagetool_lists_each_form():
    assert export(ANSWERS[:3] + ANSWERS[4:], "languagetool", "en").text.splitlines() == [
        "acyclovir\tacyclovir\tNN:U",
        "cake\tcake\tNN:UN",
        "cakes\tcake\tNNS",
        "scissors\tscissors\tNNS",
        "unicorn\tunicorn\tNN",
        "unicorns\tunicorn\tNNS",
    ]


def test_json_lines_are_the_answers():
    assert list(map(json.loads, export(ANSWERS, "jsonl", "en").text.splitlines())) == ANSWERS


def test_tsv_reads_back_as_a_lexicon(tmp_path):
    entries = read_lexicon(saved(tmp_path, export(ANSWERS[:3], "tsv", "en")))
    assert [entry.labels["uncountable"] for entry in entries] == [False, True, True]
    entries = read_lexicon(saved(tmp_path, export(PAIRS, "tsv", "de")))
    assert [entry.labels["relational"] for entry in entries] == [True, True, False, True]


@pytest.mark.parametrize("word", ["=1+1", "+x", "-x", "@x", "\t=x"])
def test_tsv_holds_no_formula(word):
    row = export([english(word, "countable")], "tsv", "en").text.splitlines()[1]
    assert row.split("\t")[:2] == [f"'{word.strip()}"] * 2


characters = st.sampled_from("aA\"\\;#|.:=<>[]&^$%'_+ \n") | st.characters(exclude_categories=["C"])


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(st.text(characters, max_size=6).filter(str.split), unique=True, max_size=4))
def test_tdl_reads_back_whatever_a_word_holds(tmp_path_factory, words):
    result = export([english(word, "countable") for word in words], "tdl", "en")
    entries = definitions(tmp_path_factory.getbasetemp(), result)
    spellings = [[re.sub(r"\\(.)", r"\1", str(t)) for t in e["ORTH"].values()] for e in entries]
    assert sorted(spellings) == sorted(word.split() for word in words)
    assert len({entry.identifier.lower() for entry in entries}) == len(words)
    assert all(predicate.is_surface(str(e["SYNSEM.LKEYS.KEYREL.PRED"])) for e in entries)
