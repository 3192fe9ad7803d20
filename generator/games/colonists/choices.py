"""What may be done next. Bots choose in steps from these; `legal_moves` multiplies them out."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from generator.games.colonists.cards import payments
from generator.games.colonists.colony import Tower
from generator.games.colonists.content import DOMES
from generator.games.colonists.land import Spot
from generator.games.colonists.moves import (
    DOMING,
    ROLLING,
    SETTLING,
    Build,
    Discard,
    Discover,
    Dome,
    Draw,
    End,
    Move,
    Roll,
    Settle,
    Upgrade,
    Walk,
)
from generator.games.colonists.schema import CAPS

if TYPE_CHECKING:
    from generator.games.colonists.state import State


def colours_in_pool(state: "State") -> list[str]:
    return [colour for colour, left in state.colony.pool.items() if left]


def empty_tiles(state: "State") -> list[Spot]:
    return [spot for spot, count in state.land.buildings.items() if not count]


def buildable_colours(state: "State", seat: int) -> list[str]:
    return colours_in_pool(state) if state.colony.settlements[seat].basics < CAPS else []


def upgradable(state: "State", seat: int) -> list[Tower]:
    own = state.colony.settlements[seat]
    if own.upgrades == CAPS:
        return []
    return [t for t in own.towers if not t.upgraded and t.built != state.turns_played]


def may_buy_dome(state: "State", seat: int) -> bool:
    return not state.domed and len(state.colony.settlements[seat].domes) < DOMES


def frontier(state: "State", seat: int) -> list[Spot]:
    """Where the player could lay a new tile."""
    land = state.land
    towers = state.colony.settlements[seat].towers if state.bag else []
    near = {
        spot: None for tower in towers for spot in land.around(tower.at) if spot not in land.tiles
    }
    return [spot for spot in near if land.touches(spot) >= land.touches_needed]


def steps(state: "State", seat: int) -> list[Spot]:
    pawn, land = state.colony.settlements[seat].pawn, state.land
    return [] if state.walked or pawn is None else land.with_room(land.around(pawn), land.pawns)


def legal_moves(state: "State") -> Iterator[Move]:
    """Everyone's moves but trades. Payments with no card to spare stand for all the others, and
    discards are listed a card at a time."""
    seat, hands = state.turn, state.hands
    if state.ending:
        return
    if state.phase == SETTLING:
        yield from (
            Settle(seat, at, c) for c in colours_in_pool(state) for at in empty_tiles(state)
        )
    elif state.phase == DOMING:
        yield from (Dome(seat, at) for at in state.sites(seat))
    elif state.phase == ROLLING:
        yield Roll(seat)
    else:
        for other, hand in enumerate(hands.held):
            if other in hands.must_discard if hands.must_discard else hands.can_discard(other) > 0:
                yield from (Discard(other, (card,)) for card in sorted(set(hand)))
            if not hands.must_discard:
                yield from (Draw(other, (None,) * (n + 1)) for n in range(hands.can_draw(other)))
        if not hands.must_discard:
            yield from _actions(state, seat)


def _actions(state: "State", seat: int) -> Iterator[Move]:
    content, hand, sites = state.content, state.hands.held[seat], state.sites(seat)
    for colour in buildable_colours(state, seat):
        for pay in payments(hand, content.towers[colour], content):
            yield from (Build(seat, at, colour, pay) for at in sites)
    for colour, at in sorted({(tower.colour, tower.at) for tower in upgradable(state, seat)}):
        yield from (
            Upgrade(seat, at, colour, pay)
            for pay in payments(hand, content.towers[colour], content)
        )
    if may_buy_dome(state, seat):
        for pay in payments(hand, content.dome, content):
            yield from (Dome(seat, at, pay) for at in sites)
    if spots := frontier(state, seat):
        for pay in payments(hand, content.territory, content):
            yield from (Discover(seat, at, None, pay) for at in spots)
    yield from (Walk(seat, at) for at in steps(state, seat))
    yield End(seat)
