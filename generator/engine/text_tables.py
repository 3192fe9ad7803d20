"""Rows of text for the terminal."""

from collections.abc import Sequence
from typing import NamedTuple


class TextTable(NamedTuple):
    """The rows, with any heading as the first."""

    rows: Sequence[Sequence[object]]
    flush_right: tuple[int, ...] = ()
    """The columns, counted from 0, that hold numbers."""
