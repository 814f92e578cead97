"""Check the three extractors against a treebank: `python -m <this module> FILE.conllu`."""

import sys
from collections import Counter
from pathlib import Path

from nounwise.models.countability.published.clusters import CLUSTERS, EXTRACTORS, Extractor
from nounwise.models.countability.published.observations import observe
from nounwise.models.countability.published.syntax import Tokens
from nounwise.models.errors import FileError, NounwiseError
from nounwise.models.pipelines import Pipelines
from nounwise.models.text import Text
from nounwise.training.corpus.shards import Corpus
from nounwise.training.report import Table

_NOTE = (
    "Precision / recall of each extractor on spaCy's tags and parse. The reference is what the "
    "dependency extractor reads off the treebank's own tags and trees."
)


def check_extractors(treebank: Path, pipelines: Pipelines) -> Table:
    """Score each observation by its noun's position and its cell."""
    sizes: Counter[str] = Counter()
    found: Counter[tuple[str, str]] = Counter()
    right: Counter[tuple[str, str]] = Counter()
    for shard in Corpus([treebank], "en").shards():
        text = shard.text()
        if text.heads is None:
            raise FileError(treebank, "has no dependency trees; give a treebank in CoNLL-U")
        reference = _observations(text, "dependencies")
        sizes.update(name for name, _, _ in reference)
        automatic = pipelines.annotate(text, "en", parse=True)
        for extractor in EXTRACTORS:
            observed = _observations(automatic, extractor)
            found.update((name, extractor) for name, _, _ in observed)
            right.update((name, extractor) for name, _, _ in observed & reference)

    def scores(name: str, extractor: Extractor) -> str:
        hits = right[name, extractor]
        return f"{hits / max(found[name, extractor], 1):.2f} / {hits / max(sizes[name], 1):.2f}"

    rows = [
        [name, sizes[name], *(scores(name, extractor) for extractor in EXTRACTORS)]
        for name in (cluster.name for cluster in CLUSTERS)
    ]
    columns = ["cluster", "in the treebank", *EXTRACTORS]
    return Table("The extractors against a treebank", columns, rows, _NOTE)


def _observations(text: Text, extractor: Extractor) -> set[tuple[str, int, int]]:
    return {
        (cluster.name, noun, cell)
        for cluster, nouns, cells in observe(Tokens(text), extractor)
        for noun, cell in zip(nouns.tolist(), cells.tolist(), strict=True)
    }


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Give one English treebank in CoNLL-U.")
    try:
        print(check_extractors(Path(sys.argv[1]), Pipelines()).markdown())
    except NounwiseError as error:
        sys.exit(str(error))
