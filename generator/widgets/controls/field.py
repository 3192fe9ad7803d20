"""Controls that take a value: a labelled field to type, choose or tick, and a file upload."""

from collections.abc import Callable, Mapping, Sequence
from inspect import isawaitable
from typing import Literal

from nicegui import ui
from nicegui.events import UploadEventArguments
from pydantic import JsonValue

from generator.source.limits import FILE_MB
from generator.source.problems import InputError
from generator.widgets.controls.connection import Control, PageRequest
from generator.widgets.controls.elements import box, set_prop, text
from generator.widgets.controls.messages import refusal_text, show_refusal, toast

FieldKind = Literal["text", "paragraphs", "count", "choice", "switch"]
"""A count brings up a phone's digits. The value of a switch is "true" or "false"."""


AFTER_HOTSPOT = "|"
"""The name of a file that is dropped on a hotspot starts with that one's quoted key, and this."""
_OVER = "(event) => { event.preventDefault(); event.currentTarget.dataset.dropping = ''; }"
_LEFT = "(event) => delete event.currentTarget.dataset.dropping"
_DROPPED = """(event) => {
    event.preventDefault();
    delete event.currentTarget.dataset.dropping;
    const [file] = event.dataTransfer.files;
    if (!file) return;
    const key = event.target.closest(".hotspot")?.dataset.key;
    const name = key ? `${encodeURIComponent(key)}|${file.name.replaceAll("|", "-")}` : file.name;
    runMethod(UPLOAD, "reset", []);
    runMethod(UPLOAD, "addFiles", [[new File([file], name, {type: file.type})]]);
}"""


class _Typed(PageRequest):
    text: str


class Field(Control, component="field.js"):
    """A value is sent on Enter or on leaving the field, a choice, a tick or `live` text at once.

    `on_change` may raise InputError, which is shown under the field and leaves `value` as it was.
    Setting `value` never disturbs someone who is typing.
    """

    def __init__(
        self,
        label: str,
        value: str = "",
        on_change: Callable[[str], object] | None = None,
        *,
        kind: FieldKind = "text",
        choices: Mapping[str, str] | None = None,
        help: str = "",
        placeholder: str = "",
        live: bool = False,
    ) -> None:
        super().__init__()
        self.on_change = on_change
        self.on_verdict: Callable[[], object] = lambda: None
        """Called when text is refused, and when refused text is given up."""
        self.props.update(label=label, value=value, kind=kind, help=help, placeholder=placeholder)
        self.props["live"] = live
        if choices is not None:
            self.set_choices(choices)

    @property
    def value(self) -> str:
        return str(self.props["value"])

    @value.setter
    def value(self, value: str) -> None:
        if value != self.value:
            self.props.update(value=value, refusal="")

    @property
    def is_refused(self) -> bool:
        """It shows text that was refused, and so is not its `value`."""
        return bool(self.props.get("refusal"))

    @property
    def is_typed(self) -> bool:
        """It keeps text that is refused, where a list or a tick goes back to its value."""
        return self.props["kind"] in ("text", "paragraphs", "count")

    def set_choices(self, choices: Mapping[str, str]) -> None:
        """Offer values, each with the words that stand for it."""
        set_prop(self, "kind", "choice")
        set_prop(self, "choices", [list(each) for each in choices.items()])

    def set_enabled(self, enabled: bool) -> None:
        set_prop(self, "disabled", not enabled)

    def set_problem(self, message: str, severity: str = "error") -> None:
        """Say what is wrong with the value, or with no message that nothing is."""
        set_prop(self, "problem", message)
        set_prop(self, "severity", severity if message else "")

    def focus(self) -> None:
        """Put the caret here, with the text selected."""
        self.props["focusing"] = self.props.get("focusing", 0) + 1

    def receive(self, request: JsonValue) -> object:
        typed, before = _Typed.model_validate(request).text, self.value
        was_refused = self.is_refused
        self.props.update(value=typed, refusal="")
        try:
            return self.on_change(typed) if self.on_change and typed != before else None
        except InputError as error:
            self.props.update(value=before, refusal=refusal_text(error))
            return None
        finally:
            if self.is_refused != was_refused:
                self.on_verdict()


def file_button(
    label: str,
    on_file: Callable[[str, bytes], object],
    look: str = "",
    icon: str | None = None,
    accept: str = "",
    most_mb: int = FILE_MB,
    dropped_on: Sequence[ui.element] = (),
) -> ui.element:
    """Make a button that asks for a file, and gives `on_file` its name and bytes.

    The name is whatever the browser sent, and is no safe path. `on_file` may be async, and may
    raise InputError. `accept` lists suffixes, as ".csv,.txt". A file may also be `dropped_on`
    some elements, which have the attribute data-dropping while one is over them.
    """

    async def take(event: UploadEventArguments) -> None:
        try:
            if isawaitable(result := on_file(event.file.name, await event.file.read())):
                await result
        except InputError as error:
            show_refusal(error)

    def fail() -> None:
        toast("The file did not reach the studio. Please try again.", is_bad=True)

    kinds = f", and its name must end in {accept.replace(',', ', ')}" if accept else ""
    upload = ui.upload(
        auto_upload=True,
        max_file_size=most_mb * 1024 * 1024,
        on_upload=take,
        on_rejected=lambda: toast(f"A file may be up to {most_mb} MB{kinds}.", is_bad=True),
    ).classes("unseen")
    upload.on("failed", fail, args=[])
    upload.props.set_optional("accept", accept or None)
    for target in dropped_on:
        target.on("dragover", js_handler=_OVER).on("dragleave", js_handler=_LEFT)
        target.on("drop", js_handler=_DROPPED.replace("UPLOAD", str(upload.id)))
    # A browser shows its file chooser only from within the click itself.
    with box(f"button {look}", "button") as button:
        if icon:
            ui.icon(icon)
        text(label, "label", "span")
    # Clearing the last file any sooner could abort its upload, which would count as a failure.
    script = f"() => ['reset', 'pickFiles'].forEach((name) => runMethod({upload.id}, name, []))"
    return button.on("click", js_handler=script)
