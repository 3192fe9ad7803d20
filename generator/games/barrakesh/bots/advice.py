"""The faults to look for in a map's figures, what may lie behind each, and what to change."""

from collections import Counter
from collections.abc import Iterator

from generator.games.barrakesh.bots.figures import (
    COMPLETION,
    FAR_MORE,
    FEWEST_CIRCLE,
    RAREST_CLAIM,
    SUIT_LEEWAY,
    MapFigures,
)
from generator.games.barrakesh.rules.content import Content, Goal, Route
from generator.games.barrakesh.rules.network import Network
from generator.games.barrakesh.rules.state import LAST_PYRAMID
from generator.games.barrakesh.rules.suits import SUITS
from generator.playtest.evidence import Hypothesis
from generator.playtest.tally import WHOLE, WHOLE_WIN, Tally
from generator.source.names import counted, first_few
from generator.source.wordings import Worded, joined

SQUARES, GOALS = "squares", "goals"
_MOST_NAMED = 6
# A goal of over this share of a stash is long, and a square of over this many pips is dear.
_LONG, _DEAR = 0.45, 4
# Faults of these sizes are clear, so games that would not show them are too few.
_CLEAR_CLAIM, _CLEAR_COMPLETION, _CLEAR_WINS_GAP, _CLEAR_SUIT = 0.01, (0.15, 0.99), 0.2, 0.4
_NEARER = joined(
    "choose nearer cities, as ", Worded('"gen tune"', "Tune, under Draft in Design,"), " will"
)


def remedies(content: Content, players: int) -> dict[str, str]:
    """Say why games might not end by a last pyramid, and why each style might win too often."""
    pips, wanted = sum(route.pips for route in content.routes), players * content.rules.stash_pips
    small = sum(route.pips <= 2 for route in content.routes)
    if pips < 1.15 * wanted:
        ending: str = joined(
            f"The squares take {counted(pips, 'pip')} in all, and {players} stashes hold {wanted}: "
            "add routes, raise costs, or lower ",
            Worded('"trios"', "Trios"),
        )
    elif small < 2 * players:
        most = 2 * content.rules.points_per_pip
        ending = (
            f"The last pyramids may find no square: the map has only {small} of one or two pips. "
            f"Lower some costs to {most} or less"
        )
    else:
        ending = "Cards may run out while players save for dear squares: lower the highest costs"
    return {
        LAST_PYRAMID: ending,
        "chaser": "Goals may be worth more than they cost: lower their points",
        "spender": "Goals may not be worth their risk: raise their points, or double busy routes",
        "circler": joined(
            "Circling may pay too well: lower ",
            Worded('"circumnavigation_bonus"', "the bonus for a loop"),
        )
        if content.bonus
        else "A few goals may be safer than many: double the busiest routes",
    }


class Adviser:
    """Says what would be wrong with each square, goal and suit. A guess is worded as one."""

    def __init__(self, content: Content, players: int, tally: Tally, figures: MapFigures) -> None:
        self._content, self._players, self._tally, self._figures = content, players, tally, figures
        self._games = tally["finished",]
        network = Network(content.routes)
        self._loop = network.cheapest_loop() if content.bonus else None
        self._paths = {goal: network.cheapest(goal.a, goal.b) for goal in content.goals}
        self._pips = {goal: path.pips if path else 0 for goal, path in self._paths.items()}
        self._too_long = [g for g, pips in self._pips.items() if pips > content.rules.stash_pips]
        self._needed = Counter(r.ends for p in self._paths.values() if p for r in p.routes)

    def certain_faults(self) -> list[str]:
        """Name the faults that the map shows without a game being played."""
        faults: list[str] = []
        if self._too_long:
            names = first_few([goal.name for goal in self._too_long], _MOST_NAMED)
            fault = f"Nobody can complete {names}, which takes more than a stash: "
            faults.append(joined(fault, _NEARER, "."))
        if self._content.bonus and not self._loop:
            faults.append("Nobody can circle the planet, since no loop goes round: close one.")
        return faults

    def hypotheses(self) -> list[Hypothesis]:
        """List the faults that only games can show."""
        goals = (goal for goal in self._content.goals if goal not in self._too_long)
        return [
            *map(self._on_square, self._content.routes),
            *(each for goal in goals for each in self._on_goal(goal)),
            *self._on_suits(),
            *self._on_circling(),
        ]

    def _on_square(self, route: Route) -> Hypothesis:
        if not self._needed[route.ends]:
            why = "where no goal's cheapest path goes: lower the cost, or add a goal that needs it"
        elif route.pips > _DEAR:
            why = "which may take too long to save for: lower the cost"
        else:
            why = "perhaps since other squares do as well: lower the cost, or remove it"
        return Hypothesis(
            SQUARES,
            route.name,
            self._tally["claimed", route.index],
            self._games,
            RAREST_CLAIM,
            _CLEAR_CLAIM,
            f", {why}.",
            "Hardly anyone claims",
        )

    def _on_goal(self, goal: Goal) -> Iterator[Hypothesis]:
        # A goal is one card, so it is kept at most once in a game.
        kept, done = self._tally["kept", goal.index], self._tally["completed", goal.index]
        hard = joined(", ", self._why_hard(goal), ".")
        easy = ", so it is hardly a risk: choose cities further apart."
        for edge, clear, advice, lead in (
            (COMPLETION[0], _CLEAR_COMPLETION[0], hard, "Few complete"),
            (COMPLETION[1], _CLEAR_COMPLETION[1], easy, "Nearly everyone completes"),
        ):
            yield Hypothesis(GOALS, goal.name, done, kept, edge, clear, advice, lead)
        why = (
            "is worth more than the pips of its path"
            if goal.points > self._pips[goal]
            else "may be on the way to others"
        )
        yield Hypothesis(
            "goals' points",
            goal.name,
            self._tally["kept and won", goal.index] / WHOLE_WIN,
            kept,
            FAR_MORE / self._players,
            FAR_MORE / self._players + _CLEAR_WINS_GAP,
            f", which {why}: lower the points.",
            "Winning goes with keeping",
        )

    def _why_hard(self, goal: Goal) -> str:
        path, content = self._paths[goal], self._content
        single = [route for route in (path.routes if path else ()) if not content.twin(route)]
        if not single or self._pips[goal] > _LONG * content.rules.stash_pips:
            return joined("which may take too much of a stash: ", _NEARER)
        busiest = max(single, key=lambda route: self._figures.claimed[route].value)
        return f"perhaps since the way is blocked at {busiest.name}: double that route"

    def _on_suits(self) -> Iterator[Hypothesis]:
        demand, claimed = self._figures.demand, self._figures.claimed
        idlest = min(demand, key=demand.__getitem__)
        for number, suit in enumerate(SUITS):
            if own := [route for route in self._content.routes if route.suit == suit]:
                busiest = max(own, key=lambda route: route.cost * claimed[route].value)
                yield Hypothesis(
                    "suits",
                    suit,
                    self._tally["share paid", number] / WHOLE,
                    self._games,
                    1 / len(SUITS) + SUIT_LEEWAY,
                    _CLEAR_SUIT,
                    f"Far more than a quarter of all costs is paid in {suit}, "
                    f"most of all for {busiest.name}: make that {idlest}.",
                )

    def _on_circling(self) -> Iterator[Hypothesis]:
        if self._loop:
            yield Hypothesis(
                "circling",
                "circling the planet",
                self._figures.circlers / self._players,
                self._games,
                FEWEST_CIRCLE,
                0,
                "Almost nobody circles the planet. The cheapest way round takes "
                f"{self._loop.pips} pips: lower its costs.",
            )
