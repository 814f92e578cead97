"""The `nounwise` command. What a stored lookup does not need is imported where it is used."""

import logging
import sys
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any

import click
import orjson

from nounwise.models import Nounwise, NounwiseError, limits
from nounwise.models.answers import Source
from nounwise.models.bundle import DEFAULT_BUNDLE
from nounwise.models.files import read_text
from nounwise.models.pipelines import PIPELINE_NAMES
from nounwise.models.text import Language
from nounwise.service import exports

_PATH = click.Path(path_type=Path, readable=False)

bundle_option = click.option(
    "--bundle",
    type=_PATH,
    metavar="DIR",
    default=DEFAULT_BUNDLE,
    envvar="NOUNWISE_BUNDLE",
    show_envvar=True,
    help="The bundle to answer from, instead of the shipped one.",
)
fetch_option = click.option(
    "--fetch/--no-fetch",
    default=True,
    envvar="NOUNWISE_FETCH",
    show_envvar=True,
    help="Whether to download a missing spaCy pipeline, once.  [default: fetch]",
)
encoding_option = click.option("--encoding", help="The files' encoding, instead of a detected one.")
language_option = click.option(
    "--language", type=click.Choice(limits.LANGUAGES), default="en", show_default=True
)


def evidence_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add a question's options, and give the command the bundle and the text that they name."""

    @click.option(
        "--text", type=_PATH, metavar="FILE", help="A snippet to read, or - for standard input."
    )
    @click.option(
        "--source",
        type=click.Choice(limits.SOURCES),
        help="The evidence to use.  [default: combined with --text, and stored without]",
    )
    @encoding_option
    @bundle_option
    @fetch_option
    @wraps(command)
    def loading(
        text: Path | None, encoding: str | None, bundle: Path, fetch: bool, **others: Any
    ) -> None:
        snippet = read_text(text, encoding) if text else None
        command(Nounwise.load(bundle, fetch=fetch), text=snippet, **others)

    return loading


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="nounwise")
def commands() -> None:
    """Say how a noun behaves: English countability and German relational nouns.

    Answers are those of the service: JSON, one a line, or indented on a terminal.
    """


@commands.command()
@click.argument("nouns", nargs=-1, required=True, metavar="NOUN...")
@evidence_options
def countability(
    nounwise: Nounwise, nouns: tuple[str, ...], text: str | None, source: Source | None
) -> None:
    """Say how English nouns are counted."""
    _print(nounwise.countability_batch(nouns, text=text, source=source))


@commands.command()
@click.argument("noun")
@click.argument("preposition", required=False)
@evidence_options
def relational(
    nounwise: Nounwise, noun: str, preposition: str | None, text: str | None, source: Source | None
) -> None:
    """Say whether a German pair is relational, or give a noun's whole profile."""
    if preposition is None:
        _print([nounwise.profile(noun, text=text, source=source)])
    else:
        _print([nounwise.relational(noun, preposition, text=text, source=source)])


@commands.command()
@click.argument("file", type=_PATH, default="-")
@language_option
@click.option("--lines", is_flag=True, help="Analyse each line by itself, with an answer a line.")
@encoding_option
@bundle_option
@fetch_option
def analyze(
    file: Path, language: Language, lines: bool, encoding: str | None, bundle: Path, fetch: bool
) -> None:
    """Describe every noun in FILE, or in standard input."""
    nounwise = Nounwise.load(bundle, fetch=fetch)
    whole = read_text(file, encoding)
    texts = whole.removesuffix("\n").split("\n") if lines and whole else [whole]
    _print(nounwise.analyze(text, language) for text in texts)


@commands.command()
@click.argument("wordlist", type=_PATH)
@click.option("--format", type=click.Choice(exports.FORMATS), required=True)
@language_option
@click.option("--types", type=_PATH, metavar="MAP", help="Your grammar's lexical types, for TDL.")
@click.option(
    "--skip", type=_PATH, metavar="LEXICON", multiple=True, help="Leave out this lexicon's words."
)
@encoding_option
@bundle_option
def export(
    wordlist: Path,
    format: str,
    language: Language,
    types: Path | None,
    skip: tuple[Path, ...],
    encoding: str | None,
    bundle: Path,
) -> None:
    """Write lexicon entries for a word list, or for standard input with -.

    A line is a noun, or in German a noun and an optional preposition. Words that get no entry are
    listed on standard error.
    """
    from nounwise.models.lexicons.grammar import read_grammar
    from nounwise.models.lexicons.reading import read_lexicon
    from nounwise.models.lexicons.word_list import read_word_list

    words = read_word_list(wordlist, language, encoding=encoding)
    grammar = read_grammar(types, encoding=encoding) if types else None
    known = [
        entry
        for path in skip
        for entry in read_lexicon(path, encoding=encoding, grammar=grammar, language=language)
    ]
    nounwise = Nounwise.load(bundle)
    step = limits.BATCH_ITEMS
    answers = [
        answer
        for start in range(0, len(words), step)
        for answer in exports.look_up(nounwise, words[start : start + step], language)
    ]
    lexicon = exports.export(answers, format, language, grammar=grammar, skip=known)
    click.echo(lexicon.text.encode(), nl=False)
    click.echo("".join(f"{item}\n" for item in lexicon.left_out), nl=False, err=True)


@commands.command()
@click.option(
    "--bind",
    metavar="HOST:PORT",
    default="127.0.0.1:8000",
    envvar="NOUNWISE_BIND",
    show_default=True,
    show_envvar=True,
    help="Where to listen. unix:PATH is a socket file.",
)
@click.option(
    "--workers",
    type=click.IntRange(1, 256),
    default=2,
    envvar="NOUNWISE_WORKERS",
    show_default=True,
    show_envvar=True,
    help="Worker processes. Each can use one core.",
)
@click.option(
    "--log-level",
    type=click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
    default="info",
    envvar="NOUNWISE_LOG_LEVEL",
    show_default=True,
    show_envvar=True,
    help="Each request is logged at info.",
)
@bundle_option
@fetch_option
def serve(bind: str, workers: int, log_level: str, bundle: Path, fetch: bool) -> None:
    """Run the HTTP service. SIGHUP loads the bundle again, and SIGTERM drains."""
    from nounwise.service import server

    server.serve(bind=bind, workers=workers, bundle=bundle, fetch=fetch, log_level=log_level)


@commands.command()
def fetch() -> None:
    """Download spaCy's pipelines now, unless they are there, and print their folders."""
    from nounwise.models.pipeline_files import pipeline_folder

    for name in PIPELINE_NAMES.values():
        click.echo(pipeline_folder(name))


@commands.command()
@bundle_option
def models(bundle: Path) -> None:
    """Verify a bundle, and print its manifest."""
    _print([Nounwise.load(bundle).bundle.manifest])


def _print(answers: Iterable[object]) -> None:
    style = orjson.OPT_INDENT_2 if sys.stdout.isatty() else None
    for answer in answers:
        click.echo(orjson.dumps(answer, option=style))


def main(arguments: list[str] | None = None) -> int:
    """Run a command, and tell any error in one line."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("nounwise.models").setLevel(logging.INFO)
    try:
        return commands.main(arguments, "nounwise", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return error.exit_code
    except click.ClickException as error:
        return _fail(error.format_message(), error.exit_code)
    except (NounwiseError, OSError) as error:
        return _fail(str(error), 1)
    except click.Abort:
        return 130


def _fail(message: str, status: int) -> int:
    click.echo(f"nounwise: {' '.join(message.split())}", err=True)
    return status
