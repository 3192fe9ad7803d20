"""Who plays what, in a series of games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from generator.engine.content import GameContent
from generator.engine.move_errors import MoveError
from generator.engine.options import NO_OPTIONS, Options
from generator.engine.players import USUAL_PLAYERS, require_count
from generator.engine.rules import SomeLiveGame, SomeRules
from generator.engine.seated_game import SeatedGame, style_among
from generator.engine.shared_chance import SharedChance, SharedDeal
from generator.playtest.bots import SomeBots, count_game
from generator.playtest.tally import STALLED, Counts, Tally
from generator.source.problems import NOWHERE, InputError


@dataclass(frozen=True)
class Trial:
    """A series of games on one pack, between the same bots. Any of them can be played again."""

    rules: SomeRules
    bots: SomeBots
    content: GameContent
    names: Sequence[str]
    options: Options
    styles: tuple[str, ...]
    seed: int | str
    even_seats: bool
    """Whether each table is played from every seat, which advice on seats needs."""
    shared: SharedDeal | None = None
    """In a comparison, what gives it the same deals as the other side."""

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def rotation(self) -> int:
        """The number of games in which each bot has every seat equally often."""
        if self._turns_tables:
            return self.players
        return len(self.styles) * (2 if self.players % len(self.styles) else 1)

    @property
    def _turns_tables(self) -> bool:
        # With three bots at four seats, the first and last seats would always share a style, and
        # lose by it if that style is strong. So the whole table moves round before it changes.
        return self.even_seats and self.players > 2 and self.players % len(self.styles) > 0

    def lineup(self, number: int) -> list[str]:
        """Seat the bots. They move round a seat each game, and sit in reverse every other lap."""
        if self._turns_tables:
            table, turn = divmod(number, self.players)
            seats = self._table(table)
            return seats[turn:] + seats[:turn]
        return self._table(number)

    def _table(self, number: int) -> list[str]:
        laps, shift = divmod(number, len(self.styles))
        bots = self.styles[::-1] if laps % 2 else self.styles
        return [bots[(shift + seat) % len(bots)] for seat in range(self.players)]

    def deal(self, number: int) -> SeatedGame:
        """Deal the game of this number, counted from 0."""
        styles, seed = self.bots.styles, f"{self.seed}/{number}"
        if (shared := self.shared) is None:
            return SeatedGame.deal(self.rules, styles, self.content, self.names, seed, self.options)

        def start(_: Random) -> SomeLiveGame:
            chance = SharedChance(seed, shared)
            return self.rules.deal(self.content, self.names, self.options, chance)

        return SeatedGame(self.rules, styles, self.content, start, seed, self.options)

    def play(self, number: int) -> SomeLiveGame:
        """Play the game of this number, to its end or its turn cap."""
        return self.deal(number).play_out(self.lineup(number))

    def tally(self, numbers: range) -> Tally:
        """Play the games of these numbers, and count them."""
        # A Counter takes twice as long to add to.
        tally: Counts = defaultdict(int)
        for number in numbers:
            lineup = self.lineup(number)
            game = self.deal(number).play_out(lineup)
            count_game(self.bots, game, tally, lineup)
            if game.state.ending is None:
                tally[STALLED, number] = 1
        return Counter(tally)


def plan_trial(
    rules: SomeRules,
    bots: SomeBots,
    content: GameContent,
    players: int,
    *,
    styles: Sequence[str] = (),
    seed: int | str = 0,
    options: Options = NO_OPTIONS,
    shared: SharedDeal | None = None,
    even_seats: bool = True,
) -> Trial:
    """Plan games between `styles`, or the planners. Raises InputError if they cannot be seated."""
    chosen = tuple(style_among(name, bots.styles) for name in styles) or bots.planners
    require_count(players, rules.players)
    names, options = bots.table(content, players, options)
    trial = Trial(rules, bots, content, names, options, chosen, seed, even_seats, shared)
    try:
        trial.deal(0)
    except MoveError as error:
        raise InputError(NOWHERE.error(error.rule, error.message)) from None
    return trial


def most_players(rules: SomeRules, bots: SomeBots, content: GameContent) -> int:
    """Return the usual number of players, or the most below it that the content can seat."""
    for count in range(USUAL_PLAYERS, rules.players.start, -1):
        with suppress(InputError):
            return plan_trial(rules, bots, content, count).players
    return rules.players.start
