"""Count the cues of a few nouns in a caller's text, reading only the sentences that have them."""

from collections.abc import Sequence

import numpy as np

from nounwise.models.counts import Profile
from nounwise.models.relational import cues
from nounwise.models.relational.morphology import frugal_dictionary
from nounwise.models.text import Text
from nounwise.models.tokenizer import tokenize

_TYPES_WORTH_A_SEARCH = 200
# The first consonants of a noun survive inflection, and every spelling that we undo.
_CONSONANTS = str.maketrans("cz", "kk", "aeiouyäöühsß")
_FIRST_CONSONANTS = 2


def count_snippet(raw: str, lemmas: Sequence[str]) -> dict[str, Profile]:
    """Return the counts of those of the lemmas that the text has."""
    text = tokenize(raw, "de")
    if len(text.words) > _TYPES_WORTH_A_SEARCH:
        text = _sentences_with(text, lemmas)
    counts = cues.count(text, frugal_dictionary())
    wanted = {lemma.lower(): lemma for lemma in lemmas}
    return {
        wanted[word.lower()]: profile
        for word in counts.words
        if word[:1].isupper() and word.lower() in wanted and (profile := counts.profile(word))
    }


def _sentences_with(text: Text, lemmas: Sequence[str]) -> Text:
    starts = tuple({_consonants(lemma)[:_FIRST_CONSONANTS] for lemma in lemmas})
    wanted = {lemma.lower() for lemma in lemmas}
    lemma_of = frugal_dictionary().noun_lemma
    is_wanted = np.array(
        [_consonants(w).startswith(starts) and lemma_of(w).lower() in wanted for w in text.words]
    )
    ids = text.select(text.sentence_numbers(np.flatnonzero(is_wanted[text.ids]))).ids
    used, ids = np.unique(ids, return_inverse=True)
    return Text([text.words[i] for i in used.tolist()], ids)


def _consonants(word: str) -> str:
    return word.lower().translate(_CONSONANTS)
