"""A game in progress, told in words and as JSON."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from generator.engine.appraisals import some_payments
from generator.engine.rules import LabelledLines
from generator.engine.voice import PLAIN, Voice
from generator.games.barrakesh.records.notation import goal_name, square_name
from generator.games.barrakesh.records.telling import tell_cards
from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.content import Goal
from generator.games.barrakesh.rules.legal_moves import legal_moves
from generator.games.barrakesh.rules.moves import (
    Claim,
    Discard,
    Draw,
    DrawGoals,
    PendingGoals,
    Take,
)
from generator.games.barrakesh.rules.pyramids import Pyramids
from generator.games.barrakesh.rules.state import State
from generator.games.barrakesh.rules.view import View
from generator.source.json_types import JsonObject
from generator.source.names import counted, listed


def _card_names(hand: Sequence[cards.Card]) -> str:
    return " ".join(cards.names_of(hand)) or "none"


def _initials(stack: Pyramids) -> str:
    return "+".join(size[0].upper() for size in stack.bottom_up())


def table_json(state: State) -> JsonObject:
    """Describe the cards, goals and pyramids, for the `table` of a ruling."""
    return {
        "face_up": cards.names_of(state.row),
        "deck": len(state.pile.deck),
        "discards": cards.names_of(state.pile.discards),
        "goals_left": len(state.supply),
        "players": [
            {
                "name": holding.name,
                "hand": cards.names_of(cards.cards_in(hand)),
                "routes": [square_name(route, state.content) for route in holding.routes],
                "goals": [goal_name(goal, state.content) for goal in holding.goals],
                "unplayed": stash._asdict(),
            }
            for holding, hand, stash in zip(
                state.holdings(), state.hands, state.stashes, strict=True
            )
        ],
    }


def describe_table(state: State) -> LabelledLines:
    """Put the row, the deck, the hands and the claims in words."""
    return list(_table_lines(state, state.names, _card_names, with_squares=True))


def tell_off_the_board(state: State, voice: Voice = PLAIN) -> LabelledLines:
    """Put the row, the deck and the hands in a player's words."""
    lines = _table_lines(state, [*map(voice.player, state.names)], tell_cards, with_squares=False)
    return [(voice(label), voice(words)) for label, words in lines]


def _table_lines(
    state: State,
    names: Sequence[str],
    name_cards: Callable[[Sequence[cards.Card]], str],
    with_squares: bool,
) -> Iterator[tuple[str, str]]:
    pile = state.pile
    yield "face up", name_cards(state.row)
    yield "deck", f"{counted(len(pile.deck), 'card')}, and {len(pile.discards)} discarded"
    yield "goals left", str(len(state.supply))
    for name, hand, own in zip(names, state.hands, state.claims, strict=True):
        yield f"{name}'s hand", name_cards(cards.cards_in(hand))
        if with_squares:
            yield f"{name}'s squares", ", ".join(route.name for route in own) or "none"
    if state.unfinished:
        yield "this turn", f"{names[state.turn]} must {PendingGoals.TASKS[state.unfinished]}"
    if state.last_pyramid_placed:
        yield "last round", "a player has placed their last pyramid"


def describe_moves(state: State) -> LabelledLines:
    """Put the legal moves in words, with all the claims of one square on a line."""
    lines = []
    for kind, alike in groupby(
        legal_moves(state), lambda m: m.route if isinstance(m, Claim) else type(m)
    ):
        moves = list(alike)
        if claims := [move for move in moves if isinstance(move, Claim)]:
            pays = sorted(dict.fromkeys(claim.pay for claim in claims), key=len)
            ways = some_payments([_card_names(pay) for pay in pays])
            covers = dict.fromkeys(_initials(claim.pyramids) for claim in claims)
            how = f"{ways}; cover with {listed(covers, 'or')}"
            lines.append((f"claim {square_name(claims[0].route, state.content)}", how))
        elif kind is Take:
            lines.append(("take", listed(dict.fromkeys(cards.names_of(state.row)), "or")))
        elif kind is Draw:
            lines.append(("draw", "the top card of the deck"))
        elif kind is Discard:
            held = cards.names_of(cards.cards_in(state.hands[state.turn]))
            lines.append(("discard", listed(dict.fromkeys(held), "or")))
        elif kind is DrawGoals:
            lines.append(("goals", f"draw {state.goals_due}, and keep any or none"))
        else:
            lines.append(("pass", "nothing else is possible"))
    return lines


def view_json(view: View) -> JsonObject:
    """Write the open table and the seat's own secrets."""

    def goals(some: Sequence[Goal]) -> list[JsonObject]:
        return [{"goal": goal_name(goal, view.content), "points": goal.points} for goal in some]

    hand_sizes, goal_counts, scores = view.hand_sizes, view.goal_counts, view.scores()
    return {
        "hand": cards.names_of(cards.cards_in(view.hand)),
        "goals": goals(view.goals),
        "offered": goals(view.offered),
        "face_up": cards.names_of(view.row),
        "deck": view.deck_size,
        "discards": cards.names_of(view.discards),
        "goals_left": view.goals_left,
        "last_round": view.last_round,
        "players": [
            {
                "name": holding.name,
                "cards": hand_sizes[seat],
                "goals_held": goal_counts[seat],
                "goals": goals(holding.goals),
                "routes": [square_name(route, view.content) for route in holding.routes],
                "unplayed": view.stashes[seat]._asdict(),
                "score": scores[seat].score,
            }
            for seat, holding in enumerate(view.position())
        ],
    }
