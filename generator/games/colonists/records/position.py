"""A position: its keys, whether it could stand, its scores, and one to fill in."""

from collections.abc import Iterator

from generator.engine.played_keys import PositionHead
from generator.engine.players import PlayerName, repeated_players
from generator.engine.verdicts import ScoredPosition, leaders
from generator.games.colonists.records.notation import Piecepacks, Row, WrittenSpot
from generator.games.colonists.rules.colony import OUT_OF_PIECES, TARGET, Colony, Settlement, Tower
from generator.games.colonists.rules.content import Content, read_colour
from generator.games.colonists.rules.kit import kit_errors, kit_for
from generator.games.colonists.rules.land import (
    Land,
    NamedSpot,
    Spot,
    surplus_tiles,
    tiles_from,
)
from generator.games.colonists.rules.legality import pool_fault
from generator.games.colonists.rules.numbers import (
    LARGES_PER_COLOUR,
    MOST_OF_A_KIND,
    THINGS_PER_TILE,
)
from generator.games.colonists.rules.switches import Target
from generator.source.json_types import JsonObject
from generator.source.models import Entry, Flag, Model, Name, parse
from generator.source.names import in_words
from generator.source.problems import BadValueError, Place, Problem, ProblemList, errors_in
from generator.source.values import LocatedMap, entries, place_of
from generator.source.yaml_writer import yaml_flow

_OPENING = """\
# A game of "{title}" as it stands. Change this to match the table.
# Then run: gen score FILE
{head}\
colours: {colours}  # every colour with a die, owned or not
piecepacks: 1
target: {target}

# The tiles' numbers, row by row, with . for a gap.
# A place is [x, y]: x to the right and y down, from [0, 0] at the top left.
{bricks}tiles:
  - [0, 1, 2, 3]
  - [2, 3, 4, 5]
  - [4, 5, 0, 1]

players:  # each is named by their colour
"""
_BRICKS = "# Odd rows sit half a tile to the right; start with a row of gaps if the top one does.\n"
_PLAYER = """\
  - name: {name}
    pawn: [{x}, 0]
    domes: [[{x}, 1]]
    towers:  # the colour is that of the large pyramid
      - {{at: [{x}, 0], colour: {name}, upgraded: false}}
"""


class TowerEntry(Model):
    """One of a player's `towers`. The colour is that of the large pyramid."""

    at: WrittenSpot
    colour: Name
    upgraded: Flag = False


class PlayerEntry(Model):
    """One of `players`, named by their colour."""

    name: Name
    pawn: WrittenSpot | None = None
    domes: tuple[Entry[WrittenSpot], ...] = ()
    towers: tuple[Entry[TowerEntry], ...] = ()


class PositionFile(PositionHead):
    """The keys of a position."""

    colours: tuple[Name, ...]
    piecepacks: Piecepacks
    target: Target | None = None
    tiles: tuple[Entry[Row], ...]
    players: tuple[PlayerEntry, ...]


def score_position(root: LocatedMap, content: Content) -> ScoredPosition[Colony]:
    """Put a position's pieces on its tiles, report what the rules would not allow, and score it."""
    problems = ProblemList()
    written = parse(PositionFile, root, problems)
    if written is None:
        return ScoredPosition(problems)

    def colour(name: str, *path: str | int) -> str:
        try:
            return read_colour(name, content)
        except BadValueError as fault:
            problems.append(fault.at(place_of(root, *path)))
            return name

    colours = [colour(name, "colours", index) for index, name in enumerate(written.colours)]
    names = [colour(p.name, "players", seat, "name") for seat, p in enumerate(written.players)]
    towers = [
        [
            Tower(t.at, colour(t.colour, "players", seat, "towers", n, "colour"), t.upgraded)
            for n, t in enumerate(p.towers)
        ]
        for seat, p in enumerate(written.players)
    ]
    players = entries(root, "players")
    problems += repeated_players(names, [entry.place for entry in players])
    if errors_in(problems):
        return ScoredPosition(problems)

    problems += kit_errors(names, colours, written.piecepacks, place_of(root, "players"))
    land = Land(tiles_from(written.tiles), content.rules.brick)
    if surplus := surplus_tiles(land.tiles, written.piecepacks):
        problems.append(place_of(root, "tiles").problem("error", surplus))
    if not land.tiles:
        problems.append(
            place_of(root, "tiles").error("setup.tiles", "there are no tiles", "list their rows")
        )
    colony = Colony(land, names, colours)
    for own, player, built, entry in zip(
        colony.settlements, written.players, towers, players, strict=True
    ):
        problems += _place_pieces(colony, own, player, built, entry)
        problems += _count_pieces(colony, own, entry)

    target, scores = written.target or content.rules.target, colony.scores()
    arrived = [PlayerName(own.name) for own in colony.settlements if own.has_reached(target)]
    if len(arrived) > 1 and not content.rules.finish_round:
        sentence = "{players} have {target} points or more, but the first to get there wins at once"
        place = place_of(root, "players")
        problems.append(place.error("end.target", sentence, players=arrived, target=target))
    ending = TARGET if arrived else OUT_OF_PIECES if colours and colony.out_of_pieces() else None
    facts: JsonObject = {"target": target, "ending": ending}
    return ScoredPosition(problems, colony, scores, leaders(scores) if ending else (), facts)


def _place_pieces(
    colony: Colony, own: Settlement, player: PlayerEntry, towers: list[Tower], entry: LocatedMap
) -> Iterator[Problem]:
    land = colony.land

    def standing(spot: Spot, place: Place) -> Iterator[Problem]:
        if spot not in land.tiles:
            sentence = "{player} has a piece on {at}, where there is no tile"
            yield place.error("tile.gap", sentence, player=PlayerName(own.name), at=NamedSpot(spot))
        elif land.overfull(spot):
            yield place.error(
                "tile.room",
                "{at} has {contents}; a tile holds {things} things, and {alike} of a kind",
                at=NamedSpot(spot),
                contents=land.contents(spot),
                things=in_words(THINGS_PER_TILE),
                alike=in_words(MOST_OF_A_KIND),
            )

    if player.pawn:
        colony.move_pawn(own, player.pawn)
        yield from standing(player.pawn, place_of(entry, "pawn"))
    for index, spot in enumerate(player.domes):
        colony.add_dome(own, spot)
        yield from standing(spot, place_of(entry, "domes", index))
    for index, tower in enumerate(towers):
        place = place_of(entry, "towers", index)
        if tower.colour not in colony.pool:
            sentence, advice = "{colour} is not in play", 'add it to "colours"'
            yield place.error("pieces.large", sentence, advice, colour=tower.colour)
        elif pool_fault(colony, tower.colour) and not _already_short(colony, tower.colour):
            sentence, most = "there are only {most} large {colour} pyramids", LARGES_PER_COLOUR
            yield place.error("pieces.large", sentence, most=most, colour=tower.colour)
        colony.add_tower(own, tower)
        yield from standing(tower.at, place)


def _already_short(colony: Colony, colour: str) -> bool:
    """Say whether an earlier tower overdrew this colour, and so has been reported."""
    return colony.pool[colour] < 0


def _count_pieces(colony: Colony, own: Settlement, entry: LocatedMap) -> Iterator[Problem]:
    name, domes = PlayerName(own.name), [NamedSpot(spot) for spot in own.domes]
    basic = [NamedSpot(tower.at) for tower in own.towers if not tower.upgraded]
    upgraded = [NamedSpot(tower.at) for tower in own.towers if tower.upgraded]
    counts = (
        ("pieces.domes", "domes", domes, own.domes_left, "domes"),
        ("pieces.small", "towers", basic, own.small_caps_left, "basic towers"),
        ("pieces.medium", "towers", upgraded, own.medium_caps_left, "upgraded towers"),
    )
    for rule, key, spots, left, what in counts:
        if left < 0:
            yield place_of(entry, key).error(
                rule,
                "{player} has {count} {what}, but pieces for only {most}",
                player=name,
                count=len(spots),
                what=what,
                most=len(spots) + left,
                at=spots,
            )
    if not own.towers:
        sentence = "{player} has no tower, but everyone starts with one"
        yield entry.place.warning("setup.order", sentence, 'list it under "towers"', player=name)
    buildings = [*domes, *basic, *upgraded]
    if not colony.land.connected({each.spot for each in buildings}):
        sentence = "{player}'s buildings are not all on adjoining tiles"
        yield entry.place.error(
            "build.reach", sentence, "check their places", player=name, at=buildings
        )


def write_pieces(colony: Colony) -> JsonObject:
    """Write the `tiles` and `players` of a position, whose places count from its top left."""
    (left, top), rows = colony.land.rows()

    def place(spot: Spot) -> list[int]:
        return [spot[0] - left, spot[1] - top]

    def player(own: Settlement) -> JsonObject:
        towers = [
            {"at": place(t.at), "colour": t.colour, "upgraded": t.upgraded} for t in own.towers
        ]
        pawn = {"pawn": place(own.pawn)} if own.pawn else {}
        return {"name": own.name, **pawn, "domes": [*map(place, own.domes)], "towers": towers}

    return {"tiles": rows, "players": [player(own) for own in colony.settlements]}


def position_template(content: Content, head: str) -> str:
    """Write a small position to change. `head` names the game and the pack."""
    kit = kit_for(content, players=2)
    bricks = _BRICKS if content.rules.brick else ""
    opening = _OPENING.format(
        title=content.title,
        head=head,
        colours=yaml_flow(kit.colours),
        target=content.rules.target,
        bricks=bricks,
    )
    return opening + "".join(
        _PLAYER.format(name=yaml_flow(name), x=3 * seat) for seat, name in enumerate(kit.players)
    )
