"""A toy language: nouns of one kind take "an" and a dass-clause, as their vectors show."""

import itertools
import zlib

import numpy as np
import pytest

from nounwise.models.relational import task
from nounwise.models.tokenizer import tokenize
from nounwise.training import folds
from nounwise.training.job import Job
from nounwise.training.relational import fitting, learners, vectors

STEMS = ["".join(parts) for parts in itertools.product("BDGKP", ("lo", "ra", "ri"), ("rf", "mpf"))]
RELATIONAL = [stem + "ung" for stem in STEMS]
PLAIN = [stem + "ock" for stem in STEMS]


def toy_vectors(words):
    noise = [np.random.default_rng(zlib.crc32(word.encode())).normal(size=6) for word in words]
    table = np.array(noise, np.float32).reshape(len(words), 6)
    table[:, 0] += [4 if word in RELATIONAL else -4 for word in words]
    return table * np.isin(words, RELATIONAL + PLAIN)[:, None]


@pytest.fixture(scope="package", autouse=True)
def quick_training():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(vectors, "load_vectors", lambda: toy_vectors)
        patch.setattr(learners, "_ROWS_A_ROUND", 512)
        patch.setattr(learners, "_MEMBERS", 1)
        patch.setattr(learners, "_TREES", 10)
        patch.setattr(folds, "FOLDS", 3)
        yield


@pytest.fixture(scope="package")
def job(tmp_path_factory):
    sentences, pairs, frames = [], [], []
    for number, noun in enumerate(RELATIONAL + PLAIN):
        takes = noun in RELATIONAL
        sentences += [f"Die {noun} an den Chef fehlt."] * (6 + number % 5 if takes else 1)
        sentences += [f"Die {noun}, dass es regnet, fehlt."] * (4 * takes)
        sentences += [f"Er sah die {noun} im Haus."] * (2 + number % 3)
        sentences += [f"Die {noun} fehlt."] * 8
        case = "accusative" * takes
        pairs += [f"{noun}\tan\t{takes:d}\t{case}", f"{noun}\tin\t0\t"]
        frames += [f"{noun}\t0\t{takes:d}\t0"]
    folder = tmp_path_factory.mktemp("labels")
    (folder / "de").mkdir()
    for name, lines in {
        "pairs": ["noun\tpreposition\trelational\tcase", *pairs],
        "frames": ["noun\tgenitive\tdass_clause\tzu_infinitive", *frames],
        "ding": ["noun\tpreposition", "Neuerung\tan", "Blorfung\tan"],
    }.items():
        (folder / "de" / f"{name}.tsv").write_text("\n".join(lines), encoding="utf-8")
    return Job(task.count(tokenize("\n".join(sentences), "de")), [folder])


@pytest.fixture(scope="package")
def model_folder(job, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fitted") / "relational" / "model"
    folder.mkdir(parents=True)
    fitting.fit(job, folder)
    return folder
