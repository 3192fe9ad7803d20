"""The fields of a card, a tower, an element, the rules and the costs, with a word of help."""

from generator.artwork.pyramids import SIZE_NAMES
from generator.games.colonists.pack.art_slots import ART_SLOTS, element_slot
from generator.games.colonists.rules.content import WILD
from generator.games.colonists.rules.numbers import NUMBERS
from generator.source.names import fold_name
from generator.source.values import LocatedMap, PathStep, section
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
)
from generator.widgets.pieces import text_and_picture

CARDS: ValuePath = ("cards",)
TOWERS: ValuePath = ("buildings", "towers")
ELEMENTS: ValuePath = ("elements",)

_SHOWN = {
    "First element": "Alone, it gives 4.",
    "Second element": "Two give 2 each.",
    "Third element": "It needs a fourth.",
    "Fourth element": "Four give 1 each.",
}


def names_in(entry: object, *path: PathStep) -> list[str]:
    """List the names in a list, as they are written."""
    return [name for n in range(len(items(entry, *path))) if (name := cell(entry, *path, n))]


def towers_of(root: LocatedMap) -> LocatedMap:
    """Return the towers' costs, by colour."""
    return section(section(root, "buildings"), "towers")


def art_spellings(name: str) -> list[str]:
    """List the keys under `art` that give an element its picture."""
    return art_keys(name, element_slot(name), ART_SLOTS)


def sign_names(root: LocatedMap) -> list[str]:
    """List the signs that text may hold. One tower stands for those of every colour."""
    towers = [f"{colour} tower" for colour in towers_of(root)]
    return [*names_in(root, *ELEMENTS), "dome", "pawn", "tower", *towers[:1], *SIZE_NAMES]


def card(root: LocatedMap, path: ValuePath) -> list[Setting]:
    """Make the form of a kind of card."""
    shows, elements = Form(root, (*path, "shows")), names_in(root, *ELEMENTS)
    choices = {"": "None"} | as_written(elements)
    if WILD not in map(fold_name, elements):
        choices[WILD] = "Wild: any element"
    return [
        Form(root, path).field("count", "Count", "How many the deck has.", "count", required=True),
        *(shows.choice(n, *words, choices, half=True) for n, words in enumerate(_SHOWN.items())),
        *text_and_picture(Form(root, path), sign_names(root)),
    ]


def tower(root: LocatedMap, path: ValuePath) -> list[Setting]:
    """Make the form of a colour of tower."""
    colour, form = towers_of(root).written[str(path[-1])][0], Form(root, path)
    return [
        Setting(path, "Name", "The colour of its large pyramid.", "text", colour, required=True),
        *(
            form.field(name, f"Cost in {name}", "Blank for none.", "count", half=True)
            for name in names_in(root, *ELEMENTS)
        ),
        _colour(root, colour),
    ]


def element(root: LocatedMap, path: ValuePath) -> list[Setting]:
    """Make the form of an element."""
    name = cell(root, *path)
    help = "Cards and costs follow a new name. Usual ones, such as wood, have emblems."
    settings = [Setting(path, "Name", help, "text", name, required=True)]
    if name:
        picture = art_setting(root, art_spellings(name), "Picture", "For its cards and its sign.")
        settings += [_colour(root, name), picture]
    return settings


def _colour(root: LocatedMap, name: str) -> Setting:
    help = "As it is printed, such as #c1121f."
    return Form(root, ("colours",)).field(name, "Colour", help, usual="from the theme")


FORMS = {CARDS: card, TOWERS: tower, ELEMENTS: element}


def costs(root: LocatedMap) -> list[Setting]:
    """Make the form of what is paid for in any one element."""
    fields = [
        ("any", "cost", "Of any one element."),
        ("max_cards", "cards", "The most that may pay it."),
    ]
    return [
        Form(root, ("buildings", name)).field(
            key, f"{name.capitalize()}: {label}", help, "count", required=True, half=True
        )
        for name in ("dome", "territory")
        for key, label, help in fields
    ]


def art(root: LocatedMap) -> list[Setting]:
    """Make the form of the pictures that are no one element's."""
    help = {
        "emblem": "In place of the planet on the backs.",
        "back": "Every back that has no picture of its own.",
        "card back": "The backs of the resource cards.",
        "tile back": "The backs of the tiles.",
        "dome": "The counters, and the booklet's figures.",
    }
    tiles = {f"tile {number}": "Under its roads and its number." for number in NUMBERS}
    return art_settings(root, ART_SLOTS, help | tiles)
