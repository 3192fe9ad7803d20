"""Why a move is refused: the sentence and the subjects for each rule that `legality` names."""

from generator.engine.live_game import Decision
from generator.engine.move_errors import IllegalMoveError
from generator.engine.players import PlayerName
from generator.games.colonists.rules.land import NamedSpot, Spot
from generator.games.colonists.rules.legal_moves import building_sites, frontier, pawn_steps
from generator.games.colonists.rules.moves import (
    ACTING,
    DISCARDING,
    DOMING,
    ROLLING,
    SETTLING,
    Build,
    Discover,
    Dome,
    MovePawn,
    Placing,
    Settle,
    Upgrade,
)
from generator.games.colonists.rules.numbers import CAPS, DOMES, LARGES_PER_COLOUR
from generator.games.colonists.rules.state import State
from generator.source.names import counted
from generator.source.problems import Refusal

_NEXT_STEPS = {
    SETTLING: "{to_move} must first settle a tower and a pawn",
    DOMING: "{to_move} must first place a free dome",
    ROLLING: "{to_move} must first roll the dice",
    ACTING: "the setup is over and the dice are rolled; {to_move} must act or end the turn",
}
_TIMING = {
    "end.over": "the game is over ({ending})",
    "dice.discard": "the dice match, so {discarding} must first discard a card",
    "turn.order": "{player} moves, but it is {to_move}'s turn",
}
_PLACING = {
    "setup.empty-tile": "{player} settles on {at}, which is not empty",
    "setup.free-dome": "{player} pays for the first dome, which is free",
    "tile.gap": "{player} plays on {at}, where there is no tile",
    "tile.room": "there is no room on {at}, which has {contents}",
    "pawn.once": "{player}'s pawn has already moved this turn",
    "pawn.step": "{player}'s pawn is on {pawn}, which does not adjoin {at}",
    "build.reach": "{at} adjoins no tile with one of {player}'s buildings",
    "dome.once": "{player} has already bought a dome this turn",
    "pieces.domes": "all {domes} of {player}'s domes are built",
    "pieces.large": "{player} needs a large {colour} pyramid, but {pool}",
    "pieces.medium": "all {caps} of {player}'s medium pyramids are on towers",
    "pieces.small": "all {caps} of {player}'s small pyramids are on towers; an upgrade frees one",
    "upgrade.tower": "{player} has no basic {colour} tower on {at}",
    "upgrade.new": "{player}'s {colour} tower on {at} was built this turn",
    "discover.bag": "{player} draws a tile from the bag, but {bag}",
    "discover.place": "{player} lays a tile on {at}, which has one",
    "discover.reach": "{at} adjoins no tile with one of {player}'s towers",
    "discover.touch": "{at} touches {touched}, but a new one must touch {needed}",
}
# For the sentences above that tell a record's move as if it had been made.
_ON_SCREEN = {
    "turn.order": "{player} cannot move, since it is {to_move}'s turn",
    "setup.empty-tile": "{at} is not empty, so nobody can settle there",
    "setup.free-dome": "the first dome is free, so it takes no cards",
    "tile.gap": "there is no tile on {at}",
    "discover.bag": "that tile cannot be drawn from the bag, since {bag}",
    "discover.place": "there is already a tile on {at}",
}
# The rule by which each kind of decision comes before anything is put on the land.
_COMES_FIRST = {
    SETTLING: "setup.order",
    DOMING: "setup.free-dome",
    ROLLING: "turn.roll",
    DISCARDING: "dice.discard",
}


def timing_refusal(rule: str, state: State, seat: int) -> IllegalMoveError:
    """Explain why it is not the time for a move."""
    names = [PlayerName(name) for name in state.names]
    return IllegalMoveError(
        rule,
        _TIMING.get(rule, _NEXT_STEPS[state.phase]),
        on_screen=_ON_SCREEN.get(rule, ""),
        player=names[seat],
        to_move=names[state.turn],
        discarding=[names[each] for each in state.hands.must_discard],
        ending=state.ending,
    )


def placing_refusal(rule: str, state: State, move: Placing) -> IllegalMoveError:
    """Explain why a piece or a tile cannot go where a move puts it."""
    own, land = state.colony.settlements[move.player], state.land
    colour = move.colour if isinstance(move, Settle | Build | Upgrade) else ""
    in_play = colour in state.colony.pool
    return IllegalMoveError(
        rule,
        _PLACING[rule],
        on_screen=_ON_SCREEN.get(rule, ""),
        player=PlayerName(own.name),
        at=NamedSpot(move.at),
        colour=colour,
        contents=land.contents(move.at),
        pawn=NamedSpot(own.pawn, at_fault=own.pawn == move.at) if own.pawn else "no tile",
        pool=f"all {LARGES_PER_COLOUR} are used" if in_play else "that colour is not in play",
        bag=f"no {move.number} is left in it"
        if state.bag and isinstance(move, Discover)
        else "it is empty",
        touched=counted(land.touches(move.at), "tile"),
        needed=state.touches_needed,
        caps=CAPS,
        domes=DOMES,
    )


def waiting_refusal(decision: Decision) -> Refusal:
    """Tell a player what they must do before they put anything on the land."""
    rule = _COMES_FIRST.get(decision.kind, "choice.kind")
    return Refusal(rule, "you must first {task}", task=decision.task)


def nowhere_refusal(state: State, seat: int, kind: type[Placing]) -> Refusal | None:
    """Tell a player why no place at all would do for a kind of move, if the land is why."""
    if kind in (Build, Dome) and not building_sites(state, seat):
        return Refusal("build.reach", "no tile with room adjoins your buildings")
    if kind is Discover and state.bag and not frontier(state, seat):
        return Refusal("discover.touch", "no place by your towers takes a tile")
    if kind is MovePawn and state.pawn_moved:
        return Refusal("pawn.once", "your pawn has already moved this turn")
    if kind is MovePawn and not pawn_steps(state, seat):
        return Refusal("tile.room", "no tile that adjoins your pawn has room for it")
    return None


def no_tower_refusal(at: Spot | None) -> Refusal:
    """Tell a player that they have nothing to upgrade, on a place or anywhere."""
    return Refusal("upgrade.tower", f"you have no basic tower{' there' if at else ''} to upgrade")
