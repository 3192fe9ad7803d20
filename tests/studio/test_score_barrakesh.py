"""A Barrakesh Express sheet: what can be entered, and what is said of it."""

import pytest
import yaml

from generator.games.barrakesh.rules.pyramids import Pyramids
from generator.games.barrakesh.screens.score_entries import Hold, Release, StateLeft
from generator.games.barrakesh.screens.score_picture import glowing_routes
from generator.source.problems import InputError
from generator.studio.ranking import headline
from generator.studio.roster import Rename
from generator.studio.score.games import Forget
from tests.support.examples import ring
from tests.support.tables import SheetGame

DOUBLE = ("Ash", "Birch", 13, "diamonds")


@pytest.fixture
def table_for(tmp_path):
    def make(pack):
        (file := tmp_path / "pack.yaml").write_text(yaml.safe_dump(pack))
        return SheetGame(file)

    return make


def hold(table, player, *things):
    return table.act(*(Hold(table.screen.keys, thing, player) for thing in things))


def test_a_thing_that_is_taken_and_given_up_goes_back_to_who_had_it(table_for):
    table = table_for(ring())
    keys = table.screen.keys
    for thing in (table.content.routes[0], table.content.goals[0]):
        hold(table, 0, thing)
        assert Hold(keys, thing, 0).apply(table.sheet) is None
        assert Release(keys, thing, 1).apply(table.sheet) is None
        with pytest.raises(InputError, match="Red has just entered"):
            hold(table, 1, thing)
        words = table.act(Hold(keys, thing, 1, taken_from=0), Release(keys, thing, 1))
        assert words.endswith("back to Red")
    assert table.totals == [3 + 3, 0]


def test_the_half_of_a_double_that_is_tapped_is_the_half_that_is_held(table_for):
    table = table_for(ring(DOUBLE))
    first, second = table.content.routes[0], table.content.routes[4]
    hold(table, 0, second)
    assert [list(own.routes) for own in table.scoreboard.position] == [[second], []]
    hold(table, 1, first)
    assert [list(own.routes) for own in table.scoreboard.position] == [[second], [first]]
    assert table.faults == {}


def test_a_barred_double_is_marked_and_names_no_winner(table_for):
    table = table_for(ring(DOUBLE, rules={"both_doubles": False}))
    routes, goals, keys = table.content.routes, table.content.goals, table.screen.keys
    hold(table, 0, routes[0], routes[1], goals[0])
    assert not table.scoreboard.is_over
    hold(table, 1, goals[1])
    assert table.scoreboard.is_over
    hold(table, 0, routes[4])
    words = "Red holds both squares of Ash – Birch, which this map forbids"
    assert table.faults == {words: (keys.key_of[routes[0]], keys.key_of[routes[4]])}
    assert not table.scoreboard.is_over


def test_the_longest_route_is_scored_and_glows(table_for):
    table = table_for(ring(rules={"longest_route_bonus": 10}))
    routes = table.content.routes
    hold(table, 0, routes[0])
    hold(table, 1, *routes[2:])
    terms = [score.terms[-1] for score in table.scoreboard.scores]
    assert [(term.label, term.points) for term in terms] == [("Longest route", n) for n in (0, 10)]
    assert set(glowing_routes(table.scoreboard.position, [], table.content)) == set(routes[2:])


def test_a_loop_glows_until_a_goal_is_lit(table_for):
    table = table_for(ring())
    routes, goal = table.content.routes, table.content.goals[0]
    hold(table, 0, goal, *routes[:3])
    assert glowing_routes(table.scoreboard.position, [], table.content) == []
    hold(table, 0, routes[3])
    assert set(glowing_routes(table.scoreboard.position, [], table.content)) == set(routes)
    assert glowing_routes(table.scoreboard.position, [goal], table.content) == [routes[0]]
    pictures = [
        table.screen.scene(table.scoreboard, lit).layers
        for lit in ((), [table.screen.keys.key_of[goal]])
    ]
    assert [a == b for a, b in zip(*pictures, strict=True)] == [True, False, True]


def test_the_pyramids_left_can_be_said_and_are_forgotten_with_the_next_square(table_for):
    table = table_for(ring(rules={"exact_cover": False}))
    hold(table, 0, table.content.routes[0])
    (words,) = table.faults
    assert words.endswith("26 to 27 pips left; say which are left, under Squares")
    assert headline(table.scoreboard) == "Red leads, with 3 to 4 points"
    table.act(StateLeft(0, Pyramids(5, 3, 5)))
    assert (table.totals, table.faults) == ([4, 0], {})
    hold(table, 0, table.content.routes[2])
    assert table.totals == [6, 0]


def test_a_sheet_outlasts_edits_to_its_map_and_says_what_no_longer_fits(table_for):
    before = table_for(pack := ring())
    hold(before, 0, *before.content.routes[:2])
    before.act(Rename(0, "Ann"))
    pack["routes"][0]["cost"] = 12
    pack["routes"].reverse()
    after = table_for(pack)
    after.sheet = before.sheet
    (note,) = (note for note in after.scoreboard.notes if note.strays)
    assert note.words == "Ann is scored without Ash – Birch (13♦), which the map no longer has"
    assert after.totals == [5, 0]
    after.act(Forget(note.strays))
    assert (after.totals, after.faults) == ([5, 0], {})
