import tempfile

from nounwise.service.runtime_folder import runtime_folder


def test_only_the_folders_of_dead_servers_are_removed(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    killed, unrelated = tmp_path / "nounwise-serve-killed", tmp_path / "other"
    killed.mkdir()
    (killed / "metrics").touch()
    unrelated.mkdir()
    with runtime_folder() as first, runtime_folder() as second:
        assert set(tmp_path.iterdir()) == {first, second, unrelated}
    assert list(tmp_path.iterdir()) == [unrelated]
