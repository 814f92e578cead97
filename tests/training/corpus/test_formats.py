import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nounwise.models.errors import FileError


def columns(text):
    return text.replace(" ", "\t").replace("~", " ")


def conllu(sentence):
    rows = (
        f"{n}\t{w}\t{lemma}\tX\t{t}\t_\t0\tdep\t_\t_\n"
        for n, (w, t, lemma) in enumerate(sentence, 1)
    )
    return f"# text = ...\n{''.join(rows)}\n"


# Each writer comes with how many of word, tag and lemma its format holds.
WRITERS = {
    "plain": (1, lambda s: " ".join(w for w, _, _ in s) + "\n"),
    "leipzig": (1, lambda s: "17\t" + " ".join(w for w, _, _ in s) + "\n"),
    "words alone": (1, lambda s: "<s>\n" + "".join(f"{w}\n" for w, _, _ in s) + "</s>\n"),
    "word_tag": (2, lambda s: " ".join(f"{w}_{t}" for w, t, _ in s) + "\n"),
    "treetagger": (3, lambda s: "".join(f"{w}\t{t}\t{lemma}\n" for w, t, lemma in s)),
    "spaces": (3, lambda s: "".join(f"{w} {t} {lemma}\n" for w, t, lemma in s)),
    "cwb": (3, lambda s: "<s>\n" + "".join(f"{w}\t{lemma}\t{t}\n" for w, t, lemma in s) + "</s>\n"),
    "conllu": (3, conllu),
}
words = st.text("xyzäÖß", min_size=2, max_size=5) | st.sampled_from(
    ['"', "<", "#", "a_b", "12", ","]
)
tokens = st.tuples(
    words,
    st.sampled_from(["NN", "NNS", "JJ", "PRP$", "VBZ"]),
    st.text("xyzü", min_size=1, max_size=4),
)
corpora = st.lists(
    st.lists(tokens, max_size=5).map(
        lambda s: [("Some", "DT", "some"), ("big", "JJ", "big"), *s, (".", ".", ".")]
    ),
    min_size=1,
    max_size=5,
)


@pytest.mark.parametrize("name", WRITERS)
@settings(max_examples=25)
@given(sentences=corpora)
def test_each_format_round_trips(tagged, name, sentences):
    depth, write = WRITERS[name]
    expected = [" ".join("/".join(token[:depth]) for token in s) for s in sentences]
    assert tagged("".join(map(write, sentences))) == expected


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "  \n"),
        lambda text: f"\n\n{text}\n\n\n",
        lambda text: text.rstrip(),
    ],
)
def test_a_file_reads_the_same_in_untidy_forms_and_in_shards(read, tagged, name, change):
    sentence = [("Much", "JJ", "much"), ("slurry", "NN", "slurry"), (".", ".", ".")]
    one = WRITERS[name][1](sentence)
    assert len(read(change(one * 2500), scale=0.0005)) > 1
    assert tagged(change(one * 2500), scale=0.0005) == tagged(one) * 2500


@pytest.mark.parametrize(
    ("content", "language", "expected"),
    [
        ('1\t"Go home\n2\tno "quoting here\n', "en", ['" Go home', 'no " quoting here']),
        ('id;sentence\n1;"Go; ""now"""\n2;We go\n', "en", ['Go ; " now "', "We go"]),
        ('"1"\t"Go home"\n', "en", ["Go home"]),
        ("Chapter 1\n", "en", ["Chapter 1"]),
        ("1,200 dogs ran.\n", "en", ["1,200 dogs ran ."]),
        (
            "a_b_NN fund_NNS -LRB-_-LRB- ._SENT It_PP",
            "en",
            ["a_b/NN fund/NNS (/-LRB- ./.", "It/PRP"],
        ),
        (
            "country_NN fund_NNS offer_VBP an_DT easy_JJ\nway_NN\nwater_NN",
            "en",
            ["country/NN fund/NNS offer/VBP an/DT easy/JJ way/NN", "water/NN"],
        ),
        (
            columns(
                "word tag lemma\nKim NP Kim\nhas VHZ have\nrun VVN <unknown>\n! SENT !\nGo VV go"
            ),
            "en",
            ["Kim/NNP/Kim has/VBZ/have run/VBN !/./!", "Go/VB/go"],
        ),
        (
            columns(
                '<?xml~version="1.0"?>\n<text~id="a">\n<s>\nFällen Fall|Falle NN\n<g/>\n\n'
                "&amp; &amp; KON\n< <unknown> $(\nMaße Maß-n NN\ndaran daran PAV\n</s>\n</text>"
            ).replace("\t&amp;", "\t&"),
            "de",
            ["Fällen/NN &/KON/& </$( Maße/NN/Maß daran/PROAV/daran"],
        ),
        (columns("The AT0 the\ndogs NN2 dog\nran VVD run\n"), "en", ["The dogs ran"]),
    ],
)
def test_formats_as_they_come(tagged, content, language, expected):
    assert tagged(content, language) == expected


def test_unknown_tags_are_reported(tagged, caplog):
    assert tagged("The_AT0 dogs_NN2 ran_VVD") == ["The dogs ran"]
    assert "only its words are used" in caplog.text


def test_a_german_contraction_is_joined_again(read, tagged):
    content = columns("""1 Interesse Interesse NOUN NN _ 0 root _ _
2-3 am _ _ _ _ _ _ _ _
2 an an ADP APPR _ 4 case _ _
3 dem der DET ART _ 4 det _ _
4 Spiel Spiel NOUN _ _ 1 nmod _ _
4.1 ist sein AUX VAFIN _ _ _ _ _
""")
    assert tagged(content, "de") == ["Interesse/NN/Interesse am/APPRART/an Spiel/NN/Spiel"]
    (text,) = read(content, "de")
    assert text.heads.tolist() == [0, 1, 3, 1, 4]
    assert text.relations == ["", "root", "case", "nmod", ""]


def test_english_conllu_takes_number_from_features(read, tagged):
    content = columns("""1 Clothes clothes NOUN _ Number=Ptan _ _ _ _
2-3 don't _ _ _ _ _ _ _ _
2 do do AUX _ Tense=Pres _ _ _ _
3 n't not PART _ Polarity=Neg _ _ _ _
""")
    assert tagged(content) == ["Clothes/NNS/clothes do/VBP/do n't/RB/not"]
    assert read(content)[0].heads is None


@pytest.mark.parametrize(
    "content",
    [
        "Maß\tan\t1200\nMaß\t5\nan\t7\n",
        "Maß\tan\t1200\nMaß\t5\nan\t7\nTotal\t\t1212\n",
        "My counts\nnoun;preposition;count\n\nMaß; an ;1.200\n;;\nMaß;;5\nan;;7,0\n",
        '"Maß","an","1,200"\n"Maß",5\n"an",7\n',
        "Maß an 1000\nMaß an 200\nMaß 5\nan 7\n",
    ],
)
def test_pair_counts(read, content):
    assert read(content, "de") == [{("Maß", "an"): 1200, ("Maß",): 5, ("an",): 7}]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Maß\tan\t12\nMaß\tauf\t2\nMaß\tbei\t-3\n", "line 3: expected a noun"),
        ("Maß\tan\t12\nMaß\tauf\t2.5\n", "line 2: expected a noun"),
        (conllu([("a", "NN", "a")] * 3) + "1\tb\n", "line 6: CoNLL-U has"),
        (columns("1 a a X NN _ 7 dep _ _\n"), "line 1: this sentence has no word '7'"),
        ("Maß\tNN\tMaß\n" * 400 + "Ein Satz.\n" * 400, "line 401: has no tag"),
        ("Maß,NN,Maß\nan,APPR,an\n", "a table"),
        ("1\tMaß\t20\n2\tan\t10\n", "a table"),
        ("1\tMaß\tNN\n2\tan\tAPPR\n", "a table"),
        ("Maß\tan\tNaN\nMaß\tauf\t2\nMaß\tbei\t3\n", "line 1: expected a noun"),
        ('{"text": "Ein Satz."}\n', "a table"),
    ],
)
def test_what_would_be_misread_is_refused(read, content, message):
    with pytest.raises(FileError, match=message):
        read(content, "de")


def test_a_named_format_overrides_detection(tagged):
    assert tagged("A\tdog ran", format_name="plain") == ["A dog ran"]
    with pytest.raises(FileError, match="not in the format conllu"):
        tagged("A dog ran", format_name="conllu")
