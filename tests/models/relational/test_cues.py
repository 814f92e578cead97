import pytest
from hypothesis import given
from hypothesis import strategies as st

from nounwise.models.counts import ALONE, CORPUS, Counts
from nounwise.models.relational import cues, task
from nounwise.models.relational.snippets import count_snippet
from nounwise.models.text import Text
from nounwise.models.tokenizer import tokenize

WORDS = """Interesse Interessen Meinung Fragen Anfang Blorf EU an am nach zu für von über vor auf
    daran der die des dem den meiner allem große teilnehmen zerstört wird sich dass um 100 § , , . "
    und es"""
sentences = st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=12), max_size=30)


def count(raw):
    return task.count(tokenize(raw, "de"))


def pairs_in(counts):
    words, partners, _ = counts.columns()
    return {f"{counts.words[words[r]]} {counts.words[partners[r]]}" for r in task.pair_rows(counts)}


@pytest.mark.parametrize(
    ("sentence", "pairs"),
    [
        ("Die Prämien in Bern steigen.", {"Prämie in"}),
        ("Der Zugang zum Archiv fehlt.", {"Zugang zu"}),
        ("Ihr Interesse fuers Kino wächst.", {"Interesse für"}),
        ("Fragen zum Text folgen.", {"Frage zu"}),
        ("das interesse an der musik", {"Interesse an"}),
        ("Wir beenden die Suche für heute.", {"Suche für"}),
        ("Es gab Kosten von über 100 Euro.", {"Kosten von"}),
        ("Er lobt das Interesse an der dort seit langem gezeigten Sammlung.", {"Interesse an"}),
        ("Sie wagt den Versuch zu gehen.", set()),
        ("Das ist meiner Meinung nach der beste Plan.", set()),
        ("Er nimmt die Suche auf.", set()),
        ("Er nimmt die Suche auf und findet Gold.", set()),
        ("Wir hatten von Anfang an große Sorgen.", set()),
        ("Dort essen Kinder vor allem Brot.", set()),
        ("Ihm war das Haus zu groß.", set()),
        ("Gestern im Park regnete es.", set()),
    ],
)
def test_only_real_prepositions_make_pairs(sentence, pairs):
    assert pairs_in(count(sentence)) == pairs


@pytest.mark.parametrize(
    ("sentence", "word", "partner", "cue"),
    [
        ("Die Erinnerung an den Krieg bleibt.", "Erinnerung", "an", "case: accusative"),
        ("Das Interesse an den Büchern bleibt.", "Interesse", "an", "case: dative"),
        ("Das Interesse am Buch bleibt.", "Interesse", "an", "determiner: contraction"),
        ("Das große Interesse am Buch bleibt.", "Interesse", "an", "place: first"),
        ("Er erhält Leistungen nach § 3.", "Leistung", "nach", "object: law"),
        ("Wir haben Angst davor, dass es regnet.", "Angst", "vor", cues.DA_CLAUSE),
        ("Daran besteht kein Interesse.", "Interesse", "an", cues.DA_BEFORE),
        ("Das Interesse der Stadt am Haus wächst.", "Interesse", "an", cues.AFTER_GENITIVE),
        ("Die Debatte im Rat über das Gesetz endet.", "Debatte", "über", cues.AFTER_PHRASE),
        ("Die Tatsache, daß es regnet, stört.", "Tatsache", ALONE, "frame: dass"),
        ("Er hat das Recht, hier zu schweigen.", "Recht", ALONE, "frame: zu-infinitive"),
        ("Er hat den Plan gefasst, abzureisen.", "Plan", ALONE, "frame after verb: zu-infinitive"),
        ("Die Höhe des Turms beeindruckt.", "Höhe", ALONE, "frame: des"),
        ("Sie hat an der Wahl teilgenommen.", "teilnehmen", "an", cues.TOTAL),
    ],
)
def test_a_sentence_shows_its_cue(sentence, word, partner, cue):
    assert count(sentence).profile(word)[partner][cue] == 1


def test_a_purpose_clause_is_no_complement():
    assert "frame: zu-infinitive" not in count("Er spart Geld, um zu reisen.").cues


def test_a_files_own_tags_and_lemmas_are_used():
    tagged = [
        [("Daten", "NN", "Daten"), ("zu", "APPR", "zu"), ("xy", "FM", "")],
        [("Reihe", "NN", ""), ("nach", "APPO", "nach"), ("dem", "ART", "die"), ("Rat", "NN", "")],
        [("Berlin", "NE", "Berlin"), ("im", "APPRART", "in"), ("Mai", "NN", "Mai")],
    ]
    assert pairs_in(task.count(Text.from_tagged(tagged))) == {"Daten zu"}


@given(sentences)
def test_counts_of_sentences_add_up_to_the_counts_of_the_text(sentences):
    parts = [task.count(Text.from_sentences([sentence])) for sentence in sentences]
    assert Counts.total(parts) == task.count(Text.from_sentences(sentences))


@given(sentences)
def test_a_long_snippet_is_counted_as_a_corpus_is(sentences):
    filler = [[f"Wort{number}", "."] for number in range(150)] * 2 + [list(map(str, range(99)))]
    raw = "\n\n".join(" ".join(sentence) for sentence in [*sentences, *filler])
    corpus = count(raw)
    expected = {noun: p for noun in ("Interesse", "Frage") if (p := corpus.profile(noun))}
    assert count_snippet(raw, ["Interesse", "Frage"]) == expected


@given(st.text())
def test_any_text_can_be_counted(raw):
    tokens = count(raw).profile(CORPUS).get(ALONE, {}).get(cues.TOKENS, 0)
    assert tokens == tokenize(raw, "de").token_count


def test_bare_counts_join_their_lemmas():
    counts = cues.count_pairs(
        [("Interessen", "am", 3), ("Interesse", "an", 4), ("Interesse", "als", 9)],
        {"Interesse": 20, "Interessen": 10, "an": 50, "am": 20, "und": 900},
    )
    assert counts.profile("Interesse") == {ALONE: {"total": 30}, "an": {"total": 7}}
    assert counts.profile(CORPUS)["an"]["total"] == 70
    assert counts.profile(CORPUS)[ALONE]["tokens"] == 1000


def test_pruning_keeps_a_small_corpus_and_adds_compounds_up_once():
    counts = count("Die Flugangst vor dem Start wächst. Die Todesangst vor ihm auch.")
    pruned = task.prune(counts)
    assert pruned.profile("Flugangst") == counts.profile("Flugangst")
    assert pruned.profile("*Angst")["vor"]["total"] == 2
    assert task.prune(pruned) == pruned
