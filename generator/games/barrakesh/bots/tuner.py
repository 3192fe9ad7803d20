"""Tuning a map, and the changes that it makes to a pack."""

from collections.abc import Sequence
from functools import partial
from random import Random

from generator.games.barrakesh.bots import search
from generator.games.barrakesh.bots.balance import balance_of
from generator.games.barrakesh.bots.goal_choice import proposed_goals
from generator.games.barrakesh.pack.partial import read_partial
from generator.games.barrakesh.records.notation import read_goal, read_squares
from generator.games.barrakesh.rules.content import Content, Goal
from generator.playtest.report import Report
from generator.playtest.tuning import Balance, PlaytestContent, TunedValue, Tuner, WrittenLists
from generator.source.editing import Edit
from generator.source.json_types import JsonObject
from generator.source.problems import NOWHERE, faults_at
from generator.source.scalars import try_read
from generator.source.values import LocatedMap, entries


class MapTuner(Tuner[Content]):
    """Changes the costs and suits of routes and the points of goals; replaces or proposes goals."""

    def draft_missing_lists(self, root: LocatedMap) -> WrittenLists:
        if root.get("goals"):
            return {}
        known = read_partial(root)
        goals = proposed_goals(list(known.cities), list(known.routes), known.rules.stash_pips)
        return {"goals": _written(goals)} if goals else {}

    def search(
        self,
        content: Content,
        playtest: PlaytestContent[Content],
        rounds: int,
        keep: Sequence[str],
        chance: Random,
    ) -> Content:
        routes: set[int] = set()
        goals: set[int] = set()
        for name in keep:
            with faults_at(NOWHERE):
                goal = try_read(partial(read_goal, content=content), name)
                goals |= {goal.index} if goal else set()
                if not goal or goal.ends in content.routes_between:
                    routes |= {route.index for route in read_squares(name, content)}
        # A goal's own words and picture would make no sense between other cities.
        ends = goals | {goal.index for goal in content.goals if goal.face}
        held = search.FixedEntries(costs=routes, suits=routes, ends=ends, points=goals)
        return search.search(content, playtest, rounds, held, chance)

    def balance(self, content: Content, reports: Sequence[Report]) -> Balance:
        return balance_of(content, reports)

    def changes(self, old: Content, new: Content) -> list[TunedValue]:
        routes = [
            TunedValue("route", (was.a, was.b), was.price, now.price)
            for was, now in zip(old.routes, new.routes, strict=True)
        ]
        goals = [
            TunedValue("goal", (was.a, was.b), was.points, now.points)
            if was.ends == now.ends
            else TunedValue("goal", (was.a, was.b), was.points, now.points, (now.a, now.b))
            for was, now in zip(old.goals, new.goals, strict=True)
        ]
        return [
            change for change in routes + goals if change.old != change.new or change.replacement
        ]

    def edits(self, old: Content, new: Content) -> list[Edit]:
        edits = []
        for was, now in zip(old.routes, new.routes, strict=True):
            if was.cost != now.cost:
                edits.append(Edit(("routes", now.index, "cost"), now.cost))
            if was.suit != now.suit:
                edits.append(Edit(("routes", now.index, "suit"), now.suit))
        for before, after in zip(old.goals, new.goals, strict=True):
            if before.ends != after.ends:
                edits += (
                    Edit(("goals", after.index, "between", end), city)
                    for end, city in enumerate((after.a, after.b))
                )
            if before.points != after.points:
                edits.append(Edit(("goals", after.index, "points"), after.points))
        return edits

    def written_lists(self, root: LocatedMap, new: Content) -> WrittenLists:
        routes = [
            entry | {"cost": route.cost, "suit": route.suit}
            for entry, route in zip(entries(root, "routes"), new.routes, strict=True)
        ]
        return {"routes": routes, "goals": _written(new.goals)}


def _written(goals: Sequence[Goal]) -> list[JsonObject]:
    return [
        {
            "between": [goal.a, goal.b],
            "points": goal.points,
            **(goal.face.values if goal.face else {}),
        }
        for goal in goals
    ]
