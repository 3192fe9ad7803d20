"""A form of settings, whose fields keep their focus and typing while the pack changes."""

from collections.abc import Callable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from nicegui import ui

from generator.drawing.image_files.backgrounds import read_background
from generator.drawing.image_files.reading import read_art
from generator.source.file_kinds import PICTURE_SUFFIXES
from generator.source.problems import BadValueError
from generator.studio.design.editor import Editor
from generator.studio.design.findings import Finding
from generator.widgets.controls.elements import Button, box, set_class, set_prop, text
from generator.widgets.controls.field import AFTER_HOTSPOT, Field, file_button
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.controls.messages import refusal
from generator.widgets.design_screen import ValuePath, folded
from generator.widgets.forms import Setting, cell

_PICTURES = ",".join(PICTURE_SUFFIXES)
_ART_FOLDER = "art"


class _Row(NamedTuple):
    setting: Setting
    problem: str
    severity: str
    is_locked: bool


class _Key(NamedTuple):
    owner: str
    label: str
    kind: str


class SettingsForm:
    """A field belongs to its `owner`, so what is half typed never goes to another thing."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._rows = KeyedList[_Key, _Row](self._make_row, "settings")
        self._fields: dict[_Key, Field] = {}

    def show(self, owner: str, settings: Sequence[Setting], findings: Sequence[Finding]) -> None:
        """Show the settings, each with the first of the findings that is at it."""
        at = {finding.path: finding for finding in reversed(findings)}
        rows = {}
        for setting in settings:
            found = at.get(folded(setting.path))
            rows[_Key(owner, setting.label, setting.kind)] = _Row(
                setting,
                found.words(()) if found else "",
                found.problem.severity if found else "",
                bool(self._editor.edits.why_locked(*setting.path)),
            )
        self._rows.show(rows)
        self._fields = {key: field for key, field in self._fields.items() if key in rows}
        for key, field in self._fields.items():
            # What was typed may be written otherwise, or be no change at all.
            field.value = rows[key].setting.value
        if (wanted := self._editor.focus) is not None:
            for key, field in self._fields.items():
                if folded(rows[key].setting.path)[: len(wanted)] == wanted:
                    field.focus()
                    self._editor.focus = None
                    break

    def _make_row(self, key: _Key) -> Callable[[_Row], None]:
        return self._picture_row(key) if key.kind == "picture" else self._field_row(key)

    def _field_row(self, key: _Key) -> Callable[[_Row], None]:
        field = self._fields[key] = Field(key.label)
        field.on_verdict = self._editor.show
        self._editor.fields.append(field)

        def show(row: _Row) -> None:
            setting = row.setting
            field.on_change = lambda typed: self._set(setting, typed)
            set_prop(field, "kind", "text" if setting.kind == "number" else setting.kind)
            set_prop(field, "help", setting.help)
            set_prop(field, "placeholder", setting.usual)
            if setting.choices is not None:
                field.set_choices(setting.choices)
            field.set_problem(row.problem, row.severity)
            field.set_enabled(not row.is_locked)
            set_class(field, "half", setting.half)

        return show

    def _set(self, setting: Setting, typed: str) -> None:
        self._editor.set_value(setting, typed)
        self._editor.show()

    def _picture_row(self, key: _Key) -> Callable[[_Row], None]:
        shown: list[Setting] = []
        with box("field picture") as row_box:
            text(key.label, tag="label")
            name = text("", "file")
            choose = picture_button(self._editor, lambda _: shown[0], row_box)
            clear = Button(
                f"No picture: {key.label}", lambda: self._set(shown[0], ""), "bare quiet", "close"
            )
            with box("help", "p"):
                problem, help = text(tag="strong"), text(tag="span")
        choose.props["aria-label"] = f"Choose a picture: {key.label}"

        def show(row: _Row) -> None:
            shown[:] = [row.setting]
            name.text, problem.text, help.text = (
                row.setting.value or "None",
                row.problem,
                row.setting.help,
            )
            set_class(row_box, "warning", row.severity == "warning")
            set_prop(choose, "disabled", row.is_locked)
            clear.set_enabled(bool(row.setting.value) and not row.is_locked)

        return show


def picture_button(
    editor: Editor, setting: Callable[[str], Setting | None], dropped_on: ui.element
) -> ui.element:
    """Make a button that chooses the picture for a setting, which may also be dropped.

    `setting` is given the key of the hotspot that it was dropped on, if any.
    """

    def take(name: str, data: bytes) -> None:
        """Keep a picture in the pack's folder, once it is known to be one."""
        hotspot, _, name = name.rpartition(AFTER_HOTSPOT)
        if not (wanted := setting(unquote(hotspot))):
            raise refusal("there is no place for a picture there")
        editor.require_unlocked(*wanted.path)
        name = PurePosixPath(name.replace("\\", "/")).name
        try:
            (read_background if "background" in wanted.path else read_art)(data)
        except BadValueError as fault:
            raise refusal(f"the picture {name} {fault}") from None
        editor.set_value(wanted, editor.edits.add_file(f"{_ART_FOLDER}/{name}", data))
        editor.show()

    return file_button("Choose", take, "", "image", _PICTURES, dropped_on=[dropped_on])


def first_picture(settings: Sequence[Setting]) -> Setting | None:
    """Find the setting that takes a picture which is dropped on a thing."""
    return next((each for each in settings if each.kind == "picture"), None)


def stray_settings(
    editor: Editor, findings: Sequence[Finding], known: Sequence[Setting]
) -> list[Setting]:
    """Offer each faulty value that has no field of its own, such as that of a misspelt key."""
    root, covered = editor.state.design.root, {folded(setting.path) for setting in known}
    paths: dict[ValuePath, None] = dict.fromkeys(
        finding.path for finding in findings if finding.path not in covered and finding.path
    )
    return [
        Setting(
            path,
            " › ".join(map(str, path)),
            "Mend it, or clear it to take it out.",
            "number",
            value,
            is_stray=True,
        )
        for path in paths
        if isinstance(path[-1], str) and (value := cell(root, *path))
    ]
