"""Reduce WordNet's dictionary folder to the table that `Ontology` reads."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nounwise.models.countability.ontology import NOTED_PLURAL, SHOWN_PLURAL, TABLE
from nounwise.models.estimators import Arrays, pack_strings, save_arrays
from nounwise.models.text import intern

_SHORTEST_GLOSS = 3
_PLURAL_USAGE = ";u 06295235"


class _Synset(NamedTuple):
    offset: str
    field: int
    words: list[str]
    hypernym: str
    gloss: list[str]
    noted_plural: bool
    examples: set[str]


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
            (
                numbers[offset],
                frequencies.get((noun, rank), 0),
                _plural_sign(noun, synsets[numbers[offset]]),
            )
            for rank, offset in enumerate(rest[-int(sense_count) :], 1)
            if noun in synsets[numbers[offset]].words
        ]
        if senses:
            nouns[noun.replace("_", " ")] = senses
    rows = np.array([sense for senses in nouns.values() for sense in senses], np.int32)
    _, glosses = intern((word for synset in synsets for word in synset.gloss), first="")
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
        "plural_signs": rows[:, 2].astype(np.int8),
        "fields": np.array([synset.field for synset in synsets], np.int8),
        "hypernyms": np.array([numbers.get(synset.hypernym, -1) for synset in synsets], np.int32),
        "gloss_starts": np.cumsum([0, *(len(synset.gloss) for synset in synsets)], dtype=np.int32),
        "glosses": glosses.astype(np.uint16),
    }


def _plural_sign(noun: str, synset: _Synset) -> int:
    if synset.noted_plural:
        return NOTED_PLURAL
    plurals = {noun + "s", noun + "es", noun[:-1] + "ies"}
    return SHOWN_PLURAL if plurals & synset.examples and noun not in synset.examples else 0


def _lines(path: Path) -> Iterator[str]:
    """Leave out the licence, whose lines are indented."""
    return (line for line in path.read_text("latin-1").splitlines() if not line.startswith(" "))


def _single_words(index: Path) -> list[str]:
    return [word for line in _lines(index) if "_" not in (word := line.partition(" ")[0])]


def _read_synset(line: str) -> _Synset:
    facts, _, gloss = line.partition(" | ")
    offset, field, _, word_count, *rest = facts.split()
    hypernym = re.search(r" @i? (\d+)", facts)
    definition = re.sub(r"\ban\b", "a", gloss.partition('"')[0].lower())
    words = re.findall(r"[a-z]+", re.sub(r"\(.*?\)", "", definition))
    # Notes, such as "(usually plural)" or a pointer to a usage, go last.
    notes = re.findall(r"[a-z]+", " ".join(re.findall(r"\(.*?\)", definition)))
    notes += re.findall(r";[uc] \d+", facts)
    return _Synset(
        offset,
        int(field),
        rest[: 2 * int(word_count, 16) : 2],
        hypernym[1] if hypernym else "",
        words + [""] * (_SHORTEST_GLOSS - len(words)) + [f"({note})" for note in notes],
        "plural" in definition or _PLURAL_USAGE in notes,
        set(re.findall(r"[a-z]+", gloss.partition('"')[2].lower())),
    )


if __name__ == "__main__":
    save_arrays(TABLE, build_table(Path(sys.argv[1])))
