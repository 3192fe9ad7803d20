"""Three people enter, take and undo at random, with browsers and without."""

from collections import Counter
from contextlib import suppress
from io import BytesIO
from random import Random

import pytest
from playwright.sync_api import expect

import generator
from generator.games.barrakesh.rules.pyramids import full_stash, possible_leftovers
from generator.games.barrakesh.screens.score_entries import Hold, Release, StateLeft, stated_left
from generator.games.colonists.screens.score_entries import (
    KIT_KEY,
    ChangeKit,
    ChangePiece,
    KitChoices,
    LayTile,
    Piece,
    PlacePiece,
    pieces_on,
    spot_of,
)
from generator.source.problems import InputError
from generator.studio import store
from generator.studio.roster import AddPlayer, Recolour, RemovePlayer, Rename
from generator.studio.score import games
from generator.studio.score.game_files import position_file
from generator.studio.score.games import ClearTable, KeptGames
from generator.widgets.score_sheet import ScoreSheet
from generator.widgets.sheet_history import Author
from tests.support.examples import ring
from tests.support.studios import SHARED, button, download
from tests.support.tables import SheetGame, answered, expect_scores, press, square

SPOTS = [(0, 0), (1, 0), (2, 0)]
_HAS_PLACES = """places =>
    String([...document.querySelectorAll(".hotspot")].map(each => each.title)) === String(places)"""


class OnAMap:
    def __init__(self, write):
        self.pack = write(ring(rules={"exact_cover": False}), "maps/ring.yaml")

    def action(self, table, sheet, me, chance):
        keys, thing = table.screen.keys, chance.choice(table.content.routes + table.content.goals)
        holder = keys.holder(sheet, thing)
        if chance.random() < 0.2:
            return StateLeft(me.id, chance.choice([None, *self._leftovers(table, sheet, me)]))
        if holder == me:
            return Release(keys, thing, me.id)
        return Hold(keys, thing, me.id, holder and holder.id)

    def entering(self, table, sheet):
        """Give the actions that enter a sheet afresh."""
        keys = table.screen.keys
        yield from (
            Hold(keys, keys.thing_at[key], entry.owner)
            for key, entry in sheet.entries.items()
            if key in keys.thing_at
        )
        for player in sheet.players:
            if (left := stated_left(sheet, player)) in self._leftovers(table, sheet, player):
                yield StateLeft(player.id, left)

    def _leftovers(self, table, sheet, player):
        pips = sorted(route.pips for route in table.screen.keys.routes(sheet, player))
        return possible_leftovers(pips, full_stash(table.content.rules.trios), False)

    def tap(self, page, chance):
        name = chance.choice(["Ash – Birch", "Birch – Cedar", "Cedar – Dogwood", "Dogwood – Ash"])
        if chance.random() < 0.3:
            push(page, "Goals", f"Hold the goal {name}")
        else:
            square(page, name).dispatch_event("click")


class OnTiles:
    def __init__(self, _write):
        self.pack = "colonists"

    def action(self, table, sheet, me, chance):
        at, kind = chance.choice(SPOTS), chance.choice(["tower", "dome", "pawn"])
        piece = Piece(kind=kind, at=at, colour="red" if kind == "tower" else "")
        actions = [
            LayTile(at, chance.choice([None, 1, 2])),
            PlacePiece(me.id, piece),
            ChangeKit(KitChoices(target=chance.randint(1, 3)), "The target changed"),
        ]
        if pieces := pieces_on(sheet):
            placed = chance.choice(pieces)
            actions.append(ChangePiece(placed, placed.piece.kind == kind == "tower"))
        return chance.choice(actions)

    def entering(self, table, sheet):
        """Give the actions that enter a sheet afresh."""
        yield from (LayTile(spot_of(k), e.value) for k, e in sheet.entries.items() if spot_of(k))
        yield from (PlacePiece(each.owner, each.piece) for each in pieces_on(sheet))
        if KIT_KEY in sheet.entries:
            yield ChangeKit(KitChoices.model_validate(sheet.entries[KIT_KEY].value), "")

    def tap(self, page, chance):
        tools = ["Red tower", "Blue tower", "Red tower", "Dome", "Pawn", "Upgrade", "Take off"]
        if chance.random() < 0.35:
            push(page, "Tiles", chance.choice(["1", "2", "3", "Take away"]))
        else:
            push(page, "Pieces", chance.choice(tools))
        place = f'.hotspot[data-key="tile:{chance.choice(SPOTS)[0]},0"]'
        page.locator(place).dispatch_event("click")


@pytest.fixture(params=[OnAMap, OnTiles])
def way(request, write):
    return request.param(write)


def table_action(screen, game, me, chance):
    return chance.choice(
        [
            AddPlayer(screen, game.unused_id),
            RemovePlayer(screen, me.id),
            Rename(me.id, chance.choice(["Ann", "Bob", "Red"])),
            Recolour(screen, me.id, chance.choice(list(screen.colours)[:5])),
            ClearTable(),
        ]
    )


def expect_could_be_entered(way, table, sheet):
    assert len(sheet.players) in table.screen.player_counts
    for trait in ("name", "colour"):
        assert len({getattr(each, trait) for each in sheet.players}) == len(sheet.players)
    afresh = ScoreSheet(players=sheet.players)
    for action in way.entering(table, sheet):
        afresh = action.apply(afresh).sheet
    assert len(afresh.entries) == len(sheet.entries)
    assert table.screen.written(afresh) == table.screen.written(sheet)


def test_undo_and_redo_reach_only_sheets_that_could_have_been_entered(way, tmp_path, monkeypatch):
    monkeypatch.setattr(games, "MOST_CHANGES", 12)
    monkeypatch.setattr(store, "save", lambda _files: None)
    table, chance, tally = SheetGame(way.pack), Random(28), Counter()
    screen, counts = table.screen, table.screen.player_counts
    game = KeptGames(tmp_path / "games", screen).start(table.sheet)
    for step in range(1000):
        me, tab, roll = chance.choice(game.sheet.players), chance.choice("abc"), chance.random()
        with suppress(InputError):
            if roll < 0.1:
                game.act(table_action(screen, game, me, chance), Author(tab=tab, name=me.name))
            elif roll < 0.7 or not game.history:
                game.act(way.action(table, game.sheet, me, chance), Author(tab=tab, name=me.name))
            elif roll < 0.85:
                change = chance.choice(game.history)
                game.set_undone(change.serial, not change.is_undone, counts)
            elif change := game.next_to_undo(tab):
                own = [each for each in game.history if each.author.tab == tab]
                assert [each for each in own if not each.is_undone][-1:] in ([], [change])
                game.set_undone(change.serial, True, counts)
        for change in game.history if step % 4 == 0 else ():
            try:
                reached = game.sheet_if_flipped(change, counts)
            except InputError as error:
                tally["named" if "under Changes" in str(error) else "unnamed"] += 1
            else:
                tally["reached"] += 1
                expect_could_be_entered(way, table, reached)
        if step % 100 == 99:
            verdict = generator.score(BytesIO(position_file(game.sheet, screen, {})), table.pack)
            totals = [score.total for score in screen.scoreboard(game.sheet).scores]
            assert [each.score for each in verdict.players] == totals
    assert min(tally["reached"], tally["named"]) > 300
    assert tally["unnamed"] < tally["named"] / 10


def push(page, *names):
    """Press buttons without a person's pauses."""
    for name in names:
        button(page, name).dispatch_event("click")
        answered(page)


@pytest.mark.browser
def test_three_browsers_end_as_a_fresh_load_and_the_referee_do(way, serve, visit, tmp_path):
    url, chance = serve(way.pack, *SHARED).url, Random(28)
    pages = [visit(url, phone=n > 0) for n in range(3)]
    press(pages[0], "Add a player")
    for page, name in zip(pages, ("Red", "Blue", "Green"), strict=True):
        press(page, f"That's me: {name}")
        expect(page.locator(".hotspot").first).to_be_attached()
    for step in range(45):
        page, roll = chance.choice(pages), chance.random()
        if roll < 0.7 or step < 6:
            way.tap(page, chance)
        elif roll < 0.9:
            page.locator(".masthead .brief").first.dispatch_event("click")
        else:
            push(page, "Changes")
            rows = page.locator(".list-dialog .line .button")
            rows.nth(int(chance.random() * rows.count())).dispatch_event("click")
            push(page, "Close")
            expect(page.get_by_role("dialog")).to_have_count(0)
        answered(page)
        if page.locator(".question").count():
            page.locator(".question .answers .button").first.dispatch_event("click")
            expect(page.locator(".question")).to_have_count(0)

    press(pages[0], "Changes")
    expect(pages[0].locator(".list-dialog .line").nth(12)).to_be_attached()
    expect(pages[0].locator(".list-dialog .undone").first).to_be_attached()
    press(pages[0], "Close", "Games")
    verdict = generator.score(download(pages[0], "Save position", tmp_path), way.pack)
    for page in pages:
        page.keyboard.press("Escape")
        press(page, "Result")
        expect(page.locator(".verdict")).to_be_visible()
        expect_scores(page, *(f"{p.score}{'+' * (p.highest > p.score)}" for p in verdict.players))
    fresh = visit(url + "score?step=Result")
    for part in (".chips", ".ranking", ".footer .news:visible"):
        expect(fresh.locator(".verdict")).to_be_visible()
        shown = fresh.locator(part).text_content()
        for page in pages:
            expect(page.locator(part)).to_have_text(shown)
    expect(fresh.locator(".hotspot").first).to_be_attached()
    places = fresh.locator(".hotspot").evaluate_all("all => all.map(each => each.title)")
    for page in pages:
        page.wait_for_function(_HAS_PLACES, arg=places)
