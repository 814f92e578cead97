"""The examples in docstrings, run under the modules' installed names, and in the API's manual."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MODULES = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("models", "service", "training")
    for path in (ROOT / package).rglob("*.py")
    if ">>>" in path.read_text(encoding="utf-8")
)


@pytest.mark.parametrize("name", MODULES)
def test_examples(name):
    results = doctest.testmod(import_module(f"nounwise.{name}"))
    assert results.attempted and not results.failed


def test_the_manuals_examples():
    results = doctest.testfile(str(ROOT / "docs" / "api.md"), False, encoding="utf-8")
    assert results.attempted and not results.failed
