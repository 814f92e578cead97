"""Answer for English nouns, from stored records, a snippet or both.

The model's modules are imported only when needed, so that a stored lookup starts quickly.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from nounwise.models.answers import CountabilityAnswer, Source
from nounwise.models.bundle import Bundle
from nounwise.models.countability.records import Record, form_of

if TYPE_CHECKING:
    from nounwise.models.countability.judge import Judge
    from nounwise.models.counts import Statistics
    from nounwise.models.pipelines import Pipelines

_TASK = "countability"


class Predictor:
    """Threads may share a predictor."""

    def __init__(self, bundle: Bundle, pipelines: "Pipelines") -> None:
        self._bundle = bundle
        self._pipelines = pipelines
        self.store = bundle.open_store(_TASK)

    def answers(self, nouns: Sequence[str], text: str, source: Source) -> list[CountabilityAnswer]:
        forms = [form_of(noun) for noun in nouns]
        distinct = list(dict.fromkeys(forms))
        stored = self._stored(distinct) if source != "snippet" else {}
        if source == "stored":
            return [
                self._answer(noun, stored[form], source, stored[form], None)
                for noun, form in zip(nouns, forms, strict=True)
            ]
        from nounwise.models.countability.snippets import count_snippet

        counts = count_snippet(text, distinct, self._pipelines, parse=self._judge.needs_parse)
        in_text = self._weigh(distinct, counts, text_alone=True)
        seen = [form for form in stored if in_text[form].occurrences and not stored[form].override]
        in_both = [form for form in seen if stored[form].backoff != "word_shape"]
        records = in_text | stored | {form: in_text[form] for form in seen}
        records |= self._weigh(in_both, self.store, counts)
        return [
            self._answer(noun, records[form], source, stored.get(form), in_text[form])
            for noun, form in zip(nouns, forms, strict=True)
        ]

    @cached_property
    def _judge(self) -> "Judge":
        from nounwise.models.countability.judge import load_judge

        return load_judge(self._bundle.model_folder(_TASK))

    def _stored(self, forms: Sequence[str]) -> dict[str, Record]:
        records = {form: record for form in forms if (record := self._read(form))}
        if len(records) < len(forms):
            fresh = self._weigh([form for form in forms if form not in records], self.store)
            # The lemma's own record holds any ruling on it.
            records |= {form: self._read(new.lemma) or new for form, new in fresh.items()}
        return records

    def _read(self, form: str) -> Record | None:
        row = self.store.answer(form)
        if isinstance(row, str):
            row = self.store.answer(row)
        return Record._make(row) if row else None

    def _weigh(
        self, forms: Sequence[str], *statistics: "Statistics", text_alone: bool = False
    ) -> dict[str, Record]:
        from nounwise.models.countability.weighing import weigh

        return weigh(forms, self._judge, *statistics, text_alone=text_alone)

    def _answer(
        self,
        noun: str,
        record: Record,
        source: Source,
        stored: Record | None,
        in_text: Record | None,
    ) -> CountabilityAnswer:
        verdict = record.verdict
        answer: CountabilityAnswer = {
            "noun": noun,
            "lemma": record.lemma,
            "classes": verdict["classes"],
            "confident": verdict["confident"],
            "probabilities": verdict["probabilities"],
            "preference": verdict["preference"],
            "default_number": "plural" if verdict["preference"] == "plural_only" else "singular",
            "plural": record.plural,
            "classifier": record.classifier,
            "evidence": {
                "source": source,
                "stored": stored.occurrences if stored else 0,
                "snippet": in_text.occurrences if in_text else 0,
                "backoff": record.backoff,
                "cues": record.cues,
            },
            "override": record.override,
            "bundle": self._bundle.name,
        }
        if stored and (examples := self.store.examples(record.lemma)):
            answer["evidence"]["examples"] = examples
        if source == "combined":
            answer["from_snippet"] = in_text.verdict if in_text and in_text.occurrences else None
        return answer
