"""How two versions of a map differ, and what follows for its goals and the way round."""

from collections.abc import Hashable, Iterator, Mapping
from functools import partial
from itertools import pairwise, permutations, zip_longest

from generator.engine.differences import (
    Consequence,
    Difference,
    Differences,
    Shown,
    Subject,
    ThingPath,
    Version,
    flattened,
    matched_names,
    paired,
    players_allowed,
    rule_differences,
)
from generator.games.barrakesh.pack.checks import is_mispriced
from generator.games.barrakesh.rules.content import City, Content, Ends, Goal, Route
from generator.games.barrakesh.rules.network import Journey, Network
from generator.games.barrakesh.rules.scenery import Feature
from generator.games.barrakesh.rules.suits import ANY
from generator.source.names import counted, fold_name

CITY, SQUARE, GOAL = "city", "square", "goal"
_MOST_TERRAIN = 12


def differences(old: Version[Content], new: Version[Content]) -> Differences:
    """Compare two maps."""
    maps = _Maps(old, new)
    before, after = old.content, new.content
    wraps = Subject("rule", "goes round a planet", ("map", "wraps"), ("map", "wraps"))
    changes = [
        *maps.squares(),
        *maps.goals(),
        *maps.cities(),
        *rule_differences(before.rules, after.rules),
        *wraps.changed(before.map.wraps, after.map.wraps, affects_play=True),
        *Subject("map", "", ("map",), ("map",)).aspects(_drawing(before), _drawing(after)),
        *_terrain(before.terrain, after.terrain),
    ]
    consequences = [
        *maps.goal_paths(),
        *_way_round(before, after),
        *_room(before, after),
        *players_allowed(before.player_counts, after.player_counts),
    ]
    renamed = {was: now for was, now in maps.names.items() if was != now}
    return Differences(changes, consequences, renamed, maps.kept())


class _Maps:
    """Two maps, with each city, square and goal matched to what it became."""

    def __init__(self, old: Version[Content], new: Version[Content]) -> None:
        self._versions = old, new
        self._old, self._new = before, after = old.content, new.content
        self._was, self._now = ({c.name: c for c in each.cities} for each in (before, after))
        _, gone, come = paired(before.cities, after.cities, lambda city: fold_name(city.name))
        in_place, _, _ = paired(gone, come, lambda city: city.at)
        self.names = matched_names(
            [*self._was],
            [*self._now],
            partial(_links_at, before),
            partial(_links_at, after),
            {was.name: now.name for was, now in in_place},
        )
        self._routes: dict[Route, Route] = {}
        for ends, halves in before.routes_between.items():
            self._routes |= self._halves(halves, after.routes_between.get(self._ends(ends), []))
        self._goals = {
            goal: after.goal_between[ends]
            for goal in before.goals
            if (ends := self._ends(goal.ends)) in after.goal_between
        }

    def kept(self) -> dict[ThingPath, ThingPath]:
        return {
            (key, was.index): (key, now.index)
            for key, pairs in (("routes", self._routes), ("goals", self._goals))
            for was, now in pairs.items()
        }

    def cities(self) -> Iterator[Difference]:
        numbers = {city.name: number for number, city in enumerate(self._new.cities)}
        for number, was in enumerate(self._old.cities):
            if (name := self.names.get(was.name)) is None:
                yield Subject(CITY, was.name, ("cities", number)).removed()
                continue
            city = Subject(CITY, name, ("cities", number), ("cities", numbers.pop(name)))
            yield from city.renamed(was.name)
            yield from city.aspects(_placing(was, self._old), _placing(self._now[name], self._new))
        for name, number in numbers.items():
            yield Subject(CITY, name, path=("cities", number)).added()

    def squares(self) -> Iterator[Difference]:
        for was in self._old.routes:
            if (now := self._routes.get(was)) is None:
                yield self._link(SQUARE, "routes", was, None).removed(
                    _price(was), affects_play=True
                )
            else:
                yield from self._square_changes(was, now)
        kept = set(self._routes.values())
        for now in (route for route in self._new.routes if route not in kept):
            yield self._link(SQUARE, "routes", None, now).added(_price(now), affects_play=True)

    def goals(self) -> Iterator[Difference]:
        old, new = self._versions
        for was in self._old.goals:
            goal = self._link(GOAL, "goals", was, now := self._goals.get(was))
            if now is None:
                yield goal.removed(counted(was.points, "point"), affects_play=True)
                continue
            yield from goal.changed(was.points, now.points, "points", affects_play=True)
            yield from goal.aspects(old.face(was.face), new.face(now.face))
            yield from goal.changed(self.names[was.a], now.a, "named first")
        kept = set(self._goals.values())
        for now in (goal for goal in self._new.goals if goal not in kept):
            points = counted(now.points, "point")
            yield self._link(GOAL, "goals", None, now).added(points, affects_play=True)

    def goal_paths(self) -> Iterator[Consequence]:
        """Tell of each goal whose cheapest path, or worth beside that, is not what it was."""
        old, new = Network(self._old.routes), Network(self._new.routes)
        earlier = {now: was for was, now in self._goals.items()}
        stashes = self._old.rules.stash_pips, self._new.rules.stash_pips
        for goal in self._new.goals:
            was = earlier.get(goal)
            before = _pips(old.cheapest(was.a, was.b)) if was else None
            after = _pips(new.cheapest(goal.a, goal.b))
            assert after is not None, "a valid map joins every goal"
            pips = counted(after, "pip")
            if was is None or before is None:
                text = f"The cheapest path for {goal.name} takes {pips}"
            elif before != after:
                way = "longer" if after > before else "shorter"
                text = f"The cheapest path for {goal.name} is {way}: {before} → {pips}"
            elif was.points != goal.points or (before > stashes[0]) != (after > stashes[1]):
                text = f"The cheapest path for {goal.name} still takes {pips}"
            else:
                continue
            text += f". {_worth(goal, after, stashes[1])}."
            yield Consequence(GOAL, goal.name, before, after, text, ("goals", goal.index))

    def _ends(self, ends: Ends) -> Ends:
        """Give the newer names of older cities. One that is gone leaves no pair."""
        return frozenset(self.names[city] for city in ends if city in self.names)

    def _halves(self, old: list[Route], new: list[Route]) -> dict[Route, Route]:
        """Match the squares between two cities so that the least has changed."""

        def distance(pairs: dict[Route, Route]) -> tuple[int, ...]:
            changes = [each for pair in pairs.items() for each in self._square_changes(*pair)]
            return (
                sum(each.affects_play for each in changes),
                sum(was.suit != now.suit for was, now in pairs.items()),
                sum(abs(was.cost - now.cost) for was, now in pairs.items()),
                len(changes),
            )

        ways = (
            {was: now for was, now in zip_longest(one, other) if was and now}
            for one in permutations(old)
            for other in permutations(new)
        )
        return min(ways, key=distance)

    def _square_changes(self, was: Route, now: Route) -> Iterator[Difference]:
        square = self._link(SQUARE, "routes", was, now)
        yield from square.changed(was.cost, now.cost, "cost", affects_play=True)
        yield from square.changed(was.suit, now.suit, "suit", affects_play=True)
        span, along, bend = was.span, was.along, was.bend
        if self.names[was.a] != now.a:
            span, along, bend = -span, along and round(1 - along, 9), bend and -bend
        if self._old.map.wraps and self._new.map.wraps:
            # A route that merely follows its cities goes the same way round as before.
            start, end = (was.a, was.b) if self.names[was.a] == now.a else (was.b, was.a)
            followed = span + self._eastwards(end) - self._eastwards(start)
            if abs(now.span - followed) > 180:
                ways = (f"{abs(s):.0f}° {'east' if s >= 0 else 'west'}" for s in (span, now.span))
                before, after = (Shown(way, side) for side, way in enumerate(ways))
                yield from square.changed(before, after, "heading", affects_play=True)
        yield from square.changed(along, now.along, "place along its line")
        yield from square.changed(bend, now.bend, "bend")

    def _eastwards(self, city: str) -> float:
        """Measure how many degrees east an older city has moved, the short way."""
        if not (self._old.geographic and self._new.geographic):
            return 0
        return (self._now[self.names[city]].at[1] - self._was[city].at[1] + 180) % 360 - 180

    def _link(
        self, kind: str, key: str, was: Route | Goal | None, now: Route | Goal | None
    ) -> Subject:
        link = now or was
        assert link is not None
        a, b = (link.a, link.b) if now else (self.names.get(c, c) for c in (link.a, link.b))
        name = f"{a} - {b}"
        if isinstance(now, Route) and was and self._new.twin(now):
            name += f" ({now.suit})"
        paths = (None if each is None else (key, each.index) for each in (was, now))
        return Subject(kind, name, next(paths), next(paths), (a, b))


def _links_at(content: Content, city: str, names: Mapping[str, str]) -> Iterator[Hashable]:
    """Give what a city is known by, if it has both moved and changed its name."""
    for route in content.routes_at.get(city, ()):
        (other,) = route.ends - {city}
        yield names.get(other), route.price
    for goal in content.goals_at.get(city, ()):
        (other,) = goal.ends - {city}
        yield names.get(other), goal.points


def _price(route: Route) -> str:
    return f"{route.cost} in {'any suit' if route.suit == ANY else route.suit}"


def _placing(city: City, content: Content) -> dict[str, object]:
    first, second = city.at
    # 25 west and 335 east are one longitude.
    spot = (first, round(second % 360, 9)) if content.geographic else city.at
    place = Shown(f"{first:.12g}, {second:.12g}", spot)
    return {
        "place": place,
        "pinned": city.pin,
        "name's side": city.label,
        "held at": city.spot,
        "population": city.population,
        "chief": city.chief,
    }


def _drawing(content: Content) -> dict[str, object]:
    options = content.map
    values = flattened(options.model_dump(exclude={"wraps", "background"}))
    return values | {
        "sheets": options.sheets and "{}x{}".format(*options.sheets),
        "background's corners": options.background and options.background.corners,
        "places": "latitude and longitude" if content.geographic else "x and y",
    }


def _terrain(old: tuple[Feature, ...], new: tuple[Feature, ...]) -> Iterator[Difference]:
    def subject(feature: Feature) -> Subject:
        name = f"{feature.name} ({feature.kind})" if feature.name else feature.kind
        return Subject("terrain", name, ("terrain",), ("terrain",))

    def values(feature: Feature) -> dict[str, object]:
        outline = Shown(counted(len(feature.points), "point"), (feature.points, feature.holes))
        plain = {
            key: value for key, value in feature._asdict().items() if key not in ("points", "holes")
        }
        return plain | {"outline": outline}

    pairs, gone, come = paired(
        old,
        new,
        lambda each: each,
        lambda each: (each.points, each.at),
        lambda each: each.name and (each.kind, each.name),
        lambda each: None if each.name else each.kind,
    )
    found = [each for was, now in pairs for each in subject(now).aspects(values(was), values(now))]
    found += [
        *(subject(each).removed() for each in gone),
        *(subject(each).added() for each in come),
    ]
    # Later features are drawn over earlier ones.
    places = {id(each): number for side in (old, new) for number, each in enumerate(side)}
    drawn = sorted(pairs, key=lambda pair: places[id(pair[0])])
    for (_, under), (_, over) in pairwise(drawn):
        if places[id(under)] > places[id(over)]:
            other = subject(under).name
            found += subject(over).changed(f"over {other}", f"under {other}", "order")
    # Another file of terrain differs in hundreds of features, which nobody would read.
    if len(found) > _MOST_TERRAIN:
        sizes = (Shown(counted(len(each), "feature"), each) for each in (old, new))
        found = Subject("terrain", "", ("terrain",), ("terrain",)).changed(next(sizes), next(sizes))
    yield from found


def _pips(journey: Journey | None) -> int | None:
    return journey.pips if journey else None


def _worth(goal: Goal, pips: int, stash: int) -> str:
    if pips > stash:
        return f"A stash has {stash}, so nobody can complete it"
    if is_mispriced(goal.points, pips):
        off = "high" if goal.points > pips else "low"
        return f"At {counted(goal.points, 'point')} it is priced too {off}: make it about {pips}"
    return f"At {counted(goal.points, 'point')} it is about right"


def _way_round(old: Content, new: Content) -> Iterator[Consequence]:
    before, after = (_pips(Network(each.routes).cheapest_loop()) for each in (old, new))
    could, can = (
        pips is not None and pips <= each.rules.stash_pips
        for pips, each in ((before, old), (after, new))
    )
    if (before, could) == (after, can):
        return
    if after is None:
        text = "No loop goes round the planet any more."
    elif before is None:
        text = f"A loop now goes round the planet, in {counted(after, 'pip')}."
    elif before == after:
        text = f"The cheapest way round the planet still takes {counted(after, 'pip')}."
    else:
        way = "longer" if after > before else "shorter"
        text = f"The cheapest way round the planet is {way}: {before} → {counted(after, 'pip')}."
    if after is not None and not (could and can):
        text += f" A stash has {new.rules.stash_pips}, which is {'enough' if can else 'too few'}."
    yield Consequence("way round", "the way round the planet", before, after, text)


def _room(old: Content, new: Content) -> Iterator[Consequence]:
    before, after = (sum(route.pips for route in each.routes) for each in (old, new))
    if before != after:
        text = f"All the squares together take {counted(after, 'pip')}, where they took {before}."
        yield Consequence("pips", "all squares", before, after, text)
    before, after = old.rules.stash_pips, new.rules.stash_pips
    if before != after:
        text = f"A stash has {after} pips, where it had {before}."
        yield Consequence("pips", "a stash", before, after, text)
