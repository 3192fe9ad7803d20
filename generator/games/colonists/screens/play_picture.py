"""The pictures in Play: cards, signs and pieces, and the land with the possible moves marked."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from nicegui import ui

from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import side_view
from generator.drawing.colours import BLACK, mix
from generator.drawing.geometry import Box, placed
from generator.drawing.scene import Group, Page, Shape
from generator.drawing.svg import render_svgs
from generator.games.colonists.print.cards import CardFaces
from generator.games.colonists.print.element_styles import ElementStyles, resource_name
from generator.games.colonists.print.emblems import dome, pawn
from generator.games.colonists.print.tile_land import SIDE
from generator.games.colonists.print.tiles import tile
from generator.games.colonists.rules.colony import Colony
from generator.games.colonists.rules.content import Card, Content
from generator.games.colonists.rules.land import Spot
from generator.games.colonists.rules.moves import Build, Dome, MovePawn, Upgrade
from generator.games.colonists.rules.view import View
from generator.games.colonists.screens.score import ColonyScore
from generator.games.colonists.screens.score_entries import tile_key
from generator.widgets.controls.canvas import CanvasScene, Hotspot, SceneToDraw
from generator.widgets.controls.card_buttons import CardButton, side_svg
from generator.widgets.controls.elements import box
from generator.widgets.controls.pictures import picture_url
from generator.widgets.score_screen import Scoreboard
from generator.widgets.score_sheet import Player

_ICON = 24
_MIDDLE = _ICON / 2, _ICON / 2
# Only so much of the empty places round the land is shown, which leaves the tiles large.
_RIM = 0.42 * SIDE
# They reach on into the canvas's margin, to be wide enough for a finger.
_OVERHANG = 0.25 * SIDE


class PlayArt:
    """Builds cards, signs and pieces in the current container, rendering each on first use."""

    def __init__(self, content: Content, job: PrintJob) -> None:
        self.content, self._styles = content, ElementStyles(content, job.theme)
        self.colours = {name: each.colour for name, each in self._styles.towers.items()}
        self._say, self._box = job.say, job.grid("card").piece
        self._faces = CardFaces(
            self._box, self._styles, partial(resource_name, content=content, say=job.say)
        )
        self._card_svg, self._sign_svg = cache(self._draw_card), cache(self._draw_sign)
        self._piece_svg = cache(self._draw_piece)

    def renamed(self, words: str) -> str:
        """Put in the pack's own words for pieces, elements and colours."""
        return self._say.on_screen(words)

    def card(self, card: Card, on_click: Callable[[], object]) -> CardButton:
        """Make a card, with signs on it that can be read however small it is."""
        kind = self.content.cards[card]
        with CardButton(on_click) as button, box("signs", "span"):
            for element in kind.shows:
                self.sign(element)
        button.show(self._card_svg(card), self.renamed(kind.name))
        return button

    def sign(self, element: str) -> None:
        """Make an element's sign."""
        name = self.renamed(element)
        _image(self._sign_svg(element), "sign").props.update(alt=name, title=name)

    def piece(self, kind: type, colour: str, owner: str) -> None:
        """Make a picture of what a kind of move puts down, for the player of colour `owner`."""
        _image(self._piece_svg(kind, colour, owner), "figure").props["alt"] = ""

    def _draw_card(self, card: Card) -> bytes:
        return side_svg(self._faces.front(self.content.cards[card]), self._box)

    def _draw_sign(self, element: str) -> bytes:
        return _clear_svg(self._styles.token(element, (3.2, 3.2), 3), 6.4)

    def _draw_piece(self, kind: type, colour: str, owner: str) -> bytes:
        own, theme = self._styles.towers[owner], self._styles.theme
        shapes: Sequence[Shape]
        if kind in (Build, Upgrade):
            stack = [(3, self.colours[colour or owner]), (2 if kind is Upgrade else 1, own.colour)]
            shapes = side_view((_ICON / 2, _ICON - 0.5), stack, 0.42)
        elif kind is Dome:
            shapes = dome(_MIDDLE, 21, own.colour, mix(own.colour, BLACK, 0.7), theme)
        elif kind is MovePawn:
            shapes = [pawn(_MIDDLE, 20, own)]
        else:
            face = tile(0, 0, self.content.rules.brick, theme)
            shapes = [Group([face], placed(2, 2, (_ICON - 4) / SIDE))]
        return _clear_svg(shapes, _ICON)


def _clear_svg(shapes: Sequence[Shape], side: float) -> bytes:
    return render_svgs([Page(side, side, list(shapes))], "", clear=True, outlines=True)[0]


def _image(svg: bytes, classes: str) -> ui.element:
    image = box(classes, "img")
    image.props.update(src=picture_url(svg), draggable="false")
    return image


class PlayPicture:
    """The land: Score's picture, with marks added. Its bounds change only when a tile is laid."""

    def __init__(self, score: ColonyScore) -> None:
        self._score = score
        self._drawn: Colony | None = None

    def of(self, view: View, players: Sequence[Player], looks: Mapping[Spot, str]) -> SceneToDraw:
        """Make the picture of a view, with `looks` on places."""
        colony, score = self._position(view), self._score
        keyed = {tile_key(spot): look for spot, look in looks.items()}
        towers = [] if view.ending else view.paid_towers()
        paid = {tile_key(tower.at): score.colours[tower.colour] for _, tower in towers}

        def draw() -> CanvasScene:
            land = colony.land
            near = {other for spot in land.tiles for other in land.around(spot)} - land.tiles.keys()
            scores, openings = score.scores(colony, players), tuple(map(tile_key, near))
            scene = score.scene(Scoreboard(colony, scores, openings=openings), ())
            bounds = scene.bounds.grown(_RIM - SIDE)
            return scene._replace(bounds=bounds, hotspots=[mark(h, bounds) for h in scene.hotspots])

        def mark(place: Hotspot, bounds: Box) -> Hotspot:
            look = [place.look, keyed.get(place.key, ""), "paid" if place.key in paid else ""]
            return place._replace(
                box=place.box.within(bounds.grown(_OVERHANG)),
                look=" ".join(look),
                colour=paid.get(place.key),
            )

        return SceneToDraw((colony, keyed, paid), draw)

    def _position(self, view: View) -> Colony:
        """Give the same object while nothing moves: the pieces are drawn again for another."""
        now, last = view.position(), self._drawn
        if last and (last.settlements, last.land.tiles) == (now.settlements, now.land.tiles):
            return last
        self._drawn = now
        return now
