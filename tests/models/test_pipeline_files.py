"""Fetching, from a small conda channel on loopback."""

import hashlib
import json
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from nounwise.models import PipelineError, pipeline_files
from nounwise.models.pipeline_files import pipeline_folder

NAME = "xx_tiny_sm"


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NOUNWISE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def write_package(path, content):
    source = path.with_name("config.cfg")
    source.write_text(content)
    with tarfile.open(path, "w:bz2") as archive:
        archive.add(source, f"site-packages/{NAME}/{NAME}-3.8.0/config.cfg")


@pytest.fixture
def package(tmp_path, monkeypatch):
    path = tmp_path / "channel" / "noarch" / f"spacy-model-{NAME}-3.8.0-0.tar.bz2"
    path.parent.mkdir(parents=True)
    write_package(path, "genuine")
    checksum = hashlib.sha256(path.read_bytes()).hexdigest()
    record = {"name": f"spacy-model-{NAME}", "version": "3.8.0", "build": "0", "build_number": 0}
    index = {"packages": {path.name: {**record, "subdir": "noarch", "sha256": checksum}}}
    path.with_name("repodata.json").write_text(json.dumps(index))
    monkeypatch.setitem(pipeline_files.CHECKSUMS, NAME, checksum)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as channel:
        threading.Thread(target=channel.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("NOUNWISE_CHANNEL", f"http://127.0.0.1:{channel.server_port}/channel")
        yield path
        channel.shutdown()


def test_a_pipeline_is_fetched_once(cache, package):
    folder = pipeline_folder(NAME)
    assert (folder / "config.cfg").read_text() == "genuine"
    assert list(cache.iterdir()) == [folder]
    package.unlink()
    assert pipeline_folder(NAME) == folder


def test_an_altered_download_leaves_nothing(cache, package):
    write_package(package, "altered")
    with pytest.raises(PipelineError, match=r"(?i)could not be fetched.*(checksum|hash)"):
        pipeline_folder(NAME)
    assert list(cache.iterdir()) == []


def test_the_channels_own_checksum_is_not_trusted(cache, package, monkeypatch):
    monkeypatch.setitem(pipeline_files.CHECKSUMS, NAME, "00" * 32)
    with pytest.raises(PipelineError, match="pinned checksum"):
        pipeline_folder(NAME)


def test_an_installed_pipeline_is_used(cache, tmp_path, monkeypatch):
    data = tmp_path / "site" / NAME / f"{NAME}-3.8.0"
    data.mkdir(parents=True)
    (data / "config.cfg").touch()
    (data.parent / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path / "site")
    assert pipeline_folder(NAME, fetch=False) == data


def test_nothing_is_fetched_when_that_is_forbidden(cache, package):
    with pytest.raises(PipelineError, match=r"not installed.*`nounwise fetch`"):
        pipeline_folder(NAME, fetch=False)
    assert not cache.exists()
