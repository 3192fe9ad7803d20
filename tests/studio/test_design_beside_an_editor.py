"""Design keeps what was typed in it and in a text editor, and says truly what is saved."""

import pytest
from playwright.sync_api import expect

from tests.support import editing
from tests.support.examples import RING
from tests.support.studios import button, click, retype

pytestmark = pytest.mark.browser


@pytest.fixture
def ring(write):
    return write(RING, "ring.yaml")


@pytest.fixture
def page(serve, visit, ring):
    """Design, with the first route's fields open."""
    page = visit(serve(ring).url + "design")
    click(button(page, "Routes"))
    expect(button(page, "Add route")).to_be_visible()
    click(page.locator(".thing:visible").first)
    expect(cost(page)).to_have_value("13")
    return page


def cost(page):
    return page.get_by_label("Cost", exact=True)


def change_cost(page):
    retype(cost(page), "17")
    expect(page.locator(".saving")).to_have_text("Unsaved changes")


def save(page):
    click(button(page, "Save"))
    expect(page.locator(".saving")).to_have_text("Saved")


def test_an_edit_waits_while_its_list_is_misspelt(page, ring):
    change_cost(page)
    editing.retype(ring, "routes:", "rotues:")
    error = page.locator(".problems .problem.error")
    expect(error).to_contain_text('did you mean "routes"?')
    expect(error).to_contain_text("ring.yaml, line 9")
    expect(button(page, "Keep mine")).to_be_hidden()
    click(button(page, "Save"))
    expect(page.locator(".toast")).to_contain_text("Nothing was saved")
    editing.retype(ring, "rotues:", "routes:")
    expect(error).to_have_count(0)
    save(page)
    assert ring.read_text("utf-8") == RING.replace("cost: 13", "cost: 17")


def test_a_routes_cost_from_the_page_and_its_suit_from_an_editor_are_both_kept(page, ring):
    change_cost(page)
    editing.retype(ring, "suit: diamonds", "suit: hearts")
    expect(page.get_by_label("Suit", exact=True)).to_have_value("hearts")
    save(page)
    assert ring.read_text("utf-8") == RING.replace("13, suit: diamonds", "17, suit: hearts")


def test_the_heading_does_not_say_saved_while_a_field_holds_refused_text(page, ring):
    status = page.locator(".saving")
    retype(cost(page), "dear")
    expect(status).to_have_text("Unsaved changes")
    click(button(page, "Save"))
    expect(page.locator(".toast")).to_contain_text("“Cost” was refused")
    expect(status).to_have_text("Unsaved changes")
    cost(page).press("Escape")
    expect(status).to_have_text("Saved")

    retype(cost(page), "dear")
    expect(status).to_have_text("Unsaved changes")
    click(button(page, "All routes"))
    expect(status).to_have_text("Saved")
    assert ring.read_text("utf-8") == RING
