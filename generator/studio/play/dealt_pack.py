"""A pack as it was when a game was dealt, with its screen and its booklet."""

from dataclasses import replace
from pathlib import Path

from generator.api.table_job import table_job
from generator.artwork.component import Component
from generator.engine.live_game import Choice, SeatView
from generator.engine.rules import SomePosition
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
        game, job = self.pack.definition, table_job(self.pack)
        self.screen: Screen = game.screens().play(self.pack.content, job)
        booklet: Component | None = None
        for spec in (spec for spec in game.components.specs if spec.name == "rules"):
            try:
                booklet = spec.make(self.pack.content, job)
            except InputError:
                # The pack's own booklet or dedication is at fault. The game's follows any pack.
                plain = replace(job, booklet=game.booklet, dedication=None)
                booklet = spec.make(self.pack.content, plain)
        files = booklet.markdown() if booklet and booklet.markdown else {}
        self.rulebook, self._say = Rulebook(files, job.say.language.code), job.say
        self.rename = job.say.on_screen

    def quotation(self, rule: str) -> str | None:
        """Give a rule's own message if it has one, or else the booklet's line that names it."""
        key = f"rule.{rule}"
        return (
            self._say(key) if key in self._say.english.messages else self.rulebook.lines.get(rule)
        )
