"""Making a new pack, from the New page's form or as a copy.

Nothing is written to its folder until it is whole.
"""

import os
import re
import unicodedata
from functools import cache, partial
from itertools import count
from pathlib import Path, PureWindowsPath

from generator.api.new_packs import new_pack
from generator.engine.arguments import WHOLE_NUMBER
from generator.engine.options import Option, read_whole_number
from generator.games.contract import SomeGame
from generator.games.registry import GAMES, games_by_name
from generator.packs.finding import game_of, name_of
from generator.source.file_kinds import PICTURE_SUFFIXES
from generator.source.saving import require_writable, save
from generator.studio.background import Job, Work
from generator.studio.drafting.work import DraftReport, make_pack, start_on_picture
from generator.studio.option_fields import SEED, FormValues, read_options
from generator.studio.workspace import Workspace
from generator.widgets.controls.messages import refusal

REGION, FILES, PICTURE, COPY, BLANK = "region", "files", "picture", "copy", "blank"
OPEN_PACK = ""
CITIES = Option[int | None](
    "cities",
    WHOLE_NUMBER,
    None,
    "How many to pick from a region or a long list.  [default: about 25]",
    read_whole_number,
)
UNTUNED, AROUND, REACH = "untuned", "around", "reach"
WAY = "way"
"""The field that holds one of REGION, FILES, PICTURE, COPY and BLANK."""
_LONGEST_NAME = 40
# Windows keeps these for its devices.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def games_for(way: str) -> list[SomeGame]:
    """List the games whose packs can be started in this way."""
    if way == PICTURE:
        return [game for game in GAMES if game.picture_keys]
    return [game for game in GAMES if game.draft_steps or way in (COPY, BLANK)]


@cache
def new_pack_job(_workspace: Workspace) -> Job[DraftReport]:
    """Return the job that makes a pack. Unlike `Workspace.job`, it outlasts the open pack."""
    return Job()


def planned_folder(workspace: Workspace, form: FormValues) -> Path:
    """Say where the pack would go now. Raises InputError for a name that will not do."""
    return _free_folder(workspace.output, _folder_name(workspace, form))


def start_making(workspace: Workspace, job: Job[DraftReport]) -> None:
    """Make the pack that the job's form asks for, and open it. Raises InputError."""
    form = job.form
    options, name = _options(form), _folder_name(workspace, form)
    require_writable(planned_folder(workspace, form))

    def prepare(scratch: Path) -> Work[DraftReport]:
        game = _chosen_game(form)
        if game and form[WAY] == PICTURE:
            given = picture_in(form)
            picture = _file_name(given), form.uploads[given]
            return partial(start_on_picture, scratch / ".new" / name, game.name, *picture)
        pack = game.bundled_pack if game else workspace.edits.write_snapshot(scratch)
        uploads = _write_uploads(form, scratch) if form[WAY] == FILES else {}
        return partial(make_pack, scratch / ".new" / name, pack, options | uploads)

    def take(report: DraftReport) -> None:
        assert report.pack is not None
        # The name is settled only now, since it may have been taken while the job ran.
        folder = _free_folder(workspace.output, name)
        made = sorted(path for path in report.pack.rglob("*") if path.is_file())
        save((folder / path.relative_to(report.pack), path.read_bytes()) for path in made)
        workspace.open(folder)
        summary = (
            f"{report.summary} The pack is in {folder}." if report.summary else f"Made {folder}."
        )
        # Design's Draft tab reports it.
        workspace.job(DraftReport).keep(report._replace(summary=summary))
        form.pop("folder", None)
        job.keep(report)

    job.start(prepare, take)


def picture_in(form: FormValues) -> str:
    """Name the picture among the uploads, or give "" if there is none."""
    return next((name for name in form.uploads if name.lower().endswith(PICTURE_SUFFIXES)), "")


def _chosen_game(form: FormValues) -> SomeGame | None:
    """Return the game that is chosen, or None for a copy of the open pack."""
    return games_by_name().get(form[f"game {form[WAY]}"])


def _options(form: FormValues) -> dict[str, object]:
    way = form[WAY]
    if way == PICTURE and not picture_in(form):
        raise refusal("choose a picture first")
    if way in (PICTURE, COPY, BLANK):
        return {"blank": way == BLANK}
    region = form.get(f"region {way}", "").strip()
    around, reach = (form.get(key, "").strip() if way == REGION else "" for key in (AROUND, REACH))
    if way == REGION and not (region or around):
        raise refusal("name a region first, such as Italy, or else a town")
    if way == FILES and not form.uploads:
        raise refusal("choose a file of towns first")
    options = read_options([CITIES, SEED], form)
    where = {"region": region or None, "around": around or None, "within": reach or None}
    return options | where | {"tune": form.get(UNTUNED) != "true"}


def _folder_name(workspace: Workspace, form: FormValues) -> str:
    if typed := form.get("folder", "").strip():
        if not safe_name(typed):
            raise refusal("a folder's name needs a letter or a digit")
        return safe_name(typed)
    if form[WAY] == REGION:
        return safe_name(form.get(f"region {REGION}", "") + form.get(AROUND, "")) or "my-map"
    if form[WAY] in (FILES, PICTURE):
        given = picture_in(form) or next(iter(form.uploads), "")
        return safe_name(PureWindowsPath(given).stem) or "my-map"
    game = _chosen_game(form)
    return f"my-{game.name}" if game else safe_name(name_of(workspace.edits.path) + " copy")


def _write_uploads(form: FormValues, scratch: Path) -> dict[str, list[Path]]:
    """Write the uploaded files, and give their paths by the option that says what each holds."""
    files = (
        (scratch / str(number) / _file_name(given), data)
        for number, (given, data) in enumerate(form.uploads.items())
    )
    by_option: dict[str, list[Path]] = {}
    for given, path in zip(form.uploads, save(files, sync=False), strict=True):
        by_option.setdefault(form.get(f"holds {given}") or "sources", []).append(path)
    return by_option


def _file_name(given: str) -> str:
    """Make an upload's name safe. Its words and its suffix both tell how to read it."""
    name = PureWindowsPath(given)
    suffix = safe_name(name.suffix)
    return (safe_name(name.stem) or "towns") + (f".{suffix}" if suffix else "")


def safe_name(words: str) -> str:
    """Make a file name of letters, digits and dashes that is valid anywhere. It may be empty."""
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in words.lower())
    name = "-".join("".join(kept).split())[:_LONGEST_NAME].rstrip("-")
    return f"my-{name}" if _DEVICE.fullmatch(name) else name


def _free_folder(output: Path, name: str) -> Path:
    """Return a path under `output` at which there is nothing yet, numbering the name if need be."""
    folders = (output / (name if number == 1 else f"{name}-{number}") for number in count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))


def copy_to_edit(workspace: Workspace) -> None:
    """Copy the open pack, which is bundled, to a new folder and open that. Raises InputError."""
    folder = _free_folder(workspace.output, f"my-{game_of(workspace.edits.root).name}")
    new_pack(folder, workspace.edits.path)
    workspace.open(folder)
