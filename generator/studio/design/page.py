"""The page of the Design view."""

from functools import partial

from nicegui import ui

from generator.source.names import listed
from generator.studio.design.editions_pane import EditionsPane, editions_button
from generator.studio.design.editor import DRAFT_TAB, PACK_TAB, Editor
from generator.studio.design.keeping import require_not_keeping
from generator.studio.design.pack_pane import PackPane
from generator.studio.design.problems_pane import ProblemsPane
from generator.studio.design.stage import Stage
from generator.studio.design.thing_panes import Inspector, ListPane
from generator.studio.drafting.panel import can_draft, drafting_panel
from generator.studio.frame import add_stylesheet, frame
from generator.studio.workspace import Workspace
from generator.widgets.controls.elements import Button, Shortcuts, box, set_class, set_prop, text
from generator.widgets.controls.messages import refusal


def design_page(workspace: Workspace) -> None:
    """Build the page. Its address may name a `problem` to go to, by its message."""
    actions, main = frame(workspace, "design")
    editor = Editor(workspace)
    if editor.screen:
        add_stylesheet(editor.screen.stylesheet)
    Shortcuts()
    # A file that misses its target would otherwise be opened in place of the studio.
    for event in ("dragover", "drop"):
        main.on(
            event, js_handler="(e) => e.dataTransfer.types.includes('Files') && e.preventDefault()"
        )
    with main:
        stage = Stage(editor)
        with box("sidebar", "aside"):
            _add_tabs(editor)
            panes = [*(ListPane(editor, things) for things in editor.lists)]
            editor.shown += [
                Inspector(editor).show,
                PackPane(editor).show,
                EditionsPane(editor).show,
                *(p.show for p in panes),
            ]
            _add_drafting(editor)
            problems = ProblemsPane(editor)
    editor.shown += [problems.show, stage.show]
    # Last, since the heading tells of the panes' fields.
    with actions:
        editions_button(editor)
        _add_actions(editor)

    def follow() -> None:
        if workspace.edits is editor.edits:
            editor.state.refresh()
        if workspace.edits is editor.edits and editor.state.screen is editor.screen:
            editor.show()
        else:
            ui.navigate.to("design")

    workspace.changed.subscribe(follow)
    editor.state.drawn.subscribe(follow)
    editor.show()
    sought = ui.context.client.request.query_params.get("problem")
    if finding := next((f for f in editor.state.findings if f.problem.message == sought), None):
        problems.go_to(finding)


def _add_actions(editor: Editor) -> None:
    edits = editor.edits
    if edits.read_only:
        return

    def save() -> None:
        require_not_keeping(editor.workspace)
        try:
            edits.save()
        finally:
            editor.workspace.announce()
        if editor.refused:
            names = listed(f"“{label}”" for label in editor.refused)
            raise refusal(f"what you typed in {names} was refused, so it is not saved; the rest is")

    status = text(classes="note saving")
    status.props["role"] = "status"
    undo = Button("Undo", editor.undo, "bare quiet", "undo")
    redo = Button("Redo", editor.redo, "bare quiet", "redo")
    # It is never disabled: the click that leaves a field comes before that field's change is known.
    saver = Button("Save", save)
    undo.props["aria-keyshortcuts"] = "Control+Z"
    redo.props["aria-keyshortcuts"] = "Control+Y Control+Shift+Z"
    saver.props["aria-keyshortcuts"] = "Control+S"

    def show() -> None:
        is_unsaved = edits.unsaved or bool(editor.refused)
        status.text = "Unsaved changes" if is_unsaved else "Saved"
        set_class(saver, "primary", is_unsaved)
        for button, name, label in (
            (undo, "Undo", edits.undo_label),
            (redo, "Redo", edits.redo_label),
        ):
            set_prop(button, "title", f"{name}: {label}" if label else name)
            set_class(button, "idle", not label)

    editor.shown.append(show)


def _add_tabs(editor: Editor) -> None:
    titles = [*(things.title for things in editor.lists), PACK_TAB]
    if can_draft(editor.workspace) and not editor.edits.read_only:
        titles.append(DRAFT_TAB)
    with box("tabs"):
        tabs = {title: Button(title, partial(editor.select, None, title)) for title in titles}

    def show() -> None:
        for title, tab in tabs.items():
            tab.set_pressed(title == editor.tab)

    editor.shown.append(show)


def _add_drafting(editor: Editor) -> None:
    if not can_draft(editor.workspace) or editor.edits.read_only:
        return
    with box("pane", "section") as pane, box("scrolling stack"):
        drafting_panel(editor.workspace)
    pane.props["aria-label"] = DRAFT_TAB
    editor.shown.append(lambda: pane.set_visibility(editor.tab == DRAFT_TAB))
