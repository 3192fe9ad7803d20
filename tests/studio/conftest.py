"""Fixtures for a running studio, and for browsers at a desk and on a phone."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.links import Link
from tests.support.studios import (
    DESK,
    NO_CHROMIUM,
    PHONE,
    RunningStudio,
    find_chromium,
    start_chromium,
)

expect.set_options(timeout=30_000)


@pytest.fixture
def serve(tmp_path):
    """Start `gen studio` with some arguments. It must log no fault."""
    running = []

    def start(*arguments, **how):
        running.append(RunningStudio(tmp_path, arguments, **how))
        return running[-1]

    yield start
    for studio in running:
        studio.stop()
    assert [studio.log for studio in running] == [""] * len(running)


@pytest.fixture
def link():
    """Make a way to a studio that can be slowed and cut."""
    made = []

    def make(studio, delay=0.0):
        made.append(Link(studio.url, delay))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture(scope="module")
def browser():
    """Start Chromium, or outside CI skip the test if there is none."""
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
    with sync_playwright() as playwright:
        yield start_chromium(playwright)


@pytest.fixture
def visit(browser):
    """Open an address in a browser of its own, which must raise no error and stay on loopback."""
    contexts, faults = [], []

    def check(request):
        if "//127.0.0.1:" not in request.url and not request.url.startswith("data:"):
            faults.append(request.url)

    def open_page(url, phone=False):
        contexts.append(context := browser.new_context(**(PHONE if phone else DESK)))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", check)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
