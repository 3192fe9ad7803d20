"""The panes for a pack's entries: a list of them, and the fields of the selected one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.source.names import counted, fold_name
from generator.studio.design.decks import Action, heading_of
from generator.studio.design.editor import EDITIONS_TAB, Editor
from generator.studio.design.piece_view import PieceView
from generator.studio.design.settings_form import SettingsForm, stray_settings
from generator.widgets.controls.elements import Button, box, text
from generator.widgets.controls.field import Field
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.design_screen import ThingList, folded

_MOST_ROWS = 150


class _Row(NamedTuple):
    name: str
    detail: str
    colour: str
    severity: str
    heading: str


class _ThingRows:
    """`grouped` rows have the title of each list above its first."""

    def __init__(self, editor: Editor, grouped: bool = False) -> None:
        self._editor, self._grouped = editor, grouped
        self._rows = KeyedList[str, _Row](self._make_row, "things")

    def show(self, keys: Sequence[str]) -> None:
        """Show the things with these ids."""
        state = self._editor.state
        colours = state.drawing.picture.colours if state.drawing else {}
        worst = {finding.thing: finding.problem.severity for finding in reversed(state.findings)}
        worst |= {
            state.design.ids.get(thing.within): severity
            for key, severity in worst.items()
            if (thing := state.design.things.get(key or "")) and severity == "error"
        }
        rows, last = {}, ""
        for key in keys[:_MOST_ROWS]:
            thing = state.design.things[key]
            title = heading_of(thing) or self._editor.list_of(thing.path).title
            title = title if self._grouped else ""
            colour, heading = colours.get(thing.colour, ""), "" if title == last else title
            rows[key], last = (
                _Row(thing.name, thing.detail, colour, worst.get(key, ""), heading),
                title,
            )
        self._rows.show(rows)

    def _make_row(self, key: str) -> Callable[[_Row], None]:
        heading = text(tag="h3")
        with Button("", lambda: self._editor.go_to(key), "thing", once=True) as button:
            detail = text(tag="small")

        def show(row: _Row) -> None:
            button.set_label(row.name)
            heading.text, heading.visible, detail.text = row.heading, bool(row.heading), row.detail
            button.classes(
                replace=f"button thing {row.severity} {'coloured' if row.colour else ''}"
            )
            button.style(replace=f"--colour: {row.colour}" if row.colour else "")

        return show


class ListPane:
    """One list of things, with a way to find one and a way to add one."""

    def __init__(self, editor: Editor, things: ThingList) -> None:
        self._editor, self._things = editor, things
        with box("pane", "section") as self._pane:
            with box("pane-head"):
                self._filter = Field(
                    "Find", on_change=lambda _: self.show(), placeholder="Find…", live=True
                )
                self._filter.classes("grow unlabelled")
                self._add = Button(
                    f"Add {things.noun}", lambda: editor.add_to(things), "", "add", True
                )
            with box("scrolling listing"):
                self._rows = _ThingRows(editor)
                self._note = text(classes="note")
        self._pane.props["aria-label"] = things.title

    def show(self) -> None:
        """Show the list if its tab is up, and nothing is selected."""
        editor, things = self._editor, self._things
        self._pane.visible = editor.tab == things.title and not editor.selection.thing
        if not self._pane.visible:
            return
        listed, sought = editor.state.design.in_list(*things.path), fold_name(self._filter.value)
        found = [key for key, thing in listed.items() if sought in fold_name(thing.name)]
        parts = [
            key
            for key, thing in (editor.state.design.things.items() if sought else ())
            if thing.within[:-1] == things.path and sought in fold_name(thing.name)
        ]
        self._rows.show([*found, *parts])
        self._add.set_enabled(not editor.edits.read_only)
        whole = counted(len(listed), things.noun, things.title.lower())
        shown = min(len(found), _MOST_ROWS)
        self._note.text = f"{whole}." if shown == len(listed) else f"{shown} of {whole} are shown."


class Inspector:
    """The fields and problems of the selected thing. It is shown in place of the list."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._key: str | None = None
        with box("pane inspector", "section") as self._pane:
            with box("pane-head"):
                self._back = Button("Back", self._go_back, "bare quiet", "arrow_back", True)
                self._name = text(classes="grow", tag="h2")
                self._remove = Button("Remove", editor.remove, "quiet danger", "delete", once=True)
            self._piece = PieceView(editor)
            with box("scrolling stack") as self._fields:
                self._lock = text(classes="note lock")
                self._form = SettingsForm(editor)
                self._notes = KeyedList[str, str](_note, "stack")
                self._actions = KeyedList[Action, None](self._make_action, "bar actions")
                self._related = _ThingRows(editor, grouped=True)
        self._pane.props["aria-label"] = "Selected"
        self._remove.props["aria-keyshortcuts"] = "Delete"

    def show(self) -> None:
        """Show the selected thing or, with none, hide the pane."""
        editor, key = self._editor, self._editor.selection.thing
        self._pane.visible = key is not None
        if key and key != self._key:
            # On a phone the whole pane scrolls.
            for part in (self._pane, self._fields):
                part.run_method("scrollTo", 0, 0)
        self._key = key
        if key is None or editor.screen is None:
            self._form.show("", [], [])
            self._piece.show(None, [])
            return
        design = editor.state.design
        thing, lock = design.things[key], editor.edits.why_locked(*design.things[key].path)
        self._name.text = thing.name
        holder = design.things.get(design.ids.get(thing.within, ""))
        whole = (
            "changes" if editor.tab == EDITIONS_TAB else editor.list_of(thing.path).title.lower()
        )
        self._back.set_label(f"Back to {holder.name}" if holder else f"All {whole}")
        self._remove.set_enabled(not lock)
        # A deck's cards may be locked where the deck is not.
        lock = lock or editor.edits.why_locked(*thing.path, "cards")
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
        self._piece.show(key, settings)
        actions = () if editor.edits.read_only else editor.screen.actions(design, thing)
        self._actions.show(dict.fromkeys(actions))

    def _go_back(self) -> None:
        design = self._editor.state.design
        thing = design.things.get(self._editor.selection.thing or "")
        self._editor.select(design.ids.get(thing.within) if thing else None)

    def _make_action(self, action: Action) -> Callable[[None], None]:
        editor = self._editor

        def act() -> None:
            design = editor.state.design
            if editor.screen and (thing := design.things.get(editor.selection.thing or "")):
                editor.apply(action.change(editor.screen, design, thing))
                editor.focus_on(())

        Button(action.label, act, "", action.icon, once=True)
        return lambda _: None


def _note(message: str) -> Callable[[str], object]:
    note = text(message)
    return lambda severity: note.classes(replace=f"problem {severity}")
