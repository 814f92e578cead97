"""The commands that fit, judge and bundle models."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_args

import click

from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.errors import FileError
from nounwise.models.files import naming_errors, write_atomically
from nounwise.models.lexicons.grammar import Grammar
from nounwise.models.tasks import TASK_NAMES
from nounwise.training import model_folders
from nounwise.training.cli import options
from nounwise.training.job import SHIPPED_LABELS, Job, Method
from nounwise.training.lexicons import entries_of, read_rulings
from nounwise.training.merging import read_by_language
from nounwise.training.report import Plot, Report


def _job_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in [
        options.jobs,
        options.floor,
        options.encoding,
        options.types,
        click.option(
            "--method",
            type=click.Choice(get_args(Method), False),
            default="ours",
            show_default=True,
            help="published is Baldwin and Bond's for English, and Crysmann's for German.",
        ),
        click.option(
            "--lexicon",
            "lexicons",
            multiple=True,
            type=options.PATH,
            help="Also train on this TDL or TSV lexicon. May be repeated.",
        ),
        click.option(
            "--labels",
            multiple=True,
            type=options.FOLDER,
            help="A folder with label files in en/ and de/, to add to the shipped ones.",
        ),
        options.counts,
    ]:
        command = option(command)
    return command


@click.command()
@_job_options
@click.option("--output", required=True, type=options.PATH, help="The folder for the models.")
def fit(output: Path, **job_options: Any) -> None:
    """Fit a model for each language in COUNTS, for `bundle --models`."""
    for task, job, _ in _jobs(**job_options):
        folder = model_folders.fit_model(job, task, output)
        click.echo(f"Wrote {folder}.", err=True)


@click.command()
@_job_options
@click.option(
    "--genre",
    "genres",
    multiple=True,
    type=options.PATH,
    metavar="COUNTS",
    help="Also score on this part of COUNTS alone, with a model fitted on the rest.",
)
@click.option("--full", is_flag=True, help="Add the baselines and the slower checks.")
@click.option(
    "--output", type=options.PATH, help="Also write TASK.md and its plots to this folder."
)
def evaluate(genres: tuple[Path, ...], full: bool, output: Path | None, **job_options: Any) -> None:
    """Print cross-validated scores for each language in COUNTS."""
    parts = {language: merger.merged() for language, merger in read_by_language(genres).items()}
    for task, job, counted in _jobs(**job_options):
        genre = parts.get(counted.language)
        if genre and not _texts(genre) < _texts(counted):
            raise FileError(genres[0], "--genre must be a part of the corpus that COUNTS holds")
        job = replace(job, genre=genre.counts if genre else None, full=full)
        report = import_module(f"nounwise.training.{task}.evaluation").evaluate(job)
        click.echo(report.markdown(plots=False))
        if output:
            _write_report(report, output / f"{task}.md")


@click.command()
@click.argument("counts", nargs=-1, type=options.PATH)
@click.option("--output", required=True, type=options.PATH, help="The bundle's folder.")
@click.option(
    "--models",
    multiple=True,
    type=options.FOLDER,
    help="What `fit` wrote, in place of the shipped models. May be repeated.",
)
@click.option(
    "--overrides",
    multiple=True,
    type=options.PATH,
    metavar="LEXICON",
    help="Your own rulings, which answers then give. May be repeated.",
)
@click.option("--merge-default", is_flag=True, help="Add the shipped statistics to yours.")
@click.option("--name", help="The name that answers carry.  [default: the folder's]")
@click.option("--examples/--no-examples", default=True, help="Keep the counts' example sentences.")
@options.types
@options.encoding
def bundle(
    counts: tuple[Path, ...],
    output: Path,
    models: tuple[Path, ...],
    overrides: tuple[Path, ...],
    merge_default: bool,
    name: str | None,
    examples: bool,
    grammar: Grammar | None,
    encoding: str | None,
) -> None:
    """Build a bundle from COUNTS. A language without counts gets the shipped statistics."""
    from nounwise.training.bundling import Recipe, build_bundle

    if not (counts or models or overrides):
        raise click.UsageError("Give COUNTS, --models or --overrides.")
    rulings = read_rulings(overrides, encoding, grammar)
    name = name or output.resolve().name
    build_bundle(Recipe(name, counts, models, rulings, merge_default, examples), output)
    click.echo(f"Wrote {output}. Serve it with: nounwise serve --bundle {output}", err=True)


def _jobs(
    counts: tuple[Path, ...],
    labels: tuple[Path, ...],
    lexicons: tuple[Path, ...],
    method: Method,
    grammar: Grammar | None,
    encoding: str | None,
    floor: int,
    jobs: int,
) -> Iterator[tuple[str, Job, CountedCorpus]]:
    for folder in labels:
        if not any((folder / language).is_dir() for language in TASK_NAMES):
            raise FileError(folder, "has no folder en or de; give a single file as --lexicon")
    entries = read_rulings(lexicons, encoding, grammar)
    mergers = read_by_language(counts)
    if entries and not any(entries_of(entries, language) for language in mergers):
        raise FileError(lexicons[0], "is about another language than the counts")
    for language, merger in mergers.items():
        counted = merger.merged()
        job = Job(
            counted.counts,
            label_folders=[*labels, SHIPPED_LABELS],
            lexicon=entries_of(entries, language),
            method=method,
            examples=counted.examples,
            floor=floor,
            jobs=jobs,
        )
        yield TASK_NAMES[language], job, counted


def _texts(counted: CountedCorpus) -> set[str]:
    return {source["sha256"] for source in counted.sources}


def _write_report(report: Report, path: Path) -> None:
    with naming_errors(path.parent), TemporaryDirectory() as drafts:
        for part in report.parts:
            if isinstance(part, Plot):
                part.draw(Path(drafts))
        for plot in Path(drafts).iterdir():
            write_atomically(path.with_name(plot.name), plot.read_bytes())
    write_atomically(path, report.markdown().encode())
