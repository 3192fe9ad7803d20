"""Kept games: their players, their history and their files."""

import json

import pytest

from generator.games.barrakesh.screens.score_entries import Hold
from generator.source.problems import InputError
from generator.studio.roster import AddPlayer, Recolour, RemovePlayer, Rename
from generator.studio.score import games as limits
from generator.studio.score.game_files import open_file
from generator.studio.score.games import ClearTable, KeptGames
from generator.studio.score.room import PACK_CHANGED, Scoring
from generator.widgets.sheet_history import Author
from tests.support.examples import EXAMPLES, TRIAL_MAP, load
from tests.support.tables import SheetGame

ANN, BOB = Author(tab="a", name="Ann"), Author(tab="b", name="Bob")
COUNTS = range(2, 5)


@pytest.fixture(scope="module")
def table():
    return SheetGame(TRIAL_MAP)


@pytest.fixture
def reopen(table, tmp_path):
    return lambda: KeptGames(tmp_path / "games", table.screen)


@pytest.fixture
def game(table, reopen):
    return reopen().start(table.sheet)


@pytest.fixture
def hold(table):
    return lambda index, *who: Hold(table.screen.keys, table.content.routes[index], *who)


def seats(game):
    return [(player.name, player.colour) for player in game.sheet.players]


def owners(game):
    return [entry.owner for entry in game.sheet.entries.values()]


def test_colours_stay_through_any_renaming_and_only_a_default_name_follows_one(table, game):
    game.act(Rename(0, "Green"), ANN)
    game.act(AddPlayer(table.screen, game.unused_id), ANN)
    assert seats(game) == [("Green", "red"), ("Blue", "blue"), ("Green 2", "green")]
    game.act(Recolour(table.screen, 0, "white"), ANN)
    game.act(Recolour(table.screen, 1, "red"), BOB)
    assert seats(game)[:2] == [("Green", "white"), ("Red", "red")]


def test_before_a_game_a_colour_that_is_taken_is_swapped(table, game):
    game.act(Recolour(table.screen, 0, "blue", may_swap=True), ANN)
    assert seats(game) == [("Blue", "blue"), ("Red", "red")]
    game.act(Rename(1, "Bob"), BOB)
    game.act(Recolour(table.screen, 1, "blue", may_swap=True), BOB)
    assert seats(game) == [("Red", "red"), ("Bob", "blue")]


def test_what_the_table_cannot_take_is_refused_and_changes_nothing(table, game):
    screen = table.screen
    refused = {
        "someone else is called": Rename(0, " BLUE "),
        "from 1 to 60": Rename(0, "x" * 61),
        "control character": Rename(0, "a\x07b"),
        "has left the table": Rename(7, "Zed"),
        "Blue is playing blue": Recolour(screen, 0, "blue"),
        "needs 2 players": RemovePlayer(screen, 0),
    }
    for words, action in refused.items():
        with pytest.raises(InputError, match=words):
            game.act(action, ANN)
    assert (game.sheet, game.history) == (table.sheet, ())
    for _ in range(2):
        game.act(AddPlayer(screen, game.unused_id), ANN)
    with pytest.raises(InputError, match="full"):
        game.act(AddPlayer(screen, game.unused_id), ANN)


def test_each_undoes_their_own_change_and_leaves_the_later_ones(game, hold):
    game.act(hold(0, 0), ANN)
    game.act(hold(1, 1), BOB)
    assert [game.next_to_undo(tab).serial for tab in "abc"] == [1, 2, 2]
    for _ in range(2):
        game.set_undone(1, True, COUNTS)
        assert owners(game) == [1]
    game.set_undone(1, False, COUNTS)
    assert sorted(owners(game)) == [0, 1]


def test_a_change_is_not_undone_over_a_later_one_to_the_same_thing(game, hold):
    game.act(hold(0, 0), ANN)
    game.act(hold(0, 1, 0), BOB)
    with pytest.raises(InputError, match="later change"):
        game.set_undone(1, True, COUNTS)
    assert owners(game) == [1]


def test_a_removed_player_comes_back_in_turn_with_all_they_had(table, game, hold):
    for action in (AddPlayer(table.screen, 2), hold(0, 0), RemovePlayer(table.screen, 0)):
        game.act(action, ANN)
    game.act(Rename(1, "Bob"), BOB)
    assert owners(game) == []
    with pytest.raises(InputError, match="later change"):
        game.set_undone(1, True, COUNTS)  # It would leave one player.
    game.act(Recolour(table.screen, 1, "red"), BOB)
    with pytest.raises(InputError, match="later change"):
        game.set_undone(3, True, COUNTS)  # It would give two the same colour.
    game.set_undone(5, True, COUNTS)
    game.set_undone(3, True, COUNTS)
    assert seats(game) == [("Red", "red"), ("Bob", "blue"), ("Green", "green")]
    assert owners(game) == [0]


def test_a_new_player_never_takes_the_place_of_one_who_might_come_back(table, game):
    game.act(AddPlayer(table.screen, game.unused_id), ANN)
    game.act(RemovePlayer(table.screen, 2), ANN)
    assert game.unused_id == 3


def test_a_game_and_its_history_outlast_the_studio(game, hold, reopen):
    game.act(hold(0, 0), ANN)
    game.act(ClearTable(), BOB)
    game.rename("Friday")
    (again,) = reopen().all()
    assert (again.title, owners(again)) == ("Friday", [])
    again.set_undone(2, True, COUNTS)
    assert owners(again) == [0]


def test_two_studios_on_one_game_keep_each_other_s_changes(game, hold, reopen):
    (other,) = reopen().all()
    game.act(hold(0, 0), ANN)
    other.act(hold(1, 1), BOB)
    game.act(hold(2, 0), ANN)
    assert owners(reopen().all()[0]) == [0, 1, 0]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-20],
        lambda text: "",
        lambda text: text.replace('"format":1', '"format":2'),
        lambda text: text.replace('"owner":0', '"owner":9'),
        lambda text: text.replace('"taken_from"', '"taken"'),
        lambda text: text.replace('"Blue"', '"red"'),
        lambda text: text.replace('"Blue"', '""'),
    ],
)
def test_a_damaged_game_is_reported_and_left_as_it_is(game, hold, reopen, damage):
    game.act(hold(0, 0), ANN)
    game.file.path.write_text(damaged := damage(game.file.path.read_text()))
    games = reopen()
    assert games.all() == []
    assert (games.damaged, game.file.path.read_text()) == ([game.file.path], damaged)


def test_a_game_goes_on_while_the_disk_refuses_it_and_is_kept_when_it_can_be(
    table, reopen, hold, tmp_path, caplog
):
    (tmp_path / "games").write_text("in the way")
    game = reopen().start(table.sheet)
    game.act(hold(0, 0), ANN)
    assert (game.file.is_written, owners(game), len(caplog.records)) == (False, [0], 1)
    (tmp_path / "games").unlink()
    game.act(hold(1, 1), BOB)
    assert game.file.is_written
    assert owners(reopen().all()[0]) == [0, 1]


def test_a_removed_game_takes_no_change_until_it_is_restored(table, reopen, hold):
    games = reopen()
    games.remove(game := games.start(table.sheet))
    with pytest.raises(InputError, match="removed"):
        game.act(hold(0, 0), ANN)
    assert reopen().all() == []
    games.restore(game)
    assert [each.id for each in reopen().all()] == [game.id]


def test_games_entries_and_changes_are_limited(table, reopen, hold, monkeypatch):
    games = reopen()
    game, *_ = [games.start(table.sheet) for _ in range(20)]
    with pytest.raises(InputError, match="up to 20 games"):
        games.start(table.sheet)
    monkeypatch.setattr(limits, "MOST_CHANGES", 2)
    monkeypatch.setattr(limits, "MOST_ENTRIES", 3)
    for index in range(3):
        game.act(hold(index, 0), ANN)
    with pytest.raises(InputError, match="up to 3 things"):
        game.act(hold(3, 0), ANN)
    with pytest.raises(InputError, match="only the last 2"):
        game.set_undone(1, True, COUNTS)
    assert len(json.loads(game.file.path.read_text())["history"]) == 2


def test_a_game_has_no_winner_by_a_pack_that_has_changed_until_that_is_accepted(write, reopen):
    def scoring_by(games, **rules):
        table = SheetGame(write(load(TRIAL_MAP) | {"rules": rules}))
        return table, Scoring(table.pack, table.screen, games)

    table, scoring = scoring_by(reopen())
    game = scoring.games.start(table.open(EXAMPLES / "barrakesh" / "position.yaml"))
    empty, saved = scoring.games.start(table.sheet), scoring.position_file(game)
    assert scoring.scoreboard(game).is_over

    table, scoring = scoring_by(reopen(), circumnavigation_bonus=20)
    game, empty = scoring.games.find(game.id), scoring.games.find(empty.id)
    game.act(Rename(0, "Ann"), ANN), game.act(Rename(0, "Red"), ANN)
    assert (scoring.scoreboard(game).is_over, scoring.scoreboard(game).notes) == (
        False,
        (PACK_CHANGED,),
    )
    assert PACK_CHANGED not in scoring.scoreboard(empty).notes
    assert scoring.position_file(game) == saved
    assert "another version" in open_file(saved, table.pack, table.screen).doubts[0]

    game.score_by()
    assert (scoring.scoreboard(game).is_over, scoring.scoreboard(game).notes) == (True, ())
    assert open_file(scoring.position_file(game), table.pack, table.screen).doubts == []
