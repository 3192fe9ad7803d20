"""The selected thing: its fields, its problems, and the things that go with it."""

from collections.abc import Callable

from generator.studio.design.editor import Editor, folded
from generator.studio.design.settings_form import SettingsForm, stray_settings
from generator.studio.design.thing_rows import ThingRows
from generator.widgets.elements import Button, box, text
from generator.widgets.keyed_list import KeyedList


class Inspector:
    """Takes the place of its thing's list."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        with box("pane inspector", "section") as self._pane:
            with box("pane-head"):
                self._back = Button(
                    "Back", lambda: editor.select(None), "bare quiet", "arrow_back", True
                )
                self._name = text(classes="grow", tag="h2")
                self._remove = Button("Remove", editor.remove, "quiet danger", "delete", once=True)
            with box("scrolling stack"):
                self._lock = text(classes="note lock")
                self._form = SettingsForm(editor)
                self._notes = KeyedList[str, str](_note, "stack")
                self._related = ThingRows(editor, grouped=True)
        self._pane.props["aria-label"] = "Selected"
        self._remove.props["aria-keyshortcuts"] = "Delete"

    def show(self) -> None:
        """Show the selected thing, or go out of sight."""
        editor, key = self._editor, self._editor.selection.thing
        self._pane.visible = key is not None
        if key is None or editor.screen is None:
            self._form.show("", [], [])
            return
        design = editor.state.design
        thing, lock = design.things[key], editor.edits.why_locked(*design.things[key].path)
        self._name.text = thing.name
        self._back.set_label(f"All {editor.list_of(thing.path).title.lower()}")
        self._remove.set_enabled(not lock)
        self._lock.text, self._lock.visible = lock or "", bool(lock)
        findings = [finding for finding in editor.state.findings if finding.thing == key]
        settings = editor.screen.settings_of(design.root, thing)
        settings += stray_settings(editor, findings, settings)
        self._form.show(key, settings, findings)
        at_fields = {folded(setting.path) for setting in settings}
        self._notes.show(
            {f.words(()): f.problem.severity for f in findings if f.path not in at_fields}
        )
        self._related.show(editor.screen.related(design, thing))


def _note(message: str) -> Callable[[str], object]:
    note = text(message)
    return lambda severity: note.classes(replace=f"problem {severity}")
