"""The two types of JSON object."""

from typing import Any

JsonObject = dict[str, object]
"""One that the program builds to be written out, and does not look into again."""

Json = dict[str, Any]
"""One that crosses to or from untyped code: a caller of the library, or the studio's page."""
