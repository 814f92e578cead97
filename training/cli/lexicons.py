"""The commands that help with a lexicon. Each prints a table that a spreadsheet can open."""

from pathlib import Path
from typing import Literal

import click

from nounwise.models.bundle import DEFAULT_BUNDLE, Bundle
from nounwise.models.lexicons.grammar import Grammar
from nounwise.models.lexicons.reading import read_lexicon
from nounwise.models.spreadsheet import format_tsv
from nounwise.models.tasks import TASK_NAMES
from nounwise.training.cli import options
from nounwise.training.merging import read_by_language
from nounwise.training.report import Table

_SHARE = click.FloatRange(0, 1, min_open=True)

_bundle = click.option(
    "--bundle",
    type=options.PATH,
    default=DEFAULT_BUNDLE,
    help="The bundle to judge by, in place of the shipped one.",
)
_top = click.option("--top", type=click.IntRange(min=1), metavar="N", help="Print only N rows.")


@click.command()
@options.counts
@click.option(
    "--kind",
    type=click.Choice(["pps", "multiwords"], False),
    help="English: determinerless PPs (the default), or multiword nouns unlike their heads.",
)
@click.option("--recall", type=_SHARE, help="German: list enough pairs to reach this recall.")
@click.option("--precision", type=_SHARE, help="German: list pairs down to this precision.")
@click.option("--by-frequency", is_flag=True, help="German: rank by frequency alone.")
@options.floor
@click.option(
    "--known",
    multiple=True,
    type=options.PATH,
    metavar="LEXICON",
    help="Leave out this lexicon's entries. May be repeated.",
)
@options.types
@_top
@_bundle
@options.encoding
def mine(
    counts: tuple[Path, ...],
    kind: Literal["pps", "multiwords"] | None,
    recall: float | None,
    precision: float | None,
    by_frequency: bool,
    floor: int,
    known: tuple[Path, ...],
    grammar: Grammar | None,
    top: int | None,
    bundle: Path,
    encoding: str | None,
) -> None:
    """List candidates for a lexicon from COUNTS, best first."""
    if recall and precision:
        raise click.UsageError("Give --recall or --precision, not both.")
    (language, merger), *others = read_by_language(counts).items()
    if others:
        raise click.UsageError("Give counts of one language.")
    entries = [
        entry
        for path in known
        for entry in read_lexicon(path, encoding=encoding, grammar=grammar, language=language)
    ]
    model = Bundle(bundle).model_folder(TASK_NAMES[language])
    total = merger.merged().counts
    if language == "en":
        from nounwise.training.countability.mining import mine as mine_english

        if recall or precision or by_frequency or floor:
            raise click.UsageError(
                "--recall, --precision, --by-frequency and --floor are for German."
            )
        _print(mine_english(total, model, known=entries, kind=kind or "pps"), top)
    else:
        from nounwise.training.relational.mining import mine as mine_german

        if kind:
            raise click.UsageError("--kind is for English.")
        table = mine_german(
            total,
            model,
            known=entries,
            recall=recall,
            precision=precision,
            floor=floor,
            by_frequency=by_frequency,
        )
        _print(table, top)


@click.command()
@click.argument("lexicon", type=options.PATH)
@options.types
@_top
@_bundle
@options.encoding
def audit(
    lexicon: Path, grammar: Grammar | None, top: int | None, bundle: Path, encoding: str | None
) -> None:
    """Rank the entries of a TDL or TSV LEXICON that a bundle's corpus contradicts."""
    from nounwise.training.audit import audit as rank

    _print(rank(read_lexicon(lexicon, encoding=encoding, grammar=grammar), Bundle(bundle)), top)


def _print(table: Table, top: int | None) -> None:
    click.echo(format_tsv(table.columns, table.rows[:top]).encode(), nl=False)
    if table.note:
        click.echo(table.note, err=True)
