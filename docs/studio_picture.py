"""The manual's pictures of the studio."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import yaml
from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

import generator
from tests.support.playing import HERE, deal, follow_hint, is_asked, set_pace
from tests.support.studios import RunningStudio, button, click, start_chromium

_TURNS = 14
_LISTS = ("routes", "goals")


@contextmanager
def _page(folder: Path, pack: str, command: str) -> Iterator[Page]:
    studio = RunningStudio(folder, [pack], command=command)
    try:
        with sync_playwright() as playwright:
            size = {"width": 1400, "height": 780}
            page = start_chromium(playwright).new_page(viewport=size, device_scale_factor=1.5)
            page.goto(studio.url)
            yield page
    finally:
        studio.stop()


def _photograph(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    page.wait_for_timeout(1500)
    return Image.open(BytesIO(page.screenshot()))


def design_picture(folder: Path) -> Image.Image:
    """Photograph Design, on a copy of Mars with a goal selected."""
    generator.new_pack(folder / "mars")
    with _page(folder, "mars", "studio") as page:
        button(page, "Goals").click()
        page.locator("[aria-label=Goals] .thing", has_text="Valkis").first.click()
        expect(page.locator(".hotspot.lit").first).to_be_visible(timeout=60_000)
        return _photograph(page)


def editions_picture(folder: Path) -> Image.Image:
    """Photograph the changes to a copy of Mars since its first edition."""
    generator.new_pack(pack := folder / "my-map")
    generator.keep_edition(pack, "1", paper="a4")
    routes, goals = (yaml.safe_load((pack / f"{key}.yaml").read_bytes())[key] for key in _LISTS)
    routes[8]["cost"] += 2
    del routes[22]
    goals[0]["points"] += 1
    goals.append({"between": ["Helium", "Noachis"], "points": 9})
    for key, entries in zip(_LISTS, (routes, goals), strict=True):
        (pack / f"{key}.yaml").write_text(yaml.safe_dump({key: entries}), "utf-8")
    with _page(folder, pack.name, "studio") as page:
        button(page, "Draft since 1").click(timeout=60_000)
        expect(page.locator(".hotspot.differs").first).to_be_visible(timeout=60_000)
        return _photograph(page)


def play_picture(folder: Path) -> Image.Image:
    """Photograph a game part way through, at a turn when a square can be claimed."""
    with _page(folder, "barrakesh", "play") as page:
        deal(page, HERE, "Bot: chaser", "Bot: spender")
        set_pace(page)
        turns = 0
        while is_asked(page) and (turns < _TURNS or "claim" not in page.inner_text(".banner")):
            follow_hint(page, click)
            turns += 1
        return _photograph(page)
