from pathlib import Path

import pytest
from click.testing import CliRunner

from nounwise.training.cli import main


@pytest.fixture
def train(tmp_path, monkeypatch):
    """Run `nounwise-train` in an empty folder. With `refused`, expect one line with that text."""
    monkeypatch.chdir(tmp_path)

    def train(*arguments, refused=None, **options):
        result = CliRunner().invoke(
            main, list(map(str, arguments)), catch_exceptions=False, **options
        )
        if refused is None:
            assert result.exit_code == 0, result.stderr
        else:
            assert result.exit_code != 0
            assert refused in result.stderr.splitlines()[-1]
        return result

    return train


@pytest.fixture(scope="session")
def texts():
    """The folder with a few sentences in each language, `en.txt` and `de.txt`."""
    return Path(__file__).parents[1] / "fixtures" / "texts"


@pytest.fixture(scope="session")
def version_1(texts):
    """The folder with `en.counts`, `de.counts` and a tiny `bundle`, made from those texts."""
    return texts.with_name("format-1")
