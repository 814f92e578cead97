"""Counting tagged vertical text, extrapolated to the size of deWaC.

The text is the German corpus, twice. Each word has its tag and lemma from the treebank, or else by
its shape. The second copy respells rare words, so that the vocabulary grows as in new text.
"""

import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed

from benchmarks.harness import CORES, Bench, Row
from nounwise.models.counted_corpus import CountedCorpus
from nounwise.training.corpus.shards import Corpus, Shard

_DEWAC_TOKENS = 1.6e9
_TARGET_MINUTES = 15


def vertical(bench: Bench) -> Iterator[Row]:
    folder = bench.work / "vertical"
    folder.mkdir()
    lexicon = _lexicon(bench.data / "treebanks")
    Parallel(CORES)(
        delayed(_write)(shard, lexicon, folder / str(number))
        for number, shard in enumerate(Corpus([bench.corpus("de")], "de").shards())
    )
    path, usage = bench.count(folder, "de")
    shutil.rmtree(folder)
    tokens = CountedCorpus.read(path).tokens
    minutes = usage.seconds / 60 * _DEWAC_TOKENS / tokens
    yield Row(
        f"count tagged vertical German, {tokens / 1e6:.0f}M tokens",
        f"{usage.seconds:.0f} s, {usage.megabytes:,.0f} MB",
        "",
        f"{minutes:.1f} min for 1.6 billion",
        f"{_TARGET_MINUTES} min",
        minutes <= _TARGET_MINUTES,
    )


def _lexicon(treebanks: Path) -> dict[str, str]:
    """Return each word's line."""
    lines = {}
    for text in map(Shard.text, Corpus(sorted(treebanks.glob("de_*")), "de").shards()):
        assert text.tags and text.lemmas
        for i in np.bincount(text.ids).argsort().tolist():
            lines[text.words[i]] = f"{text.words[i]}\t{text.tags[i]}\t{text.lemmas[i]}"
    return lines | {"": "</s>\n<s>"}


def _write(shard: Shard, lexicon: dict[str, str], stem: Path) -> None:
    text = shard.text()
    lines = np.array([lexicon.get(word) or _guess(word) for word in text.words], object)
    stem.with_suffix(".1").write_text("\n".join(lines[text.ids].tolist()))
    for rare in np.flatnonzero(np.bincount(text.ids) == 1).tolist():
        word = text.words[rare]
        lines[rare] = _guess(f"{word[0]}e{word[1:]}")
    stem.with_suffix(".2").write_text("\n".join(lines[text.ids].tolist()))


def _guess(word: str) -> str:
    tag = "NN" if word[0].isupper() else "ADJA" if word[0].isalpha() else "XY"
    return f"{word}\t{tag}\t{word}"


BENCHMARKS = {"vertical": vertical}
