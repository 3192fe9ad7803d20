"""The settings of the whole pack: its title, looks, language, rules and art."""

from collections.abc import Callable
from contextlib import suppress

from babel import Locale, UnknownLocaleError

from generator.packs.pack_words import LANGUAGES_FOLDER, language_choices
from generator.packs.print_templates import theme_choices
from generator.source.bundled import BASE_THEME, TEMPLATES_FOLDER
from generator.studio.design.editor import PACK_TAB, Editor
from generator.studio.design.settings_form import SettingsForm, stray_settings
from generator.studio.frame import link
from generator.widgets.controls.elements import Button, box, text
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.forms import Form, Setting
from generator.wording.keys import ENGLISH_CODE, read_code


class PackPane:
    """Each group of settings has a heading."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._forms: dict[str, SettingsForm] = {}
        with box("pane", "section") as self._pane, box("scrolling stack"):
            self._groups = KeyedList[str, None](self._make_group, "stack groups")
            text("Files", tag="h3")
            text(str(editor.edits.path.resolve()), "note")
            with box("bar"):
                link("Start a new pack", "new", "button")
                self._discard = Button(
                    "Discard unsaved changes", self._discard_changes, "danger", once=True
                )
        self._pane.props["aria-label"] = PACK_TAB

    def show(self) -> None:
        """Show the settings if their tab is up."""
        editor = self._editor
        self._pane.visible = editor.tab == PACK_TAB and not editor.selection.thing
        if not self._pane.visible:
            return
        groups = pack_settings(editor)
        findings = [finding for finding in editor.state.findings if not finding.thing]
        self._groups.show(dict.fromkeys(groups))
        for heading, settings in groups.items():
            self._forms[heading].show(heading, settings, findings)
        self._discard.set_enabled(editor.edits.unsaved)

    def _make_group(self, heading: str) -> Callable[[None], None]:
        text(heading, tag="h3")
        self._forms[heading] = SettingsForm(self._editor)
        return lambda _: None

    def _discard_changes(self) -> None:
        self._editor.edits.discard()
        self._editor.workspace.announce()
        self._editor.say_with_undo("Your unsaved changes are discarded.")


def pack_settings(editor: Editor) -> dict[str, list[Setting]]:
    """List the pack's settings by heading. Faulty values that have no field come last."""
    root, screen = editor.state.design.root, editor.screen
    groups = {}
    if screen:
        groups = {"Title and looks": _looks(editor), **screen.pack_settings(root)}
    findings = [finding for finding in editor.state.findings if not finding.thing]
    known = [setting for settings in groups.values() for setting in settings]
    if strays := stray_settings(editor, findings, known):
        groups["To mend"] = strays
    return groups


def _looks(editor: Editor) -> list[Setting]:
    form, path = Form(editor.state.design.root), editor.edits.path
    themes = {name: name.capitalize() for name in theme_choices(path if path.is_dir() else None)}
    own = (path / TEMPLATES_FOLDER / LANGUAGES_FOLDER).glob("*.po") if path.is_dir() else ()
    languages = {code: _language_name(code) for code in language_choices(own)}
    return [
        form.field("title", "Title", "On the cover, the board and the backs.", required=True),
        form.field("author", "Author", "Credited beside the game's designer."),
        form.field(
            "dedication", "Dedication", "On the board, the booklet and the box.", "paragraphs"
        ),
        form.choice(
            "theme", "Theme", "Colours, type and frames.", themes, usual=BASE_THEME, half=True
        ),
        form.choice(
            "language",
            "Language",
            "Of all that is printed.",
            languages,
            usual=ENGLISH_CODE,
            read=read_code,
            half=True,
        ),
    ]


def _language_name(code: str) -> str:
    with suppress(ValueError, UnknownLocaleError):
        return Locale.parse(code.replace("-", "_")).english_name or code
    return code
