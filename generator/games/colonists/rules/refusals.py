"""The sentence that says why a move breaks a rule that `legality` has named."""

from generator.engine.move_errors import IllegalMoveError
from generator.games.colonists.rules.land import spot_name
from generator.games.colonists.rules.moves import (
    ACTING,
    DOMING,
    ROLLING,
    SETTLING,
    Build,
    Discover,
    Placing,
    Settle,
    Upgrade,
)
from generator.games.colonists.rules.numbers import CAPS, DOMES, LARGES_PER_COLOUR
from generator.games.colonists.rules.state import State
from generator.source.names import counted, listed

_NEXT_STEPS = {
    SETTLING: "{} must first settle a tower and a pawn",
    DOMING: "{} must first place a free dome",
    ROLLING: "{} must first roll the dice",
    ACTING: "the setup is over and the dice are rolled; {} must act or end the turn",
}


def timing_refusal(rule: str, state: State, seat: int) -> IllegalMoveError:
    """Explain why it is not the time for a move."""
    to_move = state.names[state.turn]
    match rule:
        case "end.over":
            why = f"the game is over ({state.ending})"
        case "dice.discard":
            waiting = listed(state.names[seat] for seat in state.hands.must_discard)
            why = f"the dice match, so {waiting} must first discard a card"
        case "turn.order":
            why = f"{state.names[seat]} moves, but it is {to_move}'s turn"
        case _:
            why = _NEXT_STEPS[state.phase].format(to_move)
    return IllegalMoveError(rule, why)


def placing_refusal(rule: str, state: State, move: Placing) -> IllegalMoveError:
    """Explain why a piece or a tile cannot go where a move puts it."""
    own, land = state.colony.settlements[move.player], state.land
    name, where = own.name, spot_name(move.at)
    colour = move.colour if isinstance(move, Settle | Build | Upgrade) else ""
    pool = (
        f"all {LARGES_PER_COLOUR} are used"
        if colour in state.colony.pool
        else "that colour is not in play"
    )
    bag = (
        f"no {move.number} is left in it"
        if state.bag and isinstance(move, Discover)
        else "it is empty"
    )
    pawn = spot_name(own.pawn) if own.pawn else "no tile"
    sentences = {
        "setup.empty-tile": f"{name} settles on {where}, which is not empty",
        "setup.free-dome": f"{name} pays for the first dome, which is free",
        "tile.gap": f"{name} plays on {where}, where there is no tile",
        "tile.room": f"there is no room on {where}, which has {land.contents(move.at)}",
        "pawn.once": f"{name}'s pawn has already moved this turn",
        "pawn.step": f"{name}'s pawn is on {pawn}, which does not adjoin {where}",
        "build.reach": f"{where} adjoins no tile with one of {name}'s buildings",
        "dome.once": f"{name} has already bought a dome this turn",
        "pieces.domes": f"all {DOMES} of {name}'s domes are built",
        "pieces.large": f"{name} needs a large {colour} pyramid, but {pool}",
        "pieces.medium": f"all {CAPS} of {name}'s medium pyramids are on towers",
        "pieces.small": (
            f"all {CAPS} of {name}'s small pyramids are on towers; an upgrade frees one"
        ),
        "upgrade.tower": f"{name} has no basic {colour} tower on {where}",
        "upgrade.new": f"{name}'s {colour} tower on {where} was built this turn",
        "discover.bag": f"{name} draws a tile from the bag, but {bag}",
        "discover.place": f"{name} lays a tile on {where}, which has one",
        "discover.reach": f"{where} adjoins no tile with one of {name}'s towers",
        "discover.touch": (
            f"{where} touches {counted(land.touches(move.at), 'tile')}, "
            f"but a new one must touch {land.touches_needed}"
        ),
    }
    return IllegalMoveError(rule, sentences[rule])
