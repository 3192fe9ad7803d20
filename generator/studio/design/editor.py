"""One Design page's selection and tab, and the edits that it can make."""

from collections.abc import Callable

from generator.packs.loading import PackReading
from generator.source.models import readable
from generator.source.problems import InputError, errors_in
from generator.source.values import section
from generator.studio.design.decks import DECK_LIST
from generator.studio.design.findings import paths_of
from generator.studio.design.state import state_of
from generator.studio.workspace import Workspace
from generator.widgets.controls.field import Field
from generator.widgets.controls.messages import refusal, toast
from generator.widgets.design_screen import PackChange, Selection, ThingList, ValuePath, folded
from generator.widgets.forms import Setting

PACK_TAB, DRAFT_TAB, EDITIONS_TAB = "Pack", "Draft", "Editions"


class Editor:
    """A method that edits may raise InputError. `shown` has a callback for each pane."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.edits = workspace, workspace.edits
        self.state = state_of(workspace.edits)
        self.state.refresh()
        self.screen = self.state.screen
        self.selection = Selection()
        self.tab = self.lists[0].title if self.lists else PACK_TAB
        if self.screen and self.lists and not self.state.design.in_list(*self.lists[0].path):
            # With nothing to select yet, the tool that adds the first thing is in hand.
            tools = (each for each in self.screen.tools if each.name == self.lists[0].tool)
            self.selection = Selection(tool=next(tools, None))
        self.focus: ValuePath | None = None
        """The setting that gets the keyboard's focus when it is next shown."""
        self.sought: str | None = None
        """The thing that the picture is to bring into view."""
        self.shown: list[Callable[[], object]] = []
        self.fields: list[Field] = []
        """Those of every pane."""

    @property
    def refused(self) -> list[str]:
        """The labels of the fields whose text is not in the pack, since it was refused."""
        self.fields = [field for field in self.fields if not field.is_deleted]
        return [each.props["label"] for each in self.fields if each.is_refused and each.is_typed]

    @property
    def lists(self) -> tuple[ThingList, ...]:
        return tuple(self.screen.lists) if self.screen else ()

    def show(self) -> None:
        """Bring the page up to date."""
        self.state.refresh()
        things, (thing, tool, first) = self.state.design.things, self.selection
        self.selection = Selection(
            thing if thing in things else None, tool, first if first in things else None
        )
        for show_part in self.shown:
            show_part()
        self.focus = None

    def hold(self, selection: Selection, tab: str | None = None) -> None:
        """Change the selection. Selecting a thing also opens its tab."""
        self.selection, self.tab = selection, tab or self.tab
        if thing := self.state.design.things.get(selection.thing or ""):
            self.tab = self.list_of(thing.path).title
        if self.tab == DECK_LIST.title:
            self.selection = Selection(selection.thing)
        self.show()

    def select(self, thing: str | None, tab: str | None = None) -> None:
        """Select a thing, or nothing, and keep the tool."""
        self.hold(Selection(thing, self.selection.tool), tab)

    def go_to(self, thing: str | None) -> None:
        """Select a thing, and bring it into view."""
        self.sought = thing
        self.select(thing)

    def visit(self, thing: str) -> None:
        """Go to a thing from the list of changes, to which Back then leads."""
        self.go_to(thing)
        # A deck's things are drawn only under their own tab.
        if self.tab != DECK_LIST.title:
            self.tab = EDITIONS_TAB
            self.show()

    def list_of(self, path: ValuePath) -> ThingList:
        """Return the list that the thing at a path is in. Cards and layouts go with the decks."""
        return next((each for each in self.lists if each.path == path[:-1]), DECK_LIST)

    def apply(
        self,
        change: PackChange,
        check: Callable[[PackReading], None] | None = None,
        goes_on: bool = False,
    ) -> None:
        """Make a change, and tell every page."""
        self.edits.change(
            change.edits,
            change.label,
            check=check,
            needs_every_file=change.reaches_everywhere,
            goes_on=goes_on,
        )
        self.workspace.announce()
        self.state.refresh()
        if change.select:
            self.select(self.state.design.ids.get(folded(change.select)))
        if change.said:
            self.say_with_undo(change.said)

    def say_with_undo(self, message: str) -> None:
        """Say what the last step did, and offer to take it back for as long as it is the last."""
        label = self.edits.undo_label

        def undo() -> None:
            if self.edits.undo_label != label:
                raise refusal(
                    "other changes have been made since; the heading's Undo takes each back"
                )
            self.undo()

        toast(message, undo)

    def set_value(self, setting: Setting, text: str) -> None:
        """Change a setting, unless the new value is itself at fault."""
        if setting.required and not text.strip():
            raise refusal("this cannot be left blank")
        known = {(f.problem.message, f.path) for f in self.state.findings}
        place = folded(setting.path)

        def check(reading: PackReading) -> None:
            # Two switches that must agree can only be changed one after the other.
            if place[0] == "rules" and place[-1] in _readable_switches(reading):
                return
            errors = errors_in(reading.problems)
            paths = paths_of(errors, reading.root) if reading.root else {}
            if new := [
                error
                for error, path in paths.items()
                if path[: len(place)] == place and (error.message, path) not in known
            ]:
                raise InputError(*new)

        if setting.is_stray:
            # The game has no form for it. Clearing it is allowed even if a key is then missing.
            change = PackChange(f"Change “{setting.label}”", [setting.edit(text)])
            self.apply(change, check if text.strip() else None)
        else:
            assert self.screen is not None
            change = self.screen.changed(self.state.design, setting, text)
            self.apply(change, check, goes_on=setting.kind == "paragraphs")

    def add_to(self, things: ThingList) -> None:
        """Add a thing to a list, or take up the tool that does."""
        assert self.screen is not None
        self.require_unlocked(*things.path)
        if tool := next((each for each in self.screen.tools if each.name == things.tool), None):
            self.hold(Selection(tool=tool))
        else:
            self.apply(self.screen.added(self.state.design, things))
            self.focus_on(())

    def remove(self) -> None:
        """Remove the selected thing."""
        design = self.state.design
        if self.screen and self.selection.thing:
            thing = design.things[self.selection.thing]
            self.apply(self.screen.removed(design, thing)._replace(select=thing.within))

    def focus_on(self, path: ValuePath) -> None:
        """Put the caret in the first setting at or under a path."""
        self.focus = path
        self.show()

    def require_unlocked(self, *path: str | int) -> None:
        """Refuse if what is at a path cannot be changed here."""
        if reason := self.edits.why_locked(*path):
            raise refusal(reason)

    def undo(self) -> None:
        """Take back the last step, and say which it was."""
        if label := self.edits.undo():
            self.workspace.announce()
            toast(f"Undone: {label}.")

    def redo(self) -> None:
        """Make again the step that was last undone."""
        if label := self.edits.redo():
            self.workspace.announce()
            toast(f"Done again: {label}.")


def _readable_switches(reading: PackReading) -> set[str]:
    if not (reading.root and reading.assets):
        return set()
    switches = reading.assets.words.game.pack_format().switches
    return readable(switches, section(reading.root, "rules")).model_fields_set
