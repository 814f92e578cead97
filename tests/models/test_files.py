import resource
import signal
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from nounwise.models.errors import FileError
from nounwise.models.files import atomic_folder, read_text, write_atomically

TEXT = "Größe\tfür\n„Übung“\tüber\n"


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]),
        ("\ufeff" + TEXT).encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", TEXT).encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "f").write_bytes(data)
    assert read_text(tmp_path / "f") == TEXT


def test_untidy_utf_8_is_still_utf_8(tmp_path):
    text = "<s>\näÖ\nßÖä\nÖÖßx\n#\n</s>\n" * 3
    (tmp_path / "f").write_text(text)
    assert read_text(tmp_path / "f") == text


def test_a_given_encoding_overrides_detection(tmp_path):
    (tmp_path / "f").write_bytes(TEXT.encode("mac_roman"))
    assert read_text(tmp_path / "f", "mac_roman") == TEXT


@pytest.mark.parametrize(
    ("data", "encoding", "message"),
    [
        ("für\n".encode() + "Größe\n".encode("latin-1"), None, "line 2: the byte 0xf6"),
        ("a\nb\nfür\n".encode("latin-1"), "utf-8", "line 3: the byte 0xfc"),
        (b"dog\n", "klingon", "unknown encoding"),
        (b"dog\n", "base64", "unknown encoding"),
        ("dog\n".encode("utf-16-le"), None, "NUL"),
        (bytes(range(128, 256)), None, "not UTF-8"),
    ],
)
def test_what_cannot_be_decoded_is_refused(tmp_path, data, encoding, message):
    (tmp_path / "f").write_bytes(data)
    with pytest.raises(FileError, match=message):
        read_text(tmp_path / "f", encoding)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(FileError, match="absent: No such file"):
        read_text(tmp_path / "absent")


@pytest.fixture
def small_disk():
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 22, limits[1]))
    yield
    resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    signal.signal(signal.SIGXFSZ, handler)


def test_a_full_disk_leaves_the_old_file_and_no_draft(tmp_path, small_disk):
    write_atomically(tmp_path / "f", b"old")
    with pytest.raises(FileError, match="f: File too large"):
        write_atomically(tmp_path / "f", bytes(1 << 23))
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_link_is_written_through(tmp_path):
    (tmp_path / "link").symlink_to("target")
    write_atomically(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "target").read_bytes() == b"new"


def test_a_folder_is_replaced_whole(tmp_path):
    for name in ["old", "new"]:
        with atomic_folder(tmp_path / "out") as draft:
            (draft / name).touch()
    assert sorted(tmp_path.rglob("*")) == [tmp_path / "out", tmp_path / "out" / "new"]


def test_a_killed_writer_leaves_the_old_folder(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "old").touch()
    program = """
import os, pathlib
from nounwise.models.files import atomic_folder
with atomic_folder(pathlib.Path("out")) as draft:
    (draft / "new").touch()
    os.kill(os.getpid(), 9)
"""
    assert subprocess.run([sys.executable, "-c", program], cwd=tmp_path).returncode == -9
    assert [path.name for path in Path(tmp_path, "out").iterdir()] == ["old"]
