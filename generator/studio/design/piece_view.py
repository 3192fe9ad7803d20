"""The selected thing as it is printed, shown with its fields. It takes a dropped picture."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.studio.design.decks import DECK, noun_of
from generator.studio.design.editor import Editor
from generator.studio.design.settings_form import first_picture, picture_button
from generator.studio.painter import Painter
from generator.widgets.controls.elements import box, set_class, set_prop
from generator.widgets.controls.pictures import page_url
from generator.widgets.forms import Setting


class _Shown(NamedTuple):
    thing: str
    url: str
    is_borrowed: bool


class PieceView:
    """A piece keeps its last picture while it is redrawn, and its room while the next is."""

    def __init__(self, editor: Editor) -> None:
        self._editor, self._painter = editor, Painter[_Shown | None](self._show_drawn)
        self._thing: str | None = None
        self._picture: Setting | None = None
        with box("piece", "figure") as self._figure:
            self._image = box(tag="img")
            picture_button(editor, lambda _: self._picture, self._figure).classes("unseen")
        self._image.props["draggable"] = "false"
        self._figure.visible = False

    def show(self, key: str | None, settings: Sequence[Setting]) -> None:
        """Show the piece of the thing with this id. A drop sets the first picture in its form."""
        design, pieces = self._editor.state.design, self._editor.state.pieces
        self._picture = first_picture(settings)
        # The stage shows a whole deck.
        self._thing = key if key and noun_of(design.things[key].path) != DECK else None
        if key and self._thing and pieces:

            def draw() -> _Shown | None:
                if not (piece := pieces().by_path.get(design.things[key].path)):
                    return None
                return _Shown(key, page_url(pieces().page(piece), clear=True), piece.is_borrowed)

            self._painter.ask((design, key), draw)
            set_prop(self._image, "alt", f"{design.things[key].name}, as it is printed")
        self._show_drawn()

    def _show_drawn(self) -> None:
        painter, shown = self._painter, self._painter.drawn
        if self._figure.is_deleted:
            return
        is_current = shown is not None and shown.thing == self._thing and not painter.failure
        was_shown = self._figure.visible
        self._figure.visible = is_current or (was_shown and painter.is_busy and bool(self._thing))
        set_prop(self._figure, "aria-busy", "true" if painter.is_busy else "false")
        self._image.visible = is_current
        if shown and is_current:
            set_prop(self._image, "src", shown.url)
            set_class(self._figure, "borrowed", shown.is_borrowed)
