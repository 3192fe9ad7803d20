"""What may be done next, found by asking `legality` about each candidate.

Bots choose in steps from these lists; `legal_moves` multiplies them out.
"""

from collections.abc import Callable, Iterable, Iterator

from generator.games.colonists.rules.cards import payments, selections
from generator.games.colonists.rules.colony import Tower
from generator.games.colonists.rules.content import Card, Price
from generator.games.colonists.rules.land import Spot
from generator.games.colonists.rules.legality import (
    bag_fault,
    cap_fault,
    dome_fault,
    second_step_fault,
    settling_fault,
    timing_fault,
    upgrade_fault,
)
from generator.games.colonists.rules.moves import (
    DOMING,
    BankTrade,
    Build,
    Discard,
    Discover,
    Dome,
    Draw,
    End,
    Move,
    MovePawn,
    Placing,
    Roll,
    Settle,
    Upgrade,
)
from generator.games.colonists.rules.state import State


def empty_tiles(state: State) -> list[Spot]:
    """List the tiles on which a first tower may go."""
    return [spot for spot in state.land.tiles if not settling_fault(state, spot)]


def building_sites(state: State, seat: int) -> list[Spot]:
    """List the tiles on which the player may put a tower or a dome."""
    # These are the two tests of `site_fault`, which bots would ask of a dozen tiles a move.
    return [*filter(state.land.room_for_building.__contains__, state.reach[seat])]


def buildable_colours(state: State, seat: int) -> list[str]:
    """List the colours of tower that the player has the pyramids for."""
    colony = state.colony
    if cap_fault(colony.settlements[seat]):
        return []
    return [colour for colour, left in colony.pool.items() if left > 0]


def upgradable(state: State, seat: int) -> list[Tower]:
    """List the towers that the player may upgrade."""
    own = state.colony.settlements[seat]
    return [t for t in own.towers if not (t.upgraded or upgrade_fault(state, own, t))]


def may_buy_dome(state: State, seat: int) -> bool:
    """Say whether the player may buy a dome, given the cards and a site."""
    return not dome_fault(state, state.colony.settlements[seat])


def frontier(state: State, seat: int) -> list[Spot]:
    """List the places where the player may lay a new tile."""
    if bag_fault(state):
        return []
    own, land = state.colony.settlements[seat], state.land
    tiles = land.tiles
    near = {spot: None for t in own.towers for spot in land.around(t.at) if spot not in tiles}
    # This is the one test of `laying_fault` that such places can fail.
    return [spot for spot in near if land.touches(spot) >= state.touches_needed]


def pawn_steps(state: State, seat: int) -> list[Spot]:
    """List the tiles to which the player may move their pawn."""
    own = state.colony.settlements[seat]
    if own.pawn is None or second_step_fault(state):
        return []
    return [*filter(state.land.room_for_pawn.__contains__, state.land.around(own.pawn))]


def legal_moves(state: State) -> Iterator[Move]:
    """List everyone's moves but trades with each other.

    Payments with no card to spare stand for all the others, and discards go a card at a time.
    """
    for seat in range(len(state.names)):
        yield from card_moves(state, seat)
    yield from turn_moves(state)


def card_moves(state: State, seat: int) -> Iterator[Discard | Draw]:
    """List a player's discards and draws, which need not wait for their turn."""
    hands = state.hands
    if not timing_fault(state, seat, Discard) and hands.can_discard(seat):
        yield from (Discard(seat, (card,)) for card in sorted(set(hands.held[seat])))
    if not timing_fault(state, seat, Draw):
        yield from (Draw(seat, (None,) * (n + 1)) for n in range(hands.can_draw(seat)))


def turn_moves(state: State) -> Iterator[Placing | Roll | BankTrade | End]:
    """List the moves that only the player whose turn it is may make."""
    for kind, moves_of_kind in _OWN_TURN.items():
        if not timing_fault(state, state.turn, kind):
            yield from moves_of_kind(state, state.turn)


def _payments(state: State, seat: int, price: Price) -> Iterator[tuple[Card, ...]]:
    return payments(state.hands.held[seat], price, state.content)


def _settles(state: State, seat: int) -> Iterator[Settle]:
    for colour in buildable_colours(state, seat):
        yield from (Settle(seat, spot, colour) for spot in empty_tiles(state))


def _builds(state: State, seat: int) -> Iterator[Build]:
    sites = building_sites(state, seat)
    for colour in buildable_colours(state, seat):
        for pay in _payments(state, seat, state.content.towers[colour]):
            yield from (Build(seat, spot, colour, pay) for spot in sites)


def _upgrades(state: State, seat: int) -> Iterator[Upgrade]:
    for colour, spot in sorted({(tower.colour, tower.at) for tower in upgradable(state, seat)}):
        for pay in _payments(state, seat, state.content.towers[colour]):
            yield Upgrade(seat, spot, colour, pay)


def _domes(state: State, seat: int) -> Iterator[Dome]:
    if may_buy_dome(state, seat):
        sites = building_sites(state, seat)
        for pay in [()] if state.phase == DOMING else _payments(state, seat, state.content.dome):
            yield from (Dome(seat, spot, pay) for spot in sites)


def _discoveries(state: State, seat: int) -> Iterator[Discover]:
    if spots := frontier(state, seat):
        for pay in _payments(state, seat, state.content.territory):
            yield from (Discover(seat, spot, None, pay) for spot in spots)


def _bank_trades(state: State, seat: int) -> Iterator[BankTrade]:
    if price := state.content.rules.bank_trade:
        yield from (BankTrade(seat, pay) for pay in selections(state.hands.held[seat], price))


_OWN_TURN: dict[type, Callable[[State, int], Iterable[Placing | Roll | BankTrade | End]]] = {
    Settle: _settles,
    Roll: lambda _state, seat: [Roll(seat)],
    Build: _builds,
    Upgrade: _upgrades,
    Dome: _domes,
    Discover: _discoveries,
    MovePawn: lambda state, seat: [MovePawn(seat, spot) for spot in pawn_steps(state, seat)],
    BankTrade: _bank_trades,
    End: lambda _state, seat: [End(seat)],
}
