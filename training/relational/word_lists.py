"""Make the two lists of nouns that German morphology needs beside simplemma's table.

`python -m nounwise.training.relational.word_lists TEXT...` rewrites them from plain German text.
Lemmas depend on them, so a change to either is a change of `CUE_VERSION`.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from xopen import xopen

from nounwise.models.relational.morphology import HEADS, SINGULARS, modern_spelling
from nounwise.models.relational.words import is_function_word

# After these a noun is singular, and has no ending for its case.
_SINGULAR_ARTICLES = frozenset({"eine", "zur", "das", "ein", "ins"})
_ARTICLES = _SINGULAR_ARTICLES | {"der", "die", "den", "dem", "einer", "einem", "einen", "im"}
_NOUN = re.compile(r" ([a-zäöüß]+) ([A-ZÄÖÜ][a-zäöüß]+)\b(?![-‐]| [A-ZÄÖÜ])")
_FEWEST_SINGULARS = 3
_SINGULAR_SHARE = 0.12
_FEWEST_ARTICLES = 6
_ARTICLE_SHARE = 0.035
_SHORT_WORD = 4
_FEWEST_ARTICLES_IF_SHORT = 40


def find_lists(texts: Iterable[str], lemmas: Mapping[str, str]) -> tuple[list[str], list[str]]:
    """Return the singulars that `lemmas` takes for inflected forms, and the common nouns."""
    bigrams: Counter[tuple[str, str]] = Counter()
    for text in texts:
        bigrams.update(_NOUN.findall(text))
    totals: Counter[str] = Counter()
    singular: Counter[str] = Counter()
    determined: Counter[str] = Counter()
    for (before, word), count in bigrams.items():
        if word in lemmas and not is_function_word(word):
            totals[word] += count
            singular[word] += count * (before in _SINGULAR_ARTICLES)
            determined[word] += count * (before in _ARTICLES)

    def is_own_lemma(word: str) -> bool:
        lemma = lemmas[word]
        # Old spellings, and nouns that decline as adjectives do, belong with the table's lemma.
        if modern_spelling(word) in (modern_spelling(lemma), lemma + "r") or lemma == word + "r":
            return False
        enough = min(_SINGULAR_SHARE * totals[word], 2 * singular[lemma])
        return singular[word] >= max(_FEWEST_SINGULARS, enough)

    singulars = set(filter(is_own_lemma, totals))
    articles: Counter[str] = Counter()
    occurrences: Counter[str] = Counter()
    for word, count in totals.items():
        noun = modern_spelling(word if word in singulars else lemmas[word])
        articles[noun] += determined[word]
        occurrences[noun] += count
    # A short word ends many others by accident.
    heads = [
        noun
        for noun, count in articles.items()
        if noun[0].isupper()
        and count >= _ARTICLE_SHARE * occurrences[noun]
        and count >= (_FEWEST_ARTICLES_IF_SHORT if len(noun) <= _SHORT_WORD else _FEWEST_ARTICLES)
    ]
    return sorted(singulars), sorted(heads)


def _read(path: str) -> str:
    with xopen(Path(path), encoding="utf-8") as file:
        return file.read()


if __name__ == "__main__":
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    lists = find_lists(map(_read, sys.argv[1:]), DefaultDictionaryFactory().get_dictionary("de"))
    for table, words in zip((SINGULARS, HEADS), lists, strict=True):
        table.write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
