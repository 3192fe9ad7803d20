"""Renew what the manual takes from the program: make pictures."""

import shutil
import tempfile
from pathlib import Path

from guide_pictures import deck_pictures, edition_pictures
from PIL import Image, ImageOps
from studio_picture import design_picture, editions_picture, play_picture
from theme_pictures import save_themes_picture

import generator

DOCS = Path(__file__).parent


def keep(picture: Image.Image, name: str, width: int) -> None:
    """Save a picture for the manual, no larger than `width`."""
    picture.thumbnail((width, width), Image.Resampling.LANCZOS)
    picture.convert("RGB").save(DOCS / "images" / name, quality=90, subsampling=0, optimize=True)


def side_by_side(paths: list[Path]) -> Image.Image:
    """Put pictures of sheets in a row."""
    sheets = [Image.open(path) for path in paths]
    row = Image.new("RGB", (sum(sheet.width for sheet in sheets), sheets[0].height))
    for index, sheet in enumerate(sheets):
        row.paste(sheet, (index * sheet.width, 0))
    return row


def equally_tall(paths: list[Path], height: int = 1400, gap: int = 30) -> Image.Image:
    """Put pictures of boards in a row, each scaled to one height."""
    boards = [ImageOps.contain(Image.open(path), (9 * height, height)) for path in paths]
    row = Image.new("RGB", (sum(board.width + gap for board in boards) - gap, height), "white")
    for index, board in enumerate(boards):
        row.paste(board, (sum(each.width + gap for each in boards[:index]), 0))
    return row


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    generator.build("board", out=folder, formats=["png"])
    generator.new_pack(folder / "italy", region="Italy", jobs=1)
    generator.build("board", folder / "italy", out=folder / "drafted", formats=["png"], dpi=100)
    keep(equally_tall([folder / "drafted" / "board.png", folder / "board.png"]), "italy.jpg", 2000)
    generator.build("goals", out=folder, formats=["png"], paper="a4", dpi=100)
    generator.build("kit", "colonists", out=folder / "colony", formats=["png"], paper="a4", dpi=100)
    sheets = [
        folder / f"{sheet}.png"
        for sheet in ("goals-01", "colony/tiles-03", "colony/cards-04", "colony/pieces-01")
    ]
    keep(side_by_side(sheets), "sheets.jpg", 1800)
    vikings = folder / "vikings"
    generator.build("kit", DOCS / "vikings", out=vikings, formats=["png"], paper="a4", dpi=100)
    sheets = [
        vikings / f"{sheet}.png" for sheet in ("rules-01", "tiles-02", "tiles-06", "cards-03")
    ]
    keep(side_by_side(sheets), "vikings.jpg", 1800)
    (guides := folder / "guides").mkdir()
    for file, picture in (deck_pictures(guides) | edition_pictures(guides)).items():
        keep(picture, file, 1600)
    keep(design_picture(folder), "studio.jpg", 1800)
    keep(editions_picture(folder), "editions-studio.jpg", 1800)
    keep(play_picture(folder), "play.jpg", 1800)
    for game in ("barrakesh", "colonists"):
        for file in generator.build(
            "rules", game, out=folder / f"{game}-rules", formats=["md"]
        ).files:
            shutil.copy(file, DOCS / "rules" / game)

save_themes_picture()
