"""The keys that every game's positions and records have."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from generator.engine.content import FINGERPRINT_DIGITS, FORMAT, Format
from generator.source import scalars, value_schemas
from generator.source.models import Model, Name, Text


@value_schemas.accepts(value_schemas.TEXT)
def _fingerprint(value: object) -> str:
    wanted = f"the {FINGERPRINT_DIGITS} letters and digits that gen wrote, or to be left out"
    found = scalars.text(value, wanted).lower()
    if not re.fullmatch(f"[0-9a-f]{{{FINGERPRINT_DIGITS}}}", found):
        raise scalars.wrong_type(wanted, value)
    return found


class PackReference(Model):
    """The keys by which a position or a record names its pack."""

    pack: Annotated[Text, AfterValidator(scalars.printable)] | None = None
    edition: Name | None = None
    fingerprint: Annotated[str, BeforeValidator(_fingerprint)] | None = None


class PlayedHead(PackReference):
    """The keys of every position and record. A game's own models add to them."""

    format: Format = FORMAT
    game: Text


class PositionHead(PlayedHead):
    """The keys of every position."""

    turn_order: tuple[Name, ...] | None = None
