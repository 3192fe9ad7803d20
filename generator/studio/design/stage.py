"""The picture, with the tools that add to it."""

from functools import partial

from generator.source.editions import EDITIONS_FOLDER, is_edition
from generator.studio.design.change_marks import TAG, with_rings, with_tags
from generator.studio.design.deck_scenes import deck_scene, subject_of
from generator.studio.design.decks import DECK_LIST, box_moved
from generator.studio.design.editor import EDITIONS_TAB, Editor
from generator.studio.design.settings_form import first_picture, picture_button
from generator.studio.drafting.making import copy_to_edit
from generator.studio.painter import Painter, with_looks
from generator.widgets.controls.canvas import Canvas, CanvasScene, Drop, Hotspot, Tap
from generator.widgets.controls.elements import Button, box, set_class, text
from generator.widgets.controls.messages import refusal
from generator.widgets.design_screen import EditablePicture, Selection, Tool
from generator.widgets.forms import Setting

_SELECTING = "Click a thing to edit it."
_DRAGGING = "Click a thing to edit it, or drag it."
_NO_DECKS = "Add a deck, and its cards are drawn here."
# The least zoom, in pixels to the millimetre, when a thing is brought into view.
_READABLE = 1.8


class Stage:
    """Turns taps and drags into selections and changes."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._tools: dict[Tool | None, Button] = {}
        tools = editor.screen.tools if editor.screen and not editor.edits.read_only else ()
        with box("stage") as self._stage:
            with box("toolbar"):
                holder = editor.edits.path.resolve().parent
                if is_edition(editor.edits.path) and holder.name == EDITIONS_FOLDER:
                    go_home = partial(editor.workspace.open, holder.parent)
                    Button("Open the pack itself", go_home, "primary", "edit", True)
                elif editor.edits.read_only:
                    Button(
                        "Make a copy to edit",
                        partial(copy_to_edit, editor.workspace),
                        "primary",
                        "content_copy",
                        True,
                    )
                for tool in (None, *tools) if tools else ():
                    name, icon = (tool.name, tool.icon) if tool else ("Select", "near_me")
                    self._tools[tool] = Button(name, partial(self._take_up, tool), "tool", icon)
                self._hint = text(classes="hint")
            self._canvas = Canvas("The pack's picture", self._tap, self._drop)
        picture_button(editor, self._picture_setting, self._canvas).classes("unseen")
        escape = Button("Put down", lambda: editor.hold(Selection()), "unseen")
        escape.props["aria-keyshortcuts"] = "Escape"
        self._spots: list[Hotspot] = []
        self._decks = Painter[CanvasScene](self.show)

    def show(self) -> None:
        editor, state = self._editor, self._editor.state
        _, tool, first = editor.selection
        if self._stage.is_deleted:
            return
        for each, button in self._tools.items():
            button.set_pressed(each == tool)
            button.visible = not self._shows_decks
        set_class(self._stage, "armed", bool(tool))
        set_class(self._stage, "placing", bool(tool and not tool.second_hint))
        scene = self._deck_scene() if self._shows_decks else self._game_scene()
        painter = self._decks if self._shows_decks else state.painter
        self._canvas.set_status("Drawing…" if painter.is_busy else painter.failure)
        if scene:
            self._show_scene(scene)
        self._hint.text = self._hint_for(tool, first)

    def _show_scene(self, scene: CanvasScene) -> None:
        editor, state, scene = self._editor, self._editor.state, self._with_changes(scene)
        spots, first = scene.hotspots, editor.selection.first
        looks: dict[str, str] = {
            each.thing: each.problem.severity for each in reversed(state.findings) if each.thing
        }
        looks |= {key: "chosen" for key in (editor.selection.thing, first) if key}
        self._spots = with_looks(spots, looks)
        if editor.edits.read_only:
            self._spots = [spot._replace(drag=None) for spot in self._spots]
        self._canvas.show(scene._replace(hotspots=self._spots))
        if editor.sought:
            spot = next((each for each in spots if each.key == editor.sought), None)
            if spot and not self._shows_decks:
                self._canvas.reveal(spot.box.grown(10), _READABLE)
            editor.sought = None

    def _with_changes(self, scene: CanvasScene) -> CanvasScene:
        state = self._editor.state
        if not (state.changes.are_marked and (changes := state.changes.found)):
            return scene
        scene = with_rings(scene, changes)
        # A tag would be in a tool's way.
        if self._shows_decks or self._editor.selection.tool or not state.drawing:
            return scene
        return with_tags(scene, changes, state.drawing.picture, state.design)

    @property
    def _shows_decks(self) -> bool:
        return self._editor.tab == DECK_LIST.title

    def _picture_setting(self, hotspot: str) -> Setting | None:
        """Select what a picture was dropped on, and find the setting that takes it."""
        editor, design = self._editor, self._editor.state.design
        if not (editor.screen and (thing := design.things.get(key := hotspot.partition("/")[0]))):
            return None
        editor.select(key)
        return first_picture(editor.screen.settings_of(design.root, thing))

    def _game_scene(self) -> CanvasScene | None:
        state = self._editor.state
        if not (drawing := state.drawing):
            return None
        marks = drawing.picture.marks(state.design, self._editor.selection)
        return CanvasScene(drawing.layer.box, [drawing.layer], *marks)

    def _deck_scene(self) -> CanvasScene | None:
        state, key = self._editor.state, self._editor.selection.thing
        if pieces := state.pieces:
            subject = subject_of(state.design.things.get(key or ""))
            self._decks.ask((state.design, subject), lambda: deck_scene(pieces(), subject))
        if not (scene := self._decks.drawn):
            return None
        return scene._replace(hotspots=[s for s in scene.hotspots if s.key in state.design.things])

    def _hint_for(self, tool: Tool | None, first: str | None) -> str:
        if is_edition(self._editor.edits.path):
            return "This is an edition, which stays as it was kept."
        if self._editor.edits.read_only:
            return "This pack comes with the program, and stays as it is."
        if not self._editor.screen:
            return "Mend the problems that are listed, and the pack is drawn here."
        if tool:
            return tool.second_hint if first else tool.hint
        if self._shows_decks:
            if any(spot.drag for spot in self._spots):
                return "Click a box to edit it, or drag it."
            return _SELECTING if self._editor.state.design.in_list(*DECK_LIST.path) else _NO_DECKS
        return _DRAGGING if self._tools else _SELECTING

    def _take_up(self, tool: Tool | None) -> None:
        editor = self._editor
        tab = next((each.title for each in editor.lists if tool and each.tool == tool.name), None)
        editor.hold(Selection(tool=tool), tab)

    def _picture(self) -> EditablePicture:
        drawing = self._editor.state.drawing
        if not drawing or not isinstance(drawing.picture, EditablePicture):
            raise refusal("wait for the picture")
        return drawing.picture

    def _tap(self, tap: Tap) -> None:
        editor, design = self._editor, self._editor.state.design
        _, tool, first = editor.selection
        key = tap.key and tap.key.partition("/")[0]
        links = any(spot.key == key and spot.drag == "link" for spot in self._spots)
        if tap.again:
            return
        if key == TAG:
            self._open_tag(str(tap.key).partition("/")[2])
        elif tool and key and links:
            if first and first != key:
                self._join(tool, first, key)
            else:
                editor.hold(Selection(None, tool, None if first else key))
        elif tool and not key and not tool.second_hint:
            editor.apply(self._picture().placed(design, tap.at))
            # On a phone the keyboard would cover the picture.
            if not tap.touch:
                editor.focus_on(())
        elif key or not self._shows_decks:
            editor.select(key)

    def _open_tag(self, key: str) -> None:
        editor, found = self._editor, self._editor.state.changes.found
        change = found.changed.get(key) if found else None
        if change and change.things:
            editor.select(change.things[0])
        else:
            editor.select(None, EDITIONS_TAB)

    def _drop(self, drop: Drop) -> None:
        editor, tool = self._editor, self._editor.selection.tool
        if self._shows_decks:
            editor.apply(box_moved(editor.state.design, drop.key, drop.at))
        elif tool and drop.onto:
            self._join(tool, drop.key, drop.onto)
        elif not tool:
            editor.apply(self._picture().moved(editor.state.design, drop.key, drop.at))

    def _join(self, tool: Tool, first: str, second: str) -> None:
        editor, design = self._editor, self._editor.state.design
        editor.hold(Selection(tool=tool))
        if first not in design.things or second not in design.things:
            raise refusal("one of the two is no longer there")
        editor.apply(self._picture().joined(design, tool, first, second))
