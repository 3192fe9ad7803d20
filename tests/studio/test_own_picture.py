"""Dropping a picture on the studio, clicking its towns, and drafting the rest."""

import math

import pytest
from playwright.sync_api import expect

import generator
from tests.support.drafts import values_of
from tests.support.pictures import SIZE, TOWNS, island
from tests.support.studios import button, click, type_keys

DROP = """(target, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""
# The board's picture is an image, so the place of the map in it is read from its source.
PLACE = """async (image) => {
    const text = await (await fetch(image.src)).text();
    const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    const shown = image.getBoundingClientRect(), scale = shown.width / svg.viewBox.baseVal.width;
    const map = svg.querySelector("image");
    const [x, y, width] = ["x", "y", "width"].map(key => map.getAttribute(key));
    return [shown.x + x * scale, shown.y + y * scale, width * scale];
}"""


@pytest.mark.browser
def test_a_picture_is_dropped_its_towns_clicked_and_the_rest_drafted(serve, visit, tmp_path):
    def on_screen(x, y):
        expect(page.locator(".canvas")).to_have_attribute("aria-busy", "false", timeout=60_000)
        left, top, width = page.locator(".canvas img").last.evaluate(PLACE)
        return left + x * width / SIZE[0], top + y * width / SIZE[0]

    island().save(tmp_path / "isle.png")
    page = visit(serve().url + "new")
    click(button(page, "My picture"))
    target = page.locator(".uploads:visible")
    target.evaluate(DROP, ["notes.png", [*b"\x89PNG and no more"]])
    expect(page.locator(".toast")).to_contain_text("is not a whole PNG")
    target.evaluate(DROP, ["Green Isle.png", [*(tmp_path / "isle.png").read_bytes()]])
    expect(target).to_contain_text("Green Isle.png")
    click(button(page, "Make the pack"))
    page.wait_for_url("**/design", timeout=60_000)
    name = page.get_by_label("Name", exact=True)
    for town, at in TOWNS.items():
        page.mouse.click(*on_screen(*at), delay=90)
        expect(name).to_have_value("New city")
        expect(name).to_be_focused()
        type_keys(page, f"{town}\n")
        expect(page.get_by_role("heading", name=town)).to_be_visible()
    click(button(page, "Draft"))
    click(button(page, "Draft what is missing"))
    expect(page.locator(".outcome")).to_contain_text("is taken for water", timeout=240_000)

    click(button(page, "Select"))
    page.mouse.move(*on_screen(*TOWNS["Ash"]))
    page.mouse.down()
    page.mouse.move(*on_screen(130, 130), steps=8)
    page.mouse.up()
    expect(page.get_by_role("heading", name="Ash", exact=True)).to_be_visible()
    page.keyboard.press("Control+s")
    expect(page.locator(".saving")).to_have_text("Saved")
    folder = tmp_path / "output" / "green-isle"
    assert generator.validate(folder, strict=True).valid
    cities = values_of(folder)["cities"]
    for city, (town, at) in zip(cities, (TOWNS | {"Ash": (130, 130)}).items(), strict=True):
        assert city.keys() == {"name", "x", "y"} and city["name"] == town
        assert math.dist(at, (city["x"], city["y"])) < 6
