import pytest

from nounwise.models.bundle import Bundle, write_manifest
from nounwise.models.errors import FileError

MODEL = "countability/model/about.json"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / MODEL).parent.mkdir(parents=True)
    (tmp_path / MODEL).write_text('{"method": "ours"}')
    write_manifest(tmp_path, "mine", {"countability": {"scores": {"f": 0.9}}})
    return tmp_path


def test_a_bundle_opens_with_a_file_manager_s_hidden_files(folder):
    (folder / "countability" / ".DS_Store").touch()
    assert Bundle(folder).name == "mine"


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        (MODEL, lambda text: text[:5], "about.json: truncated: it has 5 of 18 bytes"),
        (MODEL, str.upper, "about.json: altered"),
        ("manifest.json", lambda text: text[:50], "manifest.json: truncated"),
        ("manifest.json", lambda text: "[]", "not a bundle's manifest"),
        ("manifest.json", lambda text: text.replace("0.9", "1.0"), "manifest.json: altered"),
        ("manifest.json", lambda text: text.replace('n": 1', 'n": 2'), "format 2, newer"),
    ],
)
def test_a_changed_file_is_refused_by_name(folder, name, change, message):
    (folder / name).write_text(change((folder / name).read_text()))
    with pytest.raises(FileError, match=message):
        Bundle(folder)


def test_missing_and_added_files_are_refused(folder):
    (folder / MODEL).rename(folder / "countability" / "z.npz")
    with pytest.raises(FileError, match=r"about\.json: missing"):
        Bundle(folder)
    (folder / MODEL).write_text('{"method": "ours"}')
    with pytest.raises(FileError, match=r"z\.npz: not in the bundle's manifest"):
        Bundle(folder)


def test_other_folders_are_refused(tmp_path):
    with pytest.raises(FileError, match="not a bundle"):
        Bundle(tmp_path)
    with pytest.raises(FileError, match="no such folder"):
        Bundle(tmp_path / "absent")
