"""A seat's view as JSON, and what has happened as that seat may know it."""

from collections.abc import Sequence

from generator.engine.match_spec import Event, Told
from generator.games.barrakesh.records.notation import goal_name, square_name
from generator.games.barrakesh.records.telling import tell_ends, tell_move
from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.choices import Choice, Keep
from generator.games.barrakesh.rules.content import GOALS_DEALT, Goal
from generator.games.barrakesh.rules.moves import Draw, DrawGoals, Move
from generator.games.barrakesh.rules.state import State
from generator.games.barrakesh.rules.view import View
from generator.source.json_types import JsonObject
from generator.source.names import counted, listed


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


def tell_event(event: Event[Move, Choice], state: State, viewer: int | None) -> Told[Move]:
    """Tell an event. Cards drawn blind and goals are their owner's secret until the end."""
    choice, move = event.choice, event.move
    seat, name = choice.player, state.names[choice.player]
    knows = viewer == seat or state.ending is not None
    if isinstance(choice, Keep):
        seen = len(move.keep + move.back) if isinstance(move, DrawGoals) else GOALS_DEALT
        which = f": {listed(map(tell_ends, choice.goals))}" if knows and choice.goals else ""
        sentence = f"{name} keeps {len(choice.goals) or 'none'} of {counted(seen, 'goal')}{which}."
        return Told(seat, sentence, move if knows else None)
    if move is None:
        return Told(seat, f"{name} draws goals.", None)
    if isinstance(move, Draw) and not knows:
        move = Draw(seat)
    return Told(seat, tell_move(move, state), move)
