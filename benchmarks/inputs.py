"""Maps and games of any size, the same on every run."""

import json
import os
from itertools import combinations
from pathlib import Path
from random import Random
from typing import Any

import yaml

import generator
from tests.support.maps import SUITS, awkward_map, bundled_map

Pack = dict[str, Any]


def lattice(columns: int, rows: int, goals: int) -> Pack:
    """Make a Mars of uneven rings of cities, each with a route east and a route south."""
    chance = Random(0)

    def name(column: int, row: int) -> str:
        letters = Random(f"{column % columns} {row}")
        pairs = (letters.choice("bdklmnrstv") + letters.choice("aeiou") for _ in range(4))
        return "".join(pairs).title()

    spots = [(column, row) for column in range(columns) for row in range(rows)]
    cities = [
        {
            "name": name(column, row),
            "lat": round(150 * (row + chance.uniform(0.3, 0.7)) / rows - 75, 1),
            "lon": round(360 * (column + chance.uniform(0.3, 0.7)) / columns, 1),
        }
        for column, row in spots
    ]
    routes = [
        {
            "between": [name(column, row), name(column + east, row + 1 - east)],
            "cost": chance.randint(4, 20),
            "suit": chance.choice(SUITS),
        }
        for column, row in spots
        for east in (0, 1)
        if east or row + 1 < rows
    ]
    pairs = chance.sample(list(combinations((city["name"] for city in cities), 2)), goals)
    slips = [{"between": list(pair), "points": chance.randint(4, 15)} for pair in pairs]
    own = {"cities": cities, "routes": routes, "goals": slips, "map": {"name": "Mars"}}
    return bundled_map() | own


def with_goals(count: int) -> Pack:
    """Return the bundled map or, for more goals than it has, one of 48 cities."""
    return bundled_map() if count == len(bundled_map()["goals"]) else lattice(8, 6, count)


def region_with_goals(count: int) -> Pack:
    """Return a long, thin country, which has to be spread before its slips can be drawn."""
    pack: Pack = awkward_map(1)
    pairs = Random(0).sample(list(combinations((c["name"] for c in pack["cities"]), 2)), count)
    return pack | {"terrain": [], "goals": [{"between": list(pair), "points": 5} for pair in pairs]}


def own_packs() -> dict[str, Path]:
    """Find the packs that BENCH_PACKS names, which are separated as PATH's folders are."""
    named = os.environ.get("BENCH_PACKS", "").split(os.pathsep)
    return {Path(path).name: Path(path).resolve() for path in named if path}


def save_pack(pack: Pack, folder: Path) -> Path:
    """Save a pack as YAML for gen, and beside it as JSON for the peers."""
    folder.mkdir()
    text = yaml.safe_dump(pack, default_flow_style=None, sort_keys=False)
    (folder / "pack.yaml").write_text(text, "utf-8")
    folder.with_suffix(".json").write_text(json.dumps(pack), "utf-8")
    return folder


def save_game(pack: Path, moves: int) -> tuple[Path, Path]:
    """Save the position after so many moves by random bots, and their record."""
    playtest = generator.simulate(pack, players=4, games=1, bots="random", jobs=1)
    opening, _, played = playtest.record(1).partition("moves:\n")
    lines = played.splitlines(keepends=True)
    assert len(lines) >= moves, f"the game took only {len(lines)} moves"
    record, position = (pack.with_name(f"{pack.name}-{kind}.yaml") for kind in ("game", "end"))
    record.write_text(f"{opening}moves:\n{''.join(lines[:moves])}", "utf-8")
    table = generator.check(record, pack).to_json()["table"]
    players = [
        {key: player[key] for key in ("name", "routes", "goals", "unplayed")}
        for player in table["players"]
    ]
    position.write_text(yaml.safe_dump({"game": "barrakesh", "players": players}), "utf-8")
    return position, record
