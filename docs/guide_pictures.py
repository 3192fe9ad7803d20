"""The pictures of a guide, printed from the files that the guide itself has the reader write."""

import re
import shlex
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pypdfium2
from markdown_it import MarkdownIt
from PIL import Image, ImageDraw

from generator.api.print_jobs import make_print_job
from generator.drawing.png import render_pngs
from generator.packs.loading import open_to_print
from generator.press.exports import face_page

_DPI, _GAP, _TABLE = 170, 22, "#e9e4da"


def follow(guide: str, folder: Path, until: str | None = None, skip: tuple[str, ...] = ()) -> None:
    """Save a guide's files and run its commands in a folder, but for some, until a line."""
    for block in MarkdownIt().parse(Path(__file__).with_name(guide).read_text("utf-8")):
        if block.type != "fence":
            continue
        if named := re.match(r"(?:#|<!--) (\S+\.\w+)", block.content):
            (folder / named[1]).write_text(block.content, "utf-8")
        for line in block.content.splitlines() if block.info == "sh" else ():
            if until and line.startswith(until):
                return
            if line.startswith(skip):
                continue
            words = shlex.split(line, comments=True)
            command = (
                [sys.executable, "-m", "generator", *words[1:]] if words[0] == "gen" else words
            )
            subprocess.run(command, cwd=folder, check=True, capture_output=True)


def faces(pack: Path, part: str, most: int | None = None) -> list[Image.Image]:
    """Draw each different front of a component or only the first few, and with all, the backs."""
    loaded, pictures = open_to_print(pack), []
    (spec,) = (spec for spec in loaded.definition.components.specs if spec.name == part)
    for deck in spec.make(loaded.content, make_print_job(loaded)).decks:
        fronts = [*{id(side): side for side in deck.fronts}.values()]
        sides = fronts[:most] if most else [*fronts, deck.back]
        for data in render_pngs([face_page(side, deck.box) for side in sides], _DPI):
            picture = Image.open(BytesIO(data))
            mask = Image.new("L", (picture.width * 4, picture.height * 4))
            radius = mask.width // 2 if deck.is_round else 60
            ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius, 255)
            picture.putalpha(mask.resize(picture.size))
            pictures.append(picture)
    return pictures


def on_table(*rows: list[Image.Image]) -> Image.Image:
    """Lay pictures out in centred rows."""
    widths = [sum(each.width + _GAP for each in row) - _GAP for row in rows]
    heights = [max(each.height for each in row) for row in rows]
    size = max(widths) + 2 * _GAP, sum(heights) + _GAP * (len(rows) + 1)
    table, y = Image.new("RGB", size, _TABLE), _GAP
    for row, width, height in zip(rows, widths, heights, strict=True):
        x = (table.width - width) // 2
        for each in row:
            table.paste(each, (x, y + (height - each.height) // 2), each.convert("RGBA"))
            x += each.width + _GAP
        y += height + _GAP
    return table


def deck_pictures(folder: Path) -> dict[str, Image.Image]:
    """Draw the present and the deck of decks.md."""
    follow("decks.md", folder, until="gen layout")
    slips, works = faces(folder / "gift", "goals", 4), faces(folder / "market", "decks")
    return {
        "present.jpg": on_table(slips[:2], slips[2:], faces(folder / "gift", "decks")),
        "deck.jpg": on_table(works[:4], works[4:]),
    }


def edition_pictures(folder: Path) -> dict[str, Image.Image]:
    """Draw the diff and the reprint of editions.md."""
    follow("editions.md", folder, until="gen kit my-map --pick", skip=("gen playtest",))
    changes = pypdfium2.PdfDocument(folder / "output" / "my-map" / "changes.pdf")
    return {
        "diff.jpg": Image.open(folder / "output" / "diff.png").convert("RGB"),
        "changes.jpg": on_table([changes[n].render(scale=1.6).to_pil() for n in (0, 1)]),
    }
