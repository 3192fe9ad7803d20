"""A model as JSON Schema, in draft 7 since that is what every editor reads."""

from collections.abc import Mapping

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from generator.source.value_schemas import JsonSchema, schema_of_reader

DIALECT = "http://json-schema.org/draft-07/schema#"


class _Generator(GenerateJsonSchema):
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


def schema_of(model: type[BaseModel], notes: Mapping[str, str]) -> JsonSchema:
    """Make a schema with no references, so it can go anywhere. `notes` describe keys, by name."""
    schema = model.model_json_schema(schema_generator=_Generator)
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
                    key: _noted(plain(own), key not in needed, notes.get(key))
                    for key, own in value.items()
                }
            elif keyword not in ("title", "description") and value not in (None, []):
                found["items" if keyword == "prefixItems" else keyword] = plain_value(value)
        return found

    return plain(schema)


def _noted(part: JsonSchema, optional: bool, note: str | None) -> JsonSchema:
    """Add a key's note, and let an optional one be blank, by a wider type rather than a choice."""
    options = [option for option in part.pop("anyOf", [{}]) if option != {"type": "null"}]
    part |= options[0] if len(options) == 1 else {"anyOf": options}
    if optional and "anyOf" in part:
        part["anyOf"] = [*options, {"type": "null"}]
    elif optional and "type" in part:
        kinds = part["type"] if isinstance(part["type"], list) else [part["type"]]
        part["type"] = list(dict.fromkeys([*kinds, "null"]))
    return {"description": note, **part} if note else part
