import pytest

from nounwise.models.errors import FileError
from nounwise.models.lexicons.grammar import read_grammar


@pytest.mark.parametrize(
    "text",
    [
        '{"plural_only": "pl-lex", "an+dative": "an_le", "orth_feature": "STEM"}',
        "plural_only\tpl-lex\nan+dative\tan_le\north_feature\tSTEM\n",
        "# Ours\nPlural only: pl-lex\nan + dative: an_le\north_feature: STEM\n",
        'plural_only = "pl-lex"\n"an+dative" = "an_le"\north_feature = "STEM"\n',
        "answer;type\nplural_only;pl-lex\nan dative;an_le\north_feature;STEM\n",
    ],
)
def test_a_mapping_reads_alike_in_any_common_notation(tmp_path, text):
    (tmp_path / "types").write_text(text)
    grammar = read_grammar(tmp_path / "types")
    assert grammar.types == {"plural_only": "pl-lex", "an+dative": "an_le"}
    assert grammar.features["orth_feature"] == "STEM"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("countable: c\nuncountble: m\n", "line 2: 'uncountble' is no answer"),
        ("countable\n", "line 1: expected an answer and its type"),
        ('{"countable": "c. evil := x"}', "is no TDL name"),
        ('{"countable": 1}', "is no TDL name"),
        ('{"countable":\n', "line 2: broken JSON"),
        ("", "names no type"),
    ],
)
def test_a_bad_mapping_is_refused(tmp_path, text, cause):
    (tmp_path / "types").write_text(text)
    with pytest.raises(FileError, match=cause):
        read_grammar(tmp_path / "types")
