import pytest

from nounwise.models.errors import FileError
from nounwise.training.countability.published.treebank import check_extractors

WORDS = [
    ("The", "DT", 2, "det"), ("dogs", "NNS", 6, "nsubj"), ("in", "IN", 5, "case"),
    ("the", "DT", 5, "det"), ("yard", "NN", 2, "nmod"), ("bark", "VBP", 0, "root"),
]  # fmt: skip


class PerfectParser:
    def annotate(self, text, language, *, parse):
        return text


def test_each_extractor_is_scored_against_the_trees(tmp_path):
    path = tmp_path / "en.conllu"
    path.write_text(
        "".join(
            f"{number}\t{word}\t_\t_\t{tag}\t_\t{head}\t{relation}\t_\t_\n"
            for number, (word, tag, head, relation) in enumerate(WORDS, 1)
        )
    )
    rows = {name: rest for name, *rest in check_extractors(path, PerfectParser()).rows}
    assert rows["head number"] == [2, *["1.00 / 1.00"] * 3]
    assert rows["subject-verb agreement"] == [1, "0.00 / 0.00", "1.00 / 1.00", "1.00 / 1.00"]


def test_plain_text_is_refused(texts):
    with pytest.raises(FileError, match="no dependency trees"):
        check_extractors(texts / "en.txt", PerfectParser())
