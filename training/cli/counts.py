"""The commands that write counts files."""

from pathlib import Path
from typing import TYPE_CHECKING, get_args

import click

from nounwise.models.counted_corpus import CountedCorpus, check_replaceable
from nounwise.models.text import Language
from nounwise.training import merging
from nounwise.training.cli import options
from nounwise.training.corpus.formats import FORMATS

if TYPE_CHECKING:
    from nounwise.training.counting.steps import Tagger

_output = click.option(
    "--output", required=True, type=options.PATH, help="The counts file to write."
)


@click.command()
@click.argument("corpus", nargs=-1, required=True, type=options.PATH)
@click.option("--language", required=True, type=click.Choice(get_args(Language), False))
@_output
@options.jobs
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(list(FORMATS), False),
    help="The corpus's format, if not the one detected.",
)
@options.encoding
@click.option(
    "--language-check/--no-language-check",
    default=True,
    help="Refuse a file that seems to be in another language.",
)
@click.option(
    "--examples",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Keep N sentences a noun, for answers to show.",
)
@click.option(
    "--parse",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Parse N sentences an English noun, for the published method.",
)
@click.option(
    "--parse-nouns",
    multiple=True,
    type=options.PATH,
    metavar="LEXICON",
    help="Parse only for the nouns of this lexicon. May be repeated.",
)
@click.option(
    "--tagger",
    type=click.Choice(["fast", "spacy"], False),
    default="fast",
    help="spacy tags every sentence anew, to compare with the fast path.",
)
def count(
    corpus: tuple[Path, ...],
    language: Language,
    output: Path,
    jobs: int,
    scheduler: str | None,
    format_name: str | None,
    encoding: str | None,
    language_check: bool,
    examples: int,
    parse: int,
    parse_nouns: tuple[Path, ...],
    tagger: "Tagger",
) -> None:
    """Count the cues in CORPUS: files, folders, or - for standard input.

    If the command is killed, the same command resumes from the shards that were finished.
    """
    from nounwise.models.lexicons.reading import read_lexicon
    from nounwise.training.corpus.shards import Corpus
    from nounwise.training.counting.counter import count_corpus
    from nounwise.training.counting.runner import Runner
    from nounwise.training.counting.steps import Settings

    if parse_nouns and not parse:
        raise click.UsageError("--parse-nouns needs --parse N.")
    check_replaceable(output)
    lexicons = [read_lexicon(path, encoding=encoding, language=language) for path in parse_nouns]
    nouns = tuple(sorted({entry.noun for lexicon in lexicons for entry in lexicon}))
    runner = Runner(output.with_name(f"{output.name}.partial"), jobs, scheduler)
    counted = count_corpus(
        Corpus(
            corpus,
            language,
            format_name=format_name,
            encoding=encoding,
            language_check=language_check,
        ),
        Settings(examples, parse, nouns if parse_nouns else None, tagger),
        runner,
    )
    _write(counted, output)
    runner.clear()


@click.command()
@options.counts
@_output
def merge(counts: tuple[Path, ...], output: Path) -> None:
    """Add up COUNTS files of one language."""
    from nounwise.training.progress import progress_bar

    check_replaceable(output)
    with progress_bar("merging", len(counts), " files", counts) as paths:
        _write(merging.merge((path, CountedCorpus.read(path)) for path in paths), output)


def _write(counted: CountedCorpus, output: Path) -> None:
    counted.write(output)
    click.echo(
        f"Wrote {output}: {len(counted.counts.words):,} words, from {counted.tokens:,} tokens "
        f"in {len(counted.sources):,} file{'s' * (len(counted.sources) != 1)}.",
        err=True,
    )
