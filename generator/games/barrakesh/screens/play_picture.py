"""The pictures in Play: cards, goal slips, and the board with the player's own goals marked."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Point
from generator.games.barrakesh.print.cards import cards
from generator.games.barrakesh.print.emblems import suit_colour
from generator.games.barrakesh.print.slips import goals
from generator.games.barrakesh.rules.cards import JOKER, Card, suit_of
from generator.games.barrakesh.rules.content import Content, Goal, Route
from generator.games.barrakesh.rules.pyramids import Pyramids
from generator.games.barrakesh.rules.scoring import Holding, Holdings
from generator.games.barrakesh.rules.suits import ANY, SUITS
from generator.games.barrakesh.rules.view import View
from generator.games.barrakesh.screens.score import MapScore
from generator.widgets.controls.canvas import CanvasLine, CanvasScene, SceneToDraw, Tap
from generator.widgets.controls.card_buttons import side_svg
from generator.widgets.score_screen import Marks, Scoreboard

_Table = tuple[tuple[str, tuple[tuple[Route, Pyramids], ...], tuple[Goal, ...]], ...]
# Pixels from a square's middle within which a finger is taken to have meant it.
_FINGER = 26


class PlayArt:
    """The printed cards and slips. Each face is rendered when it is first shown."""

    def __init__(self, content: Content, job: PrintJob) -> None:
        (deck,), (slips,) = cards(content, job).decks, goals(content, job).decks
        self._deck, self._slips, self._theme = deck, slips, job.theme.on_white
        self._slip_of = dict(zip(content.goals, slips.fronts, strict=True))
        self.card_back, self.slip_back = (side_svg(each.back, each.box) for each in (deck, slips))
        self.card, self.slip = cache(self._card), cache(self._slip)

    def colour_of(self, card: Card) -> str:
        """Return the colour of a card's suit, to be read on white."""
        return suit_colour(ANY if card == JOKER else SUITS[suit_of(card)], self._theme)

    def _card(self, card: Card) -> bytes:
        return side_svg(self._deck.fronts[card], self._deck.box)

    def _slip(self, goal: Goal) -> bytes:
        return side_svg(self._slip_of[goal], self._slips.box)


class PlayPicture:
    """The board: Score's picture, with claimable squares and the player's goals added."""

    def __init__(self, score: MapScore) -> None:
        self._keys, self._picture, self._board = score.keys, score.picture, score.board
        # That picture is drawn again only for another Scoreboard.
        self._scoreboard = lru_cache(maxsize=8)(_scoreboard)

    def marks(self, routes: Iterable[Route]) -> Marks:
        """Return where some squares are."""
        return tuple(self._keys.key_of[route] for route in routes)

    def square_at(self, tap: Tap) -> Route | None:
        """Return the square that a tap means, if any."""
        if isinstance(route := self._keys.thing_at.get(tap.key or ""), Route):
            return route
        squares = zip(self._board.content.routes, self._board.layout.plan.squares, strict=True)
        away = {route: math.dist(tap.at, box.centre) * tap.scale for route, box in squares}
        nearest = min(away, key=away.__getitem__)
        return nearest if tap.touch and away[nearest] < _FINGER else None

    def of(
        self,
        view: View,
        colours: Sequence[str],
        lit: Marks,
        looks: Mapping[Route, str],
        goals: Iterable[tuple[Goal, str, str]],
    ) -> SceneToDraw:
        """Make the picture of a view, with `looks` on squares and a line for each goal."""
        # Goals light a path only at the end, so until then all seats share one drawing.
        table = tuple(
            (own.name, tuple(own.routes.items()), tuple(own.goals if view.ending else ()))
            for own in view.position()
        )
        keyed, lines = {self._keys.key_of[route]: look for route, look in looks.items()}, [*goals]

        def draw() -> CanvasScene:
            scene = self._picture.scene(self._scoreboard(table), colours, lit)
            hotspots = [each._replace(look=keyed.get(each.key, "")) for each in scene.hotspots]
            own = [line for each in lines for line in self._goal_lines(*each)]
            return scene._replace(hotspots=hotspots, lines=[*scene.lines, *own])

        return SceneToDraw((table, lit, keyed, lines), draw)

    def _goal_lines(self, goal: Goal, look: str, colour: str) -> list[CanvasLine]:
        """Mark a goal's cities, and join them: on a planet by the shorter way, over the edge."""
        (a, b), area = sorted(map(self._centre, (goal.a, goal.b))), self._board.layout.input.area
        lines = [CanvasLine(end, end, "goal-end", colour) for end in (a, b)]
        round_the_back = area.width - (b[0] - a[0])
        if not self._board.content.map.wraps or round_the_back >= area.width / 2:
            return [*lines, CanvasLine(a, b, look, colour)]
        y = a[1] + (b[1] - a[1]) * (a[0] - area.x) / round_the_back
        return [
            *lines,
            CanvasLine(a, (area.x, y), look, colour),
            CanvasLine(b, (area.right, y), look, colour),
        ]

    def _centre(self, city: str) -> Point:
        names = [each.name for each in self._board.content.cities]
        return self._board.layout.plan.cities[names.index(city)]


def _scoreboard(table: _Table) -> Scoreboard[Holdings]:
    return Scoreboard(
        [Holding(name, dict(own), [*goals], Pyramids()) for name, own, goals in table], ()
    )
