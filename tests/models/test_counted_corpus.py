import pickle

import pytest

from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.counts import Counts
from nounwise.models.errors import FileError

COUNTED = CountedCorpus(
    "de",
    1,
    Counts.from_profiles(
        [("Maß", {"": {"total": 2**40}, "an": {"total": 3}}), ("", {"": {"n": 9}})]
    ),
    [{"name": "a.txt", "sha256": "0" * 64, "bytes": 50}],
    {"Maß": ["Das Maß ist voll."]},
    9,
)


@pytest.mark.parametrize("counted", [COUNTED, CountedCorpus("en", 1, Counts.total([]))])
def test_counts_read_back(tmp_path, counted):
    counted.write(tmp_path / "c")
    assert CountedCorpus.read(tmp_path / "c") == counted


def test_every_cut_and_every_changed_byte_is_refused(tmp_path):
    data = COUNTED.to_bytes()
    for place in range(len(data)):
        changed = data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]
        for damaged in [data[:place], changed, data + b"\n"]:
            with pytest.raises(FileError, match=r"^c: (truncated or altered|not a counts file)"):
                CountedCorpus.from_bytes(damaged, "c")


def test_a_newer_format_is_refused_as_such():
    with pytest.raises(FileError, match=r"format 2, newer .* upgrade"):
        CountedCorpus.from_bytes(COUNTED.to_bytes().replace(b"counts 1", b"counts 2"), "c")


def test_a_pickle_is_not_loaded():
    with pytest.raises(FileError, match="not a counts file"):
        CountedCorpus.from_bytes(pickle.dumps(COUNTED), "c")


def test_counts_replace_nothing_but_counts(tmp_path):
    (tmp_path / "corpus.txt").write_text("Dogs bark.")
    for path in [tmp_path / "corpus.txt", tmp_path]:
        with pytest.raises(FileError, match="is not a counts file"):
            COUNTED.write(path)
    assert (tmp_path / "corpus.txt").read_text() == "Dogs bark."
