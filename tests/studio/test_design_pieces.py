"""A piece's own text and picture, and a pack's own decks, edited in a real browser."""

import shutil

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from generator.packs.finding import locate
from tests.support.examples import FAULTS, RING
from tests.support.printed import pages
from tests.support.studios import button, click, download, retype, type_keys

pytestmark = pytest.mark.browser


@pytest.fixture
def photo(tmp_path):
    Image.new("RGB", (900, 600), "#0a7d5a").save(path := tmp_path / "us.jpg")
    return path


def field(page, label):
    return page.get_by_label(label, exact=True).locator("visible=true")


def drop(target, file):
    """Drag a file from outside the browser, and let go of it over something."""
    box, session = target.bounding_box(), target.page.context.new_cdp_session(target.page)
    at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "data": data, **at})


def expect_piece_to_have(page, markup):
    expect(page.locator(".piece img")).to_be_visible()
    for _ in range(300):
        address = page.locator(".piece img").evaluate("image => image.src")
        if markup in page.request.get(address).text():
            return
        page.wait_for_timeout(100)
    pytest.fail(f"The piece does not have {markup}")


def save(page):
    expect(page.locator(".saving")).to_have_text("Unsaved changes")
    click(button(page, "Save"))
    expect(page.locator(".saving")).to_have_text("Saved")


def test_a_goals_text_and_a_dropped_photograph_reach_its_slip_and_the_file(
    serve, visit, write, photo
):
    path = write(RING)
    page = visit(serve(path).url + "design")
    click(button(page, "Goals"))
    expect(button(page, "Add goal")).to_be_visible()
    click(page.locator(".button.thing:visible").first)
    text = field(page, "Text")
    click(text)
    type_keys(page, "We met\n")
    expect_piece_to_have(page, "met")
    # Neither the pause nor the Delete key may take anything away.
    page.keyboard.press("Delete")
    type_keys(page, ":harts:")
    expect(text).to_have_attribute("aria-invalid", "true")
    expect(page.locator(".field.paragraphs:visible")).to_contain_text("which is no sign")
    expect(text).to_have_value("We met\n:harts:")
    for _ in "arts:":
        page.keyboard.press("Backspace")
    type_keys(page, "earts:")
    expect(text).to_have_attribute("aria-invalid", "false")

    drop(page.locator(".piece"), photo)
    expect_piece_to_have(page, "data:image/jpeg")
    save(page)
    goal = yaml.safe_load(path.read_text("utf-8"))["goals"][0]
    assert (goal["text"], goal["art"]) == ("We met\n:hearts:", "art/us.jpg")
    assert (path.parent / "art/us.jpg").read_bytes() == photo.read_bytes()
    for _ in range(2):
        click(button(page, "Undo"))
        page.wait_for_timeout(600)
    expect(text).to_have_value("")


def test_a_phones_own_format_can_be_dropped(serve, visit, write):
    page = visit(serve(write(RING)).url + "design")
    click(button(page, "Goals"))
    expect(button(page, "Add goal")).to_be_visible()
    click(page.locator(".button.thing:visible").first)
    expect(page.locator(".piece img")).to_be_visible()
    drop(page.locator(".piece"), FAULTS / "phone-photo/photo.heic")
    expect(page.locator(".field.picture:visible")).to_contain_text("art/photo.heic")


def test_a_deck_is_made_from_nothing_laid_out_and_printed(serve, visit, tmp_path, photo):
    studio = serve(shutil.copytree(locate("colonists"), tmp_path / "pack"))
    printing = visit(studio.url + "print")
    what = printing.get_by_label("What to print")
    expect(what).to_contain_text("Tiles")
    expect(what).not_to_contain_text("Decks")
    printing.goto("about:blank")

    page = visit(studio.url + "design")
    click(button(page, "Decks"))
    click(button(page, "Add deck"))
    retype(field(page, "Name"), "Storms")
    drop(button(page, "The card New card"), photo)
    expect_piece_to_have(page, "data:image/jpeg")
    retype(field(page, "Title"), "Dust")
    click(button(page, "Back to Storms"))
    click(button(page, "Copy our layout to edit"))
    click(button(page, "The box deck"))
    field(page, "Shows").select_option("words")
    retype(field(page, "Words"), "For Ann", then="Tab")
    expect(page.get_by_text("No problems")).to_be_visible()

    page.goto(studio.url + "print")
    page.get_by_label("What to print").select_option("Decks")
    words = " ".join(
        each.get_textpage().get_text_range()
        for each in pages(download(page, "Download PDF", tmp_path))
    )
    assert "DUST" in words
    assert "For Ann" in words


def test_a_phone_edits_a_card_in_its_table(serve, visit, tmp_path):
    pack = shutil.copytree(locate("colonists"), tmp_path / "pack")
    (pack / "decks.yaml").write_text("decks: [{name: Storms, cards: storms.csv}]\n")
    (pack / "storms.csv").write_text("Name,Qty,Notes\nDust,3,mine\n")
    page = visit(serve(pack).url + "design", phone=True)
    click(button(page, "Decks"))
    click(button(page, "The card Dust"))
    retype(field(page, "Text"), "Wait, then go", then="Tab")
    expect_piece_to_have(page, "Wait")
    expect(page.locator(".piece")).to_be_in_viewport(ratio=1)
    save(page)
    assert (pack / "storms.csv").read_text() == 'Name,Qty,Notes,Text\nDust,3,mine,"Wait, then go"\n'
