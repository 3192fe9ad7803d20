"""The keys of a pack whose board is a picture."""

from generator.source.json_types import JsonObject


def picture_keys(file: str, width: int, height: int) -> JsonObject:
    """Give the keys by which cities' x and y are a picture's pixels."""
    background: JsonObject = {"file": file, "corners": [[0, 0], [width, height]]}
    return {"map": {"wraps": False, "y": "down", "background": background}}
