"""JSON Schema for packs, positions and records, and the line that points an editor to it."""

import json
import re
from collections.abc import Sequence

from generator.api.games import Game
from generator.source import bundled, shapes
from generator.source.json_schema import DIALECT, schema_of
from generator.source.shapes import Shape

# Hidden, so that no release takes it for one of the pack's own files.
SCHEMA_FILE = ".schema.json"

_LINE = f"# yaml-language-server: $schema=./{SCHEMA_FILE}\n"
_HAS_A_LINE = re.compile(r"^#\s*yaml-language-server\s*:", re.MULTILINE)
# The keys that tell each kind of file from the others. They are tried in this order.
_SIGNS = {"record": ["setup"], "position": ["players"], "pack": []}


def schema(kind: str | None, games: Sequence[Game]) -> Shape:
    """For one kind of file, or any; of whichever of `games` the file names."""
    kinds = [kind] if kind else list(_SIGNS)
    by_kind = [({"required": _SIGNS[each]}, _of_any_game(each, games)) for each in kinds]
    title = f"{games[0].title if len(games) == 1 else 'Pyramid Press'} {kind or 'file'}"
    return {"$schema": DIALECT, "title": title, **_first_that_fits(by_kind)}


def schema_text(found: Shape) -> str:
    return json.dumps(found, indent=1) + "\n"


def with_schema_line(text: str) -> str:
    """A file that is fenced or is really JSON is known by how it starts, so that is left alone."""
    wanted = not _HAS_A_LINE.search(text) and not text.lstrip().startswith(("```", "{"))
    return _LINE * wanted + text


def _of_any_game(kind: str, games: Sequence[Game]) -> Shape:
    own = [(_naming(game), _of_one_game(kind, game)) for game in games]
    if len(own) == 1:
        return own[0][1]
    # Only one file of a pack's folder names the game.
    unnamed = {"anyOf": [shape for _, shape in own]}
    named = [({"required": ["game"], "properties": {"game": name}}, shape) for name, shape in own]
    return _first_that_fits([*named, ({}, unnamed)])


def _of_one_game(kind: str, game: Game) -> Shape:
    notes = bundled.template("keys.yaml")
    own = notes[game.name]["pack" if kind == "pack" else "play"]
    found = schema_of(game.model(kind), notes["all"] | own)
    found["properties"]["game"] = {"description": notes["all"]["game"], **_naming(game)}
    found["properties"]["$schema"] = {"type": "string", "description": notes["all"]["schema"]}
    if kind == "pack":
        # Each file of a folder gives only some of the keys.
        del found["required"]
    return found


def _naming(game: Game) -> Shape:
    return shapes.choice([game.name], game.spellings)


def _first_that_fits(cases: Sequence[tuple[Shape, Shape]]) -> Shape:
    """The last case is taken if no other's condition holds."""
    (condition, shape), *rest = cases
    return {"if": condition, "then": shape, "else": _first_that_fits(rest)} if rest else shape
