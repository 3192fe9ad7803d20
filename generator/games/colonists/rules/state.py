"""A game in progress. `play.apply_move` changes it, and `legality` says what it allows."""

from collections.abc import Sequence

from generator.engine.verdicts import PlayerScore
from generator.games.colonists.rules.colony import Colony, Tower
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.hands import Hands
from generator.games.colonists.rules.land import Land, Spot, tiles_from, tiles_of_each_number
from generator.games.colonists.rules.moves import ACTING, SETTLING, Setup
from generator.games.colonists.rules.numbers import NUMBERS


class State:
    """The land, the pieces, the cards and the turn. `setup` must have passed `setup.start`."""

    def __init__(self, content: Content, names: Sequence[str], setup: Setup) -> None:
        self.content = content
        self.names = tuple(names)
        self.setup = setup
        self.land = Land(tiles_from(setup.tiles), content.rules.brick)
        self.touches_needed = content.rules.touches_needed
        self.colony = Colony(self.land, names, setup.colours)
        self.hands = Hands(content, self.names, setup.hands)
        laid, each = list(self.land.tiles.values()), tiles_of_each_number(setup.piecepacks)
        self.bag = [number for number in NUMBERS for _ in range(each - laid.count(number))]
        self.reach: list[dict[Spot, None]] = [{} for _ in names]
        """For each player, the places that adjoin one of their buildings."""
        self.towers_by_die: dict[str, list[list[tuple[int, Tower]]]] = {
            colour: [[] for _ in NUMBERS] for colour in setup.colours
        }
        """For a die's colour and number, each tower that it pays and its owner's seat."""
        self.phase = SETTLING
        self.turn = 0
        self.turns_played = 0
        self.dice: dict[str, int] = {}
        self.dice_matched = False
        self.matching_rolls = 0
        """How many rolls have cost or won someone a card."""
        self.blocked_turns = 0
        self.pawn_moved = self.dome_bought = False
        self.ending: str | None = None
        self.last_round: str | None = None
        """With `finish_round`: the ending that has come about, and waits for the round's end."""

    @property
    def rolls(self) -> int:
        """How many times the dice have been rolled."""
        return self.turns_played + 1 if self.phase == ACTING else self.turns_played

    def scores(self) -> tuple[PlayerScore, ...]:
        """Score every player as things stand."""
        return self.colony.scores()
