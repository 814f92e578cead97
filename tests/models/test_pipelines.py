from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from nounwise.models import PipelineError, pipeline_files
from nounwise.models.pipelines import Pipelines
from nounwise.models.text import Text

SENTENCES = [["The", "dogs", "barked", "."], [], ["Water", "is", "wet", "."]]


@pytest.fixture
def pipelines(nounwise):
    return nounwise.pipelines


def tags(text):
    return [text.tags[i] for i in text.ids]


def test_annotation_keeps_positions(pipelines):
    text = pipelines.annotate(Text.from_sentences(SENTENCES), "en", parse=True)
    assert text.sentences() == SENTENCES
    assert tags(text) == ["", "DT", "NNS", "VBD", ".", "", "", "NN", "VBZ", "JJ", ".", ""]
    assert text.heads.tolist() == [0, 2, 3, 3, 3, 5, 6, 8, 8, 8, 8, 11]
    assert text.relations[:4] == ["", "det", "nsubj", "ROOT"]


def test_a_text_without_words_is_annotated(pipelines):
    assert tags(pipelines.annotate(Text.from_sentences([]), "en")) == [""]


def test_a_long_sentence_is_read_in_pieces(pipelines):
    words = ["the", "dog", "barked", "and"] * 300 + ["x" * 10_000]
    text = pipelines.annotate(Text.from_sentences([words]), "en", parse=True)
    assert text.sentences() == [words]
    assert all(tags(text)[1:-1])
    assert np.abs(text.heads - np.arange(len(text.ids))).max() < 200


def test_threads_share_a_pipeline_whose_vocabulary_does_not_grow(pipelines):
    vocabulary = pipelines.load("en").vocab

    def tag_of_verb(number):
        text = Text.from_sentences([["The", f"blorp{number}s", "were", "here", "."]])
        return tags(pipelines.annotate(text, "en"))[3]

    before = len(vocabulary.strings)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(tag_of_verb, range(40))) == {"VBD"}
    assert len(vocabulary.strings) == before
    assert "blorp7s" not in vocabulary


@pytest.fixture
def cache(monkeypatch, tmp_path):
    monkeypatch.setattr(pipeline_files, "find_spec", lambda name: None)
    monkeypatch.setenv("NOUNWISE_CACHE", str(tmp_path))
    return tmp_path


def test_a_missing_pipeline_is_tried_once(cache, monkeypatch):
    tries = []

    def fail(name, folder):
        tries.append(name)
        raise OSError("no network")

    monkeypatch.setattr(pipeline_files, "_fetch", fail)
    pipelines = Pipelines()
    for cause in ("no network", "is missing"):
        with pytest.raises(PipelineError, match=f"{cause}.*`nounwise fetch`"):
            pipelines.annotate(Text.from_sentences(SENTENCES), "en")
    assert tries == ["en_core_web_sm"]
    assert pipelines.versions()["en_core_web_sm"] is None


def test_a_damaged_pipeline_is_named(cache):
    (cache / "en_core_web_sm-3.8.0").mkdir()
    with pytest.raises(PipelineError, match=r"damaged: delete .*en_core_web_sm-3\.8\.0"):
        Pipelines(fetch=False).load("en")
