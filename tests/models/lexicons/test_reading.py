import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nounwise.models.errors import FileError
from nounwise.models.lexicons.grammar import Grammar
from nounwise.models.lexicons.reading import read_lexicon
from nounwise.models.spreadsheet import format_tsv

CLEAN = "lemma\tcountable\tuncountable\ncafé\t1\t0\nblood pressure\t\t1\nword\t1\t0\n"
RULINGS = {
    "café": {"countable": True, "uncountable": False},
    "blood pressure": {"uncountable": True},
    "word": {"countable": True, "uncountable": False},
}


@pytest.fixture
def read(tmp_path):
    def read(content, name="lexicon.txt", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_lexicon(path, **options)

    return read


def classes(entries):
    return {e.noun: [name for name, has in e.labels.items() if has] for e in entries}


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("latin-1"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("\t", ","),
        CLEAN.replace("\t", " ; "),
        "sep=;\n" + CLEAN.replace("\t", ";"),
        "Nouns, checked in 2024\t\t\n\n" + CLEAN,
        CLEAN.replace("\n", "\n\t\t\n\n"),
        CLEAN.replace("\n", "\t\n"),
        CLEAN.replace("1", "TRUE").replace("0", "no").replace("lemma", "Noun"),
        CLEAN.replace("café", '"café"').replace("lemma", '"lemma"'),
        CLEAN + CLEAN,
        CLEAN + "# checked\n",
    ],
)
def test_a_table_reads_alike_however_it_was_saved(read, content):
    assert {entry.noun: entry.labels for entry in read(content)} == RULINGS


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("lemma\tcountable\ndog\t1\n\ncat\tperhaps\n", 4, "countable is 'perhaps'"),
        ("lemma,countable\n1,2-diol,1\n", 2, "3 cells under 2 columns"),
        ("lemma\tcountable\n\t1\n", 2, "lemma column is empty"),
        ('lemma\tcountable\n"dog\t1\ncat\t1\n', 2, "wrongly quoted"),
        ("dog\t1\t0\nword\t1\t0\n", 1, "no header"),
        ("dog\tcountable\nrice\tuncountble\n", 2, "'uncountble' is no class"),
        ("dog\tdog\tNN\ncat\tNN\n", 2, "a form, a lemma and a tag"),
        ('a_n1 := t & [ ORTH < "a" > ].\n\nb_n1 := t & [ ORTH < "b" ].\n', 3, "not valid TDL"),
        ('a_n1 := t & [ ORTH < "a" > ', 1, "not valid TDL"),
    ],
)
def test_an_error_names_the_line_and_the_cause(read, content, line, cause):
    with pytest.raises(FileError, match=f"lexicon.txt, line {line}: .*{cause}"):
        read(content)


def test_rows_of_class_names_need_no_header(read):
    entries = read("rice,Uncountable\nword,countable\ncake,both\ngoods,plural only\n")
    assert classes(entries) == {
        "rice": ["uncountable"],
        "word": ["countable"],
        "cake": ["countable", "uncountable"],
        "goods": ["plural_only", "plural_only_or_bipartite"],
    }


def test_german_pairs_keep_their_details(read):
    (entry,) = read("noun;preposition;relational;case\nInteresse;An;ja;dative\n")
    assert (entry.noun, entry.preposition, entry.line) == ("Interesse", "an", 2)
    assert (entry.labels, entry.details) == ({"relational": True}, {"case": "dative"})


def test_pairs_with_no_verdict_are_complements(read):
    assert read("noun\tpreposition\nUmgang\tmit\n")[0].labels == {"relational": True}


def test_a_word_list_is_a_lexicon_only_for_a_caller_that_names_its_language(read):
    assert classes(read("dog\nice cream\n", language="en")) == {"dog": [], "ice cream": []}
    with pytest.raises(FileError, match="no header"):
        read("dog\nice cream\n")


def test_languagetool_plurals_belong_to_their_singulars(read):
    rows = ["dogs dog NNS", "dog dog NN", "dog dog VB", "rice rice NN:U", "tongs tongs NNS"]
    assert classes(read("\n".join(rows).replace(" ", "\t"))) == {
        "dog": ["countable"],
        "rice": ["uncountable"],
        "tongs": ["plural_only_or_bipartite"],
    }


def test_erg_senses_are_joined_and_other_parts_of_speech_left_out(read):
    entries = read("""; A comment
        paper_n1 := n_pp_c-of_le & [ ORTH < "paper" > ].
        paper_n2 := n_-_m_le & [ ORTH < "paper" > ].
        walk_v1 := v_-_le & [ ORTH < "walk" > ].
        bill_n1 := n_-_pn_le & [ ORTH < "Bill" > ].
        x_ray_n1 := n_-_c_le & [ ORTH < "x-", "ray" > ].
        tongs_n1 := n_-_c-pl_le & [ ORTH < "tongs" > ].
        lot_n1 := n_np_meas_le & [ ORTH < "lot" > ].""")
    assert classes(entries) == {
        "paper": ["countable", "uncountable"],
        "x-ray": ["countable"],
        "tongs": ["plural_only_or_bipartite"],
        "lot": [],
    }
    assert entries[1].line == 6
    assert entries[1].labels["uncountable"] is False


def test_another_grammar_is_read_through_its_mapping(read):
    grammar = Grammar.from_mapping({"an+dative": "an-noun", "dass_clause": "cp-noun"})
    pair, noun = read(
        'i := an-noun & [ STEM < "Interesse" > ].\nt := CP-noun & [ STEM < "Tatsache" > ].',
        grammar=grammar,
    )
    assert (pair.preposition, pair.details) == ("an", {"case": "dative"})
    assert noun.labels == {"dass_clause": True}


words = (
    st.text(st.sampled_from("aé\"'=+-@,;\\| 😀"), min_size=1, max_size=6)
    .map(lambda text: " ".join(text.split()))
    .filter(bool)
)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.dictionaries(words, st.booleans(), min_size=1, max_size=5))
def test_a_written_table_reads_back(tmp_path_factory, rulings):
    path = tmp_path_factory.getbasetemp() / "written.tsv"
    path.write_text(format_tsv(["noun", "countable"], rulings.items()), "utf-8")
    assert {entry.noun: entry.labels["countable"] for entry in read_lexicon(path)} == rulings
