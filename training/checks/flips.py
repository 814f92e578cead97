"""Flip labels that the model never saw, and count how many of them `audit` ranks first."""

import json
import random
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from nounwise.models.bundle import MODEL, Bundle
from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.lexicons.entry import Entry
from nounwise.models.lexicons.reading import read_lexicon
from nounwise.models.relational.morphology import fast_dictionary
from nounwise.models.tasks import TASK_NAMES
from nounwise.models.text import Language
from nounwise.training.audit import audit
from nounwise.training.bundling import Recipe, build_bundle
from nounwise.training.cli import options
from nounwise.training.countability.labels import Labels, folds_of_nouns
from nounwise.training.countability.trainer import Trainer
from nounwise.training.folds import folds_of
from nounwise.training.job import SHIPPED_LABELS, Job
from nounwise.training.model_folders import fit_model
from nounwise.training.report import Table

_AUDITED = {"en": "en/agreed.tsv", "de": "de/pairs.tsv"}
_HELD_OUT_FOLDS = 2
_FLIPPED_SHARE = 0.05
_DRAWS = 20


@click.command()
@click.argument("counts", type=options.PATH)
@click.option("--labels", required=True, type=options.FOLDER, help="As for `fit`.")
def main(counts: Path, labels: Path) -> None:
    """Fit on COUNTS without a fifth of the word families, and audit that fifth."""
    counted = CountedCorpus.read(counts)
    language = counted.language
    job = Job(counted.counts, label_folders=[labels, SHIPPED_LABELS])
    entries = read_lexicon(job.label_files(_AUDITED[language])[0])
    marks = _are_held_out([entry.noun for entry in entries], language)
    held_out = [entry for entry, mark in zip(entries, marks, strict=True) if mark]
    with TemporaryDirectory() as name:
        folder = Path(name)
        _copy_other_labels(job, language, folder)
        model = _fit(replace(job, label_folders=[folder]), counted, folder)
        bundle = build_bundle(Recipe("held-out", [counts], [model]), folder / "bundle")
        shares = [flipped_share_of_top(held_out, bundle, seed) for seed in range(_DRAWS)]
    row = [_AUDITED[language], len(held_out), sum(shares) / _DRAWS, min(shares), max(shares)]
    columns = ["lexicon", "entries", "flipped share of the top", "worst draw", "best draw"]
    click.echo(Table("Audit", columns, [row]).markdown())


def flipped_share_of_top(entries: list[Entry], bundle: Bundle, seed: int) -> float:
    """Flip one label in some entries, and cut the audit's list at that many."""
    chance = random.Random(seed)
    chosen = chance.sample(entries, round(_FLIPPED_SHARE * len(entries)))
    flipped = {}
    for entry in chosen:
        label = chance.choice(sorted(entry.labels))
        flipped[entry.line] = replace(
            entry, labels={**entry.labels, label: not entry.labels[label]}
        )
    table = audit([flipped.get(entry.line, entry) for entry in entries], bundle)
    lines = [row[table.columns.index("line")] for row in table.rows[: len(chosen)]]
    return sum(line in flipped for line in lines) / len(chosen)


def _fit(job: Job, counted: CountedCorpus, folder: Path) -> Path:
    task = TASK_NAMES[counted.language]
    if counted.language == "de":
        return fit_model(job, task, folder)
    # Most of an English `fit` is its cross-validation, which is of no use here.
    model = folder / task / MODEL
    model.mkdir(parents=True)
    Trainer(Labels.of(job), job.counts, job.jobs).model().save(model)
    about: dict[str, object] = {
        "method": job.method,
        "cue_version": counted.cue_version,
        "labels": [],
        "scores": {},
    }
    (model / "about.json").write_text(json.dumps(about), "utf-8")
    return model


def _copy_other_labels(job: Job, language: Language, folder: Path) -> None:
    for path in job.label_files(f"{language}/**/*.tsv"):
        header, *rows = path.read_text("utf-8").splitlines(keepends=True)
        marks = _are_held_out([row.partition("\t")[0] for row in rows], language)
        source = next(root for root in job.label_folders if path.is_relative_to(root))
        copy = folder / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        kept = [row for row, mark in zip(rows, marks, strict=True) if not mark]
        copy.write_text("".join([header, *kept]), "utf-8")


def _are_held_out(nouns: list[str], language: Language) -> list[bool]:
    if language == "en":
        folds = folds_of_nouns([noun.lower() for noun in nouns])
    else:
        folds = folds_of(map(fast_dictionary().noun_lemma, nouns))
    return [fold < _HELD_OUT_FOLDS for fold in folds.tolist()]


if __name__ == "__main__":
    main()
