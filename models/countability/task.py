"""English countability, as counting and bundling see it."""

import numpy as np

from nounwise.models.countability.cues import count_cues, is_word
from nounwise.models.countability.morphology import lemma_of
from nounwise.models.countability.phrases import COMMON_NOUN
from nounwise.models.countability.tagger import tags_of
from nounwise.models.countability.tags import Tag
from nounwise.models.counts import Counts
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
