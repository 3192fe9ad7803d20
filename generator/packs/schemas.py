"""JSON Schema for packs, positions and records, and the line that points an editor to it."""

import json
import re
from collections.abc import Sequence

from generator.games.contract import SomeGame
from generator.source import documents, value_schemas
from generator.source.json_schema import DIALECT, schema_of
from generator.source.models import Model
from generator.source.value_schemas import JsonSchema
from generator.wording.english import english_of

# Hidden, so that no release takes it for one of the pack's own files.
SCHEMA_FILE = ".schema.json"

_LINE = f"# yaml-language-server: $schema=./{SCHEMA_FILE}\n"
_HAS_A_LINE = re.compile(r"^#\s*yaml-language-server\s*:", re.MULTILINE)
# The keys that tell each kind of file from the others. They are tried in this order.
_SIGNS = {"record": ["setup"], "position": ["players"], "pack": []}


def schema(kind: str | None, games: Sequence[SomeGame]) -> JsonSchema:
    """Make the schema for one kind of file, or any; of whichever of `games` the file names."""
    kinds = [kind] if kind else list(_SIGNS)
    by_kind = [({"required": _SIGNS[each]}, _of_any_game(each, games)) for each in kinds]
    title = f"{games[0].title if len(games) == 1 else 'Pyramid Press'} {kind or 'file'}"
    return {"$schema": DIALECT, "title": title, **_first_that_fits(by_kind)}


def schema_text(found: JsonSchema) -> str:
    """Write a schema as a file's text."""
    return json.dumps(found, indent=1) + "\n"


def with_schema_line(text: str) -> str:
    """Add the line, unless the file is fenced or is really JSON, and so known by its start."""
    wanted = not _HAS_A_LINE.search(text) and not text.lstrip().startswith(("```", "{"))
    return _LINE + text if wanted else text


def _of_any_game(kind: str, games: Sequence[SomeGame]) -> JsonSchema:
    own = [(_naming(game), _of_one_game(kind, game)) for game in games]
    if len(own) == 1:
        return own[0][1]
    # Only one file of a pack's folder names the game.
    unnamed = {"anyOf": [part for _, part in own]}
    named = [({"required": ["game"], "properties": {"game": name}}, part) for name, part in own]
    return _first_that_fits([*named, ({}, unnamed)])


def _of_one_game(kind: str, game: SomeGame) -> JsonSchema:
    notes = documents.read_template("keys.yaml")
    own = documents.read_file(game.key_notes).root if game.key_notes else {}
    found = schema_of(
        _file_keys(kind, game), notes | own.get("pack" if kind == "pack" else "play", {})
    )
    found["properties"]["game"] = {"description": notes["game"], **_naming(game)}
    found["properties"]["$schema"] = {"type": "string", "description": notes["schema"]}
    if kind == "pack":
        # Each file of a folder gives only some of the keys.
        del found["required"]
        english = english_of(game.words, game.booklet)
        offered = {
            "words": {
                **{word: f'What to print for "{word}".' for word in english.thing_words},
                **{key: f'In place of "{english.messages[key].text}"' for key in english.texts},
            },
            "art": {
                key: f"The file of a picture for: {slot}."
                for key, slot in game.pack_format().art_slots_with_cover.items()
            },
        }
        for key, described in offered.items():
            found["properties"][key]["properties"] = {
                name: {"description": note, **value_schemas.TEXT}
                for name, note in described.items()
            }
    return found


def _file_keys(kind: str, game: SomeGame) -> type[Model]:
    if kind == "pack":
        return game.pack_format().file_keys
    return game.position_judge().file_keys if kind == "position" else game.referee().file_keys


def _naming(game: SomeGame) -> JsonSchema:
    return value_schemas.choice([game.name], game.spellings)


def _first_that_fits(cases: Sequence[tuple[JsonSchema, JsonSchema]]) -> JsonSchema:
    """Chain conditions and their schemas. The last is taken if no other's condition holds."""
    (condition, part), *rest = cases
    return {"if": condition, "then": part, "else": _first_that_fits(rest)} if rest else part
