"""Print-and-play kits and a referee for Looney Pyramid games.

Only what `__all__` names is public. docs/python.md describes it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.api.building import Output, build
    from generator.api.differences import Diff, diff
    from generator.api.editions import editions, keep_edition
    from generator.api.export.exporting import export
    from generator.api.matches import Match
    from generator.api.new_packs import NewPack, new_pack
    from generator.api.paying import Appraisal, pay
    from generator.api.playtest_results import Playtest
    from generator.api.playtesting import simulate
    from generator.api.position_image import picture
    from generator.api.recorded_playtests import playtest_records
    from generator.api.refereeing import check, score
    from generator.api.validating import Validation, load_pack, validate
    from generator.engine.move_errors import (
        AmbiguousMoveError,
        IllegalMoveError,
        MalformedMoveError,
        MoveError,
    )
    from generator.engine.verdicts import PlayerScore, Ruling, ScoreLine, Verdict
    from generator.packs.loading import Pack
    from generator.source.editions import Edition
    from generator.source.problems import InputError, Problem

__all__ = [
    "AmbiguousMoveError",
    "Appraisal",
    "Diff",
    "Edition",
    "IllegalMoveError",
    "InputError",
    "MalformedMoveError",
    "Match",
    "MoveError",
    "NewPack",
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
    "diff",
    "editions",
    "export",
    "keep_edition",
    "load_pack",
    "new_pack",
    "pay",
    "picture",
    "playtest_records",
    "score",
    "simulate",
    "validate",
]

# Each is imported when one of its names is first used, so that `gen --help` imports none of them.
_HOMES = {
    "generator.api.building": ("Output", "build"),
    "generator.api.differences": ("Diff", "diff"),
    "generator.api.editions": ("editions", "keep_edition"),
    "generator.api.export.exporting": ("export",),
    "generator.api.matches": ("Match",),
    "generator.api.new_packs": ("NewPack", "new_pack"),
    "generator.api.paying": ("Appraisal", "pay"),
    "generator.api.playtest_results": ("Playtest",),
    "generator.api.playtesting": ("simulate",),
    "generator.api.position_image": ("picture",),
    "generator.api.recorded_playtests": ("playtest_records",),
    "generator.api.refereeing": ("check", "score"),
    "generator.api.validating": ("Validation", "load_pack", "validate"),
    "generator.engine.move_errors": (
        "AmbiguousMoveError",
        "IllegalMoveError",
        "MalformedMoveError",
        "MoveError",
    ),
    "generator.engine.verdicts": ("PlayerScore", "Ruling", "ScoreLine", "Verdict"),
    "generator.packs.loading": ("Pack",),
    "generator.source.editions": ("Edition",),
    "generator.source.problems": ("InputError", "Problem"),
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(module), name)
    raise AttributeError(f"module 'generator' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
