"""The German labels, by lemma."""

from dataclasses import dataclass

import numpy as np

from nounwise.models.errors import NounwiseError
from nounwise.models.estimators import Floats
from nounwise.models.lexicons.entry import Entry
from nounwise.models.lexicons.reading import read_lexicon
from nounwise.models.relational.evidence import Noun
from nounwise.models.relational.leanings import FRAMES
from nounwise.models.relational.morphology import fast_dictionary
from nounwise.models.relational.prepositions import PLACES, TWO_WAY, find_preposition
from nounwise.models.text import Ids
from nounwise.training.job import Job
from nounwise.training.scores import Truths

_USERS = "the given lexicon"


@dataclass(frozen=True)
class Labels:
    """Pairs and frames refer to `nouns` by place."""

    nouns: list[Noun]
    pair_nouns: Ids
    prepositions: Ids
    relational: Truths
    accusative: Truths
    dative: Truths
    rare: Truths
    frames: Floats
    """One row a noun, and NaN where it has no label."""
    sources: list[str]

    @classmethod
    def of(cls, entries: list[Entry], sources: list[str]) -> "Labels":
        """Of two entries for one pair, such as two spellings, the later one holds."""
        dictionary = fast_dictionary()
        lemmas = [dictionary.noun_lemma(entry.noun) for entry in entries]
        places = {lemma: place for place, lemma in enumerate(sorted(set(lemmas)))}
        frames = np.full((len(places), len(FRAMES)), np.nan)
        pairs: dict[tuple[int, int], Entry] = {}
        for lemma, entry in zip(lemmas, entries, strict=True):
            for column, frame in enumerate(FRAMES):
                if frame in entry.labels:
                    frames[places[lemma], column] = entry.labels[frame]
            if "relational" in entry.labels and (word := find_preposition(entry.preposition)):
                pairs[places[lemma], PLACES[word]] = entry
        pair_nouns, prepositions = np.array(list(pairs), np.int64).reshape(-1, 2).T

        def marked(column: str, value: str) -> Truths:
            cells = (entry.details.get(column, "").lower() for entry in pairs.values())
            return np.array([value in cell for cell in cells], bool)

        two_way = prepositions < len(TWO_WAY)
        return cls(
            [Noun.analyse(lemma, dictionary) for lemma in places],
            pair_nouns,
            prepositions,
            np.array([entry.labels["relational"] for entry in pairs.values()], bool),
            marked("case", "accusative") & two_way,
            marked("case", "dative") & two_way,
            marked("band", "rare"),
            frames,
            sources,
        )


def training_labels(job: Job) -> Labels:
    """Read the labelled pairs and frames, and then the user's own lexicon."""
    paths = [*job.label_files("de/pairs.tsv"), *job.label_files("de/frames.tsv")]
    entries = [entry for path in paths for entry in read_lexicon(path, language="de")]
    sources = [f"de/{path.name}" for path in paths] + [_USERS] * bool(job.lexicon)
    labels = Labels.of([*entries, *job.lexicon], sources)
    if labels.relational.all() or not labels.relational.any():
        raise NounwiseError("the labels need both relational pairs and others; add de/pairs.tsv")
    return labels


def dictionary_pairs(job: Job) -> Labels | None:
    """Read the Ding dictionary's pairs, if given. They check recall and are never trained on."""
    for path in job.label_files("de/ding.tsv"):
        return Labels.of(read_lexicon(path, language="de"), [f"de/{path.name}"])
    return None
