"""What was stuck in a game that was cut off."""

from collections.abc import Iterator, Sequence

from generator.games.colonists.bots.course import purchases_in
from generator.games.colonists.rules.legal_moves import (
    buildable_colours,
    building_sites,
    upgradable,
)
from generator.games.colonists.rules.moves import Move
from generator.games.colonists.rules.state import State
from generator.source.names import counted, first_few, in_words, listed

_MOST_NAMED = 3


def stuck(state: State, moves: Sequence[Move]) -> Iterator[str]:
    """Say when the buying stopped, where the cards were, and what kept each player from a point."""
    players, hands, bought = len(state.names), state.hands, purchases_in(moves)
    since = f" after round {bought[-1][0] // players + 1}" if bought else ""
    rounds = -(-state.turns_played // players)
    yield f"Nothing was bought{since}, and the game was cut off after round {rounds}."
    held = sum(map(len, hands.held))
    full = [
        name for name, hand in zip(state.names, hands.held, strict=True) if len(hand) >= hands.limit
    ]
    if len(full) == players and not hands.pile:
        yield f"All {held} cards sat in {in_words(players)} full hands."
    elif full or not hands.pile:
        whose = f", and {listed(full)} held the limit of {hands.limit}" if full else ""
        yield f"{held} of the {len(state.content.deck)} cards sat in hands{whose}."
    if not any(state.colony.pool.values()):
        yield "The pool had no large pyramid left."
    reasons: dict[str, list[str]] = {}
    for seat, name in enumerate(state.names):
        reasons.setdefault(_why_no_point(state, seat), []).append(name)
    yield from (f"The {_players(names)} {reason}." for reason, names in reasons.items())


def _players(names: Sequence[str]) -> str:
    return f"{listed(names)} {'player' if len(names) == 1 else 'players'}"


def _why_no_point(state: State, seat: int) -> str:
    colours, towers = buildable_colours(state, seat), state.content.towers
    steps = {c: "build" for c in colours if building_sites(state, seat)}
    steps |= {tower.colour: "upgrade" for tower in upgradable(state, seat)}
    if not steps:
        return "had no room for a tower" if colours else "had no pyramids for another point"
    hand = state.hands.held[seat]
    resources = state.content.resources(hand)
    for colour, verb in steps.items():
        if towers[colour].met_by(resources):
            return f"had the cards to {verb} a tower in {colour}, but had not done so"
    wanted = first_few([f"{colour} ({towers[colour]})" for colour in steps], _MOST_NAMED)
    verbs = listed(sorted(set(steps.values())), "or")
    return f"could still {verbs} in {wanted}, but could not pay with {counted(len(hand), 'card')}"
