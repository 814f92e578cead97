"""Count `analyze`'s warnings on edited text, and how many inserted errors it finds."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import click

from nounwise.models.answers import EnglishNoun
from nounwise.models.api import Nounwise
from nounwise.models.countability import task
from nounwise.models.countability.articles import indefinite_article
from nounwise.models.countability.morphology import plurals_of
from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.counts import Counts
from nounwise.models.files import read_text
from nounwise.models.lexicons.reading import read_lexicon
from nounwise.models.tokenizer import tokenize
from nounwise.training.bundling import Recipe, build_bundle
from nounwise.training.cli import options
from nounwise.training.report import Table

_LINES_A_CALL = 300
_PHRASE_END = r"(?=[.;?!]| (?:about|at|for|from|in|is|on|that|to|was|with) )"
_ADJECTIVE = "additional|bad|good|important|modern|new|useful|valuable"

# The kind of noun, a correct use, and what a learner writes. Errors are made without the tagger.
_ERRORS: dict[str, tuple[str, str, Callable[[re.Match[str]], str]]] = {
    "an advice": ("mass", "some|much", lambda m: f"{indefinite_article(m['noun'])} {m['noun']}"),
    "a good advice": (
        "mass",
        f"(?:of|with|for|some) (?:{_ADJECTIVE})",
        lambda m: "with {} {} {}".format(indefinite_article(m[1].split()[1]), *m[0].split()[1:]),
    ),
    "many advices": ("mass", "some|much", lambda m: f"many {plurals_of(m['noun'])[0]}"),
    "many advice": ("mass", "much", lambda m: f"many {m['noun']}"),
    "their advices": ("mass", "their", lambda m: f"their {plurals_of(m['noun'])[0]}"),
    "a scissors": (
        "pair",
        "a pair of|his|her",
        lambda m: f"{indefinite_article(m['noun'])} {m['noun']}",
    ),
    "much books": ("plural", "many", lambda m: f"much {m['noun']}"),
}


@click.command()
@click.argument("counts", type=options.PATH)
@click.argument("texts", nargs=-1, required=True, type=options.PATH)
@click.option("--labels", required=True, type=options.FOLDER, help="Holds en/agreed.tsv.")
def main(counts: Path, texts: tuple[Path, ...], labels: Path) -> None:
    """Analyse TEXTS, which are parts of the corpus in COUNTS, with the counts of the rest.

    Each warning goes to standard error, to be read.
    """
    raws = {path.stem: read_text(path) for path in texts}
    with TemporaryDirectory() as folder:
        nounwise = _without(counts, list(raws.values()), Path(folder))
        for table in (
            false_alarms(nounwise, raws),
            recall(nounwise, "\n".join(raws.values()), labels),
        ):
            click.echo(table.markdown() + "\n")


def false_alarms(nounwise: Nounwise, raws: dict[str, str]) -> Table:
    rows = []
    for name, raw in raws.items():
        lines = raw.splitlines()
        total = warned = 0
        for first in range(0, len(lines), _LINES_A_CALL):
            text = "\n\n".join(lines[first : first + _LINES_A_CALL])
            for noun in _nouns(nounwise, text):
                total += 1
                if noun["warning"]:
                    warned += 1
                    context = text[max(noun["phrase_start"] - 30, 0) : noun["end"] + 30].split()
                    click.echo(f"{name}\t{noun['repair']}\t{' '.join(context)}", err=True)
        rows.append([name, total, warned, 2000 * warned / total])
    return Table("Warnings on edited text", ["text", "nouns", "warnings", "per 2,000 nouns"], rows)


def recall(nounwise: Nounwise, raw: str, labels: Path) -> Table:
    agreed = read_lexicon(labels / "en" / "agreed.tsv")
    plural = read_lexicon(labels / "en" / "plural_classes.tsv")
    nouns = {
        "mass": {e.noun for e in agreed if e.labels == {"countable": False, "uncountable": True}},
        "plural": {plurals_of(e.noun)[0] for e in agreed if e.labels.get("countable")},
        "pair": {e.noun for e in plural if e.labels.get("bipartite")},
    }
    rows = []
    for name, (kind, before, corrupt) in _ERRORS.items():
        pattern = re.compile(rf"\b({before}) (?P<noun>[a-z]+){_PHRASE_END}")
        found = [
            any(noun["warning"] and noun["end"] == end for noun in _nouns(nounwise, text))
            for text, end in _corrupted(raw, pattern, nouns[kind], corrupt)
        ]
        rows.append([name, len(found), sum(found) / max(len(found), 1)])
    return Table("Inserted errors", ["kind", "errors", "found"], rows)


def _corrupted(
    raw: str, pattern: re.Pattern[str], nouns: set[str], corrupt: Callable[[re.Match[str]], str]
) -> Iterator[tuple[str, int]]:
    """Yield each use with its error and its context, and where the error ends."""
    for match in pattern.finditer(raw):
        if match["noun"] in nouns:
            before = raw[max(match.start() - 100, 0) : match.start()] + corrupt(match)
            yield before + raw[match.end() : match.end() + 100], len(before)


def _nouns(nounwise: Nounwise, text: str) -> list[EnglishNoun]:
    return cast(list[EnglishNoun], nounwise.analyze(text, "en")["nouns"])


def _without(counts: Path, raws: list[str], folder: Path) -> Nounwise:
    """Take the texts out of the counts, or each rare use in them would vouch for itself."""
    counted = CountedCorpus.read(counts)
    own = Counts.total([task.count(tokenize(raw, "en")) for raw in raws])
    rest = Counts.total([counted.counts, replace(own, values=-own.values)])
    replace(counted, counts=rest.where(rest.values > 0)).write(folder / "rest.counts")
    build_bundle(Recipe("rest", [folder / "rest.counts"]), folder / "bundle")
    return Nounwise.load(folder / "bundle")


if __name__ == "__main__":
    main()
