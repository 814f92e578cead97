"""Arguments and options that several commands take."""

from pathlib import Path

import click

from nounwise.models.lexicons.grammar import read_grammar

PATH = click.Path(path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

# One process reads the corpus, and it cannot feed many more.
_MOST_JOBS = 8

counts = click.argument("counts", nargs=-1, required=True, type=PATH)
encoding = click.option("--encoding", help="The encoding of your files, if not the one detected.")
types = click.option(
    "--types",
    "grammar",
    type=PATH,
    metavar="MAP",
    callback=lambda _context, _option, path: path and read_grammar(path),
    help="The type names of a TDL lexicon that is not the English Resource Grammar's.",
)
floor = click.option(
    "--floor",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="German: leave out nouns seen fewer than N times. Crysmann used 10.",
)
jobs = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    default=lambda: min(_cores(), _MOST_JOBS),
    help=f"How many processes work at once.  [default: one a core, up to {_MOST_JOBS}]",
)


def _cores() -> int:
    from joblib import cpu_count

    return int(cpu_count())
