"""A position: whether it could stand, and its scores."""

from collections.abc import Iterator
from typing import Any

from generator.games import seating
from generator.games.colonists.colony import OUT_OF_PIECES, TARGET, Colony, Settlement, Tower
from generator.games.colonists.content import DOMES, LARGES_A_COLOUR, Content
from generator.games.colonists.kit import table_errors
from generator.games.colonists.land import Land, Spot, spelt, surplus_number, tiles_from
from generator.games.colonists.notation import Piecepacks, Row, Where, read_colour
from generator.games.colonists.schema import CAPS, Target
from generator.games.packs import Format
from generator.games.verdicts import Verdict, leaders
from generator.source.models import Flag, Model, Name, Text, parse
from generator.source.names import listed
from generator.source.problems import BadValueError, Place, Problem, errors_in
from generator.source.values import Mapping, entries, place_of


class TowerEntry(Model):
    at: Where
    colour: Name
    upgraded: Flag = False


class PlayerEntry(Model):
    name: Name
    pawn: Where | None = None
    domes: tuple[Where, ...] = ()
    towers: tuple[TowerEntry, ...] = ()


class PositionFile(Model):
    format: Format = 1
    game: Text
    colours: tuple[Name, ...]
    piecepacks: Piecepacks
    target: Target | None = None
    tiles: tuple[Row, ...]
    players: tuple[PlayerEntry, ...]


def judge_position(root: Mapping, content: Content) -> Verdict:
    problems: list[Problem] = []
    written = parse(PositionFile, root, problems)
    if written is None:
        return Verdict(tuple(problems))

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
    problems += seating.repeated_players(names, [entry.place for entry in players])
    if errors_in(problems):
        return Verdict(tuple(problems))

    problems += table_errors(names, colours, written.piecepacks, place_of(root, "players"))
    land = Land(tiles_from(written.tiles), content.rules.brick)
    if surplus := surplus_number(land.tiles, written.piecepacks):
        problems.append(place_of(root, "tiles").error("pieces.tiles", surplus))
    if not land.tiles:
        problems.append(
            place_of(root, "tiles").error("setup.tiles", "there are no tiles; list their rows")
        )
    colony = Colony(land, names, colours)
    for own, player, built, entry in zip(
        colony.settlements, written.players, towers, players, strict=True
    ):
        problems += _place_pieces(colony, own, player, built, entry)
        problems += _count_pieces(colony, own, entry)

    target, scores = written.target or content.rules.target, colony.scores()
    arrived = [player.name for player in scores if player.score >= target]
    if len(arrived) > 1:
        message = (
            f"{listed(arrived)} have {target} points or more, "
            "but the first to get there wins at once"
        )
        problems.append(place_of(root, "players").error("end.target", message))
    ending = TARGET if arrived else OUT_OF_PIECES if colours and colony.out_of_pieces() else None
    facts: dict[str, Any] = {"target": target, "ending": ending}
    return Verdict(
        tuple(problems), scores, leaders(scores) if ending else (), _layout=colony, _facts=facts
    )


def _place_pieces(
    colony: Colony, own: Settlement, player: PlayerEntry, towers: list[Tower], entry: Mapping
) -> Iterator[Problem]:
    land = colony.land

    def standing(spot: Spot, place: Place) -> Iterator[Problem]:
        if spot not in land.tiles:
            yield place.error(
                "tile.gap", f"{own.name} has a piece on {spelt(spot)}, where there is no tile"
            )
        elif land.overfull(spot):
            message = (
                f"{spelt(spot)} has {land.contents(spot)}; a tile holds four things, "
                "and three of a kind"
            )
            yield place.error("tile.room", message)

    if player.pawn:
        colony.move_pawn(own, player.pawn)
        yield from standing(player.pawn, place_of(entry, "pawn"))
    for index, spot in enumerate(player.domes):
        colony.add_dome(own, spot)
        yield from standing(spot, place_of(entry, "domes", index))
    for index, tower in enumerate(towers):
        place = place_of(entry, "towers", index)
        if tower.colour not in colony.pool:
            yield place.error("pieces.large", f'{tower.colour} is not in play; add it to "colours"')
        elif colony.pool[tower.colour] == 0:
            yield place.error(
                "pieces.large", f"there are only {LARGES_A_COLOUR} large {tower.colour} pyramids"
            )
        colony.pool.setdefault(tower.colour, 0)
        colony.add_tower(own, tower)
        yield from standing(tower.at, place)


def _count_pieces(colony: Colony, own: Settlement, entry: Mapping) -> Iterator[Problem]:
    counts = (
        ("pieces.domes", "domes", len(own.domes), DOMES, "domes"),
        ("pieces.small", "towers", own.basics, CAPS, "basic towers"),
        ("pieces.medium", "towers", own.upgrades, CAPS, "upgraded towers"),
    )
    for rule, key, count, most, what in counts:
        if count > most:
            yield place_of(entry, key).error(
                rule, f"{own.name} has {count} {what}, but pieces for only {most}"
            )
    if not own.towers:
        message = f'{own.name} has no tower, but everyone starts with one; list it under "towers"'
        yield entry.place.warning("setup.order", message)
    if not colony.land.connected({*own.domes, *(tower.at for tower in own.towers)}):
        message = f"{own.name}'s buildings are not all on adjoining tiles; check their places"
        yield entry.place.error("build.reach", message)
