import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from nounwise.models.counts import Counts, RunningTotal, Tally, add_profiles

names = st.sampled_from(["", "a", "b", "Maß", "z"])
cues = st.dictionaries(names, st.integers(1, 2**40), min_size=1)
tables = st.dictionaries(names, st.dictionaries(names, cues, min_size=1))


@given(st.lists(tables, max_size=4))
def test_counts_add_up_as_their_profiles_do(parts):
    total = RunningTotal()
    for part in parts:
        total.add(Counts.from_profiles(part.items()))
    words = {word for part in parts for word in part}
    expected = {word: add_profiles(*(part.get(word, {}) for part in parts)) for word in words}
    assert dict(total.counts().profiles()) == expected
    assert total.counts() == Counts.from_profiles(expected.items())


def test_a_tally_counts_words_pairs_and_the_corpus():
    tally = Tally(["an", "Maß", "unseen"])
    tally.add("total", np.array([1, 1]))
    tally.add_one_of(["dative", "other"], np.array([0, -1]), np.array([1, 1]), np.array([0, 0]))
    tally.add_total("tokens", 9)
    tally.add_total("nothing", 0)
    assert dict(tally.counts().profiles()) == {
        "": {"": {"tokens": 9}},
        "Maß": {"": {"total": 2}, "an": {"dative": 1}},
    }


def test_a_total_of_many_rows_keeps_every_one():
    first = {f"w{n}": {"": {"a": n + 1}} for n in range(20_000)}
    second = {f"w{n}": {"": {"a": 1}, "of": {"b": 2}} for n in range(10_000, 30_000)}
    parts = [Counts.from_profiles(part.items()) for part in (first, second)]
    assert Counts.total(parts) == Counts.from_profiles([*first.items(), *second.items()])
