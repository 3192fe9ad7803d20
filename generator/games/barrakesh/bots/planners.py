"""Bots that plan. They differ only in their style."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from generator.games.barrakesh.bots import stash_planning
from generator.games.barrakesh.bots.full_hands import FullHand
from generator.games.barrakesh.bots.routing import Router, exits_of, pips
from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.content import Content, Goal, Route
from generator.games.barrakesh.rules.longest_route import longest_route
from generator.games.barrakesh.rules.moves import (
    DISCARD,
    KEEP_DRAWN,
    TURN,
    Choice,
    Claim,
    Discard,
    Draw,
    Keep,
    LookAtGoals,
    Pass,
    Take,
)
from generator.games.barrakesh.rules.pyramids import Pyramids, stacks
from generator.games.barrakesh.rules.suits import SUITS
from generator.games.barrakesh.rules.view import View


class PlannerStyle(NamedTuple):
    """How a planner likes to play."""

    commitment: float
    """The share of its stash that it will promise to goals at the deal."""
    goal_draws: int
    circles: bool = False
    hurries: bool = False
    """It takes any large square that it has spare pyramids for, ahead of its plan."""


STYLES = {
    "chaser": PlannerStyle(0.9, goal_draws=3),
    "spender": PlannerStyle(0.6, goal_draws=0, hurries=True),
    "circler": PlannerStyle(0.45, goal_draws=1, circles=True),
}
# What an unseen card adds to a hand, on average, in each suit's points.
_BLIND_GAIN = 2.1
_LIKELY_ANCHOR = 4
_SUIT_NUMBERS = {suit: number for number, suit in enumerate(SUITS)}
# What a point in a suit counts for, against one in a suit that a planned square needs.
_SIDE_SUIT, _RICHEST_SIDE_SUIT, _UNPLANNED_SUIT = 0.45, 0.7, 0.8
# With more cards than this it stops waiting for the right square.
_PATIENCE = 9
# Under a hand limit the cards never run out. After so many moves with no claim, it takes any
# square, and discards at random now and then, in case it holds what another player needs.
_DROUGHT, _WHIM = 120, 0.25

_Cover = tuple[Pyramids, bool, int, int]
"""A stack; whether it ends the stash and the plan; the outlook after it; and the smalls left."""


class Planner:
    """Plans the squares that would join its goals, and draws the cards that they need."""

    def __init__(self, style: PlannerStyle, content: Content, seat: int, chance: Random) -> None:
        self._style, self._content, self._seat, self._chance = style, content, seat, chance
        self._exits, self._stand_ins = exits_of(content), _stand_ins(content)
        self._held, self._exact = content.rules.anchor_held, content.rules.exact_cover
        rules = content.rules
        self._long_turns, self._limit = rules.has_long_turns, rules.hand_limit
        self._lengthens, self._both = bool(rules.longest_route_bonus), rules.both_doubles
        self._crossings = list(dict.fromkeys(route.a for route in content.routes if route.laps))[:6]
        self._plan: list[Route] | None = None
        self._circling = style.circles and bool(content.bonus)
        self._draws: int | None = None
        self._free_when_planned = -1
        self._known_sizes: stash_planning.FreeSizes | None = None
        self._known_covers: dict[tuple[int, bool], list[_Cover]] = {}
        self._soonest = 0
        """The fewest pips that any player has left."""

    def choose(self, view: View) -> Choice:
        """Choose which goals to keep, or what to do with a turn."""
        if offered := view.offered:
            return Keep(self._seat, tuple(self._keep(view, offered)))
        if self._long_turns and view.kind != TURN:
            plan = self._current_plan(view)
            return self._discard(view, plan) if view.kind == DISCARD else self._draw(view, plan)
        return self._take_turn(view)

    def _keep(self, view: View, offered: Sequence[Goal]) -> list[Goal]:
        """Keep goals in order of what they add for their pips, while the pyramids last."""
        drawn = view.kind == KEEP_DRAWN
        if drawn:
            router = self._router(view)
            budget = min(
                view.stashes[self._seat].pips, min(stash.pips for stash in view.stashes) - 2
            )
        else:
            router = Router(self._exits, set(self._content.routes), ())
            budget = round(self._content.rules.stash_pips * self._style.commitment)
        kept: list[Goal] = []
        left = list(offered)
        while left:
            ways = [
                (goal, way) for goal in left if (way := router.joining(goal, budget)) is not None
            ]
            if not ways:
                break
            goal, way = max(
                ways, key=lambda option: (option[0].points - pips(option[1]), option[0].points)
            )
            kept.append(goal)
            left.remove(goal)
            budget -= pips(way)
            router.in_hand.update(dict.fromkeys(way))
        self._plan = None
        # With no card to draw it must keep one, or it would draw the same goals for ever.
        fewest = 0 if view.row or view.can_draw_blind else 1
        lacking = (fewest if drawn else self._content.rules.goals_kept) - len(kept)
        return kept + sorted(left, key=lambda goal: goal.points)[:lacking] if lacking > 0 else kept

    def _take_turn(self, view: View) -> Choice:
        """Claim a square if one is worth it, or else draw."""
        plan, stash = self._current_plan(view), view.stashes[self._seat]
        soonest = self._soonest
        if self._draws is None:
            self._draws = view.goal_draws()
        if not plan and view.goals_left and self._draws < self._style.goal_draws and soonest >= 7:
            self._draws += 1
            return LookAtGoals(self._seat)
        claimable = view.claimable()
        stuck = not (view.row or view.can_draw_blind)
        now = stuck or soonest == 0 or (self._limit is not None and _in_drought(view))
        if claimable and (claim := self._best_claim(view, claimable, plan, stash, now)):
            return claim
        if stuck:
            return LookAtGoals(self._seat) if view.goals_left else Pass(self._seat)
        return self._draw(view, plan)

    def _lengthening(self, view: View, plan: list[Route]) -> list[Route]:
        """List the spare squares at the ends of what will be its longest route."""
        way, at = longest_route([*view.claims[self._seat], *plan]), self._content.routes_at
        ends = (way.cities[0], way.cities[-1]) if way.cities else ()
        return self._spare_squares(view, [route for city in ends for route in at[city]])

    def _spare_squares(self, view: View, routes: Iterable[Route]) -> list[Route]:
        """List those open squares that it could cover, and still use up the rest as well as now."""
        stash, sizes_free, exact = view.stashes[self._seat], self._sizes_free(view), self._exact
        present = stash_planning.outlook(stash, (), sizes_free, exact)
        return [
            route
            for route in routes
            if view.is_open(route)
            and any(
                stash_planning.outlook(stash.without(stack), (), sizes_free, exact) >= present
                for stack in stacks(route.pips, stash, exact)
            )
        ]

    def _full_hand(self, view: View, plan: list[Route]) -> FullHand:
        assert self._limit is not None
        return FullHand(plan or self._spare_squares(view, view.free), self._limit)

    def _discard(self, view: View, plan: list[Route]) -> Discard:
        if _in_drought(view) and self._chance.random() < _WHIM:
            return Discard(self._seat, self._chance.choice(cards.cards_in(view.hand)))
        return Discard(self._seat, self._full_hand(view, plan).worst_card(view.hand))

    def _router(self, view: View) -> Router:
        open_routes = view.free if self._both else set(filter(view.is_open, view.free))
        return Router(self._exits, open_routes, view.claims[self._seat])

    def _current_plan(self, view: View) -> list[Route]:
        """Return the squares that it means to claim. It thinks again only when it has lost one."""
        if self._plan is not None and self._free_when_planned == len(view.free):
            return self._plan
        own = view.claims[self._seat]
        plan = None if self._plan is None else [route for route in self._plan if route not in own]
        is_open = view.free.__contains__ if self._both else view.is_open
        if plan is None or not all(map(is_open, plan)):
            plan = self._fresh_plan(view)
        self._plan, self._free_when_planned = plan, len(view.free)
        self._soonest = min([each.pips for each in view.stashes])
        self._known_sizes, self._known_covers = None, {}
        return plan

    def _sizes_free(self, view: View) -> stash_planning.FreeSizes:
        """Count the free squares that are not in its plan, once for each change of the board."""
        if self._known_sizes is None:
            self._known_sizes = stash_planning.free_sizes(view.free, self._plan or ())
        return self._known_sizes

    def _fresh_plan(self, view: View) -> list[Route]:
        """Plan its goals, dearest first, and then for a circler a loop that makes use of them."""
        router, stash = self._router(view), view.stashes[self._seat]
        plan: list[Route] = []

        def adopt(way: list[Route] | None) -> bool:
            if (
                way is None
                or stash_planning.outlook(stash, _sizes([*plan, *way]), (), self._exact)
                == stash_planning.SHORT
            ):
                return False
            plan.extend(way)
            router.in_hand.update(dict.fromkeys(way))
            return True

        for goal in sorted(view.goals, key=lambda goal: -goal.points):
            adopt(router.joining(goal, stash.pips - pips(plan)))
        # Squares are only ever lost, so a loop that is out of reach stays so.
        self._circling = self._circling and adopt(
            router.circling(self._crossings, stash.pips - pips(plan))
        )
        return plan

    def _best_claim(
        self, view: View, claimable: list[Route], plan: list[Route], stash: Pyramids, now: bool
    ) -> Claim | None:
        """Choose a square and a stack, if any is good enough. With `now`, it cannot wait."""
        hand = view.hand
        impatient = now or hand.bit_count() > _PATIENCE
        if self._limit and not plan and cards.size_of(hand) >= self._limit:
            impatient = True
        longer: list[Route] = []
        planned = {*plan, *map(self._stand_ins.get, plan)}
        options = wanted = [route for route in claimable if route in planned]
        if not options:
            if plan and not (self._style.hurries or impatient):
                return None
            least = 1 if impatient else min(4 if self._style.hurries and plan else 3, stash.pips)
            options = [route for route in claimable if route.pips >= least or stash.pips <= 7]
            if self._lengthens:
                longer = self._lengthening(view, plan)
            if longer and not impatient:
                options = [route for route in claimable if route in longer]
        if not options:
            return None
        # A planned square is taken whatever it leaves.
        enough = stash_planning.SHORT
        if not (wanted or now):
            free = self._sizes_free(view)
            present = stash_planning.outlook(stash, _sizes(plan), free, self._exact)
            enough = min(present, stash_planning.TIGHT if impatient else stash_planning.SAFE)
        best: tuple[tuple[float, ...], Route, Pyramids] | None = None
        known, throw = self._known_covers, self._chance.random
        for route in options:
            if (kind := (route.pips, bool(wanted))) not in known:
                known[kind] = self._covers(view, plan, *kind)
            for stack, ends, after, smalls in known[kind]:
                if after >= enough:
                    merit = ends, 0 if now else after, route in longer, route.pips, smalls, throw()
                    if best is None or merit > best[0]:
                        best = merit, route, stack
        if best is None:
            return None
        _, route, stack = best
        payment = cards.cheapest_payment(hand, route.suit, route.cost, self._held)
        assert payment is not None
        if route not in plan and (twin := self._content.twin(route)) in plan:
            plan.remove(twin)
        return Claim(self._seat, route, payment[1], stack)

    def _covers(self, view: View, plan: list[Route], size: int, is_planned: bool) -> list[_Cover]:
        """Weigh each stack that would cover a square of this size."""
        stash, sizes_free, exact = view.stashes[self._seat], self._sizes_free(view), self._exact
        rest = _without(_sizes(plan), size) if is_planned else _sizes(plan)
        covers = []
        for stack in stacks(size, stash, exact):
            left = stash.without(stack)
            after = stash_planning.outlook(left, rest, sizes_free, exact)
            covers.append((stack, not (rest or any(left)), after, left.small))
        return covers

    def _draw(self, view: View, plan: list[Route]) -> Draw | Take:
        """Choose a face-up card, or the deck's if that promises more."""
        hand = view.hand
        if self._limit and cards.size_of(hand) >= self._limit and view.can_draw_blind:
            taken = self._full_hand(view, plan).card_worth_taking(hand, view.row)
            return Draw(self._seat) if taken is None else Take(self._seat, taken)
        worths = cards.suit_worths(hand)
        richest = worths.index(max(worths))
        # A suit counts for most while a planned square still needs it.
        weights = [_SIDE_SUIT if plan else _UNPLANNED_SUIT] * len(SUITS)
        weights[richest] = _RICHEST_SIDE_SUIT if plan else 1.0
        for route in plan:
            weights[_SUIT_NUMBERS.get(route.suit, richest)] = 1.0
        best, most = None, _BLIND_GAIN * sum(weights) if view.can_draw_blind else -1
        for card in view.row:
            # A face card with no anchor yet will have one soon.
            if card == cards.JOKER:
                suits_now = zip(
                    weights, cards.suit_worths(hand + cards.BIT[card]), worths, strict=True
                )
                gain = max([weight * (new - old) for weight, new, old in suits_now])
                gain = gain or cards.card_worth(card, _LIKELY_ANCHOR)
            else:
                gain = cards.gain_from(card, hand) or cards.card_worth(card, _LIKELY_ANCHOR)
                gain *= weights[card // cards.SUIT_SIZE]
            if gain > most:
                best, most = card, gain
        return Draw(self._seat) if best is None else Take(self._seat, best)


@lru_cache(maxsize=8)
def _stand_ins(content: Content) -> dict[Route, Route]:
    """Give each square's twin, if that has as many pips and goes the same way."""
    twins = ((route, content.twin(route)) for route in content.routes)
    return {r: twin for r, twin in twins if twin and twin.pips == r.pips and twin.same_way(r)}


def _in_drought(view: View) -> bool:
    return view.moves_since_claim() > _DROUGHT


def _sizes(routes: list[Route]) -> tuple[int, ...]:
    return tuple(sorted([route.pips for route in routes]))


def _without(sizes: tuple[int, ...], size: int) -> tuple[int, ...]:
    index = sizes.index(size)
    return sizes[:index] + sizes[index + 1 :]
