"""English countability, as counting and bundling see it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from nounwise.models.countability import pruning
from nounwise.models.countability.cues import count_cues, is_word
from nounwise.models.countability.judge import load_judge
from nounwise.models.countability.morphology import lemma_of
from nounwise.models.countability.overrides import overrule
from nounwise.models.countability.phrases import COMMON_NOUN
from nounwise.models.countability.records import form_of
from nounwise.models.countability.tagger import tags_of
from nounwise.models.countability.tags import Tag
from nounwise.models.countability.uses import UseReader
from nounwise.models.countability.weighing import weigh
from nounwise.models.counts import Counts
from nounwise.models.lexicons.entry import Entry
from nounwise.models.text import Ids, Text

CUE_VERSION = 1


def count(text: Text) -> Counts:
    return count_cues(text, tags_of(text))


def nouns(text: Text) -> tuple[Ids, list[str]]:
    tags = tags_of(text)
    counted = np.array([is_word(word) is not None for word in text.words])[text.ids]
    positions = np.flatnonzero(COMMON_NOUN[tags] & counted)
    uses = (2 * text.ids[positions] + (tags[positions] == Tag.PLURAL)).tolist()
    lemmas = {}
    for use in set(uses):
        form = text.words[use // 2].lower()
        lemmas[use] = lemma_of(form) if use % 2 else form
    return positions, [lemmas[use] for use in uses]


prune = pruning.prune


def answers(
    counts: Counts, model_folder: Path, overrides: Sequence[Entry]
) -> Iterator[tuple[str, Any]]:
    """Yield each lemma's record, and the lemma under each of its ordinary plurals."""
    rulings = {form_of(entry.noun): entry for entry in overrides}
    forms = sorted({*pruning.forms_to_answer(counts), *rulings})
    records = weigh(forms, load_judge(model_folder), counts)
    for form, entry in rulings.items():
        records[form] = overrule(records[form], form, entry, UseReader(counts))
    for form, record in records.items():
        known = records.get(record.lemma)
        is_alias = record.lemma != form and known is not None and known.lemma == record.lemma
        yield form, record.lemma if is_alias else list(record)
