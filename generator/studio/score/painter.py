"""Keeping a canvas up to date without making the scores wait for it."""

import asyncio

from nicegui import background_tasks

from generator.drawing.geometry import Box
from generator.games.contract import SomePosition
from generator.source.problems import InputError
from generator.studio.score.seating import Screen
from generator.widgets.canvas import Canvas, CanvasScene
from generator.widgets.messages import refusal_text
from generator.widgets.score_screen import Marks, Standing

_Picture = tuple[Screen, Standing[SomePosition], Marks]
# Of the picture's longer side: how much is shown round what is marked.
_SURROUNDINGS = 0.02


class Painter:
    """Draws in a thread, one picture at a time. Any that is out of date by its turn is skipped."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._wanted: _Picture | None = None
        self._is_busy = self._reveals = False
        canvas.set_status("Drawing the table…")

    def paint(
        self, screen: Screen, standing: Standing[SomePosition], lit: Marks, reveal: bool = False
    ) -> None:
        """Ask for a picture and, with `reveal`, for what is lit to be brought into view."""
        if (screen, standing, lit) == self._wanted:
            return
        self._wanted, self._reveals = (screen, standing, lit), self._reveals or reveal
        if not self._is_busy:
            self._is_busy = True
            background_tasks.create(self._catch_up(), context=self._canvas.client.content)

    async def _catch_up(self) -> None:
        drawn = None
        try:
            while self._wanted and self._wanted is not drawn and not self._canvas.is_deleted:
                drawn = self._wanted
                await self._draw(*drawn)
        finally:
            self._is_busy = False

    async def _draw(self, screen: Screen, standing: Standing[SomePosition], lit: Marks) -> None:
        reveals, self._reveals = self._reveals, False
        try:
            scene = await asyncio.to_thread(screen.scene, standing, lit)
        except InputError as error:
            self._canvas.set_status(f"The table cannot be drawn. {refusal_text(error)}")
            return
        if self._canvas.is_deleted:
            return
        self._canvas.set_status("")
        self._canvas.show(_ringed(scene, standing, lit))
        if reveals and lit:
            self._canvas.reveal(_round_about(scene, lit))


def _ringed(scene: CanvasScene, standing: Standing[SomePosition], lit: Marks) -> CanvasScene:
    rings = {key: note.kind for note in reversed(standing.notes) for key in note.marks}
    looks: dict[str, str] = {**rings, **dict.fromkeys(lit, "chosen")}
    return scene._replace(
        hotspots=[
            each._replace(look=f"{each.look} {looks[each.key]}") if each.key in looks else each
            for each in scene.hotspots
        ]
    )


def _round_about(scene: CanvasScene, lit: Marks) -> Box:
    corners = [corner for each in scene.hotspots if each.key in lit for corner in each.box.corners]
    if not corners:
        return scene.bounds
    margin = _SURROUNDINGS * max(scene.bounds.width, scene.bounds.height)
    return Box.holding(corners).grown(margin).within(scene.bounds)
