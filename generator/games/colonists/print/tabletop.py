"""The game set out on a virtual table."""

from collections import defaultdict
from collections.abc import Callable
from random import Random

from generator.artwork.component import Component, Deck
from generator.artwork.print_job import PrintJob
from generator.artwork.table_things import decks_of, die, marker, pyramid, rules_of, sheets_of
from generator.artwork.theme import PlayerColour
from generator.drawing.geometry import INCH
from generator.games.colonists.options import SEED
from generator.games.colonists.print.element_styles import ElementStyles, kit_of
from generator.games.colonists.print.land_view import LandView
from generator.games.colonists.print.tile_land import PLOTS, SIDE
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.land import Spot, starting_tiles, tiles_from
from generator.games.colonists.rules.numbers import CAPS, DOMES, LARGES_PER_COLOUR, NUMBERS
from generator.press.exports import face_page
from generator.press.tabletop import meshes, things
from generator.press.tabletop.arranging import (
    Arrangement,
    PlayerArea,
    TableSetup,
    column,
    grid,
    row,
)
from generator.press.tabletop.things import CARD, Asset, SnapPoint, Thing
from generator.source.json_types import JsonObject

# So many places are kept free on each side of the starting tiles.
_FRONTIER = 2
_SEAM, _THICKNESS = 0.02, 0.1
_TILE_TAG = "tile"
_DOME_RADIUS = 0.375
_DOME_LIFT = _DOME_RADIUS * 3 / 8
_DOME = Asset("dome.obj", meshes.obj_file(meshes.hemisphere(_DOME_RADIUS, -_DOME_LIFT)))


def table_setup(content: Content, job: PrintJob, part: Callable[[str], Component]) -> TableSetup:
    """Lay out the starting tiles, with the pool, dice, cards and bag, and each player's pieces."""
    kit, colours = kit_of(content, job), ElementStyles(content, job.theme).towers
    printed, brick = part("tiles"), content.rules.brick
    supply = _tiles(printed.decks[0])
    numbers = tiles_from(starting_tiles(kit.piecepacks, brick, Random(job.options[SEED])))
    laid = {spot: supply[f"tile {number}"].pop(0) for spot, number in numbers.items()}
    rest = [tile for tiles in supply.values() for tile in tiles]
    bag = things.bag(printed.title, rest, job.theme.colours.accent)

    aids = part("aids")
    aid, track = grid(sheets_of(aids, "summary"), 1), sheets_of(aids, "score-track")
    markers = [marker(name, colours[name]) for name in kit.players]
    pool = [
        row(
            grid([die(f"die-{n}", name, colours[name], NUMBERS, job.theme)], 1),
            grid([pyramid(3, name, colours[name])] * LARGES_PER_COLOUR, LARGES_PER_COLOUR),
        )
        for n, name in enumerate(kit.colours, 1)
    ]
    (cards,) = decks_of({"cards": part("cards")})
    return TableSetup(
        middle=_land(laid, brick),
        left=column(*pool, gap=0.3),
        right=column(
            grid([bag], 1), grid([cards, SnapPoint(CARD)], 2), grid(track, 1), grid(markers, 8)
        ),
        players=[
            PlayerArea(name, colours[name].colour, row(_own_pieces(name, colours[name]), aid))
            for name in kit.players
        ],
        rules=rules_of(part("rules")),
    )


def _tiles(deck: Deck) -> dict[str, list[Thing]]:
    """Make every tile, with a snap point on each quarter, and sort them by name."""
    width, depth = deck.box.width / INCH, deck.box.height / INCH
    back = things.back_picture("tiles", deck.box, deck.back)
    # A tile's local space runs from -1 to 1, and its x to the left.
    plots = [things.position(1 - 2 * x / SIDE, _THICKNESS, 2 * y / SIDE - 1) for x, y in PLOTS]
    pictures: dict[int, Asset] = {}
    tiles = defaultdict(list)
    for side in deck.fronts:
        picture = Asset(f"tile-{len(pictures) + 1:02}.png", face_page(side, deck.box))
        state: JsonObject = {
            "Name": "Custom_Tile",
            "Nickname": side.name,
            "Tags": [_TILE_TAG],
            "CustomImage": {
                "ImageURL": pictures.setdefault(id(side), picture),
                "ImageSecondaryURL": back,
                "ImageScalar": 1,
                "WidthScale": 0,
                "CustomTile": {
                    "Type": 0,
                    "Thickness": _THICKNESS,
                    "Stackable": False,
                    "Stretch": True,
                },
            },
            "AttachedSnapPoints": plots,
        }
        tiles[side.name].append(Thing(state, (width, depth), (depth / 2, 1, depth / 2)))
    return tiles


def _land(laid: dict[Spot, Thing], brick: bool) -> Arrangement:
    """Fix the starting tiles to the table, among places to which new ones snap."""
    size, (right, bottom) = laid[0, 0].size, max(laid)
    places = [
        (x, y)
        for y in range(-_FRONTIER, bottom + _FRONTIER + 1)
        for x in range(-_FRONTIER, right + _FRONTIER + 1)
    ]
    view = LandView({}, brick, max(size) + _SEAM, places)
    fixed = {spot: t._replace(state=t.state | {"Locked": True}) for spot, t in laid.items()}
    free = SnapPoint(size, _TILE_TAG)
    return Arrangement(view.box[2:], [(view.cell(s).centre, fixed.get(s, free)) for s in places])


def _own_pieces(name: str, colour: PlayerColour) -> Arrangement:
    state = things.model(f"{name} dome", _DOME, things.FIGURINE, colour.colour, collider=_DOME)
    dome = Thing(state, (2 * _DOME_RADIUS, 2 * _DOME_RADIUS), lift=_DOME_LIFT + 0.02)
    pawn: JsonObject = {
        "Name": "PlayerPawn",
        "Nickname": f"{name} pawn",
        "ColorDiffuse": things.tint(colour.colour),
    }
    return column(
        *(grid([pyramid(pips, name, colour)] * CAPS, CAPS) for pips in (2, 1)),
        grid([*[dome] * DOMES, Thing(pawn, (0.8, 0.8), lift=0.7)], 4),
        gap=0.3,
    )
