"""Answer for German nouns and pairs, from stored records, a snippet or both."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, cast

from nounwise.models.answers import (
    Case,
    Evidence,
    Frames,
    NounProfile,
    RelationalAnswer,
    RelationalVerdict,
    Source,
)
from nounwise.models.bundle import Bundle
from nounwise.models.counts import CORPUS, add_profiles
from nounwise.models.relational.evidence import Noun
from nounwise.models.relational.leanings import FRAMES
from nounwise.models.relational.measures import MEASURES, SMOOTHING, measures
from nounwise.models.relational.model import CONFIDENT, THRESHOLD, Model
from nounwise.models.relational.morphology import frugal_dictionary
from nounwise.models.relational.prepositions import CASES, PLACES, PREPOSITIONS, preposition_of
from nounwise.models.relational.published import corpus_frequencies
from nounwise.models.relational.records import Record, make_records
from nounwise.models.relational.snippets import count_snippet

if TYPE_CHECKING:
    from nounwise.models.pipelines import Pipelines

_TASK = "relational"
_LEAST_LISTED = 0.1


class _Found(NamedTuple):
    """A noun's records: the one that answers, and those of each source alone."""

    record: Record
    stored: Record | None
    snippet: Record | None
    examples: list[str]


class Predictor:
    """German needs no spaCy pipeline. Threads may share a predictor."""

    def __init__(self, bundle: Bundle, pipelines: "Pipelines") -> None:
        self._bundle = bundle
        self._store = bundle.open_store(_TASK)
        self._frequencies, self._tokens = corpus_frequencies(self._store.profile(CORPUS))

    def answers(
        self, queries: Sequence[tuple[str, str]], text: str, source: Source
    ) -> list[RelationalAnswer]:
        prepositions = [preposition_of(typed) for _, typed in queries]
        found = self._find({noun for noun, _ in queries}, text, source)
        return [
            self._answer(noun, preposition, found[noun], source)
            for (noun, _), preposition in zip(queries, prepositions, strict=True)
        ]

    def profile(self, noun: str, text: str = "", source: Source = "stored") -> NounProfile:
        """Rank the prepositions that the noun was seen with, or might well take."""
        found = self._find([noun], text, source)[noun]
        record = found.record
        listed = [
            self._answer(noun, preposition, found, source)
            for preposition, count, percent in zip(
                PREPOSITIONS, record.pairs, record.relational, strict=True
            )
            if count or percent >= 100 * _LEAST_LISTED or preposition in record.rulings
        ]
        listed.sort(key=lambda a: (-a["probability"], -record.pairs[PLACES[a["preposition"]]]))
        frames = {
            frame: float(record.rulings.get(frame, percent / 100))
            for frame, percent in zip(FRAMES, record.frames, strict=True)
        }
        evidence: Evidence = {
            "source": source,
            "stored": found.stored.total if found.stored else 0,
            "snippet": found.snippet.total if found.snippet else 0,
            "backoff": record.backoff,
        }
        if found.examples:
            evidence["examples"] = found.examples
        return {
            "noun": noun,
            "lemma": record.lemma,
            "prepositions": listed,
            "frames": cast(Frames, frames),
            "evidence": evidence,
            "bundle": self._bundle.name,
        }

    @cached_property
    def _model(self) -> Model:
        return Model.load(self._bundle.model_folder(_TASK))

    def _find(self, nouns: Iterable[str], text: str, source: Source) -> dict[str, _Found]:
        lemmas: dict[str, str] = {}
        stored: dict[str, Record] = {}
        for noun in nouns:
            record = self._read(noun)
            if record is None:
                lemmas[noun] = lemma = frugal_dictionary().noun_lemma(noun)
                record = self._read(lemma) if lemma != noun else None
            if record is not None:
                lemmas[noun], stored[record.lemma] = record.lemma, record
        found = self._weigh(list(dict.fromkeys(lemmas.values())), stored, text, source)
        return {noun: found[lemma] for noun, lemma in lemmas.items()}

    def _read(self, noun: str) -> Record | None:
        row = self._store.answer(noun.lower())
        if isinstance(row, str):
            row = self._store.answer(row)
        return Record._make(row) if row else None

    def _weigh(
        self, lemmas: Sequence[str], stored: Mapping[str, Record], text: str, source: Source
    ) -> dict[str, _Found]:
        """Run the model once, for each record that the bundle does not already hold."""
        seen = count_snippet(text, lemmas) if source != "stored" else {}
        wanted = {}
        for lemma in lemmas:
            if lemma in seen:
                wanted[lemma, "snippet"] = seen[lemma]
                if source == "combined":
                    wanted[lemma, source] = add_profiles(self._store.profile(lemma), seen[lemma])
            elif source == "snippet" or lemma not in stored:
                wanted[lemma, source] = {}
        fresh: dict[tuple[str, str], Record] = {}
        if wanted:
            needed = {lemma for lemma, _ in wanted}
            nouns = {lemma: Noun.analyse(lemma, frugal_dictionary()) for lemma in needed}
            records = make_records(
                [nouns[lemma] for lemma, _ in wanted],
                self._model,
                self._store,
                [*wanted.values()],
                [kind == "snippet" for _, kind in wanted],
            )
            fresh = dict(zip(wanted, records, strict=True))
        found = {}
        for lemma in lemmas:
            old = stored.get(lemma) if source != "snippet" else None
            snippet = fresh.get((lemma, "snippet"))
            record = fresh.get((lemma, source)) or stored[lemma]
            if old and old.rulings:
                record = record._replace(rulings=old.rulings)
            found[lemma] = _Found(record, old, snippet, self._store.examples(lemma) if old else [])
        return found

    def _answer(
        self, noun: str, preposition: str, found: _Found, source: Source
    ) -> RelationalAnswer:
        record, stored, snippet, examples = found
        place = PLACES[preposition]
        verdict = _verdict(record, place)
        values = measures(
            record.pairs[place],
            max(record.total, record.pairs[place]),
            self._frequencies[place],
            self._tokens,
            list(filter(None, record.pairs)),
            smoothing=SMOOTHING,
        )
        answer: RelationalAnswer = {
            "noun": noun,
            "lemma": record.lemma,
            "preposition": preposition,
            "relational": verdict["relational"],
            "probability": verdict["probability"],
            "confident": verdict["confident"],
            "case": CASES[preposition] or _two_way_case(record, preposition),
            "evidence": {
                "source": source,
                "stored": stored.pairs[place] if stored else 0,
                "snippet": snippet.pairs[place] if snippet else 0,
                "backoff": record.backoff,
                "measures": dict(
                    zip(MEASURES, [round(100 * v) / 100 for v in values], strict=True)
                ),
            },
            "override": bool(record.rulings)
            and (preposition in record.rulings or f"{preposition} accusative" in record.rulings),
            "bundle": self._bundle.name,
        }
        if examples:
            answer["evidence"]["examples"] = examples
        if source == "combined":
            answer["from_snippet"] = _verdict(snippet, place) if snippet and snippet.total else None
        return answer


def _verdict(record: Record, place: int) -> RelationalVerdict:
    ruling = record.rulings.get(PREPOSITIONS[place])
    if ruling is not None:
        return {"relational": ruling, "probability": float(ruling), "confident": True}
    percent = record.relational[place]
    guessed = record.backoff == "word_shape" and not record.total
    return {
        "relational": percent >= 100 * THRESHOLD,
        "probability": percent / 100,
        "confident": max(percent, 100 - percent) >= 100 * CONFIDENT and not guessed,
    }


def _two_way_case(record: Record, preposition: str) -> Case:
    accusative = record.rulings.get(
        f"{preposition} accusative", record.accusative[PLACES[preposition]]
    )
    return "accusative" if accusative else "dative"
