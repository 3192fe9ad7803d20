"""Fixtures for a running studio and a browser."""

import os
import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from generator.packs.finding import locate
from generator.studio.server import open_studio

expect.set_options(timeout=30_000)
_QUIET = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
def serve(tmp_path):
    """Start a studio on loopback, and give its address."""
    running = []

    def start(pack="barrakesh", share_on=None):
        studio = open_studio(locate(pack), tmp_path / "output", 0, share_on)
        running.append((studio, threading.Thread(target=studio.run)))
        running[-1][1].start()
        return studio.url

    yield start
    for studio, thread in running:
        studio.stop()
        thread.join()


@pytest.fixture(scope="module")
def browser():
    """Start Chromium, or outside CI skip the test if there is none."""
    found = os.environ.get("GEN_CHROMIUM") or next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if not found:
        advice = (
            "no browser: install Chromium (apt install chromium), or set GEN_CHROMIUM to its path"
        )
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=_QUIET)


@pytest.fixture
def page(browser):
    """Open a page that must raise no error, and fetch nothing from elsewhere."""
    context = browser.new_context(viewport={"width": 1400, "height": 900})
    opened, faults = context.new_page(), []
    opened.on("pageerror", lambda error: faults.append(str(error)))
    opened.on(
        "request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url)
    )
    yield opened
    context.close()
    assert faults == []
