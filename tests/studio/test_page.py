"""The studio in a real browser."""

import pytest
from playwright.sync_api import expect

import generator
from tests.support import printed
from tests.support.examples import EXAMPLES, RING, TRIAL_MAP, load
from tests.support.spreadsheets import CSV

COMMENTED = RING.replace("cities:", "cities:  # west to east").replace(
    "name: Ash, lat: 0", "Name: Ash,  lat: 0N"
)
NOTE_PROVISIONAL = """(map) => new MutationObserver(() => {
    if (map.matches(".provisional")) map.dataset.wasProvisional = "";
}).observe(map, {attributeFilter: ["class"]})"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def saved(page, name, tmp_path):
    with page.expect_download() as download:
        button(page, name).click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    return tmp_path / download.value.suggested_filename


def design(page, url):
    page.goto(url + "#design")
    expect(page.locator("#map.final")).to_be_visible()


def drag(page, name, across, down):
    """Waits for the provisional picture, which may be too brief to poll for, and then the final."""
    page.locator("#map").evaluate(NOTE_PROVISIONAL)
    box = button(page, name).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across, y + down, steps=3)
    page.mouse.up()
    expect(page.locator("#map.final[data-was-provisional]")).to_be_visible()


def save(page):
    button(page, "Save").click()
    expect(page.locator("#actions")).to_contain_text("Saved in")


def test_barrakesh_is_scored_by_clicking_and_survives_a_reload(page, serve, tmp_path):
    page.goto(serve(TRIAL_MAP))
    for seat, player in enumerate(load(EXAMPLES / "barrakesh" / "position.yaml")["players"]):
        page.locator(f'[data-key="seat {seat}"]').click()
        for square in player["routes"]:
            button(page, square).click()
            expect(button(page, f"{square}, held by {player['name']}")).to_be_visible()
        for goal in player["goals"]:
            page.get_by_label(f"Holds {goal}").click()
            expect(page.locator("#scores")).to_contain_text(goal)
    expect(page.locator(".total")).to_have_text(["33", "42"])
    page.reload()
    expect(page.locator(".verdict")).to_have_text("Blue wins")
    verdict = generator.score(saved(page, "Save position", tmp_path), TRIAL_MAP)
    assert (verdict.legal, [player.score for player in verdict.players]) == (True, [33, 42])
    with page.expect_response("**/api/score") as answer:
        button(page, "Silpel - Ospel (7)").click()
    assert answer.value.json()["scene"]["svg"].count('class="glow"') == 3


def test_colonists_is_scored_by_laying_tiles_and_placing_towers(page, serve, tmp_path):
    def use(tool, place):
        page.locator(f'[data-key="{tool}"]').click()
        with page.expect_response("**/api/score"):
            page.locator(f'[data-key="spot {place}"]').click()

    page.goto(serve("colonists"))
    for tool, place in [
        ("tile:3", "1,0"),
        ("tower:green", "0,0"),
        ("tower:red", "1,0"),
        ("upgrade", "1,0"),
        ("tile:5", "-1,0"),
    ]:
        use(tool, place)
    page.locator('[data-key="seat 1"]').click()
    use("tower:green", "0,0")
    expect(page.locator(".total")).to_have_text(["3", "1"])
    path = saved(page, "Save position", tmp_path)
    assert [player.score for player in generator.score(path).players] == [3, 1]
    assert (load(path)["tiles"], load(path)["players"][0]["towers"][1]["at"]) == (
        [[5, 0, 3]],
        [2, 0],
    )
    use("dome", "2,0")
    expect(page.locator("#scores .error")).to_contain_text(
        "blue's buildings are not all on adjoining tiles"
    )


def test_a_record_steps_up_to_its_first_illegal_move(page, serve, write):
    text = (EXAMPLES / "barrakesh" / "two-players.yaml").read_text("utf-8")
    page.goto(serve(TRIAL_MAP))
    expect(page.locator(".total")).to_have_count(2)
    page.set_input_files("#file", write(text.replace("pay: [6C, QC]", "pay: [QC]"), "game.yaml"))
    expect(page.locator("#move")).to_contain_text("Move 29 of 29")
    expect(page.locator("#scores .error")).to_contain_text("illegal move 30")
    button(page, "Back").click()
    expect(page.locator("#move")).to_contain_text("Move 28 of 29: {player: Blue, draw: 6C}")
    expect(page.locator("#scores .error")).to_have_count(0)


def test_dragging_a_city_changes_only_its_entry(page, serve, write):
    path = write(COMMENTED.replace("\n", "\r\n"))
    before = path.read_bytes().split(b"\r\n")
    design(page, serve(path))
    drag(page, "Birch", 0, -60)
    save(page)
    changed = [
        n
        for n, (old, new) in enumerate(zip(before, path.read_bytes().split(b"\r\n"), strict=True))
        if old != new
    ]
    birch = load(path)["cities"][1]
    assert (changed, birch["lon"]) == ([5], pytest.approx(100, abs=3))
    assert 25 < birch["lat"] < 40
    button(page, "Undo").click()
    expect(page.locator("#actions")).to_contain_text("Not saved")
    save(page)
    assert path.read_bytes().split(b"\r\n") == before


def test_squares_and_names_move_by_mouse_and_keyboard(page, serve, write):
    path = write(RING)
    design(page, serve(path))
    start = button(page, "Birch - Cedar 21S").bounding_box()
    drag(page, "Birch - Cedar 21S", 0, 50)
    assert button(page, "Birch - Cedar 21S").bounding_box()["y"] == pytest.approx(
        start["y"] + 50, abs=12
    )
    button(page, "The name Cedar").press("ArrowUp")
    expect(page.get_by_label("label of Cedar")).not_to_have_value("")
    page.keyboard.press("Control+s")
    expect(page.locator("#actions")).to_contain_text("Saved in")
    assert "north" in load(path)["cities"][2]["label"]


def test_a_city_named_like_a_tag_is_text_and_problems_point_at_their_thing(page, serve, write):
    name = "<img src=x onerror=alert(1)>"
    design(page, serve(write(RING)))
    page.get_by_label("name of Birch").fill(name)
    page.keyboard.press("Enter")
    expect(button(page, f"Ash - {name} 13D")).to_be_visible()
    page.get_by_label("cost of Cedar - Dogwood").fill("0")
    page.keyboard.press("Enter")
    expect(page.locator("#map .error")).to_have_attribute("aria-label", "Cedar - Dogwood 14H")
    button(page, "Score").click()
    expect(page.locator("#goals")).to_contain_text(f"Ash - {name}")
    assert page.locator('img[src="x"]').count() == 0


def test_a_text_editors_work_shows_at_once_and_is_never_overwritten(page, serve, write):
    path = write(RING)
    design(page, serve(path))
    write(RING.replace("Cedar", "Cypress"))
    expect(button(page, "Cypress")).to_be_visible()
    write(RING + "broken: [")
    expect(page.locator("#problems")).to_contain_text("not valid YAML")
    expect(button(page, "Cypress")).to_be_visible()
    write(RING)
    page.get_by_label("points of Ash - Birch").fill("4")
    page.keyboard.press("Enter")
    expect(button(page, "Save")).to_be_enabled()
    write(RING + "# theirs\n")
    button(page, "Save").click()
    expect(page.locator("#alert")).to_contain_text("changed on disk")
    assert path.read_text("utf-8") == RING + "# theirs\n"


def test_a_spreadsheets_rows_are_read_only_and_follow_the_file(page, serve, write):
    write(RING.partition("goals:")[0], "map/game.yaml")
    design(page, serve(write(CSV["goals"], "map/goals.csv").parent))
    expect(page.locator("#forms")).to_contain_text("Change these in goals.csv")
    expect(page.get_by_label("points of Ash - Birch")).to_be_disabled()
    expect(page.get_by_label("cost of Ash - Birch")).to_be_enabled()
    expect(button(page, "Add to Goals")).to_have_count(0)
    write(CSV["goals"].replace("Birch,3", "Birch,4"), "map/goals.csv")
    expect(page.get_by_label("points of Ash - Birch")).to_have_value("4")


def test_a_bundled_pack_is_copied_before_its_costs_are_edited(page, serve, tmp_path):
    page.goto(serve("colonists") + "#design")
    expect(page.get_by_label("fire of red")).to_be_disabled()
    button(page, "Make a copy to edit").click()
    page.get_by_label("fire of red").fill("3")
    page.keyboard.press("Enter")
    save(page)
    assert "red: {fire: 3, air: 2}" in (tmp_path / "output/my-colonists/buildings.yaml").read_text(
        "utf-8"
    )


def test_print_and_playtest(page, serve, write, tmp_path):
    page.goto(serve(write(RING)) + "#print")
    expect(page.locator("#sheet-title")).to_contain_text("Page 1 of 2: Board")
    page.get_by_label("Paper").select_option("a4")
    assert printed.size_of(
        printed.pages(saved(page, "Download the PDF", tmp_path))[0]
    ) == pytest.approx((210, 297))
    button(page, "Playtest").click()
    page.get_by_label("Players").fill("2")
    page.get_by_label("Games").fill("5")
    button(page, "Run").click()
    expect(page.locator("#heat img")).to_be_visible()
    expect(page.locator("#findings")).to_contain_text("Wins by seat")


def test_the_shared_page_scores_by_keyboard_in_a_narrow_window(page, serve, write):
    page.set_viewport_size({"width": 380, "height": 700})
    page.goto(serve(write(RING), share_on="127.0.0.1"))
    expect(page.locator(".total")).to_have_count(2)
    expect(page.locator("#scores .error")).to_have_count(0)
    button(page, "Ash - Birch 13D").press("Enter")
    expect(page.locator("#scores .error").first).to_have_text(
        "Red has no goal, but everyone keeps at least one"
    )
    expect(button(page, "Ash - Birch 13D, held by Red")).to_be_focused()
    expect(page.locator("nav")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
