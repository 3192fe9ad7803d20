"""The user's own picture, which a draft makes the board: finding it, and its towns and water."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import shapely

from generator.drawing.geometry import Box
from generator.drawing.image_files.backgrounds import read_background
from generator.drawing.image_files.rasters import Picture
from generator.engine.options import bad_option
from generator.games.barrakesh.drafting.given import FLAT, Given, GivenTown
from generator.games.barrakesh.drafting.map_draft import MapDraft
from generator.games.barrakesh.pack.picture_keys import picture_keys
from generator.games.barrakesh.print.picture_board import are_pixels, corners_of
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.scenery import MapOptions
from generator.maps.geography.landscape import Landscape
from generator.maps.geography.plane import Plane, only_areas
from generator.maps.painted_water import water_in
from generator.playtest.drafting import Credit, DraftRequest, Source
from generator.source import files
from generator.source.file_kinds import PICTURE_SUFFIXES
from generator.source.models import readable
from generator.source.names import first_few
from generator.source.problems import NOWHERE, BadValueError, InputError, Place
from generator.source.values import section
from generator.source.wordings import Worded, joined

_MOST_NAMED = 10
# Towns that were given with a picture must reach across this share of it.
_LEAST_REACH = 0.12
_OTHER_PICTURES = (".gif", ".bmp", ".tif", ".tiff", ".pdf", ".psd", ".xcf")


@dataclass(frozen=True)
class OwnPicture:
    """A picture that was given, or that the starting pack has."""

    source: Source
    picture: Picture

    @property
    def file_name(self) -> str:
        """Its name in the pack, without the marks that some system or a pack's reader refuses."""
        path = self.source.path
        return (re.sub(r"[^\w-]+", "-", path.stem).strip("-") or "picture") + path.suffix.lower()

    @property
    def credit(self) -> Credit:
        return Credit(
            self.source.path.name, "the board's picture", "It is under its author's terms."
        )

    def error(self, message: str) -> InputError:
        """Make an error about it."""
        return InputError(Place(str(self.source.path)).error("source.picture", message))


def given_picture(request: DraftRequest[Content]) -> tuple[OwnPicture | None, list[Source]]:
    """Part a request's picture from its other files. Raises InputError."""
    pictures = [s for s in request.sources if s.path.suffix.lower() in PICTURE_SUFFIXES]
    others = [source for source in request.sources if source not in pictures]
    for path in (s.path for s in others if s.path.suffix.lower() in _OTHER_PICTURES):
        message = "to make this the board, save it as a PNG or a JPEG"
        raise InputError(Place(str(path)).error("file.kind", message))
    named = [source for source in pictures if not source.is_incidental]
    if not named:
        is_wanted = len(pictures) == 1 and not (request.pack or request.regions)
        try:
            return (_read(pictures[0]) if is_wanted else None), others
        except InputError:
            return None, others
    own = _read(named[-1])
    if named[1:]:
        raise own.error(f'a board is one picture, and "{named[0].path.name}" is given too')
    if holds := own.source.holds:
        remedy = Worded(f"give it with --from, not --{holds}", "under Holds, choose “Work it out”")
        raise own.error(joined(f"a picture holds no {holds}; ", remedy))
    if request.pack:
        raise own.error(
            'to put a pack on a picture, copy that to its folder and name it as the "background" '
            'under "map"'
        )
    if request.regions:
        remedy = Worded("leave out --region", "leave Within empty")
        raise bad_option("region", joined("a picture is nowhere on Earth; ", remedy))
    return own, others


def _read(source: Source) -> OwnPicture:
    try:
        return OwnPicture(source, read_background(files.read_bytes(source.path)))
    except BadValueError as fault:
        place = Place(str(source.path))
        raise InputError(place.error(fault.rule, f"the picture {fault}")) from None


def is_of_the_towns(own: OwnPicture, towns: Sequence[GivenTown]) -> bool:
    """Say whether a picture that only lay in a folder is the one that its towns are placed on."""
    places = [town.at for town in towns if town.at and town.axes == FLAT]
    return len(places) == len(towns) and are_pixels(places, own.picture)


def put_towns_on(own: OwnPicture, given: Given) -> None:
    """Check that every town is on a pixel of the picture. Raises InputError."""
    width, height, towns = own.picture.width, own.picture.height, given.towns
    wanted = f'"x" and "y" in its {width} × {height} pixels, from its top left'
    placed = {town.name: town.at for town in towns if town.at}
    if not placed:
        remedy = Worded(
            f'add a list of towns with {wanted}, or click them in "gen studio"',
            f"add a list of towns with {wanted}, or choose “My picture” and click them",
        )
        raise own.error(joined("no town has a place on this picture; ", remedy))
    if any(town.at and town.axes != FLAT for town in towns):
        raise own.error(
            f"the towns are in degrees, which have no place on this picture; give {wanted}, "
            "or leave the picture out"
        )
    if lacking := [town.name for town in towns if town.name not in placed]:
        raise own.error(f"there is no place for {first_few(lacking, 5)}; give {wanted}")
    if all(0 <= value <= 1 for at in placed.values() for value in at):
        given.notes.append("The towns' places are read as shares of the picture's sides.")
        for town in towns:
            town.at = town.at and (round(town.at[0] * width, 1), round(town.at[1] * height, 1))
    _refuse_thousands_points(towns, wanted)
    whole = Box(0, 0, width, height)
    if outside := [
        town.where.error(
            "town.place",
            f"{town.name}, at {town.at[0]:g}, {town.at[1]:g}, is off the picture; give {wanted}",
        )
        for town in towns
        if town.at and not whole.holds(town.at)
    ]:
        raise InputError(*outside[:_MOST_NAMED])
    if towns[1:] and not are_pixels([t.at for t in towns if t.at], own.picture, _LEAST_REACH):
        raise own.error(f"the towns are all in one small part of this; crop it, or give {wanted}")
    for shape in given.shapes[:1]:
        message = "is left out, with any other terrain, since the picture is the board"
        given.problems.append(shape.warning("source.skipped", message))
    given.shapes = []
    given.notes.append(f"{own.source.path.name}: the board's picture, {width} × {height} pixels.")


def _refuse_thousands_points(towns: Sequence[GivenTown], wanted: str) -> None:
    """Stop at "1.034" among whole pixels, which would put its town at the picture's edge."""
    values = [(town, value) for town in towns for value in town.at or ()]
    larger = [value for _, value in values if value >= 10]
    if larger and not any(value % 1 for value in larger):
        for town, value in values:
            if value > 1 and value % 1:
                message = (
                    f"{town.name} has {value:.3f}, whose point could mark thousands; "
                    f"write {value * 1000:.0f} or {value:.0f}, for {wanted}"
                )
                raise InputError(town.where.error("town.place", message))


def name_in(draft: MapDraft, own: OwnPicture) -> None:
    """Give a draft the keys that make a picture its board."""
    draft.head |= picture_keys(own.file_name, own.picture.width, own.picture.height)


def packs_picture(draft: MapDraft) -> Picture | None:
    """Read the background of the pack that a draft starts from, if its towns are in x and y."""
    background = readable(MapOptions, section(draft.base, "map")).background
    if not background or draft.towns[0].axes != FLAT:
        return None
    path = files.file_in_pack(draft.folder.path, background.file, NOWHERE)
    return _read(Source(path)).picture


def landscape_of(picture: Picture, draft: MapDraft, notes: list[str]) -> Landscape | None:
    """Find the land of a picture that is the board, if its water can be told, and say which."""
    places = [town.at for town in draft.towns if town.at]
    background = readable(MapOptions, section(draft.root(), "map")).background
    if not (corners := corners_of(background, picture, places)):
        return None
    (left, top), (right, bottom) = corners
    box = Box(left, top, right - left, bottom - top)
    if not (water := water_in(picture, box, places)):
        notes.append(
            "No water can be told in the picture, since it has no blue that is clear of the "
            "towns, so routes may cross anything."
        )
        return None
    share = water.area / abs(box.width * box.height)
    notes.append(f"The picture's blue ({share:.0%} of it) is taken for water, which routes avoid.")
    land = only_areas(shapely.box(left, top, right, bottom).difference(water))
    return Landscape(Plane(), 0, land, land, land)
