"""A game in progress: rules B1 to B9. Each move is checked in full before anything changes."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from generator.games.barrakesh import cards
from generator.games.barrakesh.cards import BIT, DECK, NAMES, Card
from generator.games.barrakesh.claims import check_cover, check_payment
from generator.games.barrakesh.content import GOALS_DRAWN, Content, Goal, Route
from generator.games.barrakesh.moves import Claim, Draw, DrawGoals, Move, Pass, Setup, Take
from generator.games.barrakesh.pyramids import Pyramids, coverable, full_stash, stacks
from generator.games.barrakesh.scoring import Holding, score
from generator.games.piles import Pile, pick
from generator.games.referee import IllegalMoveError, needed
from generator.games.verdicts import PlayerScore
from generator.source.names import counted, listed

LAST_PYRAMID, BLOCKED = "last pyramid", "blocked"


class State:
    """`setup` must have passed `setup.start`."""

    def __init__(self, content: Content, names: Sequence[str], setup: Setup) -> None:
        self.content = content
        self.rules = content.rules
        self.names = tuple(names)
        self.setup = setup
        self.pile = Pile(DECK)
        self.pile.take(setup.face_up)
        self.row = list(setup.face_up)
        self.hands = [0] * len(names)
        self.stashes = [full_stash(content.rules)] * len(names)
        self.claims: list[dict[Route, Pyramids]] = [{} for _ in names]
        self.goals = [list(kept) for kept, _ in setup.goals]
        held = {goal for kept in self.goals for goal in kept}
        self.supply = [goal for goal in content.goals if goal not in held]
        self.free = dict.fromkeys(content.routes)
        self.turn = 0
        self.ending: str | None = None
        self._anchor_held = content.rules.anchor_held
        self._row_size = content.rules.face_up
        self._passes = 0
        self._claimed_this_round = True

    def apply(self, move: Move, chance: Random | None = None) -> Move:
        if self.ending:
            raise IllegalMoveError("end.over", f"the game is over ({self.ending})")
        if move.player != self.turn:
            message = f"{self.names[move.player]} moves, but it is {self.names[self.turn]}'s turn"
            raise IllegalMoveError("turn.order", message)
        made: Move = _ACTIONS[type(move)](self, move, chance)
        self.turn += 1
        if self.turn == len(self.names):
            self._end_round()
        return made

    # Moves

    def _take(self, move: Take, chance: Random | None) -> Take:
        player, card, turn_up = move
        if card not in self.row:
            row = " ".join(cards.names_of(self.row)) or "empty"
            message = f"{self.names[player]} takes {NAMES[card]}, but the face-up row is {row}"
            raise IllegalMoveError("draw.face-up", message)
        self._check_refill(turn_up, 1)
        self.row.remove(card)
        self.hands[player] += BIT[card]
        return Take(player, card, self._refill(turn_up, chance))

    def _draw(self, move: Draw, chance: Random | None) -> Draw:
        player, card, turn_up = move
        if not self.pile:
            message = f"{self.names[player]} draws, but the deck and the discards are both empty"
            raise IllegalMoveError("draw.empty", message)
        self._check_refill(turn_up, 0)
        if card is None:
            card = self.pile.draw(needed(chance))
        elif self.pile.first_missing([card]) is None:
            self.pile.take([card])
        else:
            message = (
                f"{self.names[player]} draws {NAMES[card]}, which is {self._whereabouts(card)}"
            )
            raise IllegalMoveError("draw.deck", message)
        self.hands[player] += BIT[card]
        return Draw(player, card)

    def _claim(self, move: Claim, chance: Random | None) -> Claim:
        player, route, pay, stack, turn_up = move
        name = self.names[player]
        if route not in self.free:
            holder = next(n for n, own in zip(self.names, self.claims, strict=True) if route in own)
            raise IllegalMoveError(
                "claim.taken", f"{name} claims {route.name}, which {holder} holds"
            )
        if self.barred(player, route):
            message = (
                f"{name} holds the other square of {route.a} - {route.b}, and may not hold both"
            )
            raise IllegalMoveError("claim.both-doubles", message)
        paid = check_payment(name, self.hands[player], move, self._anchor_held)
        check_cover(name, self.stashes[player], move, self.rules)
        self._check_refill(turn_up, 0, pay)
        self.hands[player] -= paid
        self.pile.discards += pay
        self.stashes[player] = self.stashes[player].without(stack)
        self.claims[player][route] = stack
        del self.free[route]
        self._claimed_this_round = True
        return Claim(player, route, pay, stack, self._refill(turn_up, chance))

    def _draw_goals(self, move: DrawGoals, chance: Random | None) -> DrawGoals:
        name, drawn = self.names[move.player], (*move.keep, *move.back)
        due = self.goals_due
        if not due:
            raise IllegalMoveError("goals.empty", f"{name} draws goals, but none is left")
        if len(drawn) != due:
            message = (
                f"{name} keeps and returns {counted(len(drawn), 'goal')} in all, but draws {due}"
            )
            raise IllegalMoveError("goals.count", message)
        notes = (
            [goal for goal in drawn if goal] if all(drawn) else self.goals_on_top(needed(chance))
        )
        for index, goal in enumerate(notes):
            if goal in notes[:index] or goal not in self.supply:
                holders = (n for n, own in zip(self.names, self.goals, strict=True) if goal in own)
                why = next((f", which {holder} holds" for holder in holders), " twice")
                raise IllegalMoveError("goals.taken", f"{name} draws {goal.name}{why}")
        self._check_refill(move.turn_up, 0)
        kept = notes[: len(move.keep)]
        for goal in kept:
            self.supply.remove(goal)
        self.goals[move.player] += kept
        return DrawGoals(move.player, tuple(kept), tuple(notes[len(kept) :]))

    def _pass(self, move: Pass, _chance: Random | None) -> Pass:
        can = ["draw a card"] * self.can_draw + ["draw goals"] * bool(self.supply)
        can += [f"claim {route.name}" for route in self.claimable(move.player)[:1]]
        if can:
            message = f"{self.names[move.player]} passes, but can {listed(can, 'or')}"
            raise IllegalMoveError("turn.pass", message)
        self._check_refill(move.turn_up, 0)
        self._passes += 1
        return Pass(move.player)

    # The face-up row

    def refill_size(self, taken: int, spent: int = 0) -> int:
        """How many cards are turned up after a move that takes from the row or discards."""
        gaps = self._row_size - len(self.row) + taken
        return gaps and min(gaps, len(self.pile.deck) + len(self.pile.discards) + spent)

    def _check_refill(
        self, turn_up: Sequence[Card] | None, taken: int, spent: Sequence[Card] = ()
    ) -> None:
        if turn_up is None or not (turn_up or taken or spent):
            return
        due = self.refill_size(taken, len(spent))
        if len(turn_up) != due:
            message = (
                f'the row is refilled with {counted(due, "card")} after this move, but "turn_up" '
                f"lists {len(turn_up)}"
            )
            raise IllegalMoveError("draw.refill", message)
        if (card := self.pile.first_missing(turn_up, spent)) is not None:
            where = "listed once too often" if turn_up.count(card) > 1 else self._whereabouts(card)
            raise IllegalMoveError("draw.deck", f"{NAMES[card]} is turned up, but it is {where}")

    def _refill(self, turn_up: tuple[Card, ...] | None, chance: Random | None) -> tuple[Card, ...]:
        if turn_up is None:
            turn_up, pile = (), self.pile
            for _ in range(self.refill_size(0)):
                turn_up += (pile.draw(needed(chance)),)
        else:
            self.pile.take(turn_up)
        self.row += turn_up
        return turn_up

    def _whereabouts(self, card: Card) -> str:
        hands = zip(self.names, map(cards.cards_in, self.hands), strict=True)
        places = [f"in {name}'s hand" for name, hand in hands if card in hand]
        places += ["face up"] * (card in self.row)
        places += ["in the discards"] * (card in self.pile.discards)
        return f"{listed(places)}, not in the deck"

    # The end

    def _end_round(self) -> None:
        # Only a claim changes the pyramids or the free squares.
        if self._claimed_this_round:
            if not all(map(any, self.stashes)):
                self.ending = LAST_PYRAMID
            elif not any(map(self._can_cover_any, self.stashes)):
                self.ending = BLOCKED
        if self._passes == len(self.names):
            self.ending = BLOCKED
        self.turn = self._passes = 0
        self._claimed_this_round = False

    def _can_cover_any(self, stash: Pyramids) -> bool:
        sizes = coverable(stash, self.rules.exact_cover)
        return any(sizes >> route.pips & 1 for route in self.free)

    # What may be done

    @property
    def can_draw(self) -> bool:
        return bool(self.row or self.pile)

    @property
    def goals_due(self) -> int:
        """B8: how many a draw brings."""
        return min(GOALS_DRAWN, len(self.supply))

    def barred(self, player: int, route: Route) -> bool:
        return not self.rules.both_doubles and self.content.twin(route) in self.claims[player]

    def claimable(self, player: int) -> list[Route]:
        clubs, diamonds, hearts, spades = worths = cards.suit_worths(self.hands[player])
        means = {
            "clubs": clubs,
            "diamonds": diamonds,
            "hearts": hearts,
            "spades": spades,
            "any": max(worths),
        }
        sizes = coverable(self.stashes[player], self.rules.exact_cover)
        routes = [r for r in self.free if r.cost <= means[r.suit] and sizes >> r.pips & 1]
        return (
            routes if self.rules.both_doubles else [r for r in routes if not self.barred(player, r)]
        )

    def goals_on_top(self, chance: Random) -> list[Goal]:
        """The notes that a player who draws goals now would see."""
        notes = [pick(self.supply, chance) for _ in range(self.goals_due)]
        self.supply += notes
        return notes

    def legal_moves(self) -> Iterator[Move]:
        """Payments with no card to spare stand for all the others."""
        if self.ending:
            return
        player, routes = self.turn, self.claimable(self.turn)
        yield from (Take(player, card) for card in dict.fromkeys(self.row))
        if self.pile:
            yield Draw(player)
        for route in routes:
            twin = self.content.twin(route)
            if twin in self.free and twin.index < route.index and twin.same_as(route):
                continue
            covers = stacks(route.pips, self.stashes[player], self.rules.exact_cover)
            for _, pay in cards.payments(
                self.hands[player], route.suit, route.cost, self._anchor_held
            ):
                yield from (Claim(player, route, pay, stack) for stack in covers)
        if due := self.goals_due:
            for kept in range(due, -1, -1):
                yield DrawGoals(player, (None,) * kept, (None,) * (due - kept))
        elif not routes and not self.can_draw:
            yield Pass(player)

    def holdings(self) -> list[Holding]:
        seats = zip(self.names, self.claims, self.goals, self.stashes, strict=True)
        return [Holding(name, dict(own), [*goals], left) for name, own, goals, left in seats]

    def scores(self) -> tuple[PlayerScore, ...]:
        return tuple(score(holding, self.content) for holding in self.holdings())


_ACTIONS: dict[type, Callable[..., Move]] = {
    Take: State._take,
    Draw: State._draw,
    Claim: State._claim,
    DrawGoals: State._draw_goals,
    Pass: State._pass,
}
