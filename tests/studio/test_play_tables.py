"""The games that a studio keeps, and their seats, without a browser."""

import asyncio
import shutil
import subprocess
import sys

import pytest
from nicegui import background_tasks

from generator.engine.saved_game import save_game
from generator.packs.finding import locate
from generator.source.problems import InputError
from generator.studio import store as limits
from generator.studio.play.tables import NewSeat, Tables
from generator.studio.workspace import Workspace
from generator.widgets.controls.pictures import picture_url
from generator.widgets.score_sheet import Player
from tests.support.examples import ROOT
from tests.support.nights import Designer

ANN = NewSeat(Player(id=0, name="Ann", colour="red"), is_here=True)
BOB = NewSeat(Player(id=1, name="Bob", colour="blue"))


@pytest.fixture
def dealing(tmp_path, monkeypatch):
    """Start to deal to Ann, whose browser is "ann", and to Bob. No bot moves."""
    monkeypatch.setattr(background_tasks, "create", lambda work: work.close())
    workspace = Workspace(locate("barrakesh"), tmp_path, tmp_path, shared=True)
    return lambda tables: tables.deal(workspace, "ann", [ANN, BOB], {})


@pytest.fixture
def tables(tmp_path):
    return Tables(tmp_path / "play", is_shared=True)


@pytest.fixture
def holders(tables, dealing):
    return asyncio.run(tables.open(asyncio.run(dealing(tables))))


def test_the_address_of_a_card_cannot_be_worked_out_by_another_copy_of_the_program():
    script = (
        "from generator.widgets.controls.pictures import picture_url; print(picture_url(b'<svg/>'))"
    )
    other = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert picture_url(b"<svg/>") == picture_url(b"<svg/>") != other.strip()


@pytest.mark.long
def test_a_deal_that_is_cut_short_by_a_stop_leaves_no_damaged_game(tables, dealing, monkeypatch):
    monkeypatch.setattr("generator.studio.play.tables.in_thread", lambda work: asyncio.Future())

    async def stop_in_the_middle():
        deal = asyncio.create_task(dealing(tables))
        await asyncio.sleep(0)
        assert list(tables.store.folder.iterdir())
        deal.cancel()
        await deal

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(stop_in_the_middle())
    assert tables.listed() == {}


def test_a_seat_that_is_freed_after_a_bot_had_it_is_listed_as_free(holders):
    assert holders.table.stored.free_seats == 1
    for act, browser, free in (
        (holders.sit, "bob", 0),
        (holders.give_to_bot, "ann", 0),
        (holders.free, "ann", 1),
        (holders.give_to_bot, "ann", 0),
    ):
        act(browser, 1)
        assert holders.table.stored.free_seats == free


def test_another_browser_can_take_up_a_game_only_in_a_studio_that_is_not_shared(holders):
    with pytest.raises(InputError, match="only Ann"):
        holders.free("other", 0)
    folder = holders.table.file.path.parent
    own = asyncio.run(Tables(folder.parent, is_shared=False).open(folder.name))
    own.free("other", 0)
    own.sit("other", 0)
    assert own.held_by("other") == [0]


def test_goals_chosen_early_give_the_game_that_choosing_in_order_gives(holders):
    table, in_order = holders.table, holders.table.game.copy()
    early = [*table.game_for(1).view(1).choices()][-1]
    with pytest.raises(InputError, match="Bob must keep at least one"):
        table.decide(1, early._replace(goals=()))
    table.decide(1, early)
    assert (table.game.steps, table.is_asked(0), table.is_asked(1)) == (0, True, False)
    assert table.game_for(0).view(0).goal_counts == [3, 3]
    table.decide(0, first := table.game.hint(0))
    for choice in (first, early):
        in_order.decide(choice.player, choice)
    assert table.stored.game == save_game(in_order)
    assert not table.has_chosen_early(1)


def test_a_game_whose_folder_is_deleted_goes_on_and_is_known_not_to_be_kept(tables, holders):
    shutil.rmtree(holders.table.file.path.parent)
    holders.table.decide(0, holders.table.game.hint(0))
    assert (holders.table.game.steps, holders.table.is_kept, tables.listed()) == (1, False, {})


def test_a_game_is_listed_only_once_it_is_dealt_and_then_counts_to_the_limit(
    tables, dealing, monkeypatch
):
    async def watch():
        deal = asyncio.create_task(dealing(tables))
        await asyncio.sleep(0)
        assert tables.listed() == {}
        return await deal

    name = asyncio.run(watch())
    assert list(tables.listed()) == [name]
    monkeypatch.setattr(limits, "MOST_GAMES", 1)
    with pytest.raises(InputError, match="remove one first"):
        asyncio.run(dealing(tables))


@pytest.mark.long
def test_a_record_names_the_edition_that_was_dealt_even_if_it_was_only_just_kept(
    tables, monkeypatch, tmp_path
):
    monkeypatch.setattr(background_tasks, "create", lambda work: work.close())
    mine = Designer(tmp_path, "colonists")
    workspace = Workspace(mine.path, tmp_path, mine.studio, shared=True)

    def record():
        name = asyncio.run(tables.deal(workspace, "ann", [ANN, BOB], {}))
        return asyncio.run(tables.open(name)).table.record()

    assert "edition" not in record()
    mine.keep("May")
    assert "\npack: mine\nedition: May\nfingerprint: " in record()
