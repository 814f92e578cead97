"""Distil spaCy's English tagger into the table that `Tagger` reads."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.neural_network import MLPClassifier
from xopen import xopen

from nounwise.models.countability.morphology import plurals_of
from nounwise.models.countability.ontology import ontology
from nounwise.models.countability.tagger import TABLE, Lexicon, Tagger, endings, windows
from nounwise.models.countability.tags import Tag, own_tags
from nounwise.models.estimators import Arrays, Floats, pack_strings, save_arrays
from nounwise.models.pipelines import Pipelines
from nounwise.models.text import Text
from nounwise.models.tokenizer import tokenize
from nounwise.training.export import export_network
from nounwise.training.networks import fit_in_passes

_LINE_STEP = 25
_PARTS = 4
_RATES = (2e-3, 2e-3, 2e-3, 1e-3, 5e-4, 1e-4)
_RARE = 5
_WORDNET_WEIGHT = 0.5


def fit_tagger(texts: Sequence[Text]) -> Arrays:
    """Fit to tagged texts. Each is described by a lexicon of others, as new text will be."""
    inputs, targets = [], []
    for part in range(_PARTS):
        others = [text for place, text in enumerate(texts) if place % _PARTS != part]
        lexicon = Lexicon(*_count_tags(others))
        for text in texts[part::_PARTS]:
            rows, sure_tags = lexicon.describe(text.words)
            positions = np.flatnonzero(sure_tags[text.ids] < 0)
            inputs.append(windows(rows, text.ids, positions))
            targets.append(own_tags(text)[positions])
    examples, tags = np.concatenate(inputs), np.concatenate(targets)
    classifier = MLPClassifier((96,), batch_size=512, random_state=0)
    network = fit_in_passes(classifier, examples, tags, _RATES)
    keys, counts = _count_tags(texts)
    return {
        "keys": pack_strings(keys),
        "counts": np.minimum(counts, 60_000).astype(np.float16),
        "classes": network.classes_,
        **export_network(network).to_arrays("network"),
    }


def _count_tags(texts: Sequence[Text]) -> tuple[list[str], Floats]:
    counts: defaultdict[str, Floats] = defaultdict(lambda: np.zeros(len(Tag), np.float32))
    counts[""][Tag.BOUNDARY] = 1
    for text in texts:
        tags = np.zeros(len(text.words), np.int64)
        tags[text.ids] = own_tags(text)
        for word, tag, count in zip(text.words, tags, np.bincount(text.ids), strict=True):
            counts[word.lower()][tag] += count
    for word, row in list(counts.items()):
        if row.sum() <= _RARE:
            for ending in endings(word):
                counts[ending] += row
    kept = {key: row for key, row in counts.items() if row.sum() > (_RARE if " " in key else 1)}
    for word, listed in _wordnet_forms():
        kept.setdefault(word, np.zeros(len(Tag), np.float32))[listed] += _WORDNET_WEIGHT
    keys = sorted(kept)
    return keys, np.array([kept[key] for key in keys])


def _wordnet_forms() -> Iterator[tuple[str, Tag]]:
    table = ontology()
    for noun in table.nouns:
        if " " not in noun:
            yield noun, Tag.SINGULAR
            yield plurals_of(noun)[0], Tag.PLURAL
    for verb in table.verbs:
        yield verb, Tag.INFINITIVE
        yield plurals_of(verb)[-1], Tag.SINGULAR_VERB
        yield verb.removesuffix("e") + "ing", Tag.GERUND
        yield verb.removesuffix("e") + "ed", Tag.PARTICIPLE
    yield from ((adjective, Tag.ADJECTIVE) for adjective in table.adjectives)
    yield from ((adverb, Tag.ADVERB) for adverb in table.adverbs)


def _tag_sample(pipelines: Pipelines, path: Path, first_line: int, step: int) -> Text:
    with xopen(path, encoding="utf-8") as file:
        lines = file.readlines()[first_line::step]
    return pipelines.annotate(tokenize("\n".join(lines), "en"), "en")


def main(paths: Sequence[Path]) -> None:
    """Fit on a sample of plain-text files, and print the agreement with spaCy on other lines."""
    pipelines = Pipelines()
    arrays = fit_tagger([_tag_sample(pipelines, path, 0, _LINE_STEP) for path in paths])
    save_arrays(TABLE, arrays)
    fitted = Tagger(arrays)
    held_out = [_tag_sample(pipelines, path, 1, 20 * _LINE_STEP) for path in paths]
    same = [(fitted.tag(text) == own_tags(text))[text.ids > 0] for text in held_out]
    print(f"Agreement with spaCy: {np.concatenate(same).mean():.3f}")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
