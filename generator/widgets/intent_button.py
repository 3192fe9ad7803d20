"""A button that says what it was showing when it was pressed."""

from collections.abc import Callable

from pydantic import JsonValue

from generator.widgets.connection import Control, PageRequest
from generator.widgets.elements import set_prop

# It is marked until the studio answers, so that on a slow link nobody wonders if the tap took.
_SEND = """async ({currentTarget: button, detail}) => {
    if (detail > 1) return;
    button.dataset.waiting = "";
    await send(button, {seen: button.dataset.seen});
    delete button.dataset.waiting;
}"""


class _Press(PageRequest):
    seen: str


class IntentButton(Control):
    """`on_press` is given the `seen` that the browser had, which may be behind the studio's.

    So a second tap on a slow link asks for the same thing again, and not for its opposite.
    The second click of a double click is ignored. Fill it with `with`.
    """

    def __init__(self, on_press: Callable[[str], object], classes: str = "") -> None:
        super().__init__("button")
        self._on_press = on_press
        self.classes(f"button {classes}").props.update({"type": "button", "data-seen": ""})
        self.on("click", js_handler=_SEND)

    def set_seen(self, seen: str) -> None:
        set_prop(self, "data-seen", seen)

    def set_name(self, name: str) -> None:
        """Name it for a screen reader, in place of its text."""
        set_prop(self, "aria-label", name)

    def set_enabled(self, enabled: bool) -> None:
        set_prop(self, "disabled", not enabled)

    def set_pressed(self, pressed: bool) -> None:
        set_prop(self, "aria-pressed", "true" if pressed else "false")

    def receive(self, request: JsonValue) -> object:
        return self._on_press(_Press.model_validate(request).seen)
