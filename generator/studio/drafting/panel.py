"""The controls that draft parts of the open pack, and tune it."""

from generator.games.contract import Game
from generator.packs.finding import game_of
from generator.source.problems import InputError
from generator.studio.frame import link
from generator.studio.workspace import Workspace


def can_draft(workspace: Workspace) -> bool:
    """Say whether the open pack's game has a drafter or a tuner."""
    try:
        game = type(game_of(workspace.edits.root))
    except InputError:
        return False
    return game.drafter is not Game.drafter or game.tuner is not Game.tuner


def drafting_panel(workspace: Workspace) -> None:
    """Build the controls in the current container."""
    link("Start a new pack", "new", "button")
