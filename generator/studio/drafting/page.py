"""The page that starts a new pack."""

from functools import partial

from nicegui import ui

from generator.drawing.image_files.backgrounds import read_background
from generator.games.registry import source_kinds
from generator.maps.geography import earth_data
from generator.packs.finding import name_of
from generator.source.file_kinds import PICTURE_SUFFIXES
from generator.source.names import listed
from generator.source.problems import BadValueError, InputError
from generator.studio.drafting.making import (
    AROUND,
    BLANK,
    CITIES,
    COPY,
    FILES,
    OPEN_PACK,
    PICTURE,
    REACH,
    REGION,
    UNTUNED,
    WAY,
    games_for,
    new_pack_job,
    picture_in,
    planned_folder,
    start_making,
)
from generator.studio.frame import frame
from generator.studio.job_status import job_status
from generator.studio.option_fields import SEED, OptionFields
from generator.studio.workspace import Workspace
from generator.widgets.controls.elements import Button, box, set_prop, text
from generator.widgets.controls.field import Field, file_button
from generator.widgets.controls.messages import refusal, refusal_text

_MOST_FILES = 10
_WAYS = {
    REGION: ("A real place", "public", "A whole map of it is drafted, and tuned by bots."),
    FILES: ("A file of towns", "upload_file", "What you give is kept, and the rest is drafted."),
    PICTURE: (
        "My picture",
        "image",
        "It is the board. You click its towns, and the rest is drafted.",
    ),
    COPY: ("A copy", "content_copy", "A pack with all of its comments and pictures."),
    BLANK: ("A blank pack", "note_add", "The smallest pack that is valid, for you to add to."),
}
_REGIONS = (
    "A country or several, a state, a county, a continent, “world”, "
    "or a box such as 45N,5E,48N,11E."
)
_AROUND = "For a map of its surroundings, such as “Boston” or “Boston, UK”."
_REACH = "From the town, such as 60km or 40mi. If this is empty, one is chosen."
_FILES = (
    "Names, one on each line; a table in CSV, TSV or XLSX; or GeoJSON, KML, KMZ or GPX. "
    f"Add more files if you have them. Each may hold {listed(source_kinds(), 'or')}. "
    "With a picture, that is the board, and the towns' x and y are its pixels."
)
_HOLDS = {"": "Work it out"} | {name: name.capitalize() for name in source_kinds()}
_WITHOUT_EARTH = {
    REGION: "Real places need the “earth” extra, which is not installed.",
    FILES: "The “earth” extra is not installed, so each town needs its place in the file, and "
    "the map will have no real land.",
}


def new_page(workspace: Workspace) -> None:
    """Build the page."""
    _NewView(workspace)


class _NewView:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._job = workspace, new_pack_job(workspace)
        self._job.form.offer(WAY, [way for way in _WAYS if games_for(way)])
        self._last_made = self._job.result
        self._fields = OptionFields(self._job.form, self._asked)
        self._parts: list[tuple[ui.element, tuple[str, ...]]] = []
        self._listed: dict[str, Field] = {}
        self._has_earth = earth_data.is_installed()
        with frame(workspace, "new").main, box("stage"), box("scrolling"), box("panel new-pack"):
            text("Start a new pack", tag="h2")
            with box("stack", "fieldset") as self._fieldset:
                with box("ways"):
                    self._ways = {
                        way: Button(label, partial(self._choose, way), icon=icon)
                        for way, (label, icon, _) in _WAYS.items()
                        if games_for(way)
                    }
                for way in self._ways:
                    with self._part(way):
                        self._build(way)
                with self._part(REGION, FILES), box("field-pair"):
                    self._fields.add(CITIES)
                    self._fields.add(SEED)
                with self._part(REGION, FILES):
                    help = "Takes seconds, to check what was read. Tune it later, under Draft."
                    self._fields.add_text(UNTUNED, "Skip tuning", help, kind="switch")
                self._folder = self._fields.add_text("folder", "Folder", "")
                self._unsaved = text(
                    "The open pack's unsaved changes are kept for when you next open it.", "note"
                )
            with box("stack pinned"):
                job_status(self._job, "No pack was made.")
                start = partial(start_making, workspace, self._job)
                self._make = Button("Make the pack", start, "primary", once=True)
        self._show()
        self._job.changed.subscribe(self._show)

    def _part(self, *ways: str) -> ui.element:
        self._parts.append((box("stack"), ways))
        return self._parts[-1][0]

    def _build(self, way: str) -> None:
        text(_WAYS[way][2])
        if way in _WITHOUT_EARTH and not self._has_earth:
            cure = f"To install it, {earth_data.INSTALL}. Then reload this page."
            text(f"{_WITHOUT_EARTH[way]} {cure}", "problem error" if way == REGION else "problem")
        games = {game.name: game.title for game in games_for(way)}
        if way == COPY:
            open_pack = f"The open pack, {name_of(self._workspace.edits.path)}, as it stands"
            games = {OPEN_PACK: open_pack} | {
                k: f"{title}, as bundled" for k, title in games.items()
            }
        self._fields.add_choice(f"game {way}", "Copy of" if way == COPY else "Game", games)
        if way == REGION:
            self._fields.add_text(f"region {way}", "Region", _REGIONS)
            with box("field-pair"):
                self._fields.add_text(AROUND, "Or a town", _AROUND)
                self._fields.add_text(REACH, "Distance", _REACH)
        elif way == PICTURE:
            with box("uploads stack") as target:
                self._picture = text(tag="strong")
                kinds = ",".join(PICTURE_SUFFIXES)
                file_button(
                    "Choose a picture", self._set_picture, "", "image", kinds, dropped_on=[target]
                )
                text("Or drop it here: a PNG, JPEG, WebP, HEIC, AVIF or SVG.", "note")
        elif way == FILES:
            with box("uploads stack"):
                self._files = box("stack")
                file_button("Add a file", self._add_file, icon="attach_file")
                text(_FILES, "note")
            if self._has_earth:
                help = "If you like: where to look for the names, and to find more towns."
                self._fields.add_text(f"region {way}", "Within", help)

    def _choose(self, way: str) -> None:
        self._job.form[WAY] = way
        # This clears the last failure, and updates every page.
        self._job.stop()

    def _add_file(self, name: str, data: bytes) -> None:
        uploads = self._job.form.uploads
        if name not in uploads and len(uploads) >= _MOST_FILES:
            raise refusal(f"a map is drafted from {_MOST_FILES} files at most; remove one first")
        uploads[name] = data
        self._asked()

    def _set_picture(self, name: str, data: bytes) -> None:
        try:
            read_background(data)
        except BadValueError as fault:
            raise refusal(f"the picture {name} {fault}") from None
        self._job.form.uploads.pop(picture_in(self._job.form), None)
        self._add_file(name, data)

    def _remove_file(self, name: str) -> None:
        self._job.form.uploads.pop(name, None)
        self._job.form.pop(f"holds {name}", None)
        self._asked()

    def _say_what_it_holds(self, name: str, kind: str) -> None:
        self._job.form[f"holds {name}"] = kind
        self._asked()

    def _asked(self) -> None:
        """Show a change on every page."""
        self._job.changed.emit()

    def _show(self) -> None:
        job, form = self._job, self._job.form
        if job.result is not self._last_made:
            self._last_made = job.result
            ui.navigate.to("design")
        set_prop(self._fieldset, "disabled", job.progress is not None)
        self._make.visible = job.progress is None
        self._make.set_enabled(self._has_earth or form[WAY] != REGION)
        for way, button in self._ways.items():
            button.set_pressed(way == form[WAY])
        for part, ways in self._parts:
            part.visible = form[WAY] in ways
        self._fields.show()
        if PICTURE in self._ways:
            self._picture.text = picture_in(form) or "No picture yet"
        self._unsaved.visible = self._workspace.edits.unsaved
        try:
            folder = planned_folder(self._workspace, form)
        except InputError as error:
            self._folder.set_problem(refusal_text(error))
            set_prop(self._folder, "help", "")
        else:
            set_prop(self._folder, "placeholder", folder.name)
            set_prop(self._folder, "help", f"It will be {folder}. Nothing is replaced.")
        if list(self._listed) != list(form.uploads):
            with self._files.clear():
                self._listed = {name: self._file_row(name) for name in form.uploads}
        for name, holds in self._listed.items():
            holds.value = form.get(f"holds {name}", "")

    def _file_row(self, name: str) -> Field:
        """Build a file's row, and return its choice of what the file holds."""
        with box("bar upload"):
            text(name, "grow")
            holds = Field("Holds", "", partial(self._say_what_it_holds, name), choices=_HOLDS)
            remove = partial(self._remove_file, name)
            Button(f"Remove {name}", remove, "bare quiet", "close", once=True)
        return holds
