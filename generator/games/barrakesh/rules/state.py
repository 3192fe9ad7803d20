"""A game in progress. `play.apply_move` changes it, and `legality` says what it allows."""

from collections.abc import Sequence
from random import Random

from generator.engine.piles import Pile, deal_from
from generator.engine.verdicts import PlayerScore
from generator.games.barrakesh.rules.cards import hand_of
from generator.games.barrakesh.rules.content import Content, Goal, Route
from generator.games.barrakesh.rules.moves import Setup
from generator.games.barrakesh.rules.pyramids import Pyramids, full_stash
from generator.games.barrakesh.rules.scoring import Holding, Holdings, scores

LAST_PYRAMID, BLOCKED = "last pyramid", "blocked"
GOAL_PILE = "goals"


class State:
    """Where every card, goal and pyramid is. `setup` must have passed `setup.start`."""

    def __init__(self, content: Content, names: Sequence[str], setup: Setup) -> None:
        self.content = content
        self.rules = content.rules
        self.names = tuple(names)
        self.setup = setup
        self.pile = Pile(content.rules.deck)
        self.pile.take(sum(setup.hands, setup.face_up))
        self.row = list(setup.face_up)
        self.hands = list(map(hand_of, setup.hands))
        self.stashes = [full_stash(content.rules.trios)] * len(names)
        self.claims: list[dict[Route, Pyramids]] = [{} for _ in names]
        self.goals = [list(kept) for kept, _ in setup.goals]
        held = {goal for kept in self.goals for goal in kept}
        self.supply = [goal for goal in content.goals if goal not in held]
        self.free = dict.fromkeys(content.routes)
        self.squares = content.squares
        self.free_set = self.squares.every
        self.coverable = [self.squares.covered_by(stash) for stash in self.stashes]
        """For each player, the squares that their pyramids fit, whether or not they are free."""
        self.turn = 0
        self.unfinished: str | None = None
        """What the turn still needs, once it has begun: NEXT_CARD or DISCARD."""
        self.cards_drawn = 0
        """So far in an unfinished turn."""
        self.ending: str | None = None
        self.passes_this_round = 0
        self.squares_changed = True
        """Since the end of a round was last looked at. Only a claim can end the game by B9."""
        # Copied out of the switches, which are slower to read, since every move needs them.
        self.anchor_held = content.rules.anchor_held
        self.both_doubles = content.rules.both_doubles
        self.has_long_turns = content.rules.has_long_turns
        self.row_size = content.rules.face_up
        self._goals_drawn = content.rules.goals_drawn

    @property
    def goals_due(self) -> int:
        """B8: how many a draw brings."""
        left = len(self.supply)
        return left if left < self._goals_drawn else self._goals_drawn

    @property
    def last_pyramid_placed(self) -> bool:
        """B9: someone has no pyramid left, so this is the last round."""
        return (0, 0, 0) in self.stashes

    def refill_size(self, taken: int, spent: int = 0) -> int:
        """B3: count the cards to turn up after a move that takes from the row or discards."""
        gaps = self.row_size - len(self.row) + taken
        return min(gaps, len(self.pile.deck) + len(self.pile.discards) + spent)

    def cover(self, player: int, route: Route, stack: Pyramids) -> None:
        """Put a stack from a player's stash on a free square."""
        stash = self.stashes[player] = self.stashes[player].without(stack)
        self.coverable[player] = self.squares.covered_by(stash)
        self.claims[player][route] = stack
        del self.free[route]
        self.free_set ^= 1 << route.index
        self.squares_changed = True

    def goals_on_top(self, chance: Random) -> list[Goal]:
        """Pick the goals that a player who draws goals now would see. They stay in the supply."""
        goals = [deal_from(GOAL_PILE, self.supply, chance) for _ in range(self.goals_due)]
        self.supply += goals
        return goals

    def holdings(self) -> Holdings:
        """Copy what each player has, as it would be scored."""
        seats = zip(self.names, self.claims, self.goals, self.stashes, strict=True)
        return [Holding(name, dict(own), [*goals], left) for name, own, goals, left in seats]

    def scores(self) -> tuple[PlayerScore, ...]:
        """Score every player as if the game ended now."""
        return scores(self.holdings(), self.content)
