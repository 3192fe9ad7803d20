"""The manual's picture of the studio."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

import generator
from tests.support.studios import RunningStudio, button, start_chromium


def design_picture(folder: Path) -> Image.Image:
    """Photograph Design, on a copy of Mars with a goal selected."""
    generator.new_pack(folder / "mars")
    studio = RunningStudio(folder, ["mars"])
    try:
        with sync_playwright() as playwright:
            size = {"width": 1400, "height": 780}
            page = start_chromium(playwright).new_page(viewport=size, device_scale_factor=1.5)
            page.goto(studio.url)
            button(page, "Goals").click()
            page.locator("[aria-label=Goals] .thing", has_text="Valkis").first.click()
            expect(page.locator(".hotspot.lit").first).to_be_visible(timeout=60_000)
            page.wait_for_timeout(1000)
            return Image.open(BytesIO(page.screenshot()))
    finally:
        studio.stop()
