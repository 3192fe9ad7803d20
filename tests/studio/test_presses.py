"""A click goes to the control that was pressed, however the page moves before the release."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.examples import RING
from tests.support.studios import button, click
from tests.support.tables import answered

pytestmark = pytest.mark.browser


@pytest.fixture
def studio(serve, write):
    return serve(write(RING, "ring.yaml"))


def point_of(control):
    """Just inside the top edge, so that a small move leaves it behind."""
    control.page.evaluate("document.fonts.ready")
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + 4}


def is_at(control, point):
    return control.evaluate("(it, {x, y}) => it.contains(document.elementFromPoint(x, y))", point)


@contextmanager
def held_while_it_moves(control):
    """Press a control, and let go on the same spot once the block has moved it away."""
    mouse, point = control.page.mouse, point_of(control)
    assert is_at(control, point)
    mouse.move(**point)
    mouse.down()
    yield
    assert not is_at(control, point)
    mouse.up()


def test_deal_takes_its_click_when_a_bots_description_pushes_it_down(studio, visit):
    page = visit(studio.url + "play")
    first = page.locator(".roster .player").first
    with held_while_it_moves(button(page, "Deal")):
        first.get_by_label("Played by").select_option(label="Bot: spender")
        expect(first.locator(".note")).to_be_visible()
    expect(page.locator(".banner")).to_be_visible(timeout=90_000)


def test_a_button_takes_its_click_in_a_dialog_that_is_still_growing(studio, visit):
    page = visit(studio.url + "score")
    half_grown = page.add_style_tag(content=".q-dialog .dialog { scale: .5 }")
    click(button(page, "Games"))
    button(page, "Clear the table").hover()
    expect(page.locator('.q-dialog [class*="enter-"]')).to_have_count(0)
    with held_while_it_moves(button(page, "Clear the table")):
        half_grown.evaluate("style => style.remove()")
    expect(button(page, "Clear it")).to_be_visible()


def test_a_finger_does_not_press_the_button_that_slides_under_it(studio, visit):
    phone = visit(studio.url + "play", phone=True)
    add, deal = button(phone, "Add a player"), button(phone, "Deal")
    point = point_of(add)
    # The page moves itself, since a finger that was held meanwhile could become a long press.
    phone.locator(".lobby").evaluate(
        "(it, by) => { it.onpointerdown = () => (it.style.translate = `0 ${by}px`) }",
        point["y"] - point_of(deal)["y"],
    )
    phone.touchscreen.tap(**point)
    expect(phone.locator(".roster .player")).to_have_count(3)
    expect(deal).to_be_visible()


def test_sliding_off_a_button_calls_its_click_off(studio, visit):
    page = visit(studio.url + "play")
    add, rows = button(page, "Add a player"), page.locator(".roster .player")
    point = point_of(add)
    page.mouse.move(**point)
    page.mouse.down()
    page.mouse.move(point["x"], point["y"] - 10)
    page.mouse.up()
    answered(page)
    expect(rows).to_have_count(2)
    add.press("Enter")
    expect(rows).to_have_count(3)
