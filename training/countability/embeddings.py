"""Make word vectors from language models' input embeddings."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors import safe_open
from sklearn.preprocessing import normalize

from nounwise.models.countability.morphology import lemma_of
from nounwise.models.countability.ontology import ontology
from nounwise.models.countability.phrases import COMMON_NOUN
from nounwise.models.countability.tagger import tagger
from nounwise.models.countability.vectors import EMBEDDINGS
from nounwise.models.estimators import Arrays, Floats, save_arrays
from nounwise.training.countability.vector_tables import reduced_table

_DIMENSIONS = 384
_LEAST_NOUN_TAGS = 3
_WORD_START = "Ġ"


def build_table(folders: Sequence[Path]) -> Arrays:
    """Join the models' vectors side by side, with zeros where one lacks a word, and reduce them."""
    models = [_read_nouns(folder) for folder in folders]
    words = sorted({word for model in models for word in model})
    blocks = []
    for model in models:
        zeros = np.zeros_like(next(iter(model.values())))
        blocks.append(np.array([model.get(word, zeros) for word in words]))
    return reduced_table(words, np.hstack(blocks), _DIMENSIONS)


def _read_nouns(folder: Path) -> dict[str, Floats]:
    tokens = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
    # RoBERTa marks the tokens that start a word, and BERT those that do not.
    mark = _WORD_START if _WORD_START + "the" in tokens else ""
    places = {
        word: place
        for token, place in tokens.items()
        if token.startswith(mark) and _may_be_noun(word := token.removeprefix(mark))
    }
    with safe_open(folder / "model.safetensors", "np") as tensors:
        names = tensors.keys()
        rows = tensors.get_tensor(next(name for name in names if "word_embeddings" in name))
    rows = rows[list(places.values())]
    return dict(zip(places, normalize(rows - rows.mean(axis=0)), strict=True))


def _may_be_noun(word: str) -> bool:
    if not (word.isalpha() and word.islower()):
        return False
    tagged = tagger().lexicon.tag_counts(word)[COMMON_NOUN].astype(float).sum()
    return bool(lemma_of(word) in ontology().nouns or tagged >= _LEAST_NOUN_TAGS)


if __name__ == "__main__":
    save_arrays(EMBEDDINGS, build_table([Path(argument) for argument in sys.argv[1:]]))
