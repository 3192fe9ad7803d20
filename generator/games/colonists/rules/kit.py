"""How much of everything a table of players needs."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.engine.players import USUAL_PLAYERS, wrong_count
from generator.games.colonists.rules.content import Content, read_colour
from generator.games.colonists.rules.numbers import (
    CAPS,
    LARGES_PER_COLOUR,
    PIECEPACKS,
    PLAYERS,
    PLAYERS_PER_PIECEPACK,
    UPGRADED_POINTS,
)
from generator.source.names import counted
from generator.source.problems import NOWHERE, InputError, Place, Problem, faults_at
from generator.source.wordings import Worded, joined

# Not every player gets near the target. With larges for these shares of them, 95% of bots' games
# reach it, and most do.
_AMPLE_SHARE, _LEAST_SHARE = 0.87, 0.75


@dataclass(frozen=True)
class Kit:
    """The players' colours, all the colours in play, and the number of piecepacks."""

    players: tuple[str, ...]
    colours: tuple[str, ...]
    piecepacks: int

    def warnings(self, content: Content) -> list[Problem]:
        """Report what is doubtful in playing a pack with this kit."""
        counts, rules = (len(self.players), len(self.colours)), content.rules
        return list(kit_warnings(*counts, rules.target, rules.dice_event, NOWHERE, _AMPLE_SHARE))


def kit_errors(
    players: Sequence[str], colours: Sequence[str], piecepacks: int, place: Place
) -> Iterator[Problem]:
    """Report why these players cannot play with these colours and piecepacks."""
    yield from wrong_count(len(players), PLAYERS, place)
    if len(players) > PLAYERS_PER_PIECEPACK * piecepacks:
        message = (
            f"{counted(piecepacks, 'piecepack')} can seat {PLAYERS_PER_PIECEPACK * piecepacks}, "
            f"not {len(players)}"
        )
        yield place.error("setup.piecepacks", message)
    for colour in dict.fromkeys(c for c in colours if colours.count(c) > 1):
        yield place.error("setup.colours", f"{colour} is in play twice; list each colour once")
    for name in players:
        if name not in colours:
            yield place.error("setup.colours", f'{name} plays, so add it to "colours"')


def usual_piecepacks(players: int) -> int:
    """Return how many piecepacks give so many players room."""
    return 2 if players <= PLAYERS_PER_PIECEPACK else PIECEPACKS[-1]


def kit_for(
    content: Content,
    players: int | None = None,
    colours: Sequence[str] | int | None = None,
    piecepacks: int | None = None,
) -> Kit:
    """Choose a kit. What is not given follows from the players, who have the first colours."""
    every = list(content.towers)
    with faults_at(NOWHERE):
        named = (
            None
            if colours is None or isinstance(colours, int)
            else [read_colour(c, content) for c in colours]
        )
    count = len(named) if named is not None else colours if isinstance(colours, int) else None
    if players is None:
        players = min(USUAL_PLAYERS, len(every) if count is None else max(count, PLAYERS.start))
    if count is None:
        wanted = -(-_larges_for(players, content.rules.target, _AMPLE_SHARE) // LARGES_PER_COLOUR)
        count = min(len(every), max(players + 1, wanted))
    piecepacks = usual_piecepacks(players) if piecepacks is None else piecepacks
    problems = list(wrong_count(players, PLAYERS, NOWHERE))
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
    if problems := problems or list(kit_errors(chosen[:players], chosen, piecepacks, NOWHERE)):
        raise InputError(*problems)
    return Kit(chosen[:players], chosen, piecepacks)


def _larges_for(players: int, target: int, share: float) -> int:
    """Count the large pyramids with which a share of the players could reach the target."""
    towers = max(math.ceil(target / UPGRADED_POINTS), target - CAPS)
    return round(share * players * towers)


def dice_warnings(colours: int, dice_event: bool, place: Place) -> Iterator[Problem]:
    """Warn if the dice would match on every roll."""
    if colours == 2 and dice_event:
        message = joined(
            "with two colours, half the dice match on every roll; add a colour, or ",
            Worded('set "dice_event: false"', "untick the pack's Dice event"),
        )
        yield place.warning("dice.always-match", message)


def kit_warnings(
    players: int,
    colours: int,
    target: int,
    dice_event: bool,
    place: Place,
    share: float = _LEAST_SHARE,
) -> Iterator[Problem]:
    """Warn if the dice would always match, or the large pyramids may run out."""
    yield from dice_warnings(colours, dice_event, place)
    if colours * LARGES_PER_COLOUR < _larges_for(players, target, share):
        message = (
            f"{colours} colours give {colours * LARGES_PER_COLOUR} large pyramids, which {players} "
            f"players may use up before anyone has {target} points; "
            "add a colour or lower the target"
        )
        yield place.warning("target.few-pyramids", message)
