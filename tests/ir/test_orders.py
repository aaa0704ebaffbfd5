"""The indexes that spare an edit from searching a long list."""

from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from llparse.ir.core.sequences import Chain
from llparse.ir.edit.positions import Positions

LETTERS = st.lists(st.sampled_from("abc"), max_size=4)
PLACES = st.integers(0, 8)


@given(LETTERS, st.lists(st.tuples(PLACES, PLACES, LETTERS)))
def test_positions_follow_a_list(members, splices):
    positions = Positions(members)
    for start, length, new in splices:
        start = min(start, len(members))
        is_kept = positions.splice(start, members[start : start + length], new)
        members[start : start + length] = new
        positions = positions if is_kept else Positions(members)
        for letter in "abc":
            assert positions.of(letter) == [at for at, e in enumerate(members) if e == letter]


def test_ranks_keep_the_order_when_a_gap_is_used_up():
    chain = Chain(["first", "last"])
    for number in range(600):
        chain._insert(number, ["last", None, chain[0]][number % 3 * (number > 400)])
        assert all(chain._rank(a) < chain._rank(b) for a, b in pairwise(chain))
