"""Plain elements. Whatever text they are given stays text."""

from collections.abc import Callable

from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement
from pydantic import JsonValue

from generator.widgets.connection import Control


def box(classes: str = "", tag: str = "div") -> ui.element:
    """Make an element to put others in."""
    return ui.element(tag).classes(classes)


def text(words: str = "", classes: str = "", tag: str = "p") -> TextElement:
    """Make an element whose `text` can be changed."""
    return TextElement(tag=tag, text=words).classes(classes)


def set_class(element: ui.element, name: str, wanted: bool) -> None:
    """Add or remove one class."""
    if wanted != (name in element.classes):
        element.classes(toggle=name)


def set_prop(element: ui.element, name: str, value: object) -> None:
    """Set a property, sending it to the browser only if it has changed."""
    if element.props.get(name) != value:
        element.props[name] = value


class Button(Control):
    """A button. `on_click` may be async, and may raise InputError to refuse.

    `look` is any of the classes primary, quiet, danger and bare, which shows the icon alone.
    One that acts `once` ignores the second click of a double click.
    """

    def __init__(
        self,
        label: str,
        on_click: Callable[[], object],
        look: str = "",
        icon: str | None = None,
        once: bool = False,
    ) -> None:
        super().__init__("button")
        self.on_click, self._is_bare = on_click, "bare" in look.split()
        self.classes(f"button {look}").props["type"] = "button"
        guard = "event.detail > 1 || " if once else ""
        self.on("click", js_handler=f"(event) => {guard}send(event.currentTarget)")
        with self:
            if icon:
                ui.icon(icon)
            self._label = text("", "label", "span")
        self.set_label(label)

    def set_label(self, label: str) -> None:
        self._label.text = label
        if self._is_bare:
            set_prop(self, "title", label)

    def set_enabled(self, enabled: bool) -> None:
        set_prop(self, "disabled", not enabled)

    def set_pressed(self, pressed: bool) -> None:
        set_prop(self, "aria-pressed", "true" if pressed else "false")

    def receive(self, request: JsonValue) -> object:
        return self.on_click()


class Shortcuts(ui.element, component="shortcuts.js"):
    """Makes the keys that a page's buttons name in `aria-keyshortcuts` click them."""
