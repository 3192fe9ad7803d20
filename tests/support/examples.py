"""Small packs, positions and records whose verdicts are known."""

from itertools import combinations
from pathlib import Path

import yaml

ROOT = Path(__file__).parent.parent.parent
EXAMPLES = ROOT / "tests" / "examples"
FAULTS = ROOT / "tests" / "faults"
TRIAL_MAP = EXAMPLES / "barrakesh" / "pack.yaml"

# Four cities round the equator, each route a quarter turn east.
RING = """\
format: 1
game: barrakesh
title: Ring
cities:
  - {name: Ash, lat: 0, lon: 10}
  - {name: Birch, lat: 10, lon: 100}
  - {name: Cedar, lat: -10, lon: 190}
  - {name: Dogwood, lat: 0, lon: 280}
routes:
  - {between: [Ash, Birch], cost: 13, suit: diamonds}
  - {between: [Birch, Cedar], cost: 21, suit: spades}
  - {between: [Cedar, Dogwood], cost: 14, suit: hearts}
  - {between: [Dogwood, Ash], cost: 15, suit: clubs}
goals:
  - {between: [Ash, Birch], points: 3}
  - {between: [Birch, Cedar], points: 5}
  - {between: [Cedar, Dogwood], points: 3}
  - {between: [Dogwood, Ash], points: 3}
  - {between: [Ash, Cedar], points: 6}
  - {between: [Birch, Dogwood], points: 6}
"""


def load(path):
    """Read a YAML file with PyYAML, and none of our own code."""
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def ring(*routes, **keys):
    """Return the ring, with routes added as (A, B, cost, suit[, heading]) and keys replaced."""
    pack = yaml.safe_load(RING) | keys
    for a, b, *rest in routes:
        more = dict(zip(("cost", "suit", "heading"), rest, strict=False))
        pack["routes"].append({"between": [a, b], **more})
    return pack


def rules_of(result, severity="error"):
    """List the rules of a result's errors, or of its warnings."""
    return [problem.rule for problem in result.problems if problem.severity == severity]


def islands(**keys):
    """Return two islands with a route on each, and one route between them."""
    places = {"Ash": (0, 0), "Bay": (0, 60), "Cove": (100, 0), "Dune": (100, 60)}
    coasts = ([[x - 20, -20], [x + 20, -20], [x + 20, 80], [x - 20, 80]] for x in (0, 100))
    pairs = ["Ash", "Bay"], ["Ash", "Cove"], ["Cove", "Dune"]
    return {
        "format": 1,
        "game": "barrakesh",
        "title": "Islands",
        "map": {"wraps": False, "y": "down", "turn": 0},
        "cities": [{"name": name, "x": x, "y": y} for name, (x, y) in places.items()],
        "routes": [{"between": pair, "cost": 5, "suit": "hearts"} for pair in pairs],
        "goals": [{"between": list(pair), "points": 5} for pair in combinations(places, 2)],
        "terrain": [{"kind": "land", "points": coast, "ragged": False} for coast in coasts],
    } | keys
