"""Keeping reportlab and fontTools from importing HarfBuzz, which Latin text has no use for.

Each imports it whenever it is installed. Merely hiding it would take it from a program that uses
them beside us, so they get a stand-in.
"""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

_NAME = "uharfbuzz"


class _StandIn(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(importlib.import_module(_NAME), name)

    def repack(self, *arguments: object) -> object:
        """Pass the call on. fontTools looks for this as it is imported."""
        return importlib.import_module(_NAME).repack(*arguments)


@contextmanager
def shaper_postponed() -> Iterator[None]:
    """Give what is imported within a HarfBuzz that loads only when it is used."""
    module = sys.modules.setdefault(_NAME, _StandIn(_NAME))
    try:
        yield
    finally:
        if isinstance(module, _StandIn):
            sys.modules.pop(_NAME, None)
