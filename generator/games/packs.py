"""What every game's pack has."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BeforeValidator

from generator.source import scalars, shapes
from generator.source.models import Model, Name, Text
from generator.source.problems import BadValueError, Place, Problem

FORMAT = 1


@shapes.shaped(shapes.numeric("integer", 1, FORMAT))
def _format(value: object) -> int:
    version = scalars.whole(1)(value)
    if version > FORMAT:
        message = f"is {version}, but this release reads format {FORMAT}; upgrade the program"
        raise BadValueError("pack.format", message)
    return version


Format = Annotated[int, BeforeValidator(_format)]


class PackHead(Model):
    format: Format
    game: Text
    title: Name
    font: Text | None = None
    theme: Name | None = None


P = TypeVar("P")


@dataclass
class Reading(Generic[P]):
    """A pack's content, which is None if it has errors, and what was learnt on the way."""

    content: P | None
    problems: list[Problem]
    facts: dict[str, Any] = field(default_factory=dict)
    """Further keys for the JSON report."""
    summary: list[str] = field(default_factory=list)
    lettering: list[tuple[str, Place]] = field(default_factory=list)
    """The pack's own words that get printed, so that fonts can be checked against them."""
    picture: tuple[str, Place] | None = None
    """The name of a picture file that the pack asks for."""
