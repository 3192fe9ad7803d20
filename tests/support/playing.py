"""The Play view's page, in a browser."""

import json
import re
from contextlib import suppress

from playwright.sync_api import Error, expect

import generator
from tests.support.studios import button, click, download

HERE, PHONE = "A person here", "On a phone"


def deal(page, *seats):
    """From the page that starts a game, seat these in turn, such as HERE or "Bot: chaser"."""
    rows = page.locator(".roster .player")
    expect(button(page, "Deal")).to_be_visible()
    while (count := rows.count()) < len(seats):
        click(button(page, "Add a player"))
        expect(rows).to_have_count(count + 1)
    for number, who in enumerate(seats):
        rows.nth(number).get_by_label("Played by").select_option(label=who)
    click(button(page, "Deal"))
    expect(page.locator(".banner")).to_be_visible(timeout=90_000)


def set_pace(page, pace="quick"):
    """Set how long the bots pause."""
    click(button(page, "Game"))
    page.get_by_label("Bots' pace").select_option(pace)
    click(button(page, "Close"))
    expect(page.locator(".q-dialog")).to_have_count(0)


def is_asked(page):
    """Wait until this page must decide, or the game is over, and say which."""
    asked = page.locator(".banner.yours")
    expect(asked.or_(page.locator(".verdict:visible"))).to_be_visible()
    return asked.is_visible()


def answered(page):
    """Wait until the studio has answered all that was done on a page."""
    page.evaluate("send(document.querySelector('.banner'))")


def follow_hint(page, press):
    """In Barrakesh Express, do as a bot would, but by the controls that a player uses."""
    press(button(page, "Hint"))
    answered(page)
    deed = page.locator(".banner p").inner_text().removeprefix("A bot would ").removesuffix(".")
    if deed.startswith("claim"):
        expect(page.locator(".hotspot.chosen")).to_have_count(1)
        key = page.locator(".hotspot.chosen").get_attribute("data-key")
        press(page.locator(".claiming").get_by_role("button", name="Cancel"))
        expect(page.locator(".hotspot.chosen")).to_have_count(0)
        press(page.locator(f".hotspot.open[data-key={json.dumps(key, ensure_ascii=False)}]"))
        press(button(page, "Claim"))
    elif deed.startswith("discard"):
        held = page.get_by_role("group", name="Your hand")
        press(button(held, deed.removeprefix("discard ")).first)
    elif deed.startswith("keep"):
        press(page.get_by_role("button", name=re.compile("^Keep ")))
    else:
        press(button(page, deed[0].upper() + deed[1:]).first)
        if deed == "draw goals":
            press(button(page, "Draw them"))
    answered(page)


def finish_and_check(page, folder, pack):
    """Download the record of a game that is over, and check the page's scores by it."""
    expect(page.locator(".verdict.won")).to_be_visible()
    ruling = generator.check(download(page, "Download record", folder), pack).to_json()
    assert (ruling["legal"], ruling["problems"]) == (True, [])
    assert ruling["ending"]
    shown = {
        card.locator(".name").inner_text().lower(): int(
            card.locator(".total").inner_text().replace("−", "-")
        )
        for card in page.locator(".ranking .card").all()
    }
    assert shown == {player["name"].lower(): player["score"] for player in ruling["players"]}
    return ruling


def kept_game(folder):
    """Read the file of the one game that a studio keeps, secrets and all."""
    (file,) = folder.glob("kept/*/play/*/game.json")
    return json.loads(file.read_text())


class Received:
    """All that a page is sent from now on: headers, bodies and the frames of its sockets."""

    def __init__(self, page):
        self._parts = []
        page.on("requestfinished", self._take)
        page.on("websocket", lambda socket: socket.on("framereceived", self._parts.append))

    def _take(self, request):
        # A redirect has no body.
        with suppress(Error):
            self._parts += [request.url, str(request.response().all_headers())]
            self._parts.append(request.response().body().decode(errors="replace"))

    @property
    def text(self):
        """With JSON's escapes undone."""
        whole = "\n".join(map(str, self._parts))
        return re.sub(r"\\u([0-9a-f]{4})", lambda found: chr(int(found[1], 16)), whole)
