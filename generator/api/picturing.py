"""A picture of a game that has been judged."""

from pathlib import Path

from generator.api.building import pictures
from generator.api.games import GAMES
from generator.api.ordering import make_order
from generator.api.packs import PathLike
from generator.api.saving import save
from generator.drawing.pdf import render_pdf
from generator.games.verdicts import Verdict
from generator.source.problems import InputError, Place

# For a screen, not for print.
_DPI = 150


def picture(verdict: Verdict, file: PathLike) -> Path:
    """Draw what `score` or `check` judged, as the file's suffix says. Raises InputError."""
    path = Path(file)
    kind = path.suffix.lower().removeprefix(".")
    if kind not in ("pdf", "svg", "png"):
        message = "a picture's name must end in .pdf, .svg or .png"
        raise InputError(Place(str(path)).error("option.format", message))
    if not verdict.players:
        message = "there is no table to draw until the problems above are mended"
        raise InputError(Place(str(path)).error("picture.empty", message))
    pack = verdict._pack
    order = make_order(pack)
    page = GAMES[pack.game].picturer()(pack._content, verdict, order)
    if kind == "pdf":
        return save([(path, render_pdf([page], pack.title))])[0]
    return save((path, data) for data in pictures([page], pack.title, kind, _DPI))[0]
