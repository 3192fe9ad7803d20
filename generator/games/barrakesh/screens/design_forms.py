"""The fields of a city, a route, a goal, the rules and the board, with a word of help for each."""

from generator.artwork.pyramids import SIZE_NAMES
from generator.games.barrakesh.pack.art_slots import ART_SLOTS, city_slot
from generator.games.barrakesh.pack.coordinates import is_geographic
from generator.games.barrakesh.pack.keys import LABEL_SIDES, read_heading
from generator.games.barrakesh.pack.partial import wraps
from generator.games.barrakesh.rules.scenery import ARCHITECTURES, MapOptions
from generator.games.barrakesh.rules.suits import ANY, SUITS, read_suit
from generator.source.names import fold_name
from generator.source.values import LocatedMap
from generator.widgets.design_screen import ValuePath
from generator.widgets.forms import (
    Form,
    Setting,
    art_keys,
    art_setting,
    art_settings,
    as_written,
    cell,
    items,
    value_at,
)
from generator.widgets.pieces import text_and_picture

SIGN_NAMES = (*SUITS, ANY, *SIZE_NAMES)
_SUITS = {suit: suit.capitalize() for suit in SUITS} | {ANY: "Any one suit"}
_SIDES = {"": "Wherever it fits"} | {side: side.capitalize() for side in LABEL_SIDES}
_HEADINGS = {"": "The short way", "east": "East", "west": "West"}


def art_spellings(name: str) -> list[str]:
    """List the keys under `art` that give a city its picture."""
    return art_keys(name, city_slot(name), ART_SLOTS)


def _is_on_picture(root: LocatedMap) -> bool:
    return not is_geographic(root) and bool(value_at(root, "map", "background", "corners"))


def city(root: LocatedMap, path: ValuePath) -> list[Setting]:
    """Make the form of a city."""
    form, name = Form(root, path), cell(root, *path, "name")
    axes = (
        [
            ("lat", "Latitude", "North; south is negative."),
            ("lon", "Longitude", "East; west is negative."),
        ]
        if is_geographic(root)
        else [("x", "X", "To the right, in any unit."), ("y", "Y", "Down, in the same unit.")]
    )
    settings = [
        form.field("name", "Name", "Its routes and goals follow a new name.", required=True),
        *(form.field(*axis, "number", required=True, half=True) for axis in axes),
        form.choice("label", "Side for the name", "You can also drag the name.", _SIDES),
    ]
    if not _is_on_picture(root):
        help = "The layout will not move it to make room."
        settings.append(form.switch("pin", "Keep its true place", help))
    if cell(root, *path, "across") or cell(root, *path, "down"):
        help = "Untick this to let the layout place it again."
        settings.append(Setting((*path, "across"), "Held where it was put", help, "switch", "true"))
    if name:
        settings.append(
            art_setting(
                root, art_spellings(name), "Picture", "In place of its skyline, and on its slips."
            )
        )
    return settings


def route(root: LocatedMap, path: ValuePath) -> list[Setting]:
    """Make the form of a route."""
    form = Form(root, path)
    help = "Which way round the planet it goes, from the first city."
    heading = form.choice("heading", "Heading", help, _HEADINGS, read=read_heading)
    return [
        form.field(
            "cost", "Cost", "Points of cards to claim it.", "count", required=True, half=True
        ),
        form.choice("suit", "Suit", "The suit that pays.", _SUITS, read=read_suit, half=True),
        *_ends(root, path),
        *([heading] if wraps(root) or heading.value else []),
        form.field(
            "along",
            "Along",
            "Its square's place, from 0.05 to 0.95.",
            "number",
            usual="automatic",
            half=True,
        ),
        form.field(
            "bend",
            "Bend",
            "From −1, to the right, to 1, to the left.",
            "number",
            usual="automatic",
            half=True,
        ),
    ]


def goal(root: LocatedMap, path: ValuePath) -> list[Setting]:
    """Make the form of a goal."""
    help = "Won if the cities are joined, and lost if not. The pips of its cheapest path are fair."
    points = Form(root, path).field("points", "Points", help, "count", required=True)
    return [points, *_ends(root, path), *text_and_picture(Form(root, path), SIGN_NAMES)]


def _ends(root: LocatedMap, path: ValuePath) -> list[Setting]:
    names = filter(None, (cell(entry, "name") for entry in items(root, "cities")))
    form, cities = Form(root, (*path, "between")), as_written(sorted(names, key=fold_name))
    return [
        form.choice(0, "From", "One of its cities.", cities, half=True),
        form.choice(1, "To", "The other.", cities, half=True),
    ]


FORMS = {"cities": city, "routes": route, "goals": goal}


def board(root: LocatedMap) -> list[Setting]:
    """Make the form of how the board is drawn."""
    form, usual = Form(root, ("map",)), MapOptions()
    angle = (
        ("edge", "Edge", "The longitude at the board's sides.")
        if wraps(root)
        else ("turn", "Turn", "Degrees clockwise; 0 is north up.")
    )
    spread = "spread", "Spread", "1 evens the cities out; 0 keeps the land true."
    steering = [
        form.field(*angle, "number", usual="automatic", half=True),
        form.field(*spread, "number", usual=usual.spread, half=True),
    ]
    is_placed = isinstance(value_at(root, "map", "background"), LocatedMap)
    holder = Form(root, ("map", "background")) if is_placed else form
    return [
        form.field("name", "Map's name", "The large word in the title panel."),
        form.field("caption", "Caption", "The small line in the title panel."),
        form.switch(
            "wraps",
            "A whole planet",
            "Routes can go round it. Untick this for a region.",
            usual.wraps,
        ),
        form.field(
            "sheets", "Sheets", "Across and down, such as 3x2.", usual="automatic", half=True
        ),
        *([] if _is_on_picture(root) else steering),
        form.field(
            "crowding",
            "Crowding",
            "The most that squares may cover, in percent.",
            "count",
            usual=usual.crowding,
            half=True,
        ),
        form.choice(
            "architecture",
            "Architecture",
            "The style of every skyline.",
            {"": "To suit the place"} | {name: name.title() for name in ARCHITECTURES},
        ),
        holder.field(
            "file" if is_placed else "background",
            "Background",
            "A picture of the land. It is the board, if the cities' X and Y are its pixels.",
            "picture",
        ),
    ]


def art(root: LocatedMap) -> list[Setting]:
    """Make the form of the pictures that are no one city's."""
    help = {
        "emblem": "In place of the train.",
        "back": "Every back that has no picture of its own.",
        "slip back": "The backs of the goal slips.",
        "card back": "The backs of the playing cards.",
        "city": "Every city that has no picture of its own.",
    }
    return art_settings(root, ART_SLOTS, help | dict.fromkeys(_SUITS, "Every sign of this suit."))
