"""How much of everything a table of players needs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.games import seating
from generator.games.colonists import advice
from generator.games.colonists.content import (
    LARGES_A_COLOUR,
    PIECEPACKS,
    PLAYERS,
    PLAYERS_A_PIECEPACK,
    Content,
)
from generator.games.colonists.notation import read_colour
from generator.source.names import counted
from generator.source.problems import NOWHERE, InputError, Place, Problem, faults_at


@dataclass(frozen=True)
class Kit:
    players: tuple[str, ...]
    colours: tuple[str, ...]
    piecepacks: int

    def warnings(self, content: Content) -> list[Problem]:
        counts, rules = (len(self.players), len(self.colours)), content.rules
        return list(advice.for_table(*counts, rules.target, rules.dice_event, NOWHERE))


def table_errors(
    players: Sequence[str], colours: Sequence[str], piecepacks: int, place: Place
) -> Iterator[Problem]:
    yield from seating.wrong_count(len(players), PLAYERS, place)
    if len(players) > PLAYERS_A_PIECEPACK * piecepacks:
        message = (
            f"{counted(piecepacks, 'piecepack')} can seat {PLAYERS_A_PIECEPACK * piecepacks}, "
            f"not {len(players)}"
        )
        yield place.error("setup.piecepacks", message)
    for colour in dict.fromkeys(c for c in colours if colours.count(c) > 1):
        yield place.error("setup.colours", f"{colour} is in play twice; list each colour once")
    for name in players:
        if name not in colours:
            yield place.error("setup.colours", f'{name} plays, so add it to "colours"')


def usual_piecepacks(players: int) -> int:
    return 2 if players <= PLAYERS_A_PIECEPACK else PIECEPACKS.stop - 1


def kit_for(
    content: Content,
    players: int | None = None,
    colours: Sequence[str] | int | None = None,
    piecepacks: int | None = None,
) -> Kit:
    """What is not given follows from the players, who have the first colours."""
    every = list(content.towers)
    with faults_at(NOWHERE):
        named = (
            None
            if colours is None or isinstance(colours, int)
            else [read_colour(c, content) for c in colours]
        )
    count = len(named) if named is not None else colours if isinstance(colours, int) else None
    if players is None:
        players = min(
            seating.USUAL_PLAYERS, len(every) if count is None else max(count, PLAYERS.start)
        )
    if count is None:
        wanted = -(-advice.larges_wanted(players, content.rules.target) // LARGES_A_COLOUR)
        count = min(len(every), max(players + 1, wanted))
    piecepacks = usual_piecepacks(players) if piecepacks is None else piecepacks
    problems = list(seating.wrong_count(players, PLAYERS, NOWHERE))
    if piecepacks not in PIECEPACKS:
        problems.append(
            NOWHERE.error("setup.piecepacks", "a game uses one, two or three piecepacks")
        )
    if not problems and not players <= count <= len(every):
        message = (
            f"{players} players need {players} colours or more, and the pack has {len(every)}; "
            f"there are {count} here"
        )
        problems.append(NOWHERE.error("setup.colours", message))
    chosen = tuple(named or every[:count])
    if problems := problems or list(table_errors(chosen[:players], chosen, piecepacks, NOWHERE)):
        raise InputError(*problems)
    return Kit(chosen[:players], chosen, piecepacks)
