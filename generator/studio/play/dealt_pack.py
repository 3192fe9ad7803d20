"""A pack as it was when a game was dealt, with its screen and its booklet."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from generator.api.table_job import table_job
from generator.artwork.component import Component
from generator.artwork.print_job import PrintJob
from generator.engine.live_game import Choice, SeatView
from generator.engine.options import PLAYER_COUNT, Options
from generator.engine.rules import SomePosition
from generator.engine.saved_game import options_as_dealt
from generator.engine.seated_game import SeatedGame
from generator.games.registry import component_options
from generator.packs.loading import open_as_dealt, with_editions_of
from generator.source.problems import InputError
from generator.studio.play.rulebook import Rulebook
from generator.widgets.play_screen import PlayScreen

Screen = PlayScreen[SeatView[Choice], Choice, SomePosition]


class DealtPack:
    """Slow to make, so make it in a thread. Raises InputError.

    Its board is laid out and marked by the editions of the `original`, as the printed one is.
    """

    def __init__(self, path: Path, original: Path | None = None) -> None:
        copy = open_as_dealt(path)
        self.pack = with_editions_of(copy, original) if original else copy
        self._job = job = table_job(self.pack)
        self.screen: Screen = self.pack.definition.screens().play(self.pack.content, job)
        self._say, self.rename = job.say, job.say.on_screen

    @cached_property
    def rulebook(self) -> Rulebook:
        """The rules for the usual kit, until `fit_rules_to` is given a game."""
        return self._rulebook(self._job)

    def fit_rules_to(self, game: SeatedGame) -> None:
        """Make the rulebook for a game's players and the options that it was dealt with."""
        given = {**options_as_dealt(game), PLAYER_COUNT.name: len(game.names)}
        self.rulebook = self._rulebook(
            replace(self._job, options=Options(given, component_options()))
        )

    def _rulebook(self, job: PrintJob) -> Rulebook:
        game = self.pack.definition
        booklet: Component | None = None
        for spec in (spec for spec in game.components.specs if spec.name == "rules"):
            try:
                booklet = spec.make(self.pack.content, job)
            except InputError:
                # The pack's own booklet or dedication is at fault. The game's follows any pack.
                plain = replace(job, booklet=game.booklet, dedication=None)
                booklet = spec.make(self.pack.content, plain)
        files = booklet.markdown() if booklet and booklet.markdown else {}
        return Rulebook(files, job.say.language.code)

    def quotation(self, rule: str) -> str | None:
        """Give a rule's own message if it has one, or else the booklet's line that names it."""
        key = f"rule.{rule}"
        return (
            self._say(key) if key in self._say.english.messages else self.rulebook.lines.get(rule)
        )
