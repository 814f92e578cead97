from pathlib import Path

import pytest


def rows(result):
    return [line.split("\t") for line in result.stdout.splitlines()]


def test_mine_lists_english_phrases_without_a_determiner(train):
    Path("text").write_text(
        "We went by bus to the town. They sat in the bus and at a table.\n" * 40
    )
    train("count", "text", "--language", "en", "--output", "counts")
    assert [row[0] for row in rows(train("mine", "counts"))] == ["phrase", "by bus"]
    Path("known").write_text("by bus\n")
    assert len(rows(train("mine", "counts", "--known", "known"))) == 1


def test_mine_lists_german_pairs_best_first(train, version_1):
    _, *found = rows(train("mine", version_1 / "de.counts"))
    pairs = [row[:2] for row in found]
    assert pairs.index(["Interesse", "an"]) < pairs.index(["Mensch", "in"])
    assert rows(train("mine", version_1 / "de.counts", "--top", 2))[1:] == found[:2]


@pytest.mark.parametrize(
    ("language", "options", "cause"),
    [
        ("en", ["--recall", 0.9], "for German"),
        ("de", ["--kind", "pps"], "for English"),
        ("de", ["--recall", 0.9, "--precision", 0.9], "not both"),
        ("de", ["--bundle", "absent"], "absent: no such folder"),
    ],
)
def test_mine_refuses_options_that_do_not_apply(train, version_1, language, options, cause):
    train("mine", version_1 / f"{language}.counts", *options, refused=cause)


def test_audit_lists_what_the_corpus_contradicts(train):
    Path("lexicon").write_text("lemma;countable;uncountable\nbook;1;\nfurniture;1;0\n")
    assert [row[0] for row in rows(train("audit", "lexicon"))[1:]] == ["furniture"]
    train("audit", "absent", refused="absent: No such file")
