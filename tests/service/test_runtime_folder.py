import tempfile

from nounwise.service.runtime_folder import runtime_folder


def test_only_the_folders_of_dead_servers_are_removed(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    killed, starting = tmp_path / "nounwise-serve-killed", tmp_path / "nounwise-serve-starting"
    killed.mkdir()
    (killed / "in-use").touch()
    starting.mkdir()
    with runtime_folder() as first, runtime_folder() as second:
        assert set(tmp_path.iterdir()) == {first, second, starting}
    assert list(tmp_path.iterdir()) == [starting]
