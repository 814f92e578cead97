"""Counting raw text: against spaCy, with two jobs against one, and its memory."""

import time
from collections.abc import Iterator
from functools import partial

from joblib import Parallel, delayed

from benchmarks.harness import CORES, LANGUAGE_NAMES, Bench, Row
from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.pipeline_files import pipeline_folder
from nounwise.models.pipelines import PIPELINE_NAMES
from nounwise.models.text import Language

_SPACY_MEGABYTES = 1.2
_TARGETS: dict[Language, int] = {"en": 10, "de": 50}


def against_spacy(bench: Bench, language: Language) -> Iterator[Row]:
    path, usage = bench.count(bench.corpus(language), language)
    counted = CountedCorpus.read(path)
    paragraphs = bench.sample(language, _SPACY_MEGABYTES).read_text().splitlines()
    rates = Parallel(CORES)(
        delayed(_spacy_rate)(paragraphs[core::CORES], language) for core in range(CORES)
    )
    spacy_seconds = counted.text_bytes / sum(rates)
    ratio = spacy_seconds / usage.seconds
    yield Row(
        f"count the {LANGUAGE_NAMES[language]} corpus, {counted.tokens / 1e6:.0f}M tokens",
        f"{usage.seconds:.0f} s",
        f"spaCy: {spacy_seconds:,.0f} s, from a sample",
        f"{ratio:.0f}x",
        f"{_TARGETS[language]}x",
        ratio >= _TARGETS[language],
    )


def jobs(bench: Bench) -> Iterator[Row]:
    for language, name in LANGUAGE_NAMES.items():
        runs = (bench.count(bench.corpus(language), language, jobs=n) for n in (1, 2))
        (one_path, one), (two_path, two) = runs
        if one_path.read_bytes() != two_path.read_bytes():
            raise RuntimeError("one job and two gave different counts")
        ratio = one.seconds / two.seconds
        yield Row(
            f"two jobs, on the {name} corpus",
            f"{two.seconds:.0f} s",
            f"one job: {one.seconds:.0f} s",
            f"{ratio:.2f}x",
            "1.8x",
            ratio >= 1.8,
        )


def memory(bench: Bench) -> Iterator[Row]:
    for language, name in LANGUAGE_NAMES.items():
        runs = [bench.count(bench.corpus(language), language), bench.count_a_tenth(language)]
        whole, tenth = (
            f"{usage.megabytes:,.0f} MB, {len(CountedCorpus.read(path).counts.words):,} words"
            for path, usage in runs
        )
        peak, small_peak = (usage.megabytes for _, usage in runs)
        yield Row(
            f"largest process while counting {name}",
            whole,
            f"a tenth: {tenth}",
            f"{peak / small_peak:.1f}x the memory",
            "under 2 GB",
            peak < 2000,
        )


def _spacy_rate(paragraphs: list[str], language: Language) -> float:
    """Return bytes a second. Loading the pipeline is not timed."""
    import spacy

    nlp = spacy.load(pipeline_folder(PIPELINE_NAMES[language]), exclude=["ner"])
    start = time.perf_counter()
    size = sum(len(doc.text.encode()) + 1 for doc in nlp.pipe(paragraphs, batch_size=64))
    return size / (time.perf_counter() - start)


BENCHMARKS = {
    "english": partial(against_spacy, language="en"),
    "german": partial(against_spacy, language="de"),
    "jobs": jobs,
    "memory": memory,
}
