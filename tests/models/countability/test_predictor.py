import pytest

COUNT, MASS, BOTH = ["countable"], ["uncountable"], ["countable", "uncountable"]
AS_DRUG = "{0} is a useful drug. {0} has been sold for years. {0} given by mouth is slow."
AS_ILLNESS = "This could cause a {0}. She is a patient with a {0}. We know that {0} is rare."


@pytest.mark.parametrize(
    ("noun", "lemma", "classes"),
    [
        ("ACYCLOVIR", "acyclovir", MASS),
        ("coagulopathy", "coagulopathy", BOTH),
        ("book", "book", COUNT),
        ("button", "button", COUNT),
        ("equipment", "equipment", MASS),
        ("furniture", "furniture", MASS),
        ("advice", "advice", MASS),
        ("clothes", "clothes", ["plural_only"]),
        ("outskirts", "outskirts", ["plural_only"]),
        ("manners", "manners", ["plural_only"]),
        ("cattle", "cattle", ["plural_only"]),
        ("scissors", "scissors", ["bipartite"]),
        ("trousers", "trousers", ["bipartite"]),
        ("glasses", "glasses", ["bipartite"]),
        ("dogs", "dog", COUNT),
        ("eyes", "eye", COUNT),
        ("criteria", "criterion", COUNT),
        ("lenses", "lens", COUNT),
        ("sheep", "sheep", COUNT),
        ("news", "news", MASS),
        ("physics", "physics", MASS),
        ("hot dogs", "hot dog", COUNT),
        ("office furniture", "office furniture", MASS),
        ("mothers-in-law", "mother-in-law", COUNT),
    ],
)
def test_stored(nounwise, noun, lemma, classes):
    answer = nounwise.countability(noun)
    assert (answer["noun"], answer["lemma"], answer["classes"]) == (noun, lemma, classes)


@pytest.mark.parametrize(
    ("noun", "details"),
    [
        ("knife", ("fully_countable", "singular", "knives", None)),
        ("sheep", ("fully_countable", "singular", "sheep", None)),
        ("cake", ("strongly_countable", "singular", "cakes", "piece")),
        ("beer", ("weakly_countable", "singular", "beers", "glass")),
        ("furniture", ("uncountable", "singular", None, "piece")),
        ("scissors", ("plural_only", "plural", "scissors", "pair")),
    ],
)
def test_details(nounwise, noun, details):
    answer = nounwise.countability(noun)
    fields = ("preference", "default_number", "plural", "classifier")
    assert tuple(answer[field] for field in fields) == details


def test_spellings_share_their_evidence(nounwise):
    british, american = nounwise.countability_batch(["colour", "color"])
    assert british["evidence"] == american["evidence"]


def test_backing_off(nounwise):
    unseen, compound = nounwise.countability_batch(["blorfiness", "glorp equipment"])
    assert (unseen["classes"], unseen["evidence"]["backoff"]) == (MASS, "word_shape")
    assert (compound["classes"], compound["evidence"]["backoff"]) == (MASS, "head")
    assert unseen["evidence"]["stored"] == compound["evidence"]["stored"] == 0


@pytest.mark.parametrize(
    "word", ["xqzt", "asdfgh", "the", "quickly", "beautiful", "went", "London", "123", "-", "a b"]
)
def test_what_is_no_noun_is_never_confident(nounwise, word):
    assert not nounwise.countability(word)["confident"]


@pytest.mark.parametrize("word", ["acyclovir", "blorf", "zentrator"])
def test_bare_subjects_show_a_mass_noun(nounwise, word):
    answer = nounwise.countability(word, text=AS_DRUG.format(word.title()), source="snippet")
    evidence = answer["evidence"]
    assert (answer["classes"], evidence["stored"], evidence["snippet"]) == (MASS, 0, 3)


@pytest.mark.parametrize("word", ["coagulopathy", "blorf", "snarfness"])
def test_a_snippet_can_show_both_classes(nounwise, word):
    answer = nounwise.countability(word, text=AS_ILLNESS.format(word), source="snippet")
    assert answer["classes"] == BOTH


@pytest.mark.parametrize(
    ("noun", "text", "expected"),
    [
        ("glorps", "She bought a pair of glorps.", "bipartite"),
        (
            "glorps",
            "The glorps are here. These glorps were lost. His glorps are old.",
            "plural_only",
        ),
        ("glorps", "I saw two glorps and a glorp.", "countable"),
        ("glorp", "Three glorps ran off.", "countable"),
        ("buffer", "The new card has less buffer than the old one.", "uncountable"),
        ("shop", "Guess how much shops pay in rent.", "countable"),
        ("drawing", "Each drawing in the book has a number.", "countable"),
        ("deer", "One deer fled and two deer stayed.", "countable"),
    ],
)
def test_the_text_alone(nounwise, noun, text, expected):
    assert expected in nounwise.countability(noun, text=text)["from_snippet"]["classes"]


def test_how_much_is_no_mass_use(nounwise):
    answer = nounwise.countability("shop", text="Guess how much shops pay.", source="snippet")
    assert answer["classes"] == COUNT


@pytest.mark.parametrize(
    ("noun", "text"),
    [
        ("private", "The town has one private school."),
        ("book", "We will book a room."),
        ("dog", "Hi."),
    ],
)
def test_no_occurrence_as_a_noun(nounwise, noun, text):
    answer = nounwise.countability(noun, text=text)
    assert (answer["evidence"]["snippet"], answer["from_snippet"]) == (0, None)
    assert answer["probabilities"] == nounwise.countability(noun)["probabilities"]


def test_a_long_text_is_counted_in_full(nounwise):
    answer = nounwise.countability("glorp", text="We need too much glorp for that. " * 400)
    assert (answer["classes"], answer["evidence"]["snippet"]) == (MASS, 400)
    assert answer["evidence"]["cues"][0] == {"cue": "after much, less or little", "count": 400}


def test_a_batch_equals_its_single_answers(nounwise):
    nouns, text = ["dogs", "glorp", "Dogs", "water"], "Two dogs drank some water and a glorp."
    singles = [nounwise.countability(noun, text=text) for noun in nouns]
    assert nounwise.countability_batch(nouns, text=text) == singles
