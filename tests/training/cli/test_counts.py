import gzip
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from nounwise.models.counted_corpus import CountedCorpus

COMMAND = Path(sys.executable).with_name("nounwise-train")


def counts_in(name):
    return CountedCorpus.read(Path(name)).counts


@pytest.fixture
def count(train):
    def count(*corpus, output="out", language="en", **options):
        settings = ["--language", language, "--output", output, "--jobs", 1]
        return train("count", *corpus, *settings, **options)

    return count


def test_a_compressed_pipe_counts_as_its_file_does(count, texts):
    count(texts / "en.txt")
    subprocess.run(
        [COMMAND, "count", "-", "--language", "en", "--output", "piped"],
        input=gzip.compress((texts / "en.txt").read_bytes()),
        check=True,
    )
    assert counts_in("piped") == counts_in("out")
    assert sorted(map(str, Path().iterdir())) == ["out", "piped"]


def test_merged_counts_are_the_counts_of_both(count, train, texts):
    Path("more").write_text("A boat needs much paint.")
    count(texts / "en.txt", "--examples", 2, output="a")
    count("more", "--examples", 2, output="b")
    count(texts / "en.txt", "more", output="both")
    train("merge", "a", "b", "--output", "a")
    merged = CountedCorpus.read(Path("a"))
    assert replace(merged, examples={}) == CountedCorpus.read(Path("both"))
    assert len(merged.examples["boat"]) == 2
    assert merged.examples["boat"][1] == "A boat needs much paint."


def test_counts_that_do_not_belong_together_are_not_merged(count, train, texts):
    count(texts / "en.txt", output="en")
    count(texts / "de.txt", output="de", language="de")
    replace(CountedCorpus.read(Path("en")), cue_version=99, sources=[]).write(Path("later"))
    Path("cut").write_bytes(Path("en").read_bytes()[:-1])
    for other, cause in {
        "de": "de: has language de, but en has en",
        "later": "later: has cue version 99",
        "en": "en.txt would be counted twice",
        "cut": "cut: truncated",
        "absent": "absent: No such file",
    }.items():
        train("merge", "en", other, "--output", "out", refused=cause)
    assert not Path("out").exists()


def test_pair_counts_need_their_unigrams(count):
    Path("pairs").write_text("Interessen\tan\t30\nInteresse\tam\t10\n")
    Path("words").write_text("Interesse\t90\nan\t500\nund\t900\n")
    count("pairs", language="de", refused="unigram counts")
    count("pairs", "words", "--no-language-check", refused="English needs running text")
    count("pairs", "words", language="de")
    assert max(counts_in("out").profile("Interesse")["an"].values()) == 40


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (["absent"], {}, "absent: no such file"),
        (["empty"], {}, "empty: holds no text"),
        (["folder"], {}, "holds no corpus files"),
        (["out"], {}, "out: is a counts file"),
        (["text"], {"language": "de"}, "text: the text looks English"),
        (["text"], {"output": "text"}, "text: exists and is not a counts file"),
        (["text"], {"output": "text/out"}, "text/out"),
        (["text", "--encoding", "klingon"], {}, "unknown encoding"),
        (["text", "--encoding", "hex"], {}, "unknown encoding"),
        (["text", "--parse", 1], {"language": "de"}, "--parse is for English"),
        (["text", "--parse-nouns", "text"], {}, "needs --parse"),
    ],
)
def test_a_refused_count_leaves_the_earlier_output(count, arguments, options, cause):
    Path("text").write_text("The boat is in the harbour.")
    Path("empty").write_text("\n")
    Path("folder").mkdir()
    count("text")
    before = Path("out").read_bytes()
    count(*arguments, **options, refused=cause)
    assert Path("out").read_bytes() == before
    assert sorted(map(str, Path().iterdir())) == ["empty", "folder", "out", "text"]


def test_a_killed_count_resumes(count):
    # Each change of format starts a shard, and the open pipe keeps the first run from ending.
    contents = ["Much tea.", "A_DT boat_NN", "Two cups.", "Much_JJ paint_NN"]
    for number, content in enumerate(contents):
        Path(str(number)).write_text(content)
    count("0", "1", "2", "3", output="whole")
    arguments = ["count", "0", "1", "2", "3", "-", "--language", "en", "--output", "out"]
    with subprocess.Popen([COMMAND, *arguments, "--jobs", "1"], stdin=subprocess.PIPE) as process:
        while process.poll() is None and not list(Path("out.partial").glob("*.shard")):
            time.sleep(0.02)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    assert not Path("out").exists()
    assert "Resuming" in count("0", "1", "2", "3").stderr
    assert Path("out").read_bytes() == Path("whole").read_bytes()
    assert not Path("out.partial").exists()
