"""The selected thing as it is printed, shown with its fields. It takes a dropped picture."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.studio.design.decks import CARD, noun_of
from generator.studio.design.editor import Editor
from generator.studio.design.settings_form import first_picture, picture_button
from generator.studio.painter import Painter
from generator.widgets.controls.elements import box, set_class, set_prop, text
from generator.widgets.controls.pictures import page_url
from generator.widgets.forms import Setting


class _Shown(NamedTuple):
    thing: str
    url: str | None


class PieceView:
    """A thing's own piece has its room before it is drawn, so that no field moves from a click.

    Another's piece, on which the thing only appears, goes below the fields.
    """

    def __init__(self, editor: Editor) -> None:
        self._editor, self._painter = editor, Painter[_Shown](self._show_drawn)
        self._thing: str | None = None
        self._picture: Setting | None = None
        self._is_own = False
        with box("piece", "figure") as self._figure:
            self._image, self._note = box(tag="img"), text(classes="note")
            picture_button(editor, lambda _: self._picture, self._figure).classes("unseen")
        self._image.props["draggable"] = "false"

    def show(self, key: str | None, settings: Sequence[Setting]) -> None:
        """Show the piece of the thing with this id. A drop sets the first picture in its form."""
        design, pieces = self._editor.state.design, self._editor.state.pieces
        noun = noun_of(design.things[key].path) if key else None
        # The stage shows a deck or a layout.
        self._thing, self._picture = key if noun in (None, CARD) else None, first_picture(settings)
        self._is_own = noun == CARD or any(each.kind == "paragraphs" for each in settings)
        if key and self._thing and pieces:

            def draw() -> _Shown:
                piece = pieces().by_path.get(design.things[key].path)
                return _Shown(key, page_url(pieces().page(piece), clear=True) if piece else None)

            self._painter.ask((design, key), draw)
            set_prop(self._image, "alt", f"{design.things[key].name}, as it is printed")
        self._show_drawn()

    def _show_drawn(self) -> None:
        painter, shown = self._painter, self._painter.drawn
        if self._figure.is_deleted:
            return
        url = shown.url if shown and shown.thing == self._thing and not painter.failure else None
        self._figure.visible = bool(self._thing and (url or self._is_own))
        self._image.visible, self._note.visible = bool(url), not url
        self._note.text = "Drawing…" if painter.is_busy else "This is not printed as it stands."
        set_class(self._figure, "borrowed", not self._is_own)
        if url:
            set_prop(self._image, "src", url)
