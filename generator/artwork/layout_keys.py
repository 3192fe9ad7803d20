"""The keys of a layout's file."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from generator.engine.faces import Paragraphs, PieceSize, read_size
from generator.source import scalars
from generator.source.models import Entry, Flag, Model, Text, at_most, one_of
from generator.source.names import fold_name

SHAPES = ("rectangle", "circle", "line", "panel", "rule", "scenery")
KINDS = ("text", "words", "picture", "file", "shape")
"""A box has exactly one of these keys."""
_MOST_BOXES = 100


def _name(value: object) -> str:
    return fold_name(scalars.name(value))


def _names(value: object) -> tuple[str, ...]:
    return tuple(map(_name, value[:_MOST_BOXES] if isinstance(value, list) else [value]))


_Name = Annotated[str, BeforeValidator(_name)]
_Names = Annotated[tuple[str, ...], BeforeValidator(_names)]
_Position = Annotated[float, BeforeValidator(scalars.number(-10, 400))]
_Length = Annotated[float, BeforeValidator(scalars.number(0, 420))]
_Font = Literal["text", "bold", "italic", "display", "small"]
_Align = Literal["left", "centre", "right"]
_Valign = Literal["top", "middle", "bottom"]
_Fit = Literal["fill", "whole"]
_TURNS = {"0": 0, "90": 90, "180": 180, "270": 270, "-90": 270}


class LayoutBox(Model):
    """One box. Lengths are in millimetres, from the piece's top left corner."""

    x: _Position
    y: _Position
    width: _Length
    height: _Length
    text: _Name | None = None
    words: Paragraphs | None = None
    picture: _Name | None = None
    file: Text | None = None
    shape: _Name | None = None
    otherwise: _Name | None = None
    only_if: _Names = Field((), alias="if")
    unless: _Names = ()
    shares: _Name | None = None
    turn: Annotated[int, BeforeValidator(scalars.one_of(_TURNS, tuple(_TURNS)[:4]))] = 0
    fill: _Name | None = None
    line: _Name | None = None
    line_width: Annotated[float, BeforeValidator(scalars.number(0.1, 20))] = 0.3
    radius: _Length = 0
    colour: _Name = "ink"
    font: Annotated[_Font, one_of(_Font)] = "text"
    size: Annotated[float, BeforeValidator(scalars.number(7, 200))] = 10
    capitals: Flag = False
    align: Annotated[_Align, one_of(_Align, center="centre")] = "centre"
    valign: Annotated[_Valign, one_of(_Valign, centre="middle", center="middle")] = "middle"
    fit: Annotated[_Fit, one_of(_Fit)] | None = None


class LayoutFile(Model):
    """A layout's file. Its boxes are drawn in order, so the first is at the back."""

    size: Annotated[PieceSize, BeforeValidator(read_size)] | None = None
    ground: _Name = "paper"
    boxes: Annotated[dict[str, Entry[LayoutBox]], at_most(_MOST_BOXES, "boxes", "limit.boxes")]
