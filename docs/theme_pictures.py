"""The manual's picture of the bundled themes."""

import tempfile
from pathlib import Path

from PIL import Image, ImageOps

import generator

THEMES = ("atlas", "poster", "night")
_WIDTH, _GAP = 460, 10


def themes_picture() -> Image.Image:
    """Put the themes side by side: a corner of each one's board, over a row of its tiles."""
    board, tiles = (_WIDTH, 400), (_WIDTH, _WIDTH // 3)
    whole = Image.new("RGB", (3 * _WIDTH + 2 * _GAP, board[1] + _GAP + tiles[1]), "white")
    for index, theme in enumerate(THEMES):
        with tempfile.TemporaryDirectory() as name:
            folder, x = Path(name), index * (_WIDTH + _GAP)
            generator.build("board", out=folder, formats=["png"], theme=theme, dpi=100)
            corner = Image.open(folder / "board.png").crop((0, 0, 760, 660))
            whole.paste(ImageOps.fit(corner, board, Image.Resampling.LANCZOS), (x, 0))
            generator.build("tiles", "colonists", out=folder, formats=["png"], theme=theme, dpi=100)
            for column, sheet in enumerate((1, 2, 4)):
                # The first tile of the second row, on Letter.
                tile = Image.open(folder / f"tiles-0{sheet}.png").crop((50, 300, 300, 550))
                small = tile.resize((tiles[1], tiles[1]), Image.Resampling.LANCZOS)
                whole.paste(small, (x + column * tiles[1], board[1] + _GAP))
    return whole


def save_themes_picture(images: Path = Path(__file__).parent / "images") -> None:
    """Renew themes.jpg."""
    themes_picture().save(images / "themes.jpg", quality=85, subsampling=0, optimize=True)
