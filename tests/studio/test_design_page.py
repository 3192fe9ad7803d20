"""Designing in a real browser, at a person's pace."""

import shutil
import signal

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

import generator
from generator.packs.finding import locate
from tests.support.studios import button, choose_file, click, retype, type_keys

pytestmark = pytest.mark.browser


@pytest.fixture
def mars(tmp_path):
    return shutil.copytree(locate("barrakesh"), tmp_path / "mars")


@pytest.fixture
def small(tmp_path):
    generator.new_pack(tmp_path / "small", blank=True)
    return tmp_path / "small"


def spot(page, name):
    return page.locator(".canvas").get_by_role("button", name=name, exact=True)


def field(page, label):
    return page.get_by_label(label, exact=True).locator("visible=true")


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drawn(page):
    expect(page.locator(".canvas img")).to_be_visible()
    expect(page.locator(".canvas")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".sketched")).to_have_count(0)


def hold_and_move(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=8)


def save(page):
    click(button(page, "Save"))
    expect(page.locator(".saving")).to_have_text("Saved")


def listed(folder, key):
    return yaml.safe_load((folder / f"{key}.yaml").read_text("utf-8"))[key]


def change_on_disk(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


def test_a_map_is_made_from_nothing_by_clicking_and_dragging(serve, visit, write):
    path = write("format: 1\ngame: barrakesh\ntitle: Isles  # mine\nmap: {wraps: false}\n")
    page = visit(serve(path).url)
    expect(page.get_by_text("There are no cities yet.")).to_be_visible()
    drawn(page)
    click(button(page, "City"))
    places = {"Oban": (300, 420), "<b>Fife": (620, 330), "No": (720, 590), "Ayr": (380, 660)}
    for name, point in places.items():
        page.mouse.click(*point, delay=90)
        expect(field(page, "Name")).to_have_value("New city")
        expect(field(page, "Name")).to_be_focused()
        type_keys(page, f"{name}\n")
        expect(spot(page, name)).to_be_visible()
        drawn(page)
        assert middle(spot(page, name)) == pytest.approx(point, abs=6)
    names = list(places)
    click(button(page, "Route"))
    expect(spot(page, "Oban")).to_contain_class("link")
    for a, b in zip(names, [*names[1:], names[0]], strict=True):
        hold_and_move(page, middle(spot(page, a)), middle(spot(page, b)))
        page.mouse.up()
        expect(page.get_by_role("heading", name=f"{a} - {b}")).to_be_visible()
    field(page, "Suit").select_option("any")
    click(button(page, "Goal"))
    for a, b in ((a, b) for n, a in enumerate(names) for b in names[n + 1 :]):
        click(spot(page, a))
        click(spot(page, b))
        expect(page.get_by_role("heading", name=f"{a} - {b}")).to_be_visible()
    expect(page.locator(".problem.error:visible")).to_have_count(0)
    page.keyboard.press("Control+s")
    expect(page.locator(".saving")).to_have_text("Saved")
    lines, pack = path.read_text().splitlines(), yaml.safe_load(path.read_text())
    assert generator.validate(path).valid
    assert [city["name"] for city in pack["cities"]] == names
    assert pack["routes"][-1]["suit"] == "any"
    assert sum("between" in line for line in lines) == 10
    assert "title: Isles  # mine" in lines
    assert page.locator("b").count() == 0


def test_the_board_zooms_and_pans_and_lines_follow_a_drag(serve, visit, mars):
    page = visit(serve(mars).url)
    drawn(page)
    board, window = page.locator(".canvas img"), page.locator(".canvas .window")
    fitted, frame = board.bounding_box(), window.bounding_box()
    assert frame["width"] - 40 < fitted["width"] < frame["width"]
    x, y = middle(spot(page, "Tarak"))
    page.mouse.move(x, y)
    page.mouse.wheel(0, -300)
    page.wait_for_function("w => document.querySelector('.canvas img').width > w", arg=1100)
    assert middle(spot(page, "Tarak")) == pytest.approx((x, y), abs=3)
    window.focus()
    page.keyboard.press("ArrowRight")
    assert middle(spot(page, "Tarak"))[0] < x - 30
    page.keyboard.press("0")
    assert board.bounding_box() == pytest.approx(fitted, abs=1)

    hold_and_move(page, (x, y), (x + 14, y - 10))
    routes = [each for each in listed(mars, "routes") if "Tarak" in each["between"]]
    expect(page.locator(".canvas line")).to_have_count(len(routes))
    page.mouse.up()
    expect(page.locator(".saving")).to_have_text("Unsaved changes")
    drawn(page)
    assert middle(spot(page, "Tarak")) == pytest.approx((x + 14, y - 10), abs=5)


@pytest.mark.parametrize("delay", [0, 0.3])
def test_typing_and_clicks_are_never_disturbed(serve, visit, link, small, delay):
    page = visit(link(serve(small), delay).url)
    drawn(page)
    click(spot(page, "Tempe"))
    retype(field(page, "Name"), "Tempe Terra", then="Tab")
    type_keys(page, "45")
    page.keyboard.press("Tab")
    type_keys(page, "28")
    change_on_disk(
        small / "goals.yaml", "[Aeria, Eridania], points: 5", "[Aeria, Eridania], points: 9"
    )
    expect(page.get_by_text("is worth 9")).to_be_visible()
    type_keys(page, "5")
    expect(field(page, "Longitude")).to_have_value("285")
    click(button(page, "Save"))
    page.wait_for_function("() => document.querySelector('.saving').textContent === 'Saved'")
    assert listed(small, "cities")[-1] == {"name": "Tempe Terra", "lat": 45, "lon": 285}
    assert listed(small, "goals")[0]["points"] == 9
    assert generator.validate(small).valid


def test_an_edit_made_while_the_connection_is_down_arrives_once(serve, visit, link, small):
    way = link(serve(small))
    page = visit(way.url)
    drawn(page)
    click(spot(page, "Aeria - Eridania 22C"))
    expect(field(page, "Cost")).to_have_value("22")
    way.cut()
    expect(page.get_by_text("No connection to the studio")).to_be_visible()
    retype(field(page, "Cost"), "19")
    way.mend()
    expect(spot(page, "Aeria - Eridania 19C")).to_be_visible()
    click(button(page, "Undo"))
    expect(page.locator(".saving")).to_have_text("Saved")


def test_a_double_click_removes_one_city_and_says_what_went(serve, visit, mars):
    studio = serve(mars)
    page, other = visit(studio.url), visit(studio.url)
    click(page.locator(".thing", has_text="Barrakesh").first)
    button(page, "Remove").dblclick(delay=60)
    expect(page.locator(".toast")).to_contain_text("Removed Barrakesh, with 4 routes (")
    count = len(listed(mars, "cities"))
    expect(other.get_by_text(f"{count - 1} cities.")).to_be_attached()
    click(page.locator(".toast").get_by_role("button", name="Undo"))
    expect(other.get_by_text(f"{count} cities.")).to_be_attached()
    expect(page.locator(".saving")).to_have_text("Saved")


def test_errors_come_first_lead_to_their_field_and_outlast_a_restart(serve, visit, small):
    change_on_disk(small / "routes.yaml", "cost: 24", "cost: 0")
    studio = serve(small)
    page = visit(studio.url)
    drawn(page)
    click(spot(page, "Aeria"))
    retype(field(page, "Latitude"), "12")
    expect(page.locator(".saving")).to_have_text("Unsaved changes")
    for how in (signal.SIGINT, signal.SIGKILL):
        studio.stop(how)
        studio.restart()
    page = visit(studio.url)
    expect(page.get_by_text("had not saved are back")).to_be_visible()
    drawn(page)
    expect(page.locator(".hotspot.error")).to_have_count(1)
    click(page.locator("button.problem").first)
    expect(field(page, "Cost")).to_be_focused()
    type_keys(page, "24\n")
    expect(page.locator(".problem.error:visible")).to_have_count(0)
    retype(field(page, "Cost"), "0")
    expect(page.locator(".field.refused")).to_contain_text("whole number from 1")
    click(button(page, "Save"))
    expect(page.locator(".toast")).to_contain_text("“Cost” was refused, so it is not saved")
    assert (listed(small, "routes")[-1]["cost"], listed(small, "cities")[0]["lat"]) == (24, 12)


def test_a_clash_with_a_text_editor_is_asked_about_and_a_rename_waits(serve, visit, small):
    page = visit(serve(small).url)
    drawn(page)
    click(spot(page, "Aeria"))
    retype(field(page, "Latitude"), "12")
    expect(page.locator(".saving")).to_have_text("Unsaved changes")
    change_on_disk(small / "cities.yaml", "lat: 10", "lat: 11")
    expect(page.get_by_text("Which should stand?")).to_contain_text("Aeria")
    click(button(page, "Save"))
    expect(page.locator(".toast.bad")).to_be_visible()
    click(button(page, "Keep mine"))
    save(page)
    assert listed(small, "cities")[0]["lat"] == 12

    change_on_disk(small / "goals.yaml", "points: 5}", "points: 5")
    expect(page.locator("button.problem.error").first).to_contain_text("goals.yaml")
    retype(field(page, "Name"), "Arabia")
    expect(page.locator(".field.refused")).to_contain_text("goals.yaml")
    expect(spot(page, "Aeria")).to_be_visible()
    retype(field(page, "Longitude"), "705")
    expect(page.locator(".field.refused", has_text="Longitude")).to_contain_text("705")


def test_the_looks_rules_and_art_are_set_in_a_copy_of_a_bundled_deck(serve, visit, tmp_path):
    page = visit(serve("colonists").url + "design")
    click(spot(page, "The card air"))
    expect(field(page, "Count")).to_be_disabled()
    click(button(page, "Make a copy to edit"))
    expect(button(page, "Save")).to_be_visible()
    click(button(page, "Pack"))
    retype(field(page, "Title"), "Vinland")
    expect(page.get_by_role("heading", level=1)).to_have_text("Vinland")
    field(page, "Theme").select_option("poster")
    field(page, "Language").select_option("de")
    click(field(page, "Dice event"))
    (tmp_path / "not.png").write_text("words")
    choose_file(button(page, "Choose a picture: Cover"), tmp_path / "not.png")
    expect(page.locator(".toast.bad")).to_contain_text("not.png")
    Image.new("RGB", (900, 400), "teal").save(tmp_path / "fjord.png")
    choose_file(button(page, "Choose a picture: Cover"), tmp_path / "fjord.png")
    expect(page.get_by_text("art/fjord.png")).to_be_visible()
    save(page)
    copy = tmp_path / "output" / "my-colonists"
    written = yaml.safe_load((copy / "game.yaml").read_text())
    assert {key: written[key] for key in ("title", "theme", "language", "art")} == {
        "title": "Vinland",
        "theme": "poster",
        "language": "de",
        "art": {"cover": "art/fjord.png"},
    }
    assert written["rules"]["dice_event"] is False
    assert [each.name for each in (copy / "art").iterdir()] == ["fjord.png"]
    assert generator.validate(copy).valid


def test_a_pack_in_csv_is_edited_and_pinched_on_a_phone(serve, visit, small):
    (small / "cities.yaml").unlink()
    rows = "name;lat;lon\r\nAeria;10,5;50\r\nEridania;-45;140\r\nAmazonis;0;220\r\nTempe;40;290\r\n"
    (small / "cities.csv").write_bytes(rows.encode())
    page = visit(serve(small).url, phone=True)
    drawn(page)
    (x, y), width = (
        middle(spot(page, "Amazonis")),
        page.locator(".canvas img").bounding_box()["width"],
    )
    touch = page.context.new_cdp_session(page)
    for kind, apart in ("touchStart", 25), ("touchMove", 40), ("touchMove", 60), ("touchEnd", 0):
        fingers = [{"x": x + way * apart, "y": y, "id": way + 1} for way in (-1, 1) if apart]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        # Fingers that lift while moving start a fling, and Chromium spends the next tap on it.
        page.wait_for_timeout(150)
    assert page.locator(".canvas img").bounding_box()["width"] > 2 * width
    spot(page, "Amazonis").tap()
    retype(field(page, "Latitude"), "2.5")
    expect(button(page, "Save")).to_contain_class("primary")
    button(page, "Save").tap()
    expect(button(page, "Save")).not_to_contain_class("primary")
    expect(page.locator(".saving")).to_have_text("Saved")
    assert (small / "cities.csv").read_bytes() == rows.replace(";0;", ";2,5;").encode()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
