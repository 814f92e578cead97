from pathlib import Path

import pytest

from nounwise.models import Nounwise
from nounwise.models.errors import FileError
from nounwise.training.bundling import Recipe, build_bundle


def test_a_user_s_statistics_are_added_to_the_default_s(train, version_1):
    default = version_1 / "bundle"
    Path("en.txt").write_text("The ropes need much blorfium.")
    Path("de.txt").write_text("Das Interesse an der See ist groß.")
    for name in ["en", "de"]:
        train("count", f"{name}.txt", "--language", name, "--output", name)
    recipe = Recipe("both", [Path("en"), Path("de")], merge_default=True)
    build_bundle(recipe, Path("out"), default)

    def occurrences(bundle):
        own = Nounwise.load(bundle)
        answers = [*own.countability_batch(["blorfium", "boat"]), own.relational("Interesse", "an")]
        return [answer["evidence"]["stored"] for answer in answers]

    blorfium, boat, interest = occurrences(default)
    assert occurrences("out") == [blorfium + 1, boat, interest + 1]


def test_the_default_s_own_corpus_is_not_added_twice(tmp_path, version_1):
    recipe = Recipe("twice", [version_1 / "en.counts"], merge_default=True)
    with pytest.raises(FileError, match="counted twice"):
        build_bundle(recipe, tmp_path / "out", version_1 / "bundle")
