"""Names written into YAML so that this program and any other read the same text back."""

import json
import re
from typing import Any

from generator.source.values import Null

# A word, or a card such as 10H.
_PLAIN = re.compile(r"[^\W\d_][\w .'/-]*(?<! )|\d+[CDHS]|\.")
_RESERVED = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


def yaml_text(text: str) -> str:
    plain = _PLAIN.fullmatch(text) and text.lower() not in _RESERVED
    return text if plain else json.dumps(text, ensure_ascii=False)


def yaml_flow(value: object) -> str:
    """A value on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{yaml_text(k)}: {yaml_flow(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(yaml_flow, value)) + "]"
    if isinstance(value, Null):
        return value or "null"
    return yaml_text(value) if isinstance(value, str) else json.dumps(value)


def yaml_document(data: dict[str, Any], indent: str = "") -> str:
    """Keys down the page, with each entry of a list of mappings or lists on its own line."""
    lines = []
    for key, value in data.items():
        start = f"{indent}{yaml_text(key)}:"
        if isinstance(value, list) and value and isinstance(value[0], dict | list):
            lines += [start, *(f"{indent}  - {yaml_flow(item)}" for item in value)]
        elif isinstance(value, dict) and value and len(indent) < 4:
            lines += [start, yaml_document(value, indent + "  ").rstrip("\n")]
        else:
            lines.append(f"{start} {yaml_flow(value)}")
    return "\n".join(lines) + "\n"
