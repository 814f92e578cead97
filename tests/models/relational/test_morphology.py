import pytest

from nounwise.models.errors import QueryError
from nounwise.models.relational.evidence import Noun
from nounwise.models.relational.morphology import frugal_dictionary
from nounwise.models.relational.prepositions import preposition_of


@pytest.mark.parametrize(
    ("word", "lemma"),
    [
        ("Interessen", "Interesse"),
        ("ZUGÄNGEN", "Zugang"),
        ("versicherungsprämien", "Versicherungsprämie"),
        ("Abhaengigkeit", "Abhängigkeit"),
        ("Groesse", "Größe"),
        ("Massnahmen", "Maßnahme"),
        ("Einfluß", "Einfluss"),
        ("Einflüsse", "Einfluss"),
        ("Theilnahme", "Teilnahme"),
        ("Verhältniß", "Verhältnis"),
        ("Principien", "Prinzip"),
        ("Quokkaängsten", "Quokkaangst"),
        ("EU-Beitritts", "EU-Beitritt"),
        ("Blorfungen", "Blorfung"),
        ("Beschäftigten", "Beschäftigter"),
        ("Wünschen", "Wunsch"),
        ("Maße", "Maß"),
    ],
)
def test_a_form_reaches_its_lemma(word, lemma):
    assert frugal_dictionary().noun_lemma(word) == lemma


@pytest.mark.parametrize(
    "lemma", ["Quelle", "Streben", "Masse", "Spaß", "Gruß", "Muße", "Steuer", "Poet", "Theater"]
)
def test_a_lemma_stays_as_it_is(lemma):
    assert frugal_dictionary().noun_lemma(lemma) == lemma


@pytest.mark.parametrize(
    "noun",
    [
        Noun("Kaufinteresse", "Interesse", "interessieren", None),
        Noun("Bundestag", "Tag", "tagen", None),
        Noun("Teilnahme", None, "teilnehmen", None),
        Noun("Rückkehr", None, "zurückkehren", None),
        Noun("Abhängigkeit", None, None, "abhängig"),
        Noun("Ausblick", None, "ausblicken", None),
        Noun("Produzentin", "Produzent", "produzieren", None),
        Noun("Blorf", None, None, None),
    ],
)
def test_a_noun_knows_its_head_verb_and_adjective(noun):
    assert Noun.analyse(noun.lemma, frugal_dictionary()) == noun


@pytest.mark.parametrize(
    ("typed", "preposition"),
    [("fürs", "für"), ("für's", "für"), ("ZUM", "zu"), ("ueber", "über"), ("fu\u0308r", "für")],
)
def test_a_preposition_may_be_contracted_or_respelt(typed, preposition):
    assert preposition_of(typed) == preposition


def test_an_unknown_preposition_is_refused_with_the_known_ones():
    with pytest.raises(QueryError, match=r"'with'.*an, auf, aus.*zwischen"):
        preposition_of("with")
