"""The job that Play and Score draw a table with, and Score's screen for a pack."""

from dataclasses import replace

from generator.api.print_jobs import job_with
from generator.artwork.print_job import PrintJob
from generator.engine.rules import SomePosition
from generator.packs.loading import Pack
from generator.source.problems import InputError
from generator.widgets.score_screen import ScoreScreen

SomeScoreScreen = ScoreScreen[SomePosition]


def table_job(pack: Pack) -> PrintJob:
    """Leave out the pack's own faces, so that no fault in one stops a game. Raises InputError."""
    assets = pack.assets
    try:
        assets.kept_layout()
    except InputError:
        # Nor does a damaged edition stop one, since it only says where things are drawn.
        assets = replace(assets, has_editions=False)
    # Without its faces the pack would not be known for the edition that it is.
    job = job_with(assets.without_faces(), pack.title)
    return replace(job, edition=assets.edition_name, kept_layout=assets.kept_layout())


def score_screen_of(pack: Pack) -> SomeScoreScreen:
    """Make the game's part of the Score view, for one version of a pack. Raises InputError."""
    return pack.definition.screens().score(pack.content, table_job(pack))
