"""From an edit in the studio to its final picture, beside `gen board`."""

import shutil
import statistics
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.measuring import GEN, heading, measure, row
from generator.packs.finding import locate
from tests.support.studios import DESK, RunningStudio, start_chromium

_PICTURE = "document.querySelector('.canvas img')?.src"
# The second frame after the picture has come is the first that is sure to have been painted.
_FINAL = f"""async (before) => {{
  const frame = () => new Promise(requestAnimationFrame);
  while (({_PICTURE} ?? before) === before || document.querySelector('.canvas.busy')) await frame();
  await frame();
  await frame();
}}"""
_EDITS = {
    "A city's latitude": ("Tarak", "Latitude", ["-12", "-11", "-16", "-17", "-18"]),
    "A route's cost": ("Barrakesh - Tarak 17C", "Cost", ["16", "18", "19", "20", "17"]),
}


def run(folder: Path) -> None:
    """Print the median time of each kind of edit on Mars, taking turns with the command."""
    pack = shutil.copytree(locate("barrakesh"), folder / "mars")
    studio = RunningStudio(folder, [pack])
    try:
        with sync_playwright() as playwright:
            page = start_chromium(playwright).new_page(**DESK)
            page.goto(studio.url)
            page.evaluate(_FINAL, "")
            heading("Edit", "To its final picture", "`gen board`", "Ratio of times")
            for name, (thing, label, values) in _EDITS.items():
                page.locator(".canvas").get_by_role("button", name=thing, exact=True).click()
                turns = [
                    (_edit(page, label, value), measure([GEN, "board", pack], folder).seconds)
                    for value in values
                ]
                edit, board = map(statistics.median, zip(*turns, strict=True))
                row(name, f"{edit:.2f} s", f"{board:.2f} s", f"{edit / board:.2f}")
    finally:
        studio.stop()


def _edit(page: Page, label: str, value: str) -> float:
    page.get_by_label(label, exact=True).fill(value)
    before, start = page.evaluate(_PICTURE), time.perf_counter()
    page.keyboard.press("Enter")
    page.evaluate(_FINAL, before)
    return time.perf_counter() - start
