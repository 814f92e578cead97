"""Decide which lemma a form stands for, and how that lemma is counted."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np

from nounwise.models.countability.model import Model
from nounwise.models.countability.morphology import lemma_of, split_head
from nounwise.models.countability.ontology import ontology
from nounwise.models.countability.phrases import Marks
from nounwise.models.countability.proofs import prove_forms, prove_lemmas, prove_unmarked_plurals
from nounwise.models.countability.published.features import profile_of, sample_size
from nounwise.models.countability.published.model import PublishedModel
from nounwise.models.countability.uses import UseReader, Uses
from nounwise.models.errors import FileError
from nounwise.models.estimators import Floats


@dataclass(frozen=True)
class Judgements:
    """One row for each form that was asked about."""

    lemmas: list[str]
    probabilities: Floats
    """One column a class, in the order of `NounClass`."""
    mostly_mass: Floats
    lemma_sureness: Floats
    """The probability that an ordinary plural is no more than that, and 1 for other forms."""
    uses: Uses


class Judge(Protocol):
    needs_parse: bool

    def judge(
        self, forms: Sequence[str], reader: UseReader, *, text_alone: bool = False
    ) -> Judgements:
        """Judge lower-case forms. `text_alone` says that the only evidence is a snippet."""


def load_judge(folder: Path) -> Judge:
    try:
        if json.loads((folder / "about.json").read_bytes())["method"] == "published":
            return PublishedJudge(PublishedModel.load(folder))
        return OurJudge(Model.load(folder))
    except KeyError as error:
        raise FileError(folder, f"is no English model, as it lacks {error}; fit it again") from None


class OurJudge:
    needs_parse = False

    def __init__(self, model: Model) -> None:
        self._model = model

    def judge(
        self, forms: Sequence[str], reader: UseReader, *, text_alone: bool = False
    ) -> Judgements:
        kinds = self._kinds(forms, reader, text_alone)
        own_life = kinds[:, :2].sum(axis=1)
        lemmas = [
            form if chance > 0.5 else lemma_of(form)
            for form, chance in zip(forms, own_life.tolist(), strict=True)
        ]
        ordinary = np.array([lemma != form for lemma, form in zip(lemmas, forms, strict=True)])
        if ordinary.any():
            singulars = [lemmas[row] for row in np.flatnonzero(ordinary)]
            kinds[ordinary] = self._kinds(singulars, reader, text_alone)
        inflected = np.array([lemma_of(lemma) != lemma for lemma in lemmas])
        own_singular, plural, bipartite = kinds.T
        # A form that answers for itself is either a plural or a singular of its own.
        plural = np.where(inflected, plural / np.maximum(plural + own_singular, 1e-6), plural)

        uses = reader.families(lemmas)
        classes = self._model.judge_lemmas(lemmas, uses)
        if text_alone:
            prove_lemmas(classes, uses, _unfamiliar(lemmas))
        singular = np.where(plural > 0.5, 1 - plural, 1)
        probabilities = np.column_stack(
            [classes[:, :2] * singular[:, None], plural * (1 - bipartite), plural * bipartite]
        )
        sureness = np.where(inflected, np.minimum(own_life, 1), np.where(ordinary, 1 - own_life, 1))
        return Judgements(lemmas, probabilities, classes[:, 2], sureness, uses)

    def _kinds(self, forms: Sequence[str], reader: UseReader, text_alone: bool) -> Floats:
        own, singular = reader.forms(forms), reader.singulars(forms)
        kinds = self._model.judge_forms(forms, own, singular)
        uninflected = np.array([" " not in form and lemma_of(form) == form for form in forms])
        prove_unmarked_plurals(kinds, own, uninflected)
        if text_alone:
            prove_forms(kinds, own, singular, _unfamiliar(forms))
        return kinds


class PublishedJudge:
    """The talk's four classifiers. They know nothing of a form, only of its lemma."""

    needs_parse = True

    def __init__(self, model: PublishedModel) -> None:
        self._model = model

    def judge(
        self, forms: Sequence[str], reader: UseReader, *, text_alone: bool = False
    ) -> Judgements:
        shares = self._model.probabilities(
            [profile_of(reader, form) for form in forms], sample_size(reader)
        )
        plural = shares[:, 2:].sum(axis=1) > 0.5
        lemmas = [form if own else lemma_of(form) for form, own in zip(forms, plural, strict=True)]
        mostly_mass = (shares[:, 1] > shares[:, 0]).astype(float)
        return Judgements(lemmas, shares, mostly_mass, np.ones(len(forms)), reader.families(lemmas))


def _unfamiliar(words: Sequence[str]) -> Marks:
    """Mark the words whose head WordNet lacks, in either number."""
    nouns = ontology().nouns
    heads = (split_head(word)[1] for word in words)
    return np.array([head not in nouns and lemma_of(head) not in nouns for head in heads])
