"""What two versions of a map are compared by, and how both are given the same deals."""

from collections.abc import Hashable, Iterator
from functools import partial

from generator.engine.differences import Differences
from generator.engine.options import Options
from generator.engine.piles import CARDS
from generator.engine.shared_chance import SharedDeal, lots_of
from generator.games.barrakesh.bots.course import WORDS
from generator.games.barrakesh.bots.figures import (
    COMPLETION,
    FAR_MORE,
    FEWEST_CIRCLE,
    RAREST_CLAIM,
    SUIT_LEEWAY,
)
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.state import GOAL_PILE
from generator.games.barrakesh.rules.suits import SUITS
from generator.playtest.feel import feel_measures
from generator.playtest.measures import Measure, Side, Target
from generator.playtest.tally import WHOLE, WHOLE_WIN


def sides(
    old: Content, new: Content, differences: Differences, _players: int, options: Options
) -> tuple[Side, Side]:
    """Line up the cards and the goals of two maps."""
    became: dict[Hashable, Hashable] = {
        goal: new.goals[int(path[1])]
        for goal in old.goals
        if (path := differences.kept.get(("goals", goal.index)))
    }
    decks = lots_of(old.rules.deck, new.rules.deck, {card: card for card in old.rules.deck})
    before, after = (
        Side(options, SharedDeal({CARDS: cards, GOAL_PILE: goals}))
        for cards, goals in zip(decks, lots_of(old.goals, new.goals, became), strict=True)
    )
    return before, after


def measures(content: Content, players: int, _options: Options) -> Iterator[Measure]:
    """List the figures of the whole map, and those of each square and goal."""
    yield from feel_measures(WORDS)
    if content.map.wraps:
        target = Target(low=FEWEST_CIRCLE) if content.bonus else None
        yield Measure(
            "players who circle", ("circled",), unit=players, target=target, is_histogram=True
        )
    for number, suit in enumerate(SUITS):
        target = Target(high=1 / len(SUITS) + SUIT_LEEWAY)
        yield Measure(f"costs paid in {suit}", ("share paid", number), unit=WHOLE, target=target)
    for route in content.routes:
        n, claimed = route.index, ("claimed", route.index)
        of_square = partial(Measure, thing=("routes", n), subject=f"square {route.name}")
        yield of_square("claimed", claimed, target=Target(low=RAREST_CLAIM))
        yield of_square("round of the claim", ("claim's round", n), claimed, percent=False)
        yield of_square("its holder wins", ("claimed and won", n), claimed, WHOLE_WIN)
    for goal in content.goals:
        n, kept, most = goal.index, ("kept", goal.index), Target(high=FAR_MORE / players)
        of_goal = partial(Measure, thing=("goals", n), subject=f"goal {goal.name}")
        yield of_goal("kept", kept)
        yield of_goal("completed", ("completed", n), kept, target=Target(*COMPLETION))
        yield of_goal("its keeper wins", ("kept and won", n), kept, WHOLE_WIN, target=most)
