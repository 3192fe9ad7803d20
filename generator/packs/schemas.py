"""JSON Schema for packs, positions and records, and the line that points an editor to it."""

import json
import re
from collections.abc import Mapping, Sequence

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from generator.games.contract import SomeGame
from generator.source import documents, value_schemas
from generator.source.models import Model
from generator.source.value_schemas import JsonSchema, schema_of_reader

# Hidden, so that no release takes it for one of the pack's own files.
SCHEMA_FILE = ".schema.json"

_LINE = f"# yaml-language-server: $schema=./{SCHEMA_FILE}\n"
_HAS_A_LINE = re.compile(r"^#\s*yaml-language-server\s*:", re.MULTILINE)
# The keys that tell each kind of file from the others. They are tried in this order.
_SIGNS = {"record": ["setup"], "position": ["players"], "pack": []}
# Draft 7 is what every editor reads.
_DIALECT = "http://json-schema.org/draft-07/schema#"


def schema(kind: str | None, games: Sequence[SomeGame]) -> JsonSchema:
    """Make the schema for one kind of file, or any; of whichever of `games` the file names."""
    kinds = [kind] if kind else list(_SIGNS)
    by_kind = [({"required": _SIGNS[each]}, _of_any_game(each, games)) for each in kinds]
    title = f"{games[0].title if len(games) == 1 else 'Pyramid Press'} {kind or 'file'}"
    return {"$schema": _DIALECT, "title": title, **_first_that_fits(by_kind)}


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
    found = _model_schema(
        _file_keys(kind, game), notes | own.get("pack" if kind == "pack" else "play", {})
    )
    found["properties"]["game"] = {"description": notes["game"], **_naming(game)}
    found["properties"]["$schema"] = {"type": "string", "description": notes["schema"]}
    if kind == "pack":
        # Each file of a folder gives only some of the keys.
        del found["required"]
        for name, switch in game.pack_format().switches.declared().items():
            found["properties"]["rules"]["properties"][name]["description"] = switch.meaning
        english = game.english()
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
    return game.rules().position_keys if kind == "position" else game.rules().record_keys


def _naming(game: SomeGame) -> JsonSchema:
    return value_schemas.choice([game.name], game.spellings)


def _first_that_fits(cases: Sequence[tuple[JsonSchema, JsonSchema]]) -> JsonSchema:
    """Chain conditions and their schemas. The last is taken if no other's condition holds."""
    (condition, part), *rest = cases
    return {"if": condition, "then": part, "else": _first_that_fits(rest)} if rest else part


class _SchemaGenerator(GenerateJsonSchema):
    """Uses the schema that a reader of values is marked with, in place of pydantic's guess."""

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchema:
        part = schema_of_reader(schema["function"]["function"])
        return super().function_before_schema(schema) if part is None else dict(part)

    def function_wrap_schema(self, schema: core_schema.WrapValidatorFunctionSchema) -> JsonSchema:
        part = schema_of_reader(schema["function"]["function"])
        return super().function_wrap_schema(schema) if part is None else dict(part)

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def _model_schema(model: type[BaseModel], notes: Mapping[str, str]) -> JsonSchema:
    """Make a schema with no references, so it can go anywhere. `notes` describe keys, by name."""
    schema = model.model_json_schema(schema_generator=_SchemaGenerator)
    definitions = schema.pop("$defs", {})

    def plain_value(value: object) -> object:
        if isinstance(value, list):
            return [plain_value(item) for item in value]
        return plain(value) if isinstance(value, dict) else value

    def plain(part: JsonSchema) -> JsonSchema:
        part = definitions[part["$ref"].rpartition("/")[2]] if "$ref" in part else part
        found: JsonSchema = {}
        for keyword, value in part.items():
            if keyword == "properties":
                needed = part.get("required", ())
                found[keyword] = {
                    key: _with_note(plain(own), key not in needed, notes.get(key))
                    for key, own in value.items()
                }
            elif keyword not in ("title", "description") and value not in (None, []):
                found["items" if keyword == "prefixItems" else keyword] = plain_value(value)
        return found

    return plain(schema)


def _with_note(part: JsonSchema, optional: bool, note: str | None) -> JsonSchema:
    """Add a key's note, and let an optional one be blank, by a wider type rather than a choice."""
    options = [option for option in part.pop("anyOf", [{}]) if option != {"type": "null"}]
    part |= options[0] if len(options) == 1 else {"anyOf": options}
    if optional and "anyOf" in part:
        part["anyOf"] = [*options, {"type": "null"}]
    elif optional and "type" in part:
        kinds = part["type"] if isinstance(part["type"], list) else [part["type"]]
        part["type"] = list(dict.fromkeys([*kinds, "null"]))
    return {"description": note, **part} if note else part
