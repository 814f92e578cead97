"""The steps that workers run. Each gives bytes, to be sent back and kept on disk as they are."""

from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Literal

import orjson
import zstandard
from threadpoolctl import threadpool_limits

from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.errors import FileError
from nounwise.models.pipelines import Pipelines
from nounwise.models.tasks import task_for
from nounwise.models.text import Language, Text
from nounwise.training.corpus.shards import Shard
from nounwise.training.corpus.tokens import without_tags
from nounwise.training.counting import sampling
from nounwise.training.counting.sampling import Sample

Tagger = Literal["fast", "spacy"]

# Longer ones are mostly tables and lists.
_LONGEST_PARSED, _LONGEST_EXAMPLE = 100, 60


@dataclass(frozen=True)
class Settings:
    """Everything, apart from the corpus, that changes what is counted."""

    examples: int = 0
    """How many sentences to keep for each noun."""
    parse: int = 0
    """How many sentences to parse for each noun."""
    parse_nouns: tuple[str, ...] | None = None
    tagger: Tagger = "fast"


@dataclass(frozen=True)
class Result:
    counted: CountedCorpus
    examples: Sample = field(default_factory=lambda: Sample(0))
    to_parse: Sample = field(default_factory=lambda: Sample(0))

    def to_bytes(self) -> bytes:
        samples = [
            (sample.size, sample.ranks, list(sample.sentences.items()))
            for sample in (self.examples, self.to_parse)
        ]
        data = b"\n".join([orjson.dumps(samples), self.counted.to_bytes()])
        return zstandard.ZstdCompressor(1, write_checksum=True).compress(data)

    @classmethod
    def from_bytes(cls, data: bytes, path: Path) -> "Result":
        try:
            line, _, counted = zstandard.decompress(data).partition(b"\n")
        except zstandard.ZstdError:
            raise FileError(path, "truncated or altered; delete it and count again") from None
        samples = (Sample(size, ranks, dict(texts)) for size, ranks, texts in orjson.loads(line))
        return cls(CountedCorpus.from_bytes(counted, path), *samples)


def count_shard(shard: Shard, settings: Settings) -> bytes:
    language = shard.layout.language
    task = task_for(language)
    text = shard.text()
    # One thread is as fast on small matrices, and leaves the other cores to the other jobs.
    with threadpool_limits(1):
        tagged = text
        if settings.tagger == "spacy":
            tagged = _pipelines().annotate(without_tags(text), language)
        result = Result(
            CountedCorpus(language, task.CUE_VERSION, task.count(tagged), tokens=text.token_count)
        )
        if settings.examples or settings.parse:
            nouns = task.nouns(tagged)
    if settings.examples:
        bare = Text(text.words, text.ids)
        examples = sampling.draw(bare, nouns, settings.examples, longest=_LONGEST_EXAMPLE)
        result = replace(result, examples=examples)
    if settings.parse:
        wanted = _wanted(settings.parse_nouns)
        sample = sampling.draw(text, nouns, settings.parse, longest=_LONGEST_PARSED, wanted=wanted)
        result = replace(result, to_parse=sample)
    return result.to_bytes()


def parse_sentences(sentences: list[str], settings: Settings) -> bytes:
    """Count the parsed cues of sampled English sentences, adding only the annotation they lack."""
    from nounwise.models.countability.published.extraction import count_parsed

    language: Language = "en"
    text = sampling.thaw(sentences)
    with threadpool_limits(1):
        if text.heads is None:
            parsed = _pipelines().annotate(without_tags(text), language, parse=True)
            own_tags = replace(text, heads=parsed.heads, relations=parsed.relations)
            text = parsed if text.tags is None else own_tags
        counts = count_parsed(text, _wanted(settings.parse_nouns))
    return Result(CountedCorpus(language, task_for(language).CUE_VERSION, counts)).to_bytes()


@cache
def _wanted(nouns: tuple[str, ...] | None) -> frozenset[str] | None:
    from nounwise.models.countability.published.extraction import wanted_lemmas

    return None if nouns is None else wanted_lemmas(nouns)


@cache
def _pipelines() -> Pipelines:
    return Pipelines()
