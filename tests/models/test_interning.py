from hypothesis import example, given
from hypothesis import strategies as st

from nounwise.models.interning import split_and_intern

lines = st.tuples(st.sampled_from([0, 7, 8, 15, 95, 200]), st.text("aä\t", max_size=3)).map(
    lambda parts: "x" * parts[0] + parts[1]
)


@given(st.lists(lines, min_size=1), st.sampled_from([[], ["y" * 60_000]]))
@example([f"word{n % 30_011}\tNN" for n in range(70_000)], [])
def test_the_distinct_lines_give_the_text_back(some, padding):
    expected = some + padding
    distinct, places = split_and_intern("\n".join(expected).encode(), b"\n")
    assert [distinct[place] for place in places] == expected
    assert distinct == list(dict.fromkeys(expected))
