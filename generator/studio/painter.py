"""Redrawing a picture without making the rest of the page wait for it."""

import logging
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Generic, TypeVar

from nicegui import background_tasks

from generator.api.table_job import SomeScoreScreen
from generator.drawing.geometry import Box
from generator.engine.rules import SomePosition
from generator.source.problems import InputError
from generator.studio.background import in_thread
from generator.widgets.controls.canvas import Canvas, CanvasScene, Hotspot, SceneToDraw, Tap
from generator.widgets.controls.messages import refusal_text
from generator.widgets.score_screen import Marks, Scoreboard

# How much is shown round what is brought into view, as a share of the picture's longer side.
_SURROUNDINGS = 0.04
# With the smallest square this wide, a finger can hit it and the names of cities can be read.
_READABLE_PIXELS = 33
# What a player has picked is shown whole. Of other things, some may be left out of view.
_SEEN_WHOLE = {"chosen", "way"}
_DrawnT = TypeVar("_DrawnT")
_log = logging.getLogger(__name__)


class Painter(Generic[_DrawnT]):
    """Draws in a thread, one picture at a time, and calls `on_drawn` after each.

    Of the pictures that are asked for while it is busy, only the last is drawn.
    """

    def __init__(self, on_drawn: Callable[[], object], done: str = "drawn") -> None:
        """`done` is the word for it in a failure."""
        self._done = done
        self.drawn: _DrawnT | None = None
        """The latest picture that could be drawn."""
        self.failure = ""
        """Why the last attempt failed, if it did."""
        self.is_busy = False
        self._on_drawn = on_drawn
        self._wanted: tuple[object, Callable[[], _DrawnT]] | None = None

    def ask(self, key: object, draw: Callable[[], _DrawnT]) -> None:
        """Ask for a picture, unless the last one asked for had an equal `key`."""
        if self._wanted and self._wanted[0] == key:
            return
        self._wanted = key, draw
        if not self.is_busy:
            self.is_busy = True
            background_tasks.create(self._catch_up())

    async def _catch_up(self) -> None:
        while wanted := self._wanted:
            try:
                self.drawn, self.failure = await in_thread(wanted[1]), ""
            except InputError as error:
                self.failure = f"This cannot be {self._done}. {refusal_text(error)}"
            except Exception:
                _log.exception("A picture could not be drawn.")
                self.failure = "The studio failed to draw this. Its terminal has the details."
            is_behind = self.is_busy = wanted is not self._wanted
            try:
                self._on_drawn()
            except Exception:
                _log.exception("A picture could not be shown.")
            if not is_behind:
                return


class TableCanvas(Canvas):
    """The canvas of a game in Play or Score, with its own Painter."""

    def __init__(self, on_tap: Callable[[Tap], object] | None = None, steady: bool = False) -> None:
        super().__init__("The table", on_tap, steady=steady, least_spot=_READABLE_PIXELS)
        self._painter = Painter[CanvasScene](self._show_drawn)
        self._sought: Marks = ()
        self.set_status("Drawing the table…")

    def paint(self, picture: SceneToDraw, looks: Mapping[str, str], sought: Marks = ()) -> None:
        """Draw a picture with `looks` added to its hotspots, and bring the `sought` into view."""

        def draw() -> CanvasScene:
            scene = picture.draw()
            return scene._replace(hotspots=with_looks(scene.hotspots, looks))

        self._painter.ask((picture.key, looks), draw)
        self._sought = sought or self._sought
        if sought and not self._painter.is_busy:
            self._show_drawn()

    def paint_scoreboard(
        self,
        screen: SomeScoreScreen,
        scoreboard: Scoreboard[SomePosition],
        lit: Marks,
        sought: Marks,
    ) -> None:
        """Draw a scored game, ringing its faults and what is `lit`, and go to the `sought`."""
        rings = {key: note.kind for note in reversed(scoreboard.notes) for key in note.marks}
        picture = SceneToDraw((screen, scoreboard, lit), partial(screen.scene, scoreboard, lit))
        self.paint(picture, {**rings, **dict.fromkeys(lit, "chosen")}, sought)

    def _show_drawn(self) -> None:
        painter = self._painter
        if self.is_deleted:
            return
        self.set_status(painter.failure)
        if painter.drawn and not painter.failure:
            self.show(painter.drawn)
            if self._sought and not painter.is_busy:
                self._bring_into_view(painter.drawn)
                self._sought = ()

    def _bring_into_view(self, scene: CanvasScene) -> None:
        spots = [each for each in scene.hotspots if each.key in self._sought]
        looks = {look for each in spots for look in each.look.split()}
        if looks & _SEEN_WHOLE:
            self.reveal(_box_around(scene, spots))
        elif spots:
            best = [each for each in spots if "latest" in each.look.split()] or spots
            self.reveal_some(
                [_box_around(scene, [each]) for each in best], _box_around(scene, spots)
            )


def with_looks(hotspots: Iterable[Hotspot], looks: Mapping[str, str]) -> list[Hotspot]:
    """Add classes to the hotspots whose keys are in `looks`."""
    return [
        each._replace(look=f"{each.look} {looks[each.key]}") if each.key in looks else each
        for each in hotspots
    ]


def _box_around(scene: CanvasScene, spots: Iterable[Hotspot]) -> Box:
    corners = [point for each in spots for point in each.box.corners]
    margin = _SURROUNDINGS * max(scene.bounds.width, scene.bounds.height)
    return Box.holding(corners).grown(margin).within(scene.bounds)
