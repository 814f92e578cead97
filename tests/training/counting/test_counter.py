from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nounwise.models.counts import Counts
from nounwise.models.errors import FileError
from nounwise.models.pipelines import Pipelines
from nounwise.models.tasks import task_for
from nounwise.models.text import Text
from nounwise.models.tokenizer import tokenize
from nounwise.training.corpus.shards import Corpus
from nounwise.training.counting.counter import count_corpus
from nounwise.training.counting.runner import Runner
from nounwise.training.counting.steps import Settings


@pytest.fixture(scope="module")
def count(tmp_path_factory):
    path = tmp_path_factory.mktemp("counter") / "corpus"

    def count(raw, language="en", scale=1, runner=None, **options):
        path.write_text(raw)
        corpus = Corpus([path], language, language_check=False)
        return count_corpus(corpus, Settings(**options), runner or Runner(), shard_scale=scale)

    return count


def scrambled(path: Path):
    """Lines of the file's words, in any order."""
    words = st.sampled_from(sorted(set(path.read_text().split())))
    line = st.lists(words, min_size=2, max_size=12).map(" ".join)
    return st.lists(line, min_size=1, max_size=4).map("\n".join)


@pytest.mark.parametrize("language", ["en", "de"])
@settings(max_examples=20)
@given(data=st.data())
def test_counts_of_two_texts_add_up_and_agree_with_a_snippet_s(count, texts, language, data):
    first, second = (data.draw(scrambled(texts / f"{language}.txt")) for _ in range(2))
    both = count(f"{first}\n\n{second}", language).counts
    assert both == Counts.total([count(first, language).counts, count(second, language).counts])
    assert both == task_for(language).count(tokenize(f"{first}\n\n{second}", language))


@pytest.mark.parametrize("language", ["en", "de"])
def test_shards_and_jobs_change_nothing(count, texts, language):
    lines = (texts / f"{language}.txt").read_text().splitlines()
    raw = "".join(f"{line[:-1]} {n}.\n" for n in range(100, 130) for line in lines)
    whole = count(raw, language, examples=2)
    assert whole.tokens == tokenize(raw, language).token_count
    assert count(raw, language, 0.0003, Runner(jobs=2), examples=2) == whole


def test_examples_are_a_few_readable_sentences(count, texts):
    raw = (texts / "en.txt").read_text()
    examples = count(raw * 2, examples=2).examples
    assert len(set(examples["boat"])) == 2
    assert examples["advice"] == ["She gave me some advice about the weather."]
    assert count(raw).examples == {}


def test_a_file_s_tags_are_used(count):
    counts = count("Three_CD fund_NNS run_VBP ._.\n").counts
    tagged = Text.from_tagged(
        [[("Three", "CD", ""), ("fund", "NNS", ""), ("run", "VBP", ""), (".", ".", "")]]
    )
    assert counts == task_for("en").count(tagged)
    assert counts != count("Three fund run.").counts


def test_spacy_can_tag_in_place_of_the_fast_path(count, texts):
    raw = (texts / "en.txt").read_text()
    tagged = Pipelines().annotate(tokenize(raw, "en"), "en")
    assert count(raw, tagger="spacy").counts == task_for("en").count(tagged)


def parsed_words(counts):
    return {
        word
        for word, profile in counts.profiles()
        if word and any(cue.startswith("parsed:") for cues in profile.values() for cue in cues)
    }


def test_the_parsed_sample_is_bounded_and_independent_of_shards(count):
    raw = "".join(f"A boat with {n} sails is a boat.\n" for n in range(100, 500))
    options = {"parse": 3, "parse_nouns": ("boat",)}
    counts = count(raw, **options).counts
    assert count(raw, scale=0.0003, **options).counts == counts
    assert "boat" in parsed_words(counts)
    assert "sail" not in parsed_words(counts)
    parsed = [
        n for cues in counts.profile("boat").values() for c, n in cues.items() if "parsed:" in c
    ]
    assert max(parsed) == 6


def test_a_file_s_parse_is_not_recomputed(count, monkeypatch):
    monkeypatch.delattr(Pipelines, "annotate")
    rows = [
        "1 A a DET DT _ 2 det _ _",
        "2 boat boat NOUN NN _ 3 nsubj _ _",
        "3 sank sink VERB VBD _ 0 root _ _",
    ]
    assert "boat" in parsed_words(count("\n".join(rows).replace(" ", "\t"), parse=1).counts)


def test_a_stopped_count_resumes_from_its_finished_shards(count, texts, tmp_path):
    raw = (texts / "en.txt").read_text() * 20
    runner = Runner(tmp_path / "partial")
    expected = count(raw, scale=0.0003, examples=1, runner=runner)
    lost, *finished = sorted(runner.checkpoints.iterdir())
    lost.unlink()
    written = [path.stat().st_mtime_ns for path in finished]
    assert count(raw, scale=0.0003, examples=1, runner=runner) == expected
    assert [path.stat().st_mtime_ns for path in finished] == written

    changed = raw.replace("boat", "ship", 1)
    assert count(changed, scale=0.0003, examples=1, runner=runner) == count(changed, examples=1)
    assert count(raw, scale=0.0003, runner=runner) == count(raw)

    lost.write_bytes(lost.read_bytes()[:-1])
    with pytest.raises(FileError, match="truncated or altered; delete it"):
        count(raw, scale=0.0003, examples=1, runner=runner)
    runner.clear()
    assert not runner.checkpoints.exists()


def test_an_error_in_a_worker_or_a_later_shard_reaches_the_caller(count):
    good = "Maß\tNN\tMaß\n.\t$.\t.\n" * 3000
    with pytest.raises(FileError, match=r"line \d+: has no tag"):
        count(good + "Ein Satz.\n" * 3000, "de", 0.0002, Runner(jobs=2))
    with pytest.raises(FileError, match="NUL"):
        count(good * 20 + "\0", "de", 0.001, Runner(jobs=2))
