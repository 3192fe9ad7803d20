"""Names written into YAML so that this program and any other read the same text back."""

import json
import re

_PLAIN = re.compile(r"[^\W\d_][\w .'/-]*(?<! )")
_RESERVED = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


def yaml_text(text: str) -> str:
    plain = _PLAIN.fullmatch(text) and text.lower() not in _RESERVED
    return text if plain else json.dumps(text, ensure_ascii=False)
