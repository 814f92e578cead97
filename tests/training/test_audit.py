def rows(result):
    header, *lines = (line.split("\t") for line in result.stdout.splitlines())
    return [dict(zip(header, line, strict=True)) for line in lines]


def test_only_contradicted_english_entries_are_listed_with_evidence(train, tmp_path):
    (tmp_path / "nouns.csv").write_text(
        "noun,countable,uncountable\nteacher,1,0\nfurniture,1,\nqzxvish,0,0\nluggage,0,1\n"
    )
    (row,) = rows(train("audit", "nouns.csv"))
    assert (row["entry"], row["line"]) == ("furniture", "3")
    assert (row["lexicon_says"], row["corpus_says"]) == ("countable", "not countable")
    assert int(row["occurrences"]) > 100
    assert "no determiner" in row["evidence"]


def test_an_ergs_plural_type_is_checked(train, tmp_path):
    (tmp_path / "lexicon.tdl").write_text(
        'a := n_-_c-pl_le & [ ORTH < "scissors" > ].\nb := n_-_c-pl_le & [ ORTH < "teachers" > ].'
    )
    assert [row["entry"] for row in rows(train("audit", "lexicon.tdl"))] == ["teachers"]


def test_german_pairs_and_frames_are_ranked_by_doubt(train, tmp_path):
    (tmp_path / "pairs.tsv").write_text(
        "noun\tpreposition\trelational\tdass_clause\n"
        "Interesse\tan\t1\t\nUmgang\tmit\t0\t\nJahr\tin\t1\t\nTatsache\t\t\t0\nWeg\tentlang\t1\t\n"
    )
    result = train("audit", "pairs.tsv")
    assert {row["entry"] for row in rows(result)} == {"Umgang mit", "Jahr in", "Tatsache"}
    doubts = [float(row["doubt"]) for row in rows(result)]
    assert doubts == sorted(doubts, reverse=True)
    assert "1 of 5 entries could not be checked" in result.stderr


def test_a_lexicon_of_unknown_types_is_refused(train, tmp_path):
    (tmp_path / "lexicon.tdl").write_text('a := noun-lex & [ STEM < "dog" > ].')
    train("audit", "lexicon.tdl", refused="--types")
