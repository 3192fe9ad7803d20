"""What is likely to lie behind a map's figures, and what to change."""

from collections import Counter
from collections.abc import Iterator

from generator.games.barrakesh.bots.figures import (
    COMPLETION,
    RAREST_CLAIM,
    SUIT_LEEWAY,
    MapFigures,
)
from generator.games.barrakesh.rules.content import Content, Goal, Route
from generator.games.barrakesh.rules.network import Network
from generator.games.barrakesh.rules.state import LAST_PYRAMID
from generator.games.barrakesh.rules.suits import SUITS
from generator.source.names import counted, first_few

_MOST_NAMED = 6
# A goal of over this share of a stash is long, and a square of over this many pips is dear.
_LONG, _DEAR = 0.45, 4
_FAR_MORE = 1.5
_NEARER = 'choose nearer cities, as "gen tune" will'


def advice(content: Content, figures: MapFigures, players: int) -> list[str]:
    """Name each fault with its cause and its remedy. Those that share both share a sentence."""
    sentences: dict[tuple[str, str], list[str]] = {}
    for start, name, rest in _Adviser(content, figures, players).faults():
        sentences.setdefault((start, rest), []).append(name)
    return [
        f"{start} {first_few(names, _MOST_NAMED)}{rest}."
        for (start, rest), names in sentences.items()
    ]


def remedies(content: Content, players: int) -> dict[str, str]:
    """Say why games might not end by a last pyramid, and why each style might win too often."""
    pips, wanted = sum(route.pips for route in content.routes), players * content.rules.stash_pips
    small = sum(route.pips <= 2 for route in content.routes)
    if pips < 1.15 * wanted:
        ending = (
            f"The squares take {counted(pips, 'pip')} in all, and {players} stashes hold {wanted}: "
            'add routes, raise costs, or lower "trios"'
        )
    elif small < 2 * players:
        most = 2 * content.rules.points_per_pip
        ending = (
            f"The last pyramids find no square, as the map has only {small} of one or two pips: "
            f"lower some costs to {most} or less"
        )
    else:
        ending = "The cards run out while players save for dear squares: lower the highest costs"
    return {
        LAST_PYRAMID: ending,
        "chaser": "Goals are worth more than they cost: lower their points",
        "spender": "Goals are not worth their risk: raise their points, or double busy routes",
        "circler": 'Circling pays too well: lower "circumnavigation_bonus"'
        if content.bonus
        else "A few goals are safer than many: double the busiest routes",
    }


class _Adviser:
    def __init__(self, content: Content, figures: MapFigures, players: int) -> None:
        self._content, self._figures, self._players = content, figures, players
        self._network = Network(content.routes)
        self._paths = {goal: self._network.cheapest(goal.a, goal.b) for goal in content.goals}
        self._needed = Counter(r.ends for p in self._paths.values() if p for r in p.routes)

    def faults(self) -> Iterator[tuple[str, str, str]]:
        figures = self._figures
        for route, claimed in figures.claimed.items():
            if claimed.high < RAREST_CLAIM:
                yield "Hardly anyone claims", route.name, self._why_unclaimed(route)
        for goal, result in figures.goals.items():
            pips = path.pips if (path := self._paths[goal]) else 0
            if pips > self._content.rules.stash_pips:
                yield (
                    "Nobody can complete",
                    goal.name,
                    f", which takes more than a stash: {_NEARER}",
                )
            elif result.kept and result.completed.high < COMPLETION[0]:
                yield "Few complete", goal.name, self._why_hard(goal, pips)
            elif result.kept and result.completed.low > COMPLETION[1]:
                rest = ", since it is short and seldom blocked: choose cities further apart"
                yield "Nearly everyone completes", goal.name, rest
            if result.kept and result.wins.low > _FAR_MORE / self._players:
                why = (
                    "is worth more than the pips of its path"
                    if goal.points > pips
                    else "is on the way to others"
                )
                yield "Winning goes with keeping", goal.name, f", which {why}: lower the points"
        yield from self._suits()

    def _why_unclaimed(self, route: Route) -> str:
        if not self._needed[route.ends]:
            return (
                ", where no goal's cheapest path goes: lower the cost, or add a goal that needs it"
            )
        if route.pips > _DEAR:
            return ", which takes too long to save for: lower the cost"
        return ", since other squares do as well: lower the cost, or remove it"

    def _why_hard(self, goal: Goal, pips: int) -> str:
        path, content = self._paths[goal], self._content
        single = [route for route in (path.routes if path else ()) if not content.twin(route)]
        if not single or pips > _LONG * content.rules.stash_pips:
            return f", which takes a large part of a stash: {_NEARER}"
        busiest = max(single, key=lambda route: self._figures.claimed[route].value)
        return f", since the way is often blocked at {busiest.name}: double that route"

    def _suits(self) -> Iterator[tuple[str, str, str]]:
        demand, claimed = self._figures.demand, self._figures.claimed
        idlest = min(demand, key=demand.__getitem__)
        for suit, share in self._figures.least_demand.items():
            own = [route for route in self._content.routes if route.suit == suit]
            if own and share > 1 / len(SUITS) + SUIT_LEEWAY:
                busiest = max(own, key=lambda route: route.cost * claimed[route].value)
                rest = (
                    f" than in the other suits, most of all for {busiest.name}: make that {idlest}"
                )
                yield "Far more is paid in", suit, rest
