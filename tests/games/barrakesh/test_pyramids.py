"""The shortcuts for stashes, against trying every stack."""

from hypothesis import given
from hypothesis import strategies as st

from generator.games.barrakesh.pyramids import (
    Pyramids,
    coverable,
    covers,
    full_stash,
    possible_leftovers,
    stacking,
    stacks,
)
from generator.games.barrakesh.schema import Rules


@given(st.builds(Pyramids, *[st.integers(0, 5)] * 3), st.booleans())
def test_what_a_stash_can_cover(stash, exact):
    sizes = [pips for pips in range(1, 40) if stacks(pips, stash, exact)]
    assert coverable(stash, exact) == sum(1 << pips for pips in sizes)


@given(st.lists(st.integers(1, 6), max_size=5), st.sampled_from(["true", "false"]))
def test_every_leftover_is_found_and_has_a_stacking_that_leaves_it(squares, exact_cover):
    rules = Rules(trios="3", exact_cover=exact_cover)
    stash, exact = full_stash(rules), rules.exact_cover
    expected = {stash}
    for pips in squares:
        expected = {left.without(s) for left in expected for s in stacks(pips, left, exact)}
    assert sorted(possible_leftovers(squares, rules)) == sorted(expected)
    for left in expected:
        chosen = stacking(squares, stash.without(left), exact)
        assert all(covers(stack, pips, exact) for stack, pips in zip(chosen, squares, strict=True))
        assert tuple(map(sum, zip(left, *chosen, strict=True))) == stash
