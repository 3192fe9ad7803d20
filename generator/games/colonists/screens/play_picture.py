"""The land in a game: what stands on it, what the dice paid, and where something can be done."""

from collections.abc import Mapping, Sequence

from generator.drawing.geometry import Box
from generator.games.colonists.print.tile_land import SIDE
from generator.games.colonists.rules.colony import Colony
from generator.games.colonists.rules.land import Spot
from generator.games.colonists.rules.view import View
from generator.games.colonists.screens.score import ColonyScore
from generator.games.colonists.screens.score_entries import tile_key
from generator.widgets.canvas import CanvasScene, Hotspot, Picture
from generator.widgets.score_screen import Standing
from generator.widgets.score_sheet import Player

# Only so much of the empty places round the land is shown, which leaves the tiles large.
_RIM = 0.42 * SIDE
# They reach on into the canvas's margin, to be wide enough for a finger.
_OVERHANG = 0.25 * SIDE


class PlayPicture:
    """Adds to the Score view's picture. Its bounds change only when a tile is laid."""

    def __init__(self, score: ColonyScore) -> None:
        self._score = score
        self._drawn: Colony | None = None

    def of(self, view: View, players: Sequence[Player], looks: Mapping[Spot, str]) -> Picture:
        """Describe it, with `looks` on places."""
        colony, score = self._position(view), self._score
        keyed = {tile_key(spot): look for spot, look in looks.items()}
        towers = [] if view.ending else view.paid_towers()
        paid = {tile_key(tower.at): score.colours[tower.colour] for _, tower in towers}

        def draw() -> CanvasScene:
            land = colony.land
            near = {other for spot in land.tiles for other in land.around(spot)} - land.tiles.keys()
            scores, openings = score.scores(colony, players), tuple(map(tile_key, near))
            scene = score.scene(Standing(colony, scores, openings=openings), ())
            bounds = scene.bounds.grown(_RIM - SIDE)
            return scene._replace(bounds=bounds, hotspots=[mark(h, bounds) for h in scene.hotspots])

        def mark(place: Hotspot, bounds: Box) -> Hotspot:
            look = [place.look, keyed.get(place.key, ""), "paid" if place.key in paid else ""]
            return place._replace(
                box=place.box.within(bounds.grown(_OVERHANG)),
                look=" ".join(look),
                colour=paid.get(place.key),
            )

        return Picture((colony, keyed, paid), draw)

    def _position(self, view: View) -> Colony:
        """Give the same object while nothing moves: the pieces are drawn again for another."""
        now, last = view.position(), self._drawn
        if last and (last.settlements, last.land.tiles) == (now.settlements, now.land.tiles):
            return last
        self._drawn = now
        return now
