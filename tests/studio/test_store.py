"""No kept game is lost to a damaged file or a second studio, in Play or in Score."""

import asyncio
import os

import pytest
from nicegui import background_tasks

from generator.source.problems import NOWHERE, InputError
from generator.studio import store
from generator.studio.play.tables import NewSeat, Tables
from generator.studio.roster import Rename
from generator.studio.score.games import KeptGames
from generator.studio.workspace import Workspace
from generator.widgets.sheet_history import Author
from tests.support.examples import TRIAL_MAP
from tests.support.tables import SheetGame

DAMAGES = {
    "torn": lambda data: data[:-20],
    "later format": lambda data: data.replace(b'{"format":', b'{"format":9', 1),
}


class ScoreStudio:
    """A studio's Score, with the changes to each of its games counted."""

    def __init__(self, folder):
        self._sheet_game = SheetGame(TRIAL_MAP)
        self._games = KeptGames(folder / "games", self._sheet_game.screen)
        self.store = self._games.store

    def start(self):
        return self._games.start(self._sheet_game.sheet).file

    def change(self, file):
        game = self._games.find(file.id)
        game.act(Rename(0, os.urandom(4).hex()), Author(tab="a", name=""))

    def changes(self, file):
        return len(self._games.find(file.id).history)


class PlayStudio:
    """The same of Play. Each count opens the game, as a page would."""

    def __init__(self, folder):
        self._folder, self.tables = folder, Tables(folder / "play", is_shared=False)
        self.store = self.tables.store
        self.store.look()

    def start(self):
        workspace = Workspace(TRIAL_MAP, self._folder, self._folder, shared=True)
        seats = [NewSeat(player, is_here=True) for player in SheetGame(TRIAL_MAP).sheet.players]
        return self.store.find(asyncio.run(self.tables.deal(workspace, "ann", seats, {})))

    def open(self, file):
        self.store.look()
        return asyncio.run(self.tables.open(file.id)).table

    def change(self, file):
        make_a_move(self.open(file))

    def changes(self, file):
        return self.open(file).game.steps


def make_a_move(table):
    seat = table.game.decision.seat
    table.decide(seat, table.game.hint(seat))


@pytest.fixture(autouse=True)
def no_bots(monkeypatch):
    monkeypatch.setattr(background_tasks, "create", lambda work: work.close())


@pytest.fixture(params=[ScoreStudio, PlayStudio])
def new_studio(request, tmp_path):
    return lambda: request.param(tmp_path)


def changes_after_a_restart(new_studio):
    studio = new_studio()
    return sorted(studio.changes(file) for file in studio.store.files)


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_file_that_cannot_be_read_is_left_alone_and_tried_again(new_studio, damage):
    first = new_studio()
    first.change(file := first.start())
    sound = file.path.read_bytes()
    file.path.write_bytes(damaged := DAMAGES[damage](sound))
    studio = new_studio()
    assert (studio.store.files, studio.store.unreadable) == ([], [file.id])
    assert file.path.read_bytes() == damaged

    file.path.write_bytes(sound)
    studio.store.look()
    assert (studio.store.unreadable, studio.changes(file)) == ([], 1)


@pytest.mark.parametrize("damage", DAMAGES)
def test_an_open_game_whose_file_is_damaged_goes_on_beside_that_file(new_studio, damage):
    studio = new_studio()
    studio.change(file := studio.start())
    old_id, old_path = file.id, file.path
    old_path.write_bytes(damaged := DAMAGES[damage](old_path.read_bytes()))
    studio.change(file)
    assert (old_path.read_bytes(), new_studio().store.unreadable) == (damaged, [old_id])
    assert changes_after_a_restart(new_studio) == [2]


def test_a_game_that_was_only_listed_is_not_copied_when_its_file_is_torn_for_a_moment(new_studio):
    first = new_studio()
    file, second = first.start(), new_studio()
    first.change(file)
    sound = file.path.read_bytes()
    for data in (sound[:-20], sound):
        file.path.write_bytes(data)
        second.store.look()
    assert changes_after_a_restart(new_studio) == [1]


def test_two_studios_take_turns_at_one_game(new_studio):
    first = new_studio()
    file, second = first.start(), new_studio()
    for studio in (first, second, first, second):
        studio.change(file)
    assert changes_after_a_restart(new_studio) == [4]


def test_changes_that_the_disk_refused_and_those_of_another_studio_both_survive(
    new_studio, monkeypatch
):
    def refuse(_files):
        raise InputError(NOWHERE.error("test.full", "the disk is full"))

    first = new_studio()
    file, second = first.start(), new_studio()
    with monkeypatch.context() as patch:
        patch.setattr(store, "save", refuse)
        first.change(file)
    assert not file.is_written
    second.change(file)
    first.change(file)
    assert file.is_written
    assert changes_after_a_restart(new_studio) == [1, 2]


def test_only_a_game_that_is_listed_can_be_removed(new_studio):
    studio = new_studio()
    file = studio.start()
    for name in ("..", "", f"../{studio.store.folder.name}/{file.id}"):
        studio.store.remove(name)
    assert file.path.exists()
    studio.store.remove(file.id)
    assert list(studio.store.folder.iterdir()) == []


def test_a_move_made_without_seeing_another_studios_is_dropped_and_its_table_closed(tmp_path):
    first = PlayStudio(tmp_path)
    file, second = first.start(), PlayStudio(tmp_path)
    behind = first.open(file)
    second.change(file)
    second.change(file)
    make_a_move(behind)
    assert behind.is_closed
    assert changes_after_a_restart(lambda: PlayStudio(tmp_path)) == [2]
    assert first.changes(file) == 2
