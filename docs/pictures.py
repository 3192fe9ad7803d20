"""Renew the README's pictures: make pictures."""

import tempfile
from pathlib import Path

from PIL import Image

import generator

IMAGES = Path(__file__).parent / "images"


def keep(picture: Image.Image, name: str, width: int) -> None:
    picture.thumbnail((width, width), Image.Resampling.LANCZOS)
    picture.convert("RGB").save(IMAGES / name, quality=90, subsampling=0, optimize=True)


with tempfile.TemporaryDirectory() as folder:
    generator.build("board", out=folder, formats=["png"])
    keep(Image.open(Path(folder, "board.png")), "board.jpg", 1800)
