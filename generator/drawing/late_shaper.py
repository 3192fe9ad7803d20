"""Keeping reportlab from importing HarfBuzz, which a PDF of Latin text has no use for.

It does so whenever that is installed. Merely hiding it would take it from a program that uses
reportlab beside us, so it gets a stand-in.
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


@contextmanager
def shaper_postponed() -> Iterator[None]:
    """Give what is imported within a HarfBuzz that loads only when it is used."""
    module = sys.modules.setdefault(_NAME, _StandIn(_NAME))
    try:
        yield
    finally:
        if isinstance(module, _StandIn):
            sys.modules.pop(_NAME, None)
