import numpy as np
import pytest

from nounwise.models.countability.vectors import SIGNS, Vectors
from nounwise.training.countability.vector_tables import reduced_table

WORDS = ["shoe", "shoes", "rice", "sand", "glass", "glasses"]


@pytest.mark.parametrize("whitening", [0, 0.5])
def test_a_reduced_table_keeps_like_words_together(whitening):
    generator = np.random.default_rng(0)
    wide = generator.normal(size=(3, 50)).repeat(2, axis=0) + generator.normal(0, 0.05, (6, 50))
    rows = Vectors(reduced_table(WORDS, wide, 3, whitening=whitening)).describe(WORDS)[:, :-SIGNS]
    likeness = rows @ rows.T - 9 * np.eye(len(WORDS))
    assert likeness.argmax(axis=1).tolist() == [1, 0, 3, 2, 5, 4]


def test_a_word_without_a_vector_takes_its_singulars_or_its_heads():
    table = Vectors(reduced_table(WORDS, np.random.default_rng(0).normal(size=(6, 8)), 4))
    sand, sands, compound, unknown = table.describe(["sand", "sands", "beach sand", "glorp"])
    assert sand[:-SIGNS].any()
    assert sands[:-SIGNS].tolist() == sand[:-SIGNS].tolist()
    assert compound.tolist() == sand.tolist()
    assert not unknown.any()
