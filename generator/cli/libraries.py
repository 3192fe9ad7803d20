"""Loading libraries without the parts that a command may never use, which saves a tenth of a run.

Whatever a library does ask for is then imported as usual.
"""

import sys
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import cast

from generator.source.deferred import Deferred

_SELDOM_USED_BY_REPORTLAB = ("PIL.Image", "uharfbuzz", "pickle", "tempfile")


def load_reportlab() -> None:
    """Import its reader of fonts, without what it needs only for pictures, shaping or logs."""
    names = [name for name in _SELDOM_USED_BY_REPORTLAB if name not in sys.modules]
    for name in names:
        _defer(name)
    try:
        import_module("reportlab.pdfbase.ttfonts")
    finally:
        # Only reportlab is to hold the stand-ins.
        for name in names:
            _forget_stand_in(name)


def skip_pydantic_plugins() -> None:
    """Keep pydantic from loading what finds its plugins, which it does even if they are off."""
    vars(_defer("pydantic.plugin._loader"))["get_plugins"] = tuple


def _defer(name: str) -> ModuleType:
    stand_in = sys.modules[name] = cast(ModuleType, Deferred(partial(_real, name)))
    return stand_in


def _real(name: str) -> ModuleType:
    _forget_stand_in(name)
    return import_module(name)


def _forget_stand_in(name: str) -> None:
    if isinstance(sys.modules.get(name), Deferred):
        del sys.modules[name]
