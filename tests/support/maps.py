"""Seeded maps of the kinds that people make."""

import math
from itertools import combinations
from random import Random

import yaml

from generator.source.bundled import CONTENT

SUITS = ["clubs", "diamonds", "hearts", "spades", "any"]


def bundled_map():
    """Return the Mars pack as one dictionary."""
    pack = {}
    for path in sorted((CONTENT / "barrakesh").glob("*.yaml")):
        pack |= yaml.safe_load(path.read_text(encoding="utf-8"))
    return pack


def apart(a, b):
    """Measure roughly how far apart two cities are drawn."""
    if "x" in a:
        return math.hypot(a["x"] - b["x"], a["y"] - b["y"])
    return math.hypot((a["lon"] - b["lon"] + 180) % 360 - 180, 1.3 * (a["lat"] - b["lat"]))


def with_another_city(seed):
    """Return the bundled map with a city added anywhere, joined to its two nearest neighbours."""
    chance, pack = Random(seed), bundled_map()
    city = {"name": "Zodanga", "lat": chance.randint(-70, 70), "lon": chance.randint(0, 359)}
    for other in sorted(pack["cities"], key=lambda other: apart(city, other))[:2]:
        cost = max(4, min(25, round(apart(city, other) * 0.3)))
        between = ["Zodanga", other["name"]]
        pack["routes"].append({"between": between, "cost": cost, "suit": chance.choice(SUITS)})
    pack["cities"].append(city)
    return pack


def generated_map(seed, cities=16, wraps=True, clustered=False, crossings=0):
    """Place cities at random, each joined to its natural neighbours, with a few doubles."""
    chance = Random(seed)
    places = []
    while len(places) < cities:
        u, v = chance.random(), chance.random()
        if clustered and len(places) % 2:
            u, v = 0.6 + u * 0.3, 0.15 + v * 0.3
        name = "".join(chance.choice("bdklmnrst") + chance.choice("aeiou") for _ in range(4))
        place = {"name": name[: chance.randint(4, 8)].title() + f" {len(places)}"}
        if wraps:
            place |= {"lat": round(v * 160 - 80), "lon": round(u * 359, 1)}
        else:
            place |= {"x": round(u * 360), "y": round(v * 250)}
        if all(apart(place, other) > 14 for other in places):
            places.append(place)

    def neighbours(a, b):
        limit = apart(a, b) ** 2
        others = (c for c in places if c is not a and c is not b)
        return all(apart(a, c) ** 2 + apart(c, b) ** 2 > limit * 0.9 for c in others)

    pairs = [pair for pair in combinations(places, 2) if neighbours(*pair)]
    others = sorted((p for p in combinations(places, 2) if p not in pairs), key=lambda p: apart(*p))
    pairs += chance.sample(pairs, cities // 5) + chance.sample(others[: 2 * cities], crossings)
    routes = [
        {
            "between": [a["name"], b["name"]],
            "cost": max(3, min(25, round(apart(a, b) * 0.25))),
            "suit": chance.choice(SUITS),
        }
        for a, b in pairs
    ]
    goals = [
        {"between": [a["name"], b["name"]], "points": 5}
        for a, b in chance.sample(list(combinations(places, 2)), 12)
    ]
    head = {"format": 1, "game": "barrakesh", "title": f"Map {seed}", "map": {"wraps": wraps}}
    return head | {"cities": places, "routes": routes, "goals": goals}
