"""Starting a pack from the studio, and drafting and tuning the open one."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import generator
from generator.studio.drafting.making import safe_name
from tests.support.drafts import values_of
from tests.support.examples import RING
from tests.support.installed import contents
from tests.support.studios import button, choose_file, click, retype

TOWNS = {
    "Ash": (0, 0),
    "Birch": (9, 1),
    "Cedar": (4, 5),
    "Elm": (0, 9),
    "Fir": (9, 9),
    "Oak": (14, 5),
}
WITHOUT_EARTH = """
from generator.maps.geography import earth_data
earth_data.is_installed = lambda: False
"""


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("Spain, Portugal", "spain-portugal"),
        ("../../.ssh/<b>", "ssh-b"),
        ("C:\\Côte d'Ivoire", "c-côte-d-ivoire"),
        ("भारत", "भारत"),
        ("NUL", "my-nul"),
        ("a" * 39 + " and more", "a" * 39),
        ("..", ""),
    ],
)
def test_any_words_make_a_name_that_stays_in_its_folder(words, name):
    assert safe_name(words) == name


@pytest.mark.browser
def test_a_pack_starts_from_a_file_or_as_a_copy_and_replaces_nothing(serve, visit, write, tmp_path):
    write("Mine", "output/b-isle/notes.txt")
    studio, output = serve(), tmp_path / "output"
    page = visit(studio.url + "new")
    retype(page.get_by_label("Region"), "Itly", then="Tab")
    click(button(page, "Make the pack"))
    expect(page.get_by_role("alert")).to_contain_text('did you mean "Italy"?')
    retype(page.get_by_label("Or a town"), "Leeds", then="Tab")
    click(button(page, "Make the pack"))
    expect(page.get_by_role("alert")).to_contain_text("a region or a town, not both")
    retype(page.get_by_label("Region"), " ", then="Tab")
    retype(page.get_by_label("Distance"), "far", then="Tab")
    click(button(page, "Make the pack"))
    expect(page.get_by_role("alert")).to_contain_text('"far" is not a distance')

    click(button(page, "A file of towns"))
    rows = "".join(f"{name},{x},{y}\n" for name, (x, y) in TOWNS.items())
    choose_file(button(page, "Add a file"), write("name,x,y\n" + rows, "<b>isle.csv"))
    expect(page.locator(".upload > p")).to_have_text("<b>isle.csv")
    before = contents(output)
    click(button(page, "Make the pack"))
    click(button(page, "Stop"))
    expect(button(page, "Make the pack")).to_be_visible()
    assert contents(output) == before
    click(button(page, "Make the pack"))
    page.wait_for_url("**/design", timeout=180_000)
    expect(page.locator(".toast")).to_contain_text(re.compile("6 cities.*output/b-isle-2"))
    assert generator.validate(output / "b-isle-2").valid
    assert [city["name"] for city in values_of(output / "b-isle-2")["cities"]] == list(TOWNS)
    assert before.items() <= contents(output).items()

    click(button(page, "Pack"))
    retype(page.get_by_label("Title", exact=True), "Unsaved")
    expect(page.get_by_role("heading", level=1)).to_have_text("Unsaved")
    click(page.get_by_role("link", name="Start a new pack"))
    click(button(page, "A copy"))
    retype(page.get_by_label("Folder"), "../Twin", then="Tab")
    click(button(page, "Make the pack"))
    page.wait_for_url("**/design")
    assert values_of(output / "twin") == values_of(output / "b-isle-2") | {"title": "Unsaved"}


@pytest.mark.browser
def test_a_file_can_be_said_to_hold_routes_and_tuning_skipped(serve, visit, write, tmp_path):
    page = visit(serve().url + "new", phone=True)
    click(button(page, "A file of towns"))
    rows = "".join(f"{name},{x},{y}\n" for name, (x, y) in TOWNS.items())
    choose_file(button(page, "Add a file"), write("name,x,y\n" + rows, "isle.csv"))
    pairs = [list(pair) for pair in pairwise(TOWNS)]
    lines = "".join(f"{a},{b},3\n" for a, b in pairs)
    choose_file(button(page, "Add a file"), write(lines, "tickets.csv"))
    row = page.locator(".upload", has_text="tickets.csv")
    row.get_by_label("Holds").select_option("Routes")
    page.get_by_label("Skip tuning").check()
    click(button(page, "Make the pack"))
    page.wait_for_url("**/design", timeout=60_000)
    made = tmp_path / "output/isle"
    assert [route["between"] for route in values_of(made)["routes"]] == pairs
    assert "`tickets.csv`: routes." in (made / "CREDITS.md").read_text("utf-8")


@pytest.mark.browser
def test_without_the_earth_it_says_so_and_a_blank_pack_still_starts(serve, visit, tmp_path):
    page = visit(serve(first=WITHOUT_EARTH).url + "new", phone=True)
    expect(page.get_by_text(re.compile("Real places need.*pip install"))).to_be_visible()
    expect(button(page, "Make the pack")).to_be_disabled()
    click(button(page, "A blank pack"))
    page.get_by_role("combobox", name="Game").select_option("Martian Colonists")
    click(button(page, "Make the pack"))
    page.wait_for_url("**/design")
    assert generator.load_pack(tmp_path / "output/my-colonists").game == "colonists"


@pytest.mark.browser
def test_routes_are_drafted_for_bare_cities_as_one_step_beside_other_edits(serve, visit, write):
    cities = "".join(f"  - {{name: {name}, x: {x}, y: {y}}}\n" for name, (x, y) in TOWNS.items())
    text = (
        "format: 1\ngame: barrakesh\ntitle: Isle\nmap: {wraps: false}\n# Mine\ncities:\n" + cities
    )
    path = write(text, "isle/pack.yaml")
    page = visit(serve(path.parent).url + "design")
    click(button(page, "Draft"))
    click(button(page, "Draft routes"))
    expect(button(page, "Tune")).to_be_disabled()
    write(text := text.replace("Isle", "Meanwhile"), "isle/pack.yaml")
    toast = page.locator(".toast")
    expect(toast).to_contain_text(re.compile(r"Drafted \d+ routes and \d+ goals"), timeout=180_000)
    routes = int(re.search(r"\d+", toast.inner_text())[0])

    click(button(toast, "Undo"))
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    click(page.get_by_role("button", name="Redo"))
    expect(page.get_by_text("Unsaved changes", exact=True)).to_be_visible()
    click(button(page, "Save"))
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    saved = values_of(path.parent)
    assert (saved["title"], len(saved["routes"])) == ("Meanwhile", routes)
    assert "# Mine" in path.read_text("utf-8") and generator.validate(path.parent).valid


@pytest.mark.browser
def test_tuning_gives_what_the_command_does(serve, visit, write, gen, tmp_path):
    path = write(RING.partition("goals:")[0], "ring/pack.yaml")
    gen("tune", "ring", "--out", "tuned", "--games", 10, "--rounds", 2, "--jobs", 1)
    page = visit(serve(path).url + "design", phone=True)
    click(button(page, "Draft"))
    click(page.get_by_text("Options", exact=True))
    retype(page.get_by_label("Rounds"), "2", then="Tab")
    retype(page.get_by_label("Games"), "10", then="Tab")
    click(button(page, "Tune"))
    expect(page.locator(".toast")).to_contain_text("Drafted 6 goals")
    click(button(page, "Save"))
    expect(button(page, "Save")).not_to_have_class(re.compile("primary"))
    assert values_of(path.parent) == values_of(tmp_path / "tuned")


@pytest.mark.browser
def test_drafting_goals_changes_only_the_goals(serve, visit, tmp_path):
    folder = tmp_path / "small"
    generator.new_pack(folder, blank=True)
    for key, entries in (
        ("cities", ["name: Ash, lat: 30, lon: 100", "name: Elm, lat: -20, lon: 330"]),
        ("routes", [f"between: [{a}, Aeria], cost: 12, suit: any" for a in ("Ash", "Elm")]),
    ):
        with (folder / f"{key}.yaml").open("a", encoding="utf-8") as file:
            file.writelines(f"  - {{{entry}}}\n" for entry in entries)
    before = contents(folder)
    page = visit(serve(folder).url + "design")
    click(button(page, "Draft"))
    click(button(page, "Draft goals"))
    expect(page.locator(".toast")).to_contain_text(
        re.compile(r"Drafted \d+ goals"), timeout=180_000
    )
    click(button(page, "Save"))
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    changed = {str(name) for name, _ in contents(folder).items() ^ before.items()}
    assert [name.rpartition("/")[2] for name in changed] == ["goals.yaml"]
