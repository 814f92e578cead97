"""Weigh the evidence on forms, and make their records."""

from collections.abc import Sequence

from nounwise.models.answers import Backoff
from nounwise.models.countability.explanations import classifier_of, plural_of, telling_cues
from nounwise.models.countability.judge import Judge
from nounwise.models.countability.records import Record
from nounwise.models.countability.uses import COMPOUND_OCCURRENCES, OCCURRENCES, UseReader, Uses
from nounwise.models.countability.verdicts import verdicts_of
from nounwise.models.counts import Statistics

_ENOUGH_FOR_A_COMPOUND = 10
# Bounds the memory that a large batch takes.
_FORMS_A_BLOCK = 2000


def weigh(
    forms: Sequence[str], judge: Judge, *statistics: Statistics, text_alone: bool = False
) -> dict[str, Record]:
    """Return each form's record, from the sum of the statistics."""
    records = {}
    for start in range(0, len(forms), _FORMS_A_BLOCK):
        block = forms[start : start + _FORMS_A_BLOCK]
        reader = UseReader(*statistics)
        judged = judge.judge(block, reader, text_alone=text_alone)
        rows = zip(block, judged.lemmas, verdicts_of(judged), judged.uses, strict=True)
        for form, lemma, verdict, uses in rows:
            records[form] = Record(
                lemma,
                verdict,
                plural_of(lemma, verdict["classes"], reader),
                classifier_of(lemma, verdict["classes"], reader),
                occurrences(lemma, uses),
                _backoff(lemma, uses),
                telling_cues(lemma, uses),
            )
    return records


def occurrences(noun: str, uses: Uses) -> int:
    return int(uses @ (COMPOUND_OCCURRENCES if " " in noun else OCCURRENCES))


def _backoff(lemma: str, uses: Uses) -> Backoff | None:
    if not uses @ OCCURRENCES:
        return "word_shape"
    return "head" if " " in lemma and occurrences(lemma, uses) < _ENOUGH_FOR_A_COMPOUND else None
