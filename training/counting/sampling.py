"""A bounded sample of each noun's sentences.

A sentence's rank is a hash of its words, and a noun keeps its sentences of lowest rank. So the
sample is unbiased, and the same however the corpus is cut up or ordered.
"""

import itertools
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from nounwise.models.text import Ids, Text, intern
from nounwise.training.folds import stable_hash


@dataclass
class Sample:
    size: int
    ranks: dict[str, list[int]] = field(default_factory=dict)
    """By lemma, lowest first."""
    sentences: dict[int, str] = field(default_factory=dict)
    """By rank, as strings that `thaw` reads."""

    def add(self, other: "Sample") -> None:
        for lemma, ranks in other.ranks.items():
            held = self.ranks.get(lemma, [])
            if len(held) < self.size or ranks[0] <= held[-1]:
                self.ranks[lemma] = sorted({*held, *ranks})[: self.size]
        kept = set(itertools.chain.from_iterable(self.ranks.values()))
        self.sentences = {rank: text for rank, text in self.sentences.items() if rank in kept}
        for rank in kept.intersection(other.sentences):
            _keep(self.sentences, rank, other.sentences[rank])


def draw(
    text: Text,
    nouns: tuple[Ids, list[str]],
    size: int,
    *,
    longest: int,
    wanted: Collection[str] | None = None,
) -> Sample:
    """Sample the sentences of at most `longest` tokens, for the wanted lemmas or for all."""
    lemmas, lemma_ids = intern(nouns[1], first="")
    numbers = text.sentence_numbers(nouns[0])
    usable = np.diff(text.boundaries)[numbers] <= longest + 1
    if wanted is not None:
        usable &= np.array([lemma in wanted for lemma in lemmas])[lemma_ids]
    lemma_ids = lemma_ids[usable]
    numbers, places = np.unique(numbers[usable], return_inverse=True)
    words = _by_position(text.words, text.ids)
    spans = list(
        map(slice, (text.boundaries[numbers] + 1).tolist(), text.boundaries[numbers + 1].tolist())
    )
    sentence_ranks = np.array([stable_hash(" ".join(words[span])) for span in spans], np.int64)

    sample = Sample(size)
    for lemma_id, rank in zip(*_lowest(lemma_ids, sentence_ranks[places], size), strict=True):
        sample.ranks.setdefault(lemmas[lemma_id], []).append(rank)
    kept = set(itertools.chain.from_iterable(sample.ranks.values()))
    freeze = _freezer(text, words)
    for rank, span in zip(sentence_ranks.tolist(), spans, strict=True):
        if rank in kept:
            _keep(sample.sentences, rank, freeze(span))
    return sample


def words_of(sentence: str) -> list[str]:
    return sentence.partition("\n")[0].split("\t")


def depth_of(sentence: str) -> int:
    """Sentences of one depth have the same kinds of annotation."""
    return sentence.count("\n")


def thaw(sentences: Sequence[str]) -> Text:
    """Join sampled sentences of one depth, with their annotation."""
    tables = [[row.split("\t") for row in sentence.split("\n")] for sentence in sentences]
    if len(tables[0]) == 1:
        return Text.from_sentences(table[0] for table in tables)
    text = Text.from_tagged([list(zip(*table[:3], strict=True)) for table in tables])
    if len(tables[0]) == 3:
        return text
    steps = [0, *(int(step) for table in tables for step in [*table[3], "0"])]
    relations = ["", *(relation for table in tables for relation in [*table[4], ""])]
    return replace(text, heads=np.array(steps) + np.arange(len(steps)), relations=relations)


def _freezer(text: Text, words: list[str]) -> Callable[[slice], str]:
    """A sentence is kept as one string, the smallest form: a line for each kind of annotation."""
    rows = [words]
    if text.tags is not None:
        lemmas = text.lemmas or [""] * len(text.words)
        rows += [_by_position(text.tags, text.ids), _by_position(lemmas, text.ids)]
        if text.heads is not None and text.relations is not None:
            steps = text.heads - np.arange(len(text.heads))
            rows += [list(map(str, steps.tolist())), text.relations]
    return lambda span: "\n".join(["\t".join(row[span]) for row in rows])


def _by_position(column: list[str], ids: Ids) -> list[str]:
    values: list[str] = np.array(column, object)[ids].tolist()
    return values


def _lowest(groups: Ids, ranks: Ids, size: int) -> tuple[list[int], list[int]]:
    """Return each group's `size` lowest distinct ranks, in order, beside their groups."""
    order = np.lexsort((ranks, groups))
    groups, ranks = groups[order], ranks[order]
    distinct = (np.diff(groups, prepend=-1) != 0) | (np.diff(ranks, prepend=-1) != 0)
    groups, ranks = groups[distinct], ranks[distinct]
    low = np.arange(len(groups)) - np.searchsorted(groups, groups) < size
    return groups[low].tolist(), ranks[low].tolist()


def _keep(sentences: dict[int, str], rank: int, sentence: str) -> None:
    # Of two annotations of one sentence, the same one wins whichever comes first.
    sentences[rank] = max(sentence, sentences.get(rank, ""))
