"""The Editions pane: what has changed since an edition, and keeping the next."""

from collections.abc import Callable
from urllib.parse import urlencode

from generator.engine.differences import FOLLOWS
from generator.packs.finding import is_bundled
from generator.source.editions import Edition
from generator.source.names import counted
from generator.studio.design.change_marks import tag_key
from generator.studio.design.changes import ChangedThing
from generator.studio.design.editor import EDITIONS_TAB, PACK_TAB, Editor
from generator.studio.design.keeping import KeptEdition, next_name, start_keeping
from generator.studio.design.pack_pane import pack_settings
from generator.studio.frame import link
from generator.studio.job_status import follow, job_status
from generator.studio.print.downloads import printed_with
from generator.widgets.controls.elements import Button, box, set_prop, text
from generator.widgets.controls.field import Field
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.design_screen import folded

_SIGNS = {"added": "add", "removed": "close", "changed": "edit"}
_MOST_ROWS = 150
_WHY = (
    "Keep an edition of what you print. After you edit, you can see what has changed, try whether "
    "it plays better, and print only the changes."
)
_LONE_FILE = "Editions are kept in a pack's folder, and this pack is one file. Copy it under New."


def standing(editor: Editor) -> str:
    """Say whether the pack is an edition, or a draft since one."""
    changes = editor.state.changes
    if not (changes.editions and changes.found):
        return EDITIONS_TAB
    if changes.found.edition and editor.edits.reading.pack:
        return f"Edition {changes.found.edition}"
    return f"Draft since {changes.editions[-1].name}"


def editions_button(editor: Editor) -> None:
    """Build the heading's way to the pane, which also tells the pack's standing."""
    if is_bundled(editor.edits.path):
        return
    button = Button("", lambda: editor.select(None, EDITIONS_TAB), "standing", "bookmarks")

    def show() -> None:
        button.set_label(standing(editor))
        button.set_pressed(editor.tab == EDITIONS_TAB)

    set_prop(button, "title", EDITIONS_TAB)
    editor.shown.append(show)


class EditionsPane:
    """It is shown in place of a tab's pane."""

    def __init__(self, editor: Editor) -> None:
        self._editor, self._changes = editor, editor.state.changes
        self._job = editor.workspace.job(KeptEdition)
        with box("pane editions", "section") as self._pane, box("scrolling stack"):
            self._standing = text(tag="h2")
            self._note = text(classes="note")
            self._note.props["role"] = "status"
            with box("stack") as self._keeping:
                with box("keep-edition"):
                    self._name = Field("Keep it as edition", live=True)
                    self._keep = Button("Keep", self._start, "primary", "bookmark_add", True)
                self._saves = text("Your unsaved changes will be saved first.", "note")
                job_status(self._job, "The edition was not kept.")
            with box("stack") as self._compared:
                self._add_changes()
            with box("stack") as self._history:
                text("Kept so far", tag="h3")
                self._editions = KeyedList[str, Edition](self._make_edition, "edition-list")
        self._pane.props["aria-label"] = EDITIONS_TAB
        follow(self._job.changed, self._pane, self.show)

    def _add_changes(self) -> None:
        with box("since"):
            self._since = Field("Changes since", on_change=self._choose, choices={})
            self._marks = Field("Mark them", "", self._mark, kind="switch")
        self._rows = KeyedList[str, ChangedThing](self._make_row, "changes")
        self._more = text(classes="note")
        with box("bar") as self._ways_on:
            self._links = {
                "playtest": link("Is it better?", "playtest", "button grow"),
                "print": link("Print the changes", "print", "button grow"),
            }
        self._follows_heading = text(FOLLOWS, tag="h3")
        self._follows = KeyedList[str, ChangedThing](self._make_row, "changes")

    def show(self) -> None:
        editor, changes, edits = self._editor, self._changes, self._editor.edits
        self._pane.visible = editor.tab == EDITIONS_TAB and not editor.selection.thing
        if not self._pane.visible:
            return
        self._standing.text, self._note.text = standing(editor), self._what_to_say()
        self._note.visible = bool(self._note.text)
        self._compared.visible = self._history.visible = bool(changes.editions)
        self._keeping.visible = edits.path.is_dir() and not edits.read_only
        self._saves.visible = edits.unsaved
        self._keep.set_enabled(not self._job.progress)
        if self._name.props["placeholder"] != (name := next_name(changes.editions)):
            self._name.props["placeholder"] = self._name.value = name
        latest_first = {each.name: each for each in reversed(changes.editions)}
        self._editions.show(latest_first)
        self._since.set_choices({name: f"Edition {name}" for name in latest_first})
        self._since.value = changes.since.name if changes.since else ""
        self._marks.value = "true" if changes.are_marked else "false"
        self._show_changes()

    def _what_to_say(self) -> str:
        changes, edits = self._changes, self._editor.edits
        if changes.failure:
            return changes.failure
        if not changes.editions:
            return _WHY if edits.path.is_dir() else _LONE_FILE
        if not edits.reading.pack:
            return "The changes are brought up to date once the pack's errors are mended."
        kept = self._job.result
        if kept and changes.found and changes.found.edition == kept.name:
            return "It is kept, and never changes. Your next edit starts a draft."
        return ""

    def _show_changes(self) -> None:
        found = self._changes.found
        changed, follows = (found.changed, found.follows) if found else ({}, {})
        self._rows.show(dict([*changed.items()][:_MOST_ROWS]))
        self._follows.show(dict([*follows.items()][:_MOST_ROWS]))
        self._follows_heading.visible, self._ways_on.visible = bool(follows), bool(changed)
        more = len(changed) - _MOST_ROWS
        self._more.text = f"And {counted(more, 'other')}." if more > 0 else "Nothing has changed."
        self._more.visible = bool(found) and (more > 0 or not changed)
        for view, anchor in self._links.items():
            set_prop(anchor, "href", f"{view}?{urlencode({'since': self._since.value})}")

    def _choose(self, name: str) -> None:
        self._changes.choose(name)
        self._changes.refresh(self._editor.state.design)
        self._editor.state.drawn.emit()

    def _mark(self, ticked: str) -> None:
        self._changes.are_marked = ticked == "true"
        self._editor.state.drawn.emit()

    def _start(self) -> None:
        name = self._name.value.strip() or next_name(self._changes.editions)
        start_keeping(self._editor.workspace, name)

    def _make_edition(self, name: str) -> Callable[[Edition], None]:
        text(name, tag="strong")
        detail = text(tag="small")

        def show(edition: Edition) -> None:
            assets = self._editor.edits.outline.assets
            how = printed_with(edition, assets) if assets else ""
            detail.text = " · ".join(filter(None, [edition.kept, how]))

        return show

    def _make_row(self, key: str) -> Callable[[ChangedThing], None]:
        holder = box("keyed-row")

        def show(row: ChangedThing) -> None:
            with (
                holder.clear(),
                Button(
                    row.title,
                    lambda: self._go_to(key, row),
                    f"change {row.how}",
                    _SIGNS.get(row.how),
                ),
            ):
                if row.told:
                    text(row.told, tag="small")

        return show

    def _go_to(self, key: str, row: ChangedThing) -> None:
        editor = self._editor
        path = folded(row.difference.path or ()) if row.difference else ()
        settings = (folded(s.path) for each in pack_settings(editor).values() for s in each)
        if thing := next((each for each in row.things if each in editor.state.design.things), None):
            editor.visit(thing)
        elif path and any(each[: len(path)] == path for each in settings):
            editor.select(None, PACK_TAB)
            editor.focus_on(path)
        editor.sought = tag_key(key)
        editor.show()
