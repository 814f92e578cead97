"""Count a caller's text, reading only the sentences that hold a noun that was asked about."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from nounwise.models.countability.cues import count_cues
from nounwise.models.countability.morphology import lemma_of, plurals_of
from nounwise.models.countability.ontology import ontology
from nounwise.models.countability.phrases import COMMON_NOUN
from nounwise.models.countability.published.extraction import count_clusters
from nounwise.models.countability.tagger import noun_tag, tagger, tags_of
from nounwise.models.countability.tags import Tag, Tags, any_of
from nounwise.models.countability.uses import places_of
from nounwise.models.counts import Counts
from nounwise.models.text import Ids, Text
from nounwise.models.tokenizer import tokenize

if TYPE_CHECKING:
    from nounwise.models.pipelines import Pipelines

# A few sentences deserve the better tagger. In more, its advantage averages out, as in a corpus.
_MOST_TOKENS_FOR_SPACY = 1000
_STRAY_TAGS = 5
_OPENING = (Tag.DETERMINER, Tag.POSSESSIVE)
_GOES_ON = any_of(
    Tag.SINGULAR, Tag.PLURAL, Tag.NAME, Tag.ADJECTIVE, Tag.DETERMINER, Tag.POSSESSIVE, Tag.PRONOUN
)


def count_snippet(
    raw: str, forms: Iterable[str], pipelines: "Pipelines", *, parse: bool = False
) -> Counts:
    wanted = {word for form in forms for word in _words_of(form)}
    text = tokenize(raw, "en")
    text = text.select(text.sentence_numbers(_positions(text, wanted)))
    if parse or 0 < text.token_count <= _MOST_TOKENS_FOR_SPACY:
        text = pipelines.annotate(text, "en", parse=parse)
    else:
        text = Text.from_sentences(text.sentences())
    tags = tags_of(text)
    _insist_on_nouns(text, tags, _positions(text, wanted))
    counts = count_cues(text, tags)
    return Counts.total([counts, count_clusters(text)]) if parse else counts


def _words_of(form: str) -> set[str]:
    lemmas = {form, lemma_of(form)}
    forms = lemmas.union(*map(plurals_of, lemmas))
    return {word for each in forms for word, _ in places_of(each)}


def _positions(text: Text, wanted: set[str]) -> Ids:
    return np.flatnonzero(np.array([word.lower() in wanted for word in text.words])[text.ids])


def _insist_on_nouns(text: Text, tags: Tags, positions: Ids) -> None:
    """The caller says that the word is a noun. Believe it, unless it is plainly something else."""
    lexicon = tagger().lexicon
    for position in positions.tolist():
        word = text.words[text.ids[position]].lower()
        before, tag, after = tags[position - 1 : position + 2].tolist()
        if tag == Tag.NAME and (Tag.NAME in (before, after) or lexicon.is_name(word)):
            continue
        counts = lexicon.tag_counts(word).astype(float)
        as_noun = counts[COMMON_NOUN].sum()
        otherwise = counts.sum() - as_noun - counts[Tag.NAME]
        nothing_else = otherwise <= max(_STRAY_TAGS, as_noun / 10) and _is_no_other_word(word)
        # In "each heading in the manual" there is no other head for the determiner.
        only_head = before in _OPENING and not _GOES_ON[after] and tag == Tag.GERUND
        if (nothing_else or (only_head and as_noun)) and not (COMMON_NOUN[tag] and as_noun):
            tags[position] = noun_tag(word)


def _is_no_other_word(word: str) -> bool:
    table = ontology()
    return not any(word in words for words in (table.verbs, table.adjectives, table.adverbs))
