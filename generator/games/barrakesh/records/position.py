"""A position: its keys, whether it could stand, its scores, and one to fill in."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import TypeVar

from generator.engine.played_keys import PositionHead
from generator.engine.players import repeated_players, wrong_count
from generator.engine.verdicts import ScoredPosition, leaders
from generator.games.barrakesh.records.notation import (
    goal_name,
    read_goal,
    read_square,
    square_name,
)
from generator.games.barrakesh.rules.content import PLAYERS, Content, Goal, Route
from generator.games.barrakesh.rules.legality import barred_by_twin, keeps_enough_goals
from generator.games.barrakesh.rules.pyramids import (
    Pyramids,
    full_stash,
    possible_leftovers,
    stacking,
)
from generator.games.barrakesh.rules.scoring import Holding, Holdings, scores
from generator.source.models import CountFromZero, Model, Name, parse
from generator.source.names import counted, listed
from generator.source.problems import (
    MOST_PROBLEMS,
    BadValueError,
    Place,
    Problem,
    ProblemList,
    errors_in,
)
from generator.source.values import LocatedList, LocatedMap, entries, place_of
from generator.source.yaml_writer import yaml_flow

T = TypeVar("T")
_OPENING = """\
# A finished game on the map "{title}".
# Give each player their squares and goals, copied from the lists at the end without the "#".
# Then run: gen score FILE
{head}\
players:
"""
_PLAYER = """\
  - name: {name}
    routes:  # one square a line; its cost and suit are needed only on a doubled route
      # - {square}
    goals:  # every goal kept, joined or not
      # - {goal}
    # Optional, as a check: the pyramids that were not played.
    # unplayed: {{small: 0, medium: 0, large: 0}}
"""


class Unplayed(Model):
    """The pyramids that a player says that they have left."""

    small: CountFromZero = 0
    medium: CountFromZero = 0
    large: CountFromZero = 0


class PlayerEntry(Model):
    """One of `players`. Squares and goals are read later, against the map."""

    name: Name
    routes: tuple[object, ...] = ()
    goals: tuple[object, ...] = ()
    unplayed: Unplayed | None = None


class PositionFile(PositionHead):
    """The keys of a position."""

    players: tuple[PlayerEntry, ...]


def read_position(root: LocatedMap, content: Content) -> tuple[list[Holding], list[Problem]]:
    """Read what each player holds, or nothing if some of it cannot be made out."""
    problems = ProblemList()
    written = parse(PositionFile, root, problems)
    players = entries(root, "players")
    squares = _held(
        players, "routes", len(content.routes), partial(read_square, content=content), problems
    )
    goals = _held(
        players, "goals", len(content.goals), partial(read_goal, content=content), problems
    )
    if written:
        names = [player.name for player in written.players]
        problems += repeated_players(names, [place_of(p, "name") for p in players])
    if written is None or errors_in(problems):
        return [], problems
    problems += wrong_count(len(players), PLAYERS, place_of(root, "players"))
    ledger = _Ledger(content, problems)
    holdings = []
    for player, entry, own_squares, own_goals in zip(
        written.players, players, squares, goals, strict=True
    ):
        routes = ledger.claim(player.name, own_squares)
        kept = ledger.keep(player.name, own_goals, entry)
        possible = ledger.leftovers(player, routes, entry)
        most, least = possible[0], possible[-1]
        as_stated = player.unplayed and Pyramids(**player.unplayed.model_dump()) == most
        unplayed = most if as_stated else range(least.pips, most.pips + 1)
        holdings.append(Holding(player.name, _stacked(routes, most, content), kept, unplayed))
    return holdings, problems


def score_position(root: LocatedMap, content: Content) -> ScoredPosition[Holdings]:
    """Check that a position could stand, and score it as if the game ended now."""
    holdings, problems = read_position(root, content)
    scored = scores(holdings, content)
    return ScoredPosition(problems, holdings, scored, leaders(scored))


def _stacked(routes: list[Route], left: Pyramids, content: Content) -> dict[Route, Pyramids]:
    """Find one way that the pyramids could stand, since a position does not say."""
    used = full_stash(content.rules.trios).without(left)
    stacks = stacking([route.pips for route in routes], used, content.rules.exact_cover)
    return dict(zip(routes, stacks, strict=True))


def _held(
    players: list[LocatedMap],
    key: str,
    on_the_map: int,
    read: Callable[[object], T],
    problems: list[Problem],
) -> list[list[tuple[T, Place]]]:
    """Read each player's list. Any more than the map has are repeats, so it stops at enough."""
    held: list[list[tuple[T, Place]]] = []
    room = on_the_map + MOST_PROBLEMS + 1
    for player in players:
        held.append([])
        if isinstance(values := player.get(key), LocatedList):
            for value, place in islice(zip(values, values.places, strict=True), max(0, room)):
                try:
                    held[-1].append((read(value), place))
                except BadValueError as fault:
                    problems.append(fault.at(place))
            room -= len(values)
    return held


class _Ledger:
    """Who holds what, filled in one player at a time."""

    def __init__(self, content: Content, problems: list[Problem]) -> None:
        self.content = content
        self.problems = problems
        self.holders: dict[Route | Goal, tuple[str, Place]] = {}

    def _take(self, thing: Route | Goal, name: str, place: Place, rule: str) -> None:
        if thing in self.holders:
            holder, first = self.holders[thing]
            self.problems.append(
                place.error(
                    rule,
                    "{name} lists {thing}, which {holder} already holds at {first}",
                    advice="remove one of the two",
                    name=name,
                    thing=thing,
                    holder=holder,
                    first=first.seen_from(place),
                )
            )
        else:
            self.holders[thing] = name, place

    def claim(self, name: str, squares: list[tuple[tuple[Route, ...], Place]]) -> list[Route]:
        held: dict[Route, None] = {}
        for alike, place in squares:
            route = next((half for half in alike if half not in self.holders), alike[0])
            self._take(route, name, place, "claim.taken")
            if barred_by_twin(route, held, self.content):
                self.problems.append(
                    place.error(
                        "claim.both-doubles",
                        "{player} holds both squares of {a} - {b}, "
                        'which "both_doubles: false" forbids',
                        advice="remove one",
                        player=name,
                        a=route.a,
                        b=route.b,
                        square=route,
                    )
                )
            held[route] = None
        return list(held)

    def keep(self, name: str, goals: list[tuple[Goal, Place]], entry: LocatedMap) -> list[Goal]:
        if not keeps_enough_goals(goals, self.content.rules):
            least = self.content.rules.goals_kept
            self.problems.append(
                place_of(entry, "goals").error(
                    "setup.keep",
                    "{player} has {goals}, but everyone keeps at least {least}",
                    f'list {"it" if least == 1 else "them"} under "goals"',
                    player=name,
                    goals=counted(len(goals), "goal") if goals else "no goal",
                    least="one" if least == 1 else least,
                )
            )
        for goal, place in goals:
            self._take(goal, name, place, "goals.taken")
        return list(dict.fromkeys(goal for goal, _ in goals))

    def leftovers(
        self, player: PlayerEntry, routes: list[Route], entry: LocatedMap
    ) -> list[Pyramids]:
        """List what the player may have left, most pips first."""
        rules = self.content.rules
        pips = sorted(route.pips for route in routes)
        possible = (
            possible_leftovers(pips, full_stash(rules.trios), rules.exact_cover)
            if sum(pips) <= rules.stash_pips
            else []
        )
        stated = Pyramids(**player.unplayed.model_dump()) if player.unplayed else None
        if not possible:
            self._uncoverable(player.name, pips, place_of(entry, "routes"))
        elif stated is not None and stated not in possible:
            self.problems.append(
                place_of(entry, "unplayed").error(
                    "cover.unplayed",
                    "{player}'s squares take {pips}, and no way of stacking them leaves {stated}; "
                    "they could leave {options}",
                    player=player.name,
                    pips=counted(sum(pips), "pip"),
                    stated=stated,
                    options="; or ".join(str(option) for option in possible[:4]),
                )
            )
        elif stated is None and possible[0].pips != possible[-1].pips:
            self.problems.append(
                entry.place.warning(
                    "cover.unstated",
                    "{player} could have from {least} to {most} pips left",
                    advice='add "unplayed" to settle the score',
                    player=player.name,
                    least=possible[-1].pips,
                    most=possible[0].pips,
                )
            )
        if stated in possible:
            return [stated]
        return possible or [Pyramids(small=max(0, rules.stash_pips - sum(pips)))]

    def _uncoverable(self, name: str, pips: list[int], place: Place) -> None:
        rules = self.content.rules
        if sum(pips) > rules.stash_pips:
            reason = f"take {sum(pips)} pips, but a stash has {rules.stash_pips}"
        else:
            reason = (
                f"take {listed(pips)} pips, which {full_stash(rules.trios)} pyramids cannot make"
            )
        sentence = "{player}'s squares {reason}; check who holds them"
        self.problems.append(place.error("cover.stash", sentence, player=name, reason=reason))


def position_template(content: Content, head: str) -> str:
    """Write a position for two players to fill in. `head` names the game and the pack."""
    squares = [yaml_flow(square_name(route, content)) for route in content.routes]
    goals = [yaml_flow(goal_name(goal, content)) for goal in content.goals]
    players = [
        _PLAYER.format(name=name, square=squares[seat], goal=goals[seat])
        for seat, name in enumerate(("Red", "Blue"))
    ]
    lists = ["\n# Add a third and a fourth player in the same way, above the dots.\n...\n"]
    for heading, names in (("Squares", squares), ("Goals", goals)):
        lists += [
            f"\n# {heading}\n",
            *(f"      # - {n}\n" for n in sorted(names, key=str.casefold)),
        ]
    return "".join([_OPENING.format(title=content.title, head=head), *players, *lists])
