"""A model as JSON Schema, in draft 7 since that is what every editor reads."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from generator.source.shapes import Shape, shape_of

DIALECT = "http://json-schema.org/draft-07/schema#"


class _Generator(GenerateJsonSchema):
    def function_before_schema(self, schema: Any) -> Shape:
        shape = shape_of(schema["function"]["function"])
        return super().function_before_schema(schema) if shape is None else dict(shape)

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_of(model: type[BaseModel], notes: Mapping[str, str]) -> Shape:
    """With no references, so that it can be put anywhere. `notes` describe keys, by name."""
    schema = model.model_json_schema(schema_generator=_Generator)
    parts = schema.pop("$defs", {})

    def plain(shape: Any) -> Any:
        if isinstance(shape, list):
            return [plain(item) for item in shape]
        if not isinstance(shape, dict):
            return shape
        shape = parts[shape["$ref"].rpartition("/")[2]] if "$ref" in shape else shape
        found: Shape = {}
        for keyword, value in shape.items():
            if keyword == "properties":
                needed = shape.get("required", ())
                found[keyword] = {
                    key: _noted(plain(own), key not in needed, notes.get(key))
                    for key, own in value.items()
                }
            elif keyword not in ("title", "description") and value not in (None, []):
                found["items" if keyword == "prefixItems" else keyword] = plain(value)
        return found

    result: Shape = plain(schema)
    return result


def _noted(shape: Shape, optional: bool, note: str | None) -> Shape:
    """An optional key may be left blank. A wider type says so more clearly than a choice would."""
    options = [option for option in shape.pop("anyOf", [{}]) if option != {"type": "null"}]
    shape |= options[0] if len(options) == 1 else {"anyOf": options}
    if optional and "anyOf" in shape:
        shape["anyOf"] = [*options, {"type": "null"}]
    elif optional and "type" in shape:
        kinds = shape["type"] if isinstance(shape["type"], list) else [shape["type"]]
        shape["type"] = list(dict.fromkeys([*kinds, "null"]))
    return {"description": note, **shape} if note else shape
