"""Build a bundle from counts, models and overrides. The shipped bundle supplies the rest."""

import json
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from nounwise.models import pipeline_files
from nounwise.models.bundle import (
    DEFAULT_BUNDLE,
    MANIFEST,
    MODEL,
    STATISTICS,
    Bundle,
    write_manifest,
)
from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.files import atomic_folder
from nounwise.models.lexicons.entry import Entry
from nounwise.models.pipelines import PIPELINE_NAMES
from nounwise.models.store import write_store
from nounwise.models.tasks import TASK_NAMES, task_for
from nounwise.models.text import Language
from nounwise.training import model_folders
from nounwise.training.lexicons import entries_of
from nounwise.training.merging import check_cue_version, read_by_language
from nounwise.training.progress import progress_bar

# A manifest is read at every start, so a folder of many small files is not listed in full.
_MOST_SOURCES = 200


@dataclass(frozen=True)
class Recipe:
    name: str
    counts: Sequence[Path] = ()
    models: Sequence[Path] = ()
    overrides: Sequence[Entry] = ()
    merge_default: bool = False
    examples: bool = True


def build_bundle(recipe: Recipe, output: Path, default: Path = DEFAULT_BUNDLE) -> Bundle:
    """Write a bundle that serves both tasks. The default one is opened only if it is needed."""
    _check_replaceable(output)
    shipped = cache(lambda: Bundle(default))
    mergers = read_by_language(recipe.counts)
    models = model_folders.find(recipe.models)
    tasks: dict[str, Any] = {}
    with atomic_folder(output) as draft:
        for language, task in TASK_NAMES.items():
            overrides = entries_of(recipe.overrides, language)
            if language not in mergers and task not in models and not overrides:
                tasks[task] = _copy_task(shipped(), task, draft)
                continue
            if language not in mergers:
                counted = _statistics_of(shipped(), language)
            else:
                if recipe.merge_default:
                    mergers[language].add(default, _statistics_of(shipped(), language))
                counted = mergers.pop(language).merged()
            if not recipe.examples:
                counted = replace(counted, examples={})
            model = models.get(task) or shipped().model_folder(task)
            tasks[task] = _write_task(counted, model, overrides, draft / task)
        pipelines = dict.fromkeys(PIPELINE_NAMES.values(), pipeline_files.VERSION)
        write_manifest(draft, recipe.name, tasks, nounwise=version("nounwise"), pipelines=pipelines)
    return Bundle(output)


def _check_replaceable(output: Path) -> None:
    """Only an empty folder, or a bundle with nothing else in it, may be lost."""
    if not output.exists():
        return
    try:
        manifest = json.loads((output / MANIFEST).read_bytes())
        listed = {MANIFEST, *manifest["files"]}
        is_ours = "format_version" in manifest
    except (AttributeError, KeyError, OSError, TypeError, ValueError):
        listed, is_ours = set(), False
    model_folders.refuse_strangers(output, lambda name: is_ours and name in listed, "a bundle")


def _copy_task(bundle: Bundle, task: str, draft: Path) -> Any:
    model_folders.copy(bundle.model_folder(task), draft / task / MODEL)
    shutil.copyfile(bundle.folder / task / STATISTICS, draft / task / STATISTICS)
    return bundle.manifest["tasks"][task]


def _statistics_of(bundle: Bundle, language: Language) -> CountedCorpus:
    counts = bundle.open_store(TASK_NAMES[language]).counts()
    about = bundle.manifest["tasks"][TASK_NAMES[language]]
    corpus = about["corpus"]
    return CountedCorpus(
        language, about["cue_version"], counts, corpus["sources"], tokens=corpus["tokens"]
    )


def _write_task(
    counted: CountedCorpus, model: Path, overrides: Sequence[Entry], folder: Path
) -> dict[str, Any]:
    about = model_folders.read_about(model)
    check_cue_version(model, about["cue_version"], counted.language)
    model_folders.copy(model, folder / MODEL)
    task = task_for(counted.language)
    counts = task.prune(counted.counts)
    kept = set(counts.words)
    examples = {lemma: texts for lemma, texts in counted.examples.items() if lemma in kept}
    answers = task.answers(counts, folder / MODEL, overrides)
    with progress_bar(folder.name, None, " answers", answers) as progress:
        stored = write_store(folder / STATISTICS, counts, progress, examples)
    return {
        "language": counted.language,
        "cue_version": counted.cue_version,
        "method": about["method"],
        "labels": about["labels"],
        "scores": about["scores"],
        "corpus": {
            "tokens": counted.tokens,
            "files": len(counted.sources),
            "sources": counted.sources[:_MOST_SOURCES],
        },
        "answers": stored,
        "overrides": len(overrides),
        "examples": bool(examples),
    }
