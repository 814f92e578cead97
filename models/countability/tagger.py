"""A part-of-speech tagger that works on whole arrays, distilled from spaCy's.

A lexicon gives each word's likely tags, and a small network chooses among them from five words.
"""

from functools import cache
from pathlib import Path

import numpy as np

from nounwise.models.countability.morphology import lemma_of
from nounwise.models.countability.tags import Tag, Tags, own_tags
from nounwise.models.estimators import Arrays, Floats, Network, load_arrays, unpack_strings
from nounwise.models.text import BOUNDARY, Ids, Text

TABLE = Path(__file__).parent / "tables" / "tagger.npz"

_REACH = 2
_WORDS_A_BLOCK = 2048
_SURE_SHARE = 0.995
_SURE_COUNT = 20
_NAME_COUNT = 3
_LANDMARKS = {
    word: place
    for place, words in enumerate(
        [
            "a an another each every",
            "the",
            "these those many several few two three",
            "to",
            "of",
            "that",
            "be is are was were been being am",
            "have has had having 've",
            "do does did",
            "he she it",
            "i we you they",
            ",",
            ". ! ? ; :",
            "( [",
            "very so too as how more most",
        ]
    )
    for word in words.split()
}
_LANDMARK_ROWS = np.eye(max(_LANDMARKS.values()) + 2, dtype=np.float32)[:, :-1]


def endings(word: str) -> tuple[str, str, str]:
    """Return the keys under which the lexicon describes unknown words, narrowest first."""
    shape = "0" if word[:1].isdigit() else "-" if "-" in word else "a" if word.isalpha() else "?"
    return f"{shape} {word[-3:]}", f"{shape} {word[-1:]}", f"{shape} "


class Lexicon:
    """How often each lower-case word, and each of `endings`, had each tag."""

    def __init__(self, keys: list[str], counts: Floats) -> None:
        self._places = {key: place for place, key in enumerate(keys)}
        # Unknown keys get the place -1, which is a row of zeros.
        self._counts = np.vstack([counts, np.zeros(len(Tag), counts.dtype)])

    def tag_counts(self, word: str) -> Floats:
        return np.asarray(self._counts[self._places.get(word, -1)])

    def is_name(self, word: str) -> bool:
        counts = self.tag_counts(word)
        return bool(counts[Tag.NAME] >= _NAME_COUNT + counts[Tag.SINGULAR] + counts[Tag.PLURAL])

    def describe(self, words: list[str]) -> tuple[Floats, Tags]:
        """Return a row of features for each word, and its tag, or -1 where context must decide."""
        lowered = [word.lower() for word in words]
        find = self._places.get
        counts = self._counts[[find(word, -1) for word in lowered]].astype(np.float32)
        seen = counts.sum(axis=1, keepdims=True)
        rare = np.flatnonzero(seen[:, 0] < _SURE_COUNT)
        by_ending = self._counts[
            [
                find(narrow) or find(wide) or find(widest, -1)
                for narrow, wide, widest in (endings(lowered[place]) for place in rare.tolist())
            ]
        ].astype(np.float32)
        counts[rare] += by_ending / np.maximum(by_ending.sum(axis=1, keepdims=True), 1) / 2
        shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1e-6)
        capital = np.array([word[:1].isupper() for word in words])
        landmarks = _LANDMARK_ROWS[[_LANDMARKS.get(word, -1) for word in lowered]]
        rows = np.hstack([np.sqrt(shares), 1 / (1 + seen), capital[:, None], landmarks])
        rows[BOUNDARY] = np.arange(rows.shape[1]) == Tag.BOUNDARY
        likeliest = shares.argmax(axis=1)
        sure = (shares.max(axis=1) >= _SURE_SHARE) & (seen[:, 0] >= _SURE_COUNT)
        sure &= capital == (likeliest == Tag.NAME)
        tags = np.where(sure, likeliest, -1)
        tags[BOUNDARY] = Tag.BOUNDARY
        return rows, tags


def windows(rows: Floats, ids: Ids, positions: Ids) -> Floats:
    """Join the rows of the words around each position, within its sentence."""
    around = ids.take(positions[:, None] + np.arange(-_REACH, _REACH + 1), mode="clip")
    around[:, 0] *= around[:, 1] != BOUNDARY
    around[:, -1] *= around[:, -2] != BOUNDARY
    return rows.take(around, axis=0).reshape(len(positions), -1)


class Tagger:
    def __init__(self, arrays: Arrays) -> None:
        self.lexicon = Lexicon(unpack_strings(arrays["keys"]), arrays["counts"])
        self._network = Network.from_arrays(arrays, "network")
        self._classes = arrays["classes"]

    def tag(self, text: Text) -> Tags:
        rows, sure_tags = self.lexicon.describe(text.words)
        tags = sure_tags[text.ids]
        open_positions = np.flatnonzero(tags < 0)
        for start in range(0, len(open_positions), _WORDS_A_BLOCK):
            positions = open_positions[start : start + _WORDS_A_BLOCK]
            logits = self._network.logits(windows(rows, text.ids, positions))
            tags[positions] = self._classes[logits.argmax(axis=1)]
        return tags


@cache
def tagger() -> Tagger:
    return Tagger(load_arrays(TABLE))


def tags_of(text: Text) -> Tags:
    """Return each position's tag: the text's own if it has them, or else the tagger's.

    Taggers take an unfamiliar noun that opens a sentence for a name, and that is put right.
    """
    tags = tagger().tag(text) if text.tags is None else own_tags(text)
    firsts = text.boundaries[:-1] + 1
    firsts = firsts[tags[firsts] == Tag.NAME]
    for position in firsts[tags[firsts + 1] != Tag.NAME].tolist():
        word = text.words[text.ids[position]]
        if word[1:].islower() and not tagger().lexicon.is_name(word.lower()):
            tags[position] = noun_tag(word.lower())
    return tags


def noun_tag(word: str) -> Tag:
    """Return the number of a noun that was tagged as something else."""
    counts = tagger().lexicon.tag_counts(word)
    singular, plural = counts[Tag.SINGULAR], counts[Tag.PLURAL]
    is_plural = plural > singular if plural != singular else lemma_of(word) != word
    return Tag.PLURAL if is_plural else Tag.SINGULAR
