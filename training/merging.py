"""Add up counts files, refusing those that do not belong together."""

import itertools
from collections.abc import Iterable, Sequence
from pathlib import Path

from nounwise.models.counted_corpus import CorpusSource, CountedCorpus
from nounwise.models.counts import RunningTotal
from nounwise.models.errors import FileError
from nounwise.models.tasks import task_for
from nounwise.models.text import Language


class Merger:
    def __init__(self, path: Path, first: CountedCorpus) -> None:
        self._path, self._language, self._cue_version = path, first.language, first.cue_version
        self._total = RunningTotal()
        self._tokens = 0
        self._sources: dict[str, tuple[Path, CorpusSource]] = {}
        self._examples: dict[str, list[str]] = {}
        self.add(path, first)

    def add(self, path: Path, counted: CountedCorpus) -> None:
        if counted.language != self._language:
            raise FileError(
                path,
                f"has language {counted.language}, but {self._path} has {self._language}; "
                "give counts of one language",
            )
        if counted.cue_version != self._cue_version:
            raise FileError(
                path,
                f"has cue version {counted.cue_version}, but {self._path} has "
                f"{self._cue_version}; count both corpora with one release",
            )
        for source in counted.sources:
            if source["sha256"] in self._sources:
                raise FileError(
                    path,
                    f"{source['name']} would be counted twice, since "
                    f"{self._sources[source['sha256']][0]} has the same text; leave one out",
                )
            self._sources[source["sha256"]] = path, source
        self._total.add(counted.counts)
        self._tokens += counted.tokens
        for lemma, sentences in counted.examples.items():
            self._examples[lemma] = _interleave(self._examples.get(lemma, []), sentences)

    def merged(self) -> CountedCorpus:
        sources = [source for _, source in self._sources.values()]
        return CountedCorpus(
            self._language,
            self._cue_version,
            self._total.counts(),
            sources,
            self._examples,
            self._tokens,
        )


def merge(parts: Iterable[tuple[Path, CountedCorpus]]) -> CountedCorpus:
    """Add up one or more counts of one language."""
    parts = iter(parts)
    merger = Merger(*next(parts))
    for part in parts:
        merger.add(*part)
    return merger.merged()


def read_by_language(paths: Sequence[Path]) -> dict[Language, Merger]:
    """Read counts that this release's models can use."""
    mergers: dict[Language, Merger] = {}
    for path in paths:
        counted = CountedCorpus.read(path)
        check_cue_version(path, counted.cue_version, counted.language)
        if counted.language in mergers:
            mergers[counted.language].add(path, counted)
        else:
            mergers[counted.language] = Merger(path, counted)
    return mergers


def check_cue_version(path: Path, cue_version: int, language: Language) -> None:
    if cue_version != (current := task_for(language).CUE_VERSION):
        raise FileError(
            path,
            f"has cue version {cue_version}, but this release's is {current}; "
            "make it again with this release",
        )


def _interleave(first: list[str], second: list[str]) -> list[str]:
    """Take from both in turn, up to the longer one's length."""
    both = dict.fromkeys(itertools.chain.from_iterable(itertools.zip_longest(first, second)))
    return [sentence for sentence in both if sentence][: max(len(first), len(second))]
