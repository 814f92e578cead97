"""Snippets through the Python interface, beside spaCy alone on the same text."""

import collections
import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from benchmarks.harness import Bench, Row, best_seconds
from benchmarks.serving import stored_words
from nounwise.models import Nounwise
from nounwise.models.pipeline_files import pipeline_folder
from nounwise.models.pipelines import PIPELINE_NAMES
from nounwise.models.text import Language
from nounwise.models.tokenizer import tokenize

_SNIPPETS = 100
_LONG_CHARACTERS = 100_000
_LANGUAGE_NAMES = {"en": "English", "de": "German"}

Question = tuple[str, ...]


def snippets(bench: Bench) -> Iterator[Row]:
    import spacy

    nounwise = Nounwise.load()
    nouns, pairs = stored_words(bench)
    tasks: list[tuple[Language, Callable[..., object], set[Question]]] = [
        ("en", nounwise.countability, {(noun,) for noun in nouns}),
        ("de", nounwise.relational, set(pairs)),
    ]
    for language, ask, questions in tasks:
        nlp = spacy.load(pipeline_folder(PIPELINE_NAMES[language]), exclude=["ner"])
        raw = bench.sample(language, 2 / bench.scale).read_text()

        uses = _uses(raw, language, questions)
        chosen = random.Random(0).sample([q for q in uses if len(uses[q]) >= 3], _SNIPPETS)
        short = [(question, " ".join(uses[question][:3])) for question in chosen]
        ours, theirs = _time_both(ask, nlp, short)
        yield Row(
            f"{_LANGUAGE_NAMES[language]} snippet of three sentences",
            f"{ours * 1000:.1f} ms",
            f"spaCy without NER: {theirs * 1000:.1f} ms",
            f"{ours / theirs:.2f}x its time",
            "at most 1.3x",
            ours <= 1.3 * theirs,
        )

        text = raw[len(raw) // 2 :][:_LONG_CHARACTERS]
        uses = _uses(text, language, questions)
        commonest = max(uses, key=lambda question: len(uses[question]))
        ours, theirs = _time_both(ask, nlp, [(commonest, text)])
        yield Row(
            f"100 kB of {_LANGUAGE_NAMES[language]}, for its commonest "
            f"{'noun' if language == 'en' else 'pair'} ({len(uses[commonest])} uses)",
            f"{ours * 1000:.0f} ms",
            f"spaCy without NER: {theirs * 1000:,.0f} ms",
            f"{theirs / ours:.0f}x",
            "10x",
            theirs >= 10 * ours,
        )


def _uses(raw: str, language: Language, questions: set[Question]) -> dict[Question, list[str]]:
    """Return the sentences in which each noun or pair stands."""
    width = len(next(iter(questions)))
    uses = collections.defaultdict(list)
    for words in tokenize(raw, language).sentences():
        for start in range(len(words)):
            if (question := tuple(words[start : start + width])) in questions:
                uses[question].append(" ".join(words))
    return uses


def _time_both(
    ask: Callable[..., object], nlp: Callable[[str], object], cases: Sequence[tuple[Question, str]]
) -> tuple[float, float]:
    ours = sum(best_seconds(partial(ask, *question, text=text)) for question, text in cases)
    theirs = sum(best_seconds(partial(nlp, text)) for _, text in cases)
    return ours / len(cases), theirs / len(cases)


BENCHMARKS = {"snippets": snippets}
