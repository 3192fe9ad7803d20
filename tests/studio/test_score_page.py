"""The Score view in real browsers, at a person's pace."""

import re

import pytest
import yaml
from playwright.sync_api import expect

import generator
from tests.support.examples import EXAMPLES, RING, ring
from tests.support.studios import SHARED, button, choose_file, click, download, retype, type_keys
from tests.support.tables import expect_scores, open_from_menu, press, square

pytestmark = pytest.mark.browser
MARKUP = "<b>Ann</b>"


@pytest.fixture
def ring_pack(tmp_path):
    (path := tmp_path / "ring.yaml").write_text(RING)
    return path


def small_targets(page):
    """List the controls in sight that are too small for a thumb, or off the side."""
    return page.locator(".button:visible, .field :is(input, select):visible").evaluate_all(
        """all => all.filter(each => {
            const {width, height, right} = each.getBoundingClientRect();
            return Math.min(width, height) < 43 || right > 390;
        }).map(each => each.textContent)"""
    )


def test_a_desk_and_a_phone_score_one_game_on_mars_to_its_ranking(serve, visit, tmp_path):
    studio = serve(*SHARED)
    desk, phone = visit(studio.url), visit(studio.url, phone=True)

    # What the desk does leaves the phone's typing alone, and a name is only text.
    click(phone.get_by_label("Name of the red player"))
    phone.keyboard.press("Control+a")
    type_keys(phone, MARKUP[:4])
    press(desk, "Change Blue's colour", "Orange", "That's me: Orange")
    click(square(desk, "Utopia – Amenthes"))
    expect_scores(phone, 0, 3)
    type_keys(phone, MARKUP[4:])
    phone.keyboard.press("Enter")
    expect(desk.locator(".chip .label")).to_have_text([MARKUP, "Orange"])
    expect(button(desk, "Hold Utopia – Amenthes (14♣)")).to_be_visible()
    assert small_targets(phone) == []

    # On the whole map a finger zooms in first, and then takes a square.
    press(phone, f"That's me: {MARKUP}", "Fit")
    target = square(phone, "Eridania – Electris")
    target.tap()
    phone.wait_for_function(
        "it => it.getBoundingClientRect().width > 32", arg=target.element_handle()
    )
    phone.wait_for_timeout(500)
    expect_scores(phone, 0, 3)
    target.tap()
    expect_scores(desk, 1, 3)
    phone.get_by_label("List").select_option("Helium")
    press(phone, "Hold Helium – Eridania (6♦)")
    phone.get_by_label("List").select_option("Thyle")
    press(phone, "Hold Electris – Thyle (5♥)", "On to Goals", "Hold the goal Helium – Thyle")
    expect_scores(desk, 8, 3)
    assert small_targets(phone) == []

    # Another's square is taken only after asking, and goes back.
    theirs = square(desk, "Eridania – Electris")
    theirs.dblclick(delay=60)
    press(desk, "Give it to Orange")
    expect_scores(phone, -1, 4)
    expect(desk.get_by_role("dialog")).to_have_count(0)
    theirs.focus()
    desk.keyboard.press("Enter")
    expect_scores(phone, 8, 3)

    press(desk, "Goals", "Hold the goal Electris – Kushat")
    press(phone, "On to Result")
    expect(phone.locator(".verdict")).to_have_text(f"{MARKUP} wins, with 8 points")
    expect(phone.locator(".card .heading").last).to_be_in_viewport(ratio=1)
    assert small_targets(phone) == []
    press(desk, "Games")
    verdict = generator.score(download(desk, "Save position", tmp_path))
    assert verdict.legal
    assert [(each.name, each.score) for each in verdict.players] == [(MARKUP, 8), ("Orange", -6)]


def test_a_game_outlasts_a_bad_link_a_second_tab_and_a_restart(
    serve, link, visit, ring_pack, tmp_path
):
    studio = serve(ring_pack, *SHARED)
    way = link(studio)
    far, near = visit(way.url), visit(studio.url)
    press(far, "That's me: Red", "Goals")
    press(near, "That's me: Blue")

    # An impatient second click on a slow link takes nothing back.
    expect(square(far, "Ash – Birch")).to_be_visible()
    way.delay = 1
    for target in (square(far, "Ash – Birch"), button(far, "Hold the goal Ash – Birch")):
        click(target)
        far.wait_for_timeout(600)
        click(target, force=True)
    expect(far.locator(".pending, [data-waiting]")).to_have_count(0)
    expect_scores(far, 6, 0)

    way.delay = 0
    way.cut()
    expect(far.get_by_text("No connection to the studio")).to_be_visible()
    click(square(far, "Birch – Cedar"))
    click(square(near, "Cedar – Dogwood"))
    expect_scores(near, 6, 3)
    way.mend()
    expect_scores(far, 11, 3)
    expect_scores(near, 11, 3)

    # A tab undoes its own change, though another's is later; and others' only after asking.
    press(near, "Undo")
    expect_scores(far, 11, 0)
    tab = near.context.new_page()
    tab.goto(studio.url)
    press(tab, "Undo")
    expect(tab.get_by_role("dialog")).to_contain_text("Red entered Birch – Cedar (21♠).")
    press(tab, "Cancel", "Games", "New game", "That's me: Red")
    expect(button(tab, "Games")).to_contain_text("Game 2")
    tab.close()

    near.evaluate("window.isOld = true")
    studio.stop()
    next(tmp_path.glob("kept/*/games/*")).joinpath("torn.json").write_text("{")
    studio.restart()
    near.wait_for_function("!window.isOld", timeout=90_000)
    expect_scores(near, 11, 0)
    click(square(near, "Dogwood – Ash"))
    expect_scores(near, 11, 3)
    press(near, "Changes", "Redo: Blue entered Cedar – Dogwood (14♥)")
    expect_scores(near, 11, 6)
    press(near, "Close", "Players")
    expect(near.get_by_text("1 kept game could not be read. Nothing was deleted.")).to_be_visible()
    assert tmp_path.name not in near.content()


def test_nothing_goes_unasked_and_the_table_follows_its_pack(serve, visit, ring_pack):
    studio = serve(ring_pack)
    page = visit(studio.url + "score")
    click(square(page, "Ash – Birch"))
    expect(page.get_by_role("status")).to_contain_text("First say which player you are.")
    press(page, "Add a player")
    expect_scores(page, 0, 0, 0)
    press(page, "That's me: Green", "Players")
    click(square(page, "Ash – Birch"))
    press(page, "Remove Green", "Cancel")
    expect_scores(page, 0, 0, 3)
    press(page, "Remove Green", "Remove")
    expect_scores(page, 0, 0)
    click(page.get_by_role("status").get_by_role("button", name="Undo"))
    expect_scores(page, 0, 0, 3)
    retype(page.get_by_label("Name of the green player"), "red")
    expect(page.get_by_text("Someone else is called red.")).to_be_visible()

    press(page, "Games", "Clear the table", "Clear it")
    expect_scores(page, 0, 0, 0)
    click(page.locator(".masthead").get_by_role("button", name="Undo"))
    press(page, "Games", "Remove Game 1", "Remove", "Bring it back")
    expect_scores(page, 0, 0, 3)

    ring_pack.write_text(RING.replace("cost: 13", "cost: many"))
    expect(page.locator(".footer")).to_contain_text("scores go by its last good version")
    edited = ring()
    edited["routes"][0]["cost"] = 12
    ring_pack.write_text(yaml.safe_dump(edited))
    expect(page.locator(".footer")).to_contain_text("Green is scored without Ash – Birch (13♦)")
    click(square(page, "Ash – Birch (12♦)"))
    expect_scores(page, 0, 0, 3)


def test_colonists_on_a_slow_phone_and_its_files(serve, link, visit, tmp_path):
    folder = EXAMPLES / "colonists"
    studio = serve(folder / "pack.yaml", *SHARED)
    way = link(studio)
    phone = visit(way.url, phone=True)
    press(phone, "That's me: Red", "4")
    expect(button(phone, "4")).to_have_attribute("aria-pressed", "true")

    # Each tap is aimed before the first has been answered, and each tile grows the land.
    places = [square(phone, f"Column {column}, row 0:") for column in (0, 1, 2)]
    aims = [place.bounding_box() for place in places]
    way.delay = 0.3
    for aim in aims:
        phone.touchscreen.tap(aim["x"] + aim["width"] / 2, aim["y"] + aim["height"] / 2)
        phone.wait_for_timeout(500)
    for place in places:
        expect(place).to_have_accessible_name(re.compile("a 4 tile$"))
    assert [place.bounding_box() for place in places] == aims
    way.delay = 0

    press(phone, "On to Pieces")
    for colour, place, total in (("Red", 0, 1), ("Green", 0, 2), ("Red", 2, 3)):
        press(phone, f"{colour} tower")
        places[place].tap()
        expect_scores(phone, total, 0)
    expect(phone.locator(".footer")).to_contain_text("Red's buildings are not all on adjoining")
    expect(phone.locator(".hotspot.error")).to_have_count(2)
    assert small_targets(phone) == []
    press(phone, "Take off")
    places[2].tap()
    press(phone, "Dismiss", "Upgrade")
    places[0].tap()
    press(phone, "Red's green tower")
    expect(places[0]).to_have_accessible_name(
        re.compile("s red tower and .* upgraded green tower$")
    )

    open_from_menu(phone, folder / "three-players.yaml")
    moves = len(yaml.safe_load((folder / "three-players.yaml").read_text())["moves"])
    expect(phone.locator(".stepper")).to_contain_text(f"Move {moves} of {moves}")
    press(phone, "To the start", "Forward")
    expect(phone.locator(".move")).to_have_text(re.compile(r"^Orange settles on a \d tile"))
    expect(phone.locator(".replay .hotspot.chosen")).to_have_count(1)
    phone.get_by_role("slider").press("ArrowRight")
    expect(phone.locator(".stepper")).to_contain_text(f"Move 2 of {moves}")
    assert small_targets(phone) == []
    press(phone, "Close the replay")
    expect_scores(phone, 3, 0)

    (bad := tmp_path / "bad.yaml").write_text("game: colonists\nplayers: [")
    open_from_menu(phone, bad)
    expect(phone.get_by_role("status")).to_contain_text("That file cannot be opened.")
    press(phone, "Dismiss", "Close")
    open_from_menu(phone, folder / "position.yaml")
    expect(phone.locator(".verdict")).to_have_text("Orange wins, with 10 points")
    press(phone, "Games")
    click(phone.get_by_role("link", name="Game 1"))
    expect_scores(phone, 3, 0)


# The studio's word on a file then comes, over the socket, before the upload has been answered.
SLOW_TO_ANSWER_UPLOADS = """
import asyncio
from generator.studio.guard import Guard
call = Guard.__call__
async def slowly(self, scope, receive, send):
    async def late(message):
        await asyncio.sleep(1 if "/upload/" in scope.get("path", "") else 0)
        await send(message)
    await call(self, scope, receive, late)
Guard.__call__ = slowly
"""


def test_a_file_that_has_arrived_is_not_said_to_be_lost(serve, visit, write):
    page = visit(serve("colonists", first=SLOW_TO_ANSWER_UPLOADS).url)
    bad = write("game: colonists\nplayers: [", "bad.yaml")
    click(button(page, "Games"))
    for _ in range(2):
        choose_file(button(page, "Open a file"), bad)
        page.wait_for_timeout(3000)
        expect(page.locator(".toast")).to_contain_text("That file cannot be opened.", timeout=5000)
        click(button(page, "Dismiss"))


def test_a_winner_is_named_only_by_settled_scores_and_the_games_own_pack(serve, visit, write):
    pack = write(ring(rules={"exact_cover": False}), "maps/ring.yaml")
    red = {"name": "Red", "routes": ["Ash - Birch"], "goals": ["Ash - Birch"]}
    blue = {"name": "Blue", "routes": ["Cedar - Dogwood"], "goals": ["Cedar - Dogwood"]}
    position = {"game": "barrakesh", "players": [red, blue]}
    page = visit(serve(pack, *SHARED).url, phone=True)
    headline = page.locator(".verdict:visible")

    open_from_menu(page, write(position | {"fingerprint": "0123456789ab"}, "open.yaml"))
    expect(page.get_by_text("another version of this one")).to_be_visible()
    press(page, "Open it")
    expect(headline).to_have_text("Red or Blue may lead")
    expect_scores(page, "6+", "6+")

    blue["goals"] = ["Ash - Cedar"]
    open_from_menu(page, write(position, "settled.yaml"))
    expect(headline).to_have_text("Red wins, with 6 to 7 points")
    write(ring(rules={"exact_cover": False, "trios": 4}), "maps/ring.yaml")
    expect(headline).to_have_text("Red leads, with 6 to 7 points")
    press(page, "Score by the pack as it is now")
    expect(headline).to_have_text("Red wins, with 6 to 7 points")


def test_a_game_stays_on_its_edition_and_a_new_one_can_be_put_on_it(serve, visit, write, tmp_path):
    pack = write(ring(), "ring/game.yaml").parent
    generator.keep_edition(pack, "1", out=tmp_path / "output")
    red = {"name": "Red", "routes": ["Ash - Birch"], "goals": ["Ash - Birch"]}
    blue = {"name": "Blue", "routes": ["Cedar - Dogwood"], "goals": ["Ash - Cedar"]}
    position = {"game": "barrakesh", "edition": 1, "players": [red, blue]}
    page = visit(serve(pack, *SHARED).url, phone=True)
    headline = page.locator(".verdict:visible")
    open_from_menu(page, write(position, "friday.yaml"))
    expect(headline).to_contain_text("Red wins")
    before = headline.inner_text()

    dearer = [route | {"cost": route["cost"] + 5} for route in ring()["routes"]]
    write(ring(routes=dearer), "ring/game.yaml")
    click(button(page, "Games"))
    expect(button(page, "Edition 1")).to_have_attribute("aria-pressed", "true")
    expect(headline).to_have_text(before)
    click(page.get_by_role("dialog").get_by_role("button", name="Blue", exact=True))
    expect(button(page, "2. Red")).to_be_visible()
    click(button(page, "The draft"))
    expect(headline).not_to_have_text(before)
    click(button(page, "Edition 1"))
    expect(headline).to_have_text(before)

    click(button(page, "New game"))
    page.wait_for_url(lambda url: "step=Result" not in url)
    expect(page.get_by_text("The draft scores this game")).to_be_visible()
    click(button(page, "Games"))
    click(button(page, "Edition 1"))
    expect(page.get_by_text("Edition 1 scores this game")).to_be_visible()
