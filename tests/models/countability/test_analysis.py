import pytest

from nounwise.models.countability.articles import indefinite_article


def nouns(nounwise, text):
    return nounwise.analyze(text, "en")["nouns"]


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("I wrote a paper.", "count"),
        ("I read two papers.", "count"),
        ("I bought some paper.", "mass"),
        ("They waste too much paper.", "mass"),
        ("It is made of paper.", "mass"),
        ("I saw the paper.", "ambiguous"),
        ("I like this kind of paper.", "ambiguous"),
        ("I saw the furniture.", "mass"),
        ("I saw the teacher.", "count"),
        ("I saw a little boy.", "count"),
        ("She wants a piece of cake.", "mass"),
    ],
)
def test_the_phrase_and_then_the_noun_give_the_reading(nounwise, text, reading):
    assert nouns(nounwise, text)[-1]["reading"] == reading


@pytest.mark.parametrize(
    ("text", "repaired"),
    [
        ("She gave me an advice.", "She gave me a piece of advice."),
        ("An advice from him helped.", "A piece of advice from him helped."),
        ("He gave me an advice yesterday.", "He gave me a piece of advice yesterday."),
        ("It is a very useful information.", "It is very useful information."),
        ("It was a terrible weather.", "It was terrible weather."),
        ("We bought many equipments.", "We bought many pieces of equipment."),
        ("We have many equipment.", "We have many pieces of equipment."),
        ("Each equipment must be tested.", "Each piece of equipment must be tested."),
        ("They sold two furnitures.", "They sold two pieces of furniture."),
        ("Thanks for these informations.", "Thanks for this information."),
        ("Informations can be wrong.", "Information can be wrong."),
        ("Thanks for your advices.", "Thanks for your advice."),
        ("I need a few advice.", "I need a little advice."),
        ("I need a scissors.", "I need a pair of scissors."),
        ("She has two trousers.", "She has two pairs of trousers."),
        ("I bought a clothes.", "I bought some clothes."),
        ("He has much books.", "He has many books."),
        ("He has too much book.", "He has too many books."),
        ("I bought car yesterday.", "I bought a car yesterday."),
    ],
)
def test_a_clash_has_a_warning_and_a_repair(nounwise, text, repaired):
    (noun,) = [noun for noun in nouns(nounwise, text) if noun["warning"]]
    assert noun["lemma"] in noun["warning"]
    assert text[: noun["phrase_start"]] + noun["repair"] + text[noun["end"] :] == repaired


@pytest.mark.parametrize(
    "text",
    [
        "He has a sound knowledge of French.",
        "The archive holds a wealth of letters.",
        "She felt a deep sadness.",
        "They were a people.",
        "Nobody knows how much firms spend on coffee.",
        "It has a research and development budget.",
        "They built an information system.",
        "These data suggest a series of steps.",
        "He drank two glasses of beer.",
        "She became president and went by bus.",
        "We gave them an acyclovir tablet.",
        "I found a blicket and many blorps.",
    ],
)
def test_good_english_has_no_warning(nounwise, text):
    found = nouns(nounwise, text)
    assert found
    assert [(noun["warning"], noun["repair"]) for noun in found] == [(None, None)] * len(found)


def test_every_common_noun_has_offsets_in_code_points(nounwise):
    text = "😀 Nobody saw Anna’s cafe\u0301s.\r\n\r\nThe kitchen tables are old."
    found = nouns(nounwise, text)
    assert [text[noun["start"] : noun["end"]] for noun in found] == [n["text"] for n in found]
    assert [noun["text"] for noun in found] == ["cafe\u0301s", "kitchen", "tables"]
    assert found[-1]["lemma"] == "table"


@pytest.mark.parametrize("text", ["", " \n", "a", "a few", "...", "x" * 5000])
def test_text_without_nouns_gives_none(nounwise, text):
    assert nouns(nounwise, text) == []


@pytest.mark.parametrize(
    ("words", "article"),
    [("hour heir éclair 8-ball x-ray uncle", "an"), ("unicorn euro one-off house yard", "a")],
)
def test_the_article_follows_the_sound(words, article):
    assert {indefinite_article(word) for word in words.split()} == {article}
