"""Reduce WordNet's dictionary folder to the table that `Ontology` reads."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nounwise.models.countability.ontology import TABLE
from nounwise.models.estimators import Arrays, pack_strings, save_arrays
from nounwise.models.text import intern

_GLOSS_WORDS = 3


class _Synset(NamedTuple):
    offset: str
    field: int
    words: list[str]
    hypernym: str
    gloss: list[str]


def build_table(folder: Path) -> Arrays:
    synsets = [_read_synset(line) for line in _lines(folder / "data.noun")]
    numbers = {synset.offset: number for number, synset in enumerate(synsets)}
    frequencies = {
        (key.partition("%")[0], int(rank)): int(count)
        for key, rank, count in map(str.split, _lines(folder / "cntlist.rev"))
        if "%1:" in key
    }
    nouns = {}
    for noun, _, sense_count, *rest in map(str.split, _lines(folder / "index.noun")):
        # The index is in lower case; a synset has a name with its capital.
        senses = [
            (numbers[offset], frequencies.get((noun, rank), 0))
            for rank, offset in enumerate(rest[-int(sense_count) :], 1)
            if noun in synsets[numbers[offset]].words
        ]
        if senses:
            nouns[noun.replace("_", " ")] = senses
    rows = np.array([sense for senses in nouns.values() for sense in senses], np.int32)
    _, openings = intern((word for synset in synsets for word in synset.gloss), first="")
    plurals = [
        f"{plural}\t{singular}"
        for plural, *singulars in map(str.split, _lines(folder / "noun.exc"))
        for singular in singulars
        if singular in nouns and singular != plural
    ]
    return {
        "nouns": pack_strings(list(nouns)),
        "verbs": pack_strings(_single_words(folder / "index.verb")),
        "adjectives": pack_strings(_single_words(folder / "index.adj")),
        "adverbs": pack_strings(_single_words(folder / "index.adv")),
        "plurals": pack_strings(plurals),
        "sense_starts": np.cumsum([0, *map(len, nouns.values())], dtype=np.int32),
        "senses": rows[:, 0],
        "sense_frequencies": rows[:, 1],
        "fields": np.array([synset.field for synset in synsets], np.int8),
        "hypernyms": np.array([numbers.get(synset.hypernym, -1) for synset in synsets], np.int32),
        "gloss_openings": openings.astype(np.int32).reshape(-1, _GLOSS_WORDS),
    }


def _lines(path: Path) -> Iterator[str]:
    """Leave out the licence, whose lines are indented."""
    return (line for line in path.read_text("latin-1").splitlines() if not line.startswith(" "))


def _single_words(index: Path) -> list[str]:
    return [word for line in _lines(index) if "_" not in (word := line.partition(" ")[0])]


def _read_synset(line: str) -> _Synset:
    facts, _, gloss = line.partition(" | ")
    offset, field, _, word_count, *rest = facts.split()
    hypernym = re.search(r" @i? (\d+)", facts)
    gloss_words = re.sub(r"\(.*?\)", "", gloss).lower().split()
    gloss_words = ["a" if word == "an" else word for word in gloss_words]
    return _Synset(
        offset,
        int(field),
        rest[: 2 * int(word_count, 16) : 2],
        hypernym[1] if hypernym else "",
        (gloss_words + [""] * _GLOSS_WORDS)[:_GLOSS_WORDS],
    )


if __name__ == "__main__":
    save_arrays(TABLE, build_table(Path(sys.argv[1])))
