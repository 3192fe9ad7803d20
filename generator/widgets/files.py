"""Taking a file from the browser."""

from collections.abc import Callable
from inspect import isawaitable

from nicegui import ui
from nicegui.events import UploadEventArguments

from generator.source.limits import FILE_MB
from generator.source.problems import InputError
from generator.widgets.elements import box, text
from generator.widgets.messages import show_refusal, toast


def file_button(
    label: str,
    on_file: Callable[[str, bytes], object],
    look: str = "",
    icon: str | None = None,
    accept: str = "",
    most_mb: int = FILE_MB,
) -> ui.element:
    """Make a button that asks for a file, and gives `on_file` its name and bytes.

    The name is whatever the browser sent, and is no safe path. `on_file` may be async, and may
    raise InputError. `accept` lists suffixes, as ".csv,.txt".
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
    # A browser shows its file chooser only from within the click itself.
    with box(f"button {look}", "button") as button:
        if icon:
            ui.icon(icon)
        text(label, "label", "span")
    # Clearing the last file any sooner could abort its upload, which would count as a failure.
    script = f"() => ['reset', 'pickFiles'].forEach((name) => runMethod({upload.id}, name, []))"
    return button.on("click", js_handler=script)
