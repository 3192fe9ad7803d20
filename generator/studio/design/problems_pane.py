"""The foot of the sidebar: clashes with the files on disk, then errors, then warnings."""

from collections.abc import Callable

from generator.studio.design.editor import PACK_TAB, Editor
from generator.studio.design.findings import Finding
from generator.studio.design.pack_pane import pack_settings
from generator.studio.frame import place_in_file
from generator.studio.problem_count import ProblemCount
from generator.widgets.controls.elements import Button, box, text
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.controls.messages import toast
from generator.widgets.design_screen import folded

_MOST_LISTED, _MOST_NAMED = 60, 3
_RECOVERED = "The changes that you had not saved are back."
_Key = tuple[str, str | None]


class ProblemsPane:
    """It grows upwards from the foot, so nothing above it moves when a problem comes or goes."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        with box("problems", "section") as self._pane:
            with box("conflicts stack") as self._conflicts:
                self._clash = text()
                with box("bar"):
                    Button("Keep mine", lambda: self._resolve(True), "primary", once=True)
                    Button("Take the file's", lambda: self._resolve(False), once=True)
            self._notice = text(classes="news")
            self._count = ProblemCount(self.show)
            self._rows = KeyedList[_Key, Finding](self._make_row, "problem-list")
        self._pane.props["aria-label"] = "Problems"
        self._conflicts.props["role"] = "alert"

    def show(self) -> None:
        edits, findings = self._editor.edits, self._editor.state.findings
        self._conflicts.visible = bool(edits.conflicts)
        clashes = [each.description for each in edits.conflicts]
        more = (
            f" There are {len(clashes) - _MOST_NAMED} more." if len(clashes) > _MOST_NAMED else ""
        )
        self._clash.text = f"{' '.join(clashes[:_MOST_NAMED])}{more} Which should stand?"
        notices = [_RECOVERED if self._editor.state.is_just_recovered else None, edits.notice]
        self._notice.text, self._notice.visible = " ".join(filter(None, notices)), any(notices)
        self._count.show([finding.problem for finding in findings])
        shown = findings[:_MOST_LISTED] if self._count.is_open else []
        self._rows.show({(each.problem.message, each.thing): each for each in shown})

    def go_to(self, finding: Finding) -> None:
        """Show the thing or the setting that a problem is about."""
        editor, path = self._editor, finding.path
        if finding.thing in editor.state.design.things:
            editor.go_to(finding.thing)
        elif things := next((each for each in editor.lists if each.path == path), None):
            editor.select(None, things.title)
            return
        elif path and any(
            folded(setting.path)[: len(path)] == path
            for settings in pack_settings(editor).values()
            for setting in settings
        ):
            editor.select(None, PACK_TAB)
        else:
            place = place_in_file(finding.problem)
            toast(
                f"Mend this in a text editor: {place}."
                if place
                else "This is about the whole pack."
            )
            return
        if path:
            editor.focus_on(path)

    def _resolve(self, keep_mine: bool) -> None:
        self._editor.edits.resolve(keep_mine)
        self._editor.workspace.announce()

    def _make_row(self, _key: _Key) -> Callable[[Finding], None]:
        with Button("", lambda: None, once=True) as button:
            place = text(tag="small")

        def show(finding: Finding) -> None:
            thing = self._editor.state.design.things.get(finding.thing or "")
            button.on_click = lambda: self.go_to(finding)
            button.set_label(finding.words(self._editor.lists))
            button.classes(replace=f"problem {finding.problem.severity}")
            place.text = " · ".join(
                filter(None, [thing and thing.name, place_in_file(finding.problem)])
            )

        return show
