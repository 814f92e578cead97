"""`nounwise-train`. Each command imports what it needs, so that help and errors come at once."""

import logging
from typing import Any

import click

from nounwise.models.errors import NounwiseError
from nounwise.training.cli import counts, lexicons, models


class _Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except NounwiseError as error:
            raise click.ClickException(str(error)) from None


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        click.echo(self.format(record), err=True)


@click.group(cls=_Commands)
@click.version_option(package_name="nounwise")
def main() -> None:
    """Count corpora, fit and evaluate models, and build the bundles that nounwise serves."""
    log = logging.getLogger("nounwise.training")
    log.handlers = [_Notes()]
    log.setLevel(logging.INFO)


for command in (
    counts.count,
    counts.merge,
    models.fit,
    models.evaluate,
    models.bundle,
    lexicons.mine,
    lexicons.audit,
):
    main.add_command(command)
