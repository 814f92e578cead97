import bz2
import gzip
import lzma
import unicodedata

import pytest
import zstandard

from nounwise.models.errors import FileError
from nounwise.training.corpus.shards import Corpus

GERMAN = "Die Größe der Tür ist nicht das Maß für „Schönheit“.\n"
ENGLISH = "The size of the door is not a measure of beauty.\n"
COMPRESSORS = [gzip.compress, bz2.compress, lzma.compress, zstandard.compress]


def sources(*paths):
    corpus = Corpus(paths, "en")
    list(corpus.shards())
    return [source["name"] for source in corpus.sources]


@pytest.mark.parametrize(
    "data",
    [
        *(compress(GERMAN.encode()) for compress in COMPRESSORS),
        *(GERMAN.encode(name) for name in ["utf-8-sig", "utf-16", "cp1252"]),
        gzip.compress(GERMAN.replace("\n", "\r\n").encode("utf-16")),
        unicodedata.normalize("NFD", GERMAN).encode(),
    ],
)
def test_compression_and_encoding_change_nothing(tagged, data):
    assert tagged(data, "de") == ['Die Größe der Tür ist nicht das Maß für " Schönheit " .']


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8", "utf-16"])
def test_an_umlaut_after_a_megabyte_of_ascii(read, encoding):
    (text,) = read(("Rindfleischetikettierung.\n" * 42_000 + "Größe").encode(encoding), "de")
    assert text.words == ["", "Rindfleischetikettierung", ".", "Größe"]


def test_a_late_bad_byte_is_refused_with_its_line(read):
    with pytest.raises(FileError, match="line 20001: the byte 0xfc"):
        read(GERMAN.encode() * 20_000 + b"f\xfcr\n", "de")
    with pytest.raises(FileError, match="line 20002: mixes UTF-8 with Windows-1252"):
        read(
            GERMAN.encode("cp1252") + (b"Es ist gut." * 5 + b"\n") * 20_000 + GERMAN.encode(), "de"
        )


@pytest.mark.parametrize("compress", COMPRESSORS)
def test_a_truncated_archive_is_refused(read, compress):
    with pytest.raises(FileError, match="truncated or damaged"):
        read(compress(ENGLISH.encode() * 100)[:-9])


@pytest.mark.parametrize(
    ("content", "language", "message"),
    [
        (ENGLISH, "de", "looks English, not German"),
        (GERMAN, "en", "looks German, not English"),
        ("The_DT size_NN of_IN the_DT door_NN", "de", "looks English"),
        ("Le chat est dans la cour et les chiens dorment.", "en", "looks French"),
        (GERMAN * 1000 + ENGLISH * 1000, "de", r"line \d+: the text looks English"),
    ],
    ids=range(5),
)
def test_another_language_is_refused(read, content, language, message):
    with pytest.raises(FileError, match=message):
        read(content, language, scale=0.001)
    assert read(content, language, language_check=False)


def test_one_endless_line_is_split_between_sentences(read, tagged):
    line = ENGLISH.replace("\n", " ") * 1000
    assert len(read(line, scale=0.001)) > 3
    assert tagged(line, scale=0.001) == tagged(line)


def test_a_folder_s_small_files_share_a_shard_but_no_sentence(tmp_path):
    folder = tmp_path / "texts"
    (folder / "inner").mkdir(parents=True)
    for name, text in {
        "a": "too much",
        "inner/b": "dogs",
        "README.md": "x",
        ".x": "x",
        "c": "",
    }.items():
        (folder / name).write_text(text)
    (folder / "inner" / "loop").symlink_to(folder)
    (shard,) = Corpus([folder], "en").shards()
    assert shard.read(shard.layout.read).sentences() == [["too", "much"], ["dogs"]]
    assert sources(folder) == ["texts/a", "texts/inner/b"]


def test_an_error_names_the_right_file_of_a_shard(tmp_path):
    (tmp_path / "a").write_text("Maß\tan\t1\n")
    (tmp_path / "b").write_text("Maß\t1\nan\t2\nauf\t-1\n")
    (shard,) = Corpus([tmp_path], "de").shards()
    with pytest.raises(FileError, match="b, line 3"):
        shard.read(shard.layout.read)


def test_a_text_given_twice_is_read_once(tmp_path, caplog):
    (tmp_path / "a").write_text(ENGLISH)
    (tmp_path / "b.gz").write_bytes(gzip.compress(ENGLISH.replace("\n", "\r\n").encode("utf-16")))
    assert sources(tmp_path / "a", tmp_path) == ["a"]
    assert "given twice" in caplog.text
    assert "b.gz has the same text as" in caplog.text


def test_a_long_file_that_starts_like_another_is_refused(tmp_path):
    (tmp_path / "a").write_text(ENGLISH * 1000)
    (tmp_path / "b").write_text(ENGLISH * 1001)
    with pytest.raises(FileError, match="b: starts with the same text as"):
        list(Corpus([tmp_path], "en").shards(0.001))
