"""The shipped bundle's German answers."""

import pytest

INVENTED = """Die Blorf an der Reform wächst. Seine Blorf an diesem Thema ist groß.
Wir haben keine Blorf an einer Lösung. Ihre Blorf an Büchern nimmt zu."""


@pytest.mark.parametrize(
    ("noun", "preposition", "relational", "case"),
    [
        ("Interesse", "für", True, "accusative"),
        ("Interesse", "an", True, "dative"),
        ("Erinnerung", "an", True, "accusative"),
        ("Umgang", "mit", True, "dative"),
        ("Kaufinteresse", "an", True, "dative"),
        ("Spinnenangst", "vor", True, "dative"),
        ("Quokkaerinnerung", "an", True, "accusative"),
        ("Mensch", "in", False, "dative"),
        ("Jahr", "in", False, "dative"),
        ("Tisch", "zwischen", False, "dative"),
        ("Haus", "trotz", False, "genitive"),
    ],
)
def test_verdict_and_case(nounwise, noun, preposition, relational, case):
    answer = nounwise.relational(noun, preposition)
    assert (answer["relational"], answer["case"]) == (relational, case)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (("Interessen", "fürs"), ("Interesse", "für")),
        (("ABHAENGIGKEIT", "Vom"), ("Abhängigkeit", "von")),
        (("einfluß", "auf"), ("Einfluss", "auf")),
        (("Theilnahme", "am"), ("Teilnahme", "an")),
    ],
)
def test_any_form_of_a_query_reaches_the_same_entry(nounwise, typed, plain):
    assert nounwise.relational(*typed) == {**nounwise.relational(*plain), "noun": typed[0]}


@pytest.mark.parametrize("source", ["stored", "snippet", "combined"])
@pytest.mark.parametrize(
    ("noun", "preposition", "relational", "sentence"),
    [
        ("Suche", "nach", True, "Die Suche nach dem Hund war kurz."),
        ("Suche", "für", False, "Sie haben die Suche für heute abgebrochen."),
        ("Zugang", "zu", True, "Der Zugang zum Keller ist frei."),
        ("Zugang", "auf", False, "Sie fanden den Zugang auf einem Schleichweg."),
        ("Versicherungsprämie", "in", False, "Die Versicherungsprämien in Wien sinken."),
    ],
)
def test_one_sentence_does_not_mislead(nounwise, noun, preposition, relational, sentence, source):
    answer = nounwise.relational(noun, preposition, text=sentence, source=source)
    assert answer["relational"] == relational
    assert answer["evidence"]["snippet"] == (source != "stored")


def test_evidence_for_an_invented_noun_builds_up(nounwise):
    texts = ["Es regnet.", INVENTED.partition(".")[0], INVENTED]
    nothing, one, four = (nounwise.relational("Blorf", "an", text=text) for text in texts)
    assert nothing["probability"] < one["probability"] < four["probability"]
    assert not nothing["confident"]
    assert not one["confident"]
    assert (four["relational"], four["case"]) == (True, "dative")
    assert nothing["from_snippet"] is None
    assert four["from_snippet"]["relational"]


def test_one_sentence_gives_mild_measures(nounwise):
    answer = nounwise.relational("Blorf", "gegenüber", text="Blorf gegenüber ihm", source="snippet")
    assert 0 < answer["evidence"]["measures"]["mi"] < 2
    assert 0 < answer["evidence"]["measures"]["t_score"] <= 1


def test_a_combined_answer_keeps_the_sources_apart(nounwise):
    text = INVENTED.replace("Blorf", "Stunde")
    stored, snippet, combined = (
        nounwise.relational("Stunde", "an", text=text, source=source)
        for source in ("stored", "snippet", "combined")
    )
    assert combined["evidence"]["stored"] == stored["evidence"]["stored"] > 0
    assert combined["evidence"]["snippet"] == 4
    assert snippet["evidence"]["stored"] == 0
    assert combined["from_snippet"]["probability"] == snippet["probability"]
    assert snippet["probability"] > combined["probability"]


def test_an_answer_names_what_stood_in_for_the_noun(nounwise):
    answers = nounwise.relational_batch(
        [(noun, "vor") for noun in ("Angst", "Lurchangst", "Blorf")]
    )
    assert [answer["evidence"]["backoff"] for answer in answers] == [None, "head", "word_shape"]


@pytest.mark.parametrize(
    ("noun", "frames"),
    [
        ("Zerstörung", {"genitive"}),
        ("Tatsache", {"dass_clause"}),
        ("Bereitschaft", {"zu_infinitive"}),
        ("Haus", set()),
    ],
)
def test_a_profile_gives_frames(nounwise, noun, frames):
    assert {name for name, p in nounwise.profile(noun)["frames"].items() if p >= 0.5} == frames


def test_a_profile_ranks_the_pairs_own_answers(nounwise):
    ranked = nounwise.profile("Interesse")["prepositions"]
    assert ranked[0] == nounwise.relational("Interesse", "an")
    assert ranked == sorted(ranked, key=lambda answer: -answer["probability"])


def test_analyze_tells_complements_from_modifiers(nounwise):
    text = "😀 Menschen in Berlin zeigen Interesse am Kauf. Er nimmt die Suche auf."
    nouns = nounwise.analyze(text, "de")["nouns"]
    assert [text[noun["start"] : noun["end"]] for noun in nouns] == [n["text"] for n in nouns]
    assert [
        (noun["lemma"], [(c["preposition"], c["relational"]) for c in noun["complements"]])
        for noun in nouns
    ] == [("Mensch", [("in", False)]), ("Interesse", [("an", True)]), ("Kauf", []), ("Suche", [])]
