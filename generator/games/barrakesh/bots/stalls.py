"""What was stuck in a game that was cut off."""

from collections.abc import Iterator, Sequence

from generator.games.barrakesh.bots.course import timeline
from generator.games.barrakesh.rules.cards import cards_in
from generator.games.barrakesh.rules.legality import claimable, fitting
from generator.games.barrakesh.rules.moves import Claim, DrawGoals, Move
from generator.games.barrakesh.rules.state import State
from generator.source.names import counted, listed


def stuck(state: State, moves: Sequence[Move]) -> Iterator[str]:
    """Say when the claims stopped, where the cards were, and what kept each player from a claim."""
    played, players = timeline(moves), len(state.names)
    claims = [turn for turn, move in played.moves if type(move) is Claim]
    since, rounds = (
        f" after round {claims[-1] // players + 1}" if claims else "",
        played.turns // players,
    )
    yield f"Nothing was claimed{since}, and the game was cut off after round {rounds}."
    sizes = [len(cards_in(hand)) for hand in state.hands]
    if not (state.row or state.pile):
        holders = listed(f"{name} {n}" for name, n in zip(state.names, sizes, strict=True))
        yield f"All {sum(sizes)} cards sat in hands ({holders}), so nobody could draw."
    reasons: dict[str, list[str]] = {}
    for seat, name in enumerate(state.names):
        reasons.setdefault(_why_no_claim(state, seat), []).append(name)
    yield from (f"{listed(names)} {reason}." for reason, names in reasons.items())
    last = [move for turn, move in played.moves if turn >= played.turns - players]
    if drawers := [state.names[m.player] for m in last if type(m) is DrawGoals and not m.keep]:
        yield f"{listed(drawers)} drew goals and kept none, which is no pass and so ends nothing."


def _why_no_claim(state: State, seat: int) -> str:
    if routes := claimable(state, seat):
        return f"could have claimed {routes[0].name}, but chose not to"
    if not (routes := fitting(state, seat)):
        return "had no pyramids that fit an open square"
    cheapest, held = min(routes, key=lambda route: route.cost), len(cards_in(state.hands[seat]))
    return f"could not pay with {counted(held, 'card')} for even {cheapest.name}"
