"""Things as rows to click, and the pane that lists them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.source.names import counted, fold_name
from generator.studio.design.editor import Editor
from generator.widgets.design_screen import ThingList
from generator.widgets.elements import Button, box, text
from generator.widgets.field import Field
from generator.widgets.keyed_list import KeyedList

_MOST_ROWS = 150


class _Row(NamedTuple):
    name: str
    detail: str
    colour: str
    severity: str
    heading: str


class ThingRows:
    """`grouped` rows have the title of each list above its first."""

    def __init__(self, editor: Editor, grouped: bool = False) -> None:
        self._editor, self._grouped = editor, grouped
        self._rows = KeyedList[str, _Row](self._make_row, "things")

    def show(self, keys: Sequence[str]) -> None:
        """Show the things with these ids."""
        state = self._editor.state
        colours = state.drawing.picture.colours if state.drawing else {}
        worst = {finding.thing: finding.problem.severity for finding in reversed(state.findings)}
        rows, last = {}, ""
        for key in keys[:_MOST_ROWS]:
            thing = state.design.things[key]
            title = self._editor.list_of(thing.path).title if self._grouped else ""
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
                self._rows = ThingRows(editor)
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
        self._rows.show(found)
        self._add.set_enabled(not editor.edits.read_only)
        whole = counted(len(listed), things.noun, things.title.lower())
        shown = min(len(found), _MOST_ROWS)
        self._note.text = f"{whole}." if shown == len(listed) else f"{shown} of {whole} are shown."
