"""A print shop's order: the faces of every piece, and a manifest of them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.artwork.component import Component
from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Box
from generator.drawing.pdf import render_pdf
from generator.drawing.png import finest_dpi, render_pngs
from generator.drawing.scene import Page
from generator.press.exports import edge_colour, face_page
from generator.press.imposition import Side
from generator.source.problems import NOWHERE, Problem
from generator.source.spreadsheets.delimited import write_rows

_DPI = 300
_MANIFEST = "manifest.csv"
_HEADINGS = ("file", "back", "size", "quantity", "name")


class FacePage(NamedTuple):
    """One side of a piece, and the name of its file without the ending."""

    file: str
    page: Page


class Item(NamedTuple):
    """One line of an order."""

    front: FacePage
    back: FacePage | None = None
    quantity: int = 1

    def row(self, file: str, back: str) -> list[str | float]:
        """Return its row of the manifest."""
        page = self.front.page
        assert page.trim is not None
        size = f"{round(page.trim.width, 2):g} x {round(page.trim.height, 2):g} mm"
        return [file, back, size, self.quantity, page.title]


Order = Mapping[str, Sequence[Item]]
"""By the name of their component."""


def items_of(name: str, part: Component, exported_as: str | None, bleed: float) -> Iterator[Item]:
    """List what a shop would make of a component."""
    if exported_as == "deck":
        for file, (box, fronts, back, *_) in part.named_decks(name):
            pages = {id(s): face_page(s, box, bleed, stood_up=True) for s in (*fronts, back)}
            for number, side in enumerate(fronts, 1):
                front = FacePage(f"{file}-{number:02}", pages[id(side)])
                yield Item(front, FacePage(f"{file}-back", pages[id(back)]))
    elif exported_as == "board":
        assert part.assembled is not None
        whole = part.assembled
        side = Side(whole.shapes, edge_colour(whole), part.title)
        yield Item(FacePage(name, face_page(side, Box(0, 0, whole.width, whole.height), bleed)))

    def loose(side: Side, box: Box, title: str) -> FacePage:
        return FacePage(f"{name}-{title}", face_page(side._replace(name=title), box, bleed))

    for piece in part.loose_pieces:
        behind = loose(piece.back, piece.box, f"{piece.name}-back") if piece.back else None
        yield Item(loose(piece.front, piece.box, piece.name), behind, piece.quantity)


def as_pngs(order: Order) -> Iterator[tuple[str, bytes]]:
    """Render a picture of each face, and then the manifest."""
    rows: list[Sequence[str | float]] = [_HEADINGS]
    for items in order.values():
        faces = dict([*(item.front for item in items), *(i.back for i in items if i.back)])
        pages = {id(page): page for page in faces.values()}
        drawn = dict(zip(pages, render_pngs(list(pages.values()), _DPI), strict=True))
        yield from ((f"{file}.png", drawn[id(page)]) for file, page in faces.items())
        rows += (
            i.row(f"{i.front.file}.png", f"{i.back.file}.png" if i.back else "") for i in items
        )
    yield _MANIFEST, write_rows(rows)


def as_pdfs(order: Order, job: PrintJob) -> Iterator[tuple[str, bytes]]:
    """Render a PDF of each component, with each back after its front, and then the manifest."""
    rows: list[Sequence[str | float]] = [(*_HEADINGS, "page")]
    for name, items in order.items():
        file, pages = f"{name}.pdf", list[Page]()
        for item in items:
            rows.append([*item.row(file, file if item.back else ""), len(pages) + 1])
            pages += (face.page for face in (item.front, item.back) if face)
        # Every piece turns over like the page of a book.
        edges = {"long" if page.width <= page.height else "short" for page in pages}
        duplex = edges.pop() if len(edges) == 1 and all(item.back for item in items) else None
        yield file, render_pdf(pages, f"{job.title}: {name}", job.say.language.code, duplex)
    yield _MANIFEST, write_rows(rows)


def too_large(order: Order) -> Iterator[Problem]:
    """Warn of pictures that have too many pixels to be made at a shop's resolution."""
    for file, page in (item.front for items in order.values() for item in items):
        if (dpi := finest_dpi(page)) < _DPI:
            message = (
                f"{file}.png is too large for {_DPI} dots an inch, and has {int(dpi)}; "
                "gen export pdf has no such limit"
            )
            yield NOWHERE.warning("export.resolution", message)
