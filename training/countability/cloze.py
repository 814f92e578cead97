"""Make word vectors from what a masked language model expects before each noun."""

import re
import sys
from collections.abc import Sequence
from itertools import compress, groupby
from pathlib import Path

import numpy as np
import torch
from sklearn.preprocessing import StandardScaler
from transformers import AutoModel, AutoTokenizer

from nounwise.models.countability.ontology import ontology
from nounwise.models.countability.uses import OCCURRENCES, UseReader
from nounwise.models.countability.vectors import CLOZE
from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.counts import Counts
from nounwise.models.estimators import Arrays, Floats, save_arrays
from nounwise.training.countability.vector_tables import reduced_table
from nounwise.training.progress import progress_bar

_MODEL = "FacebookAI/roberta-large"
# The first gap takes a determiner, and the second a unit such as "pair" or "piece".
_FRAMES = ("It is about{gap} {noun}.", "A{gap} of {noun}.")
_SENTENCES_A_BATCH = 128
_DIMENSIONS = 160
_LEAST_OCCURRENCES = 10
_is_one_word = re.compile(r"[a-z]+(-[a-z]+)*").fullmatch


def build_table(counts: Counts) -> Arrays:
    """Cover WordNet's nouns and the corpus's. No label has a say in which."""
    forms = list(filter(_is_one_word, counts.words))
    frequent = UseReader(counts).forms(forms) @ OCCURRENCES >= _LEAST_OCCURRENCES
    nouns = sorted({*filter(_is_one_word, ontology().nouns), *compress(forms, frequent)})
    states = StandardScaler().fit_transform(_states_at_gaps(nouns))
    return reduced_table(nouns, states, _DIMENSIONS, whitening=0.5)


def _states_at_gaps(nouns: Sequence[str]) -> Floats:
    """Return a row for each noun: the model's last state at each frame's gap, side by side."""
    tokenizer = AutoTokenizer.from_pretrained(_MODEL)
    model = AutoModel.from_pretrained(_MODEL, dtype=torch.bfloat16, add_pooling_layer=False)
    texts = [
        frame.format(gap=tokenizer.mask_token, noun=noun) for noun in nouns for frame in _FRAMES
    ]
    sentences = tokenizer(texts)["input_ids"]
    states = np.zeros((len(sentences), model.config.hidden_size), np.float32)
    batches = _batches(list(map(len, sentences)))
    with torch.inference_mode(), progress_bar("reading", len(batches), " batches", batches) as bar:
        for rows in bar:
            ids = torch.tensor([sentences[row] for row in rows])
            last = model(input_ids=ids).last_hidden_state
            states[rows] = last[ids == tokenizer.mask_token_id].float().numpy()
    return states.reshape(len(nouns), -1)


def _batches(lengths: Sequence[int]) -> list[list[int]]:
    """Group sentences of one length, which need no padding."""
    order = sorted(range(len(lengths)), key=lengths.__getitem__)
    groups = [list(rows) for _, rows in groupby(order, lengths.__getitem__)]
    return [
        rows[start : start + _SENTENCES_A_BATCH]
        for rows in groups
        for start in range(0, len(rows), _SENTENCES_A_BATCH)
    ]


if __name__ == "__main__":
    save_arrays(CLOZE, build_table(CountedCorpus.read(Path(sys.argv[1])).counts))
