from concurrent.futures import ThreadPoolExecutor

import pytest

from nounwise.models.counts import Counts
from nounwise.models.errors import FileError
from nounwise.models.store import Store, write_store

COUNTS = Counts.from_profiles([("Maß", {"": {"total": 7}, "an": {"total": 3, "dative": 2}})])
AWKWARD = ["", "a\tb", "a\nb", 'a"', "a", "a b", "ä", "😀", "\\"]


@pytest.fixture(scope="module")
def answers():
    """Enough of them to fill many rows, and to be compressed with a dictionary."""
    many = {f"noun{n}": {"number": n, "note": f'\n"a"\t{n}' * 20} for n in range(6000)}
    return many | {key: [key] for key in AWKWARD}


@pytest.fixture(scope="module")
def store(tmp_path_factory, answers):
    path = tmp_path_factory.mktemp("store") / "odd name?#%.sqlite"
    write_store(path, COUNTS, answers.items(), {"Maß": ["Das Maß ist voll."]})
    return Store(path)


def test_threads_find_every_answer(store, answers):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(store.answer, answers)) == list(answers.values())
    assert dict(store.answers()) == answers


@pytest.mark.parametrize("key", ["noun", "noun60000", "oun1", "!", "\U0010ffff", "number"])
def test_other_keys_have_no_answer(store, key):
    assert store.answer(key) is None


def test_statistics_and_examples_read_back(store):
    assert store.counts() == COUNTS
    assert (store.profile("Maß"), store.profile("an")) == (COUNTS.profile("Maß"), {})
    assert (store.examples("Maß"), store.examples("an")) == (["Das Maß ist voll."], [])


def test_another_file_is_refused(tmp_path):
    (tmp_path / "s").write_text("not a database" * 100)
    with pytest.raises(FileError, match="not a database"):
        Store(tmp_path / "s")
