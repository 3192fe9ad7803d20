"""Print-and-play kits and a referee for Looney Pyramid games.

Only what `__all__` names is public. docs/python.md describes it.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.api.building import Output, build
    from generator.api.exporting import export
    from generator.api.judging import check, pay, score
    from generator.api.matches import Match
    from generator.api.packs import Pack, Validation, load_pack, validate
    from generator.api.picturing import picture
    from generator.api.playtesting import Playtest, simulate
    from generator.games.purchases import Appraisal
    from generator.games.referee import (
        AmbiguousMoveError,
        IllegalMoveError,
        MalformedMoveError,
        MoveError,
    )
    from generator.games.verdicts import PlayerScore, Ruling, ScoreLine, Verdict
    from generator.source.problems import InputError, Problem

__all__ = [
    "AmbiguousMoveError",
    "Appraisal",
    "IllegalMoveError",
    "InputError",
    "MalformedMoveError",
    "Match",
    "MoveError",
    "Output",
    "Pack",
    "PlayerScore",
    "Playtest",
    "Problem",
    "Ruling",
    "ScoreLine",
    "Validation",
    "Verdict",
    "build",
    "check",
    "export",
    "load_pack",
    "pay",
    "picture",
    "score",
    "simulate",
    "validate",
]

# Searched in this order on first use, so that `gen --help` imports none of them.
_HOMES = (
    "source.problems",
    "games.verdicts",
    "api.packs",
    "api.judging",
    "games.referee",
    "api.matches",
    "api.playtesting",
    "api.building",
    "api.picturing",
    "api.exporting",
)


def __getattr__(name: str) -> Any:
    if name in __all__:
        for home in _HOMES:
            if hasattr(module := import_module(f"generator.{home}"), name):
                return getattr(module, name)
    raise AttributeError(f"module 'generator' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
