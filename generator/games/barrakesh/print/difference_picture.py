"""The board with what has changed marked on it. All that has not changed is faded."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from generator.artwork import difference_marks as marks
from generator.artwork.difference_marks import ADDED, BADGE, CHANGED, REMOVED, Marked
from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Box, Point, between, polar
from generator.drawing.paths import polyline, rounded
from generator.drawing.scene import Circle, Group, Page, Paint, Path, Shape
from generator.engine.differences import ThingPath, brief
from generator.games.barrakesh.pack.differences import CITY, GOAL, SQUARE
from generator.games.barrakesh.print import board
from generator.games.barrakesh.print.board_layout import lay_out_board
from generator.games.barrakesh.print.squares import route_square
from generator.games.barrakesh.print.track import strokes_of, track
from generator.games.barrakesh.rules.content import Content, Route

_RING, _GHOST_CITY = 1.6, 9.0
_DASHED, _DOTTED = Paint(width=0.9, dash=(2.2, 1.4)), Paint(width=1.3, dash=(0.01, 2.2), round=True)


def draw_differences(old: Content, new: Content, numbered: Sequence[Marked], job: PrintJob) -> Page:
    """Draw the newer board, with a mark on each square, city and goal that has changed."""
    return _Picture(old, new, job).drawn(numbered)


def _index(path: ThingPath | None) -> int:
    assert path is not None
    return int(path[1])


class _Picture:
    """Keeps the room that is taken, so that each mark goes where it hides least."""

    def __init__(self, old: Content, new: Content, job: PrintJob) -> None:
        self._old, self._new, self._job, self._theme = old, new, job, job.theme
        self._layout = layout = lay_out_board(new, job)
        self._plan, self._area = layout.plan, layout.projection.area
        self._cities = {
            city.name: Box.around(centre, 2 * station.radius, 2 * station.radius)
            for city, centre, station in zip(
                new.cities, self._plan.cities, layout.input.stations, strict=True
            )
        }
        self._taken = [*self._cities.values(), *self._plan.names, *layout.input.panels]
        self._taken += (box.grown(_RING) for box in self._plan.squares)
        self._lines: list[Shape] = []
        self._marks: list[Shape] = []
        self._badges: list[Shape] = []

    def drawn(self, numbered: Sequence[Marked]) -> Page:
        theme, plan, faded = self._theme, self._plan, self._theme.faded()
        edited = {_index(m.thing.path) for m in numbered if m.thing.kind == SQUARE and m.thing.path}
        lines: list[Shape] = []
        squares: list[Shape] = []
        for route, line, box in zip(self._new.routes, plan.lines, plan.squares, strict=True):
            strokes = strokes_of(line)
            if route.index in edited:
                lines += track(strokes, route.suit, theme)
                self._marks += route_square(box, route, theme)
            else:
                lines.insert(0, Path(strokes, Paint(stroke=faded.colours.ink, width=0.5)))
                squares += route_square(box, route, faded)
        # A city that is gone needs its place before the lines that led to it.
        for kind, mark in ((CITY, self._city), (SQUARE, self._square), (GOAL, self._goal)):
            for marked in numbered:
                if marked.thing.kind == kind:
                    mark(marked)
        squares += [Group(self._lines, clip=[rounded(self._area)]), *self._marks]
        page = board.board_with_routes(self._new, self._layout, self._job, lines, squares)
        return Page(page.width, page.height, [*page.shapes, *self._badges])

    def _city(self, marked: Marked) -> None:
        thing, words = marked.thing, ""
        if marked.how == REMOVED:
            was = self._old.cities[_index(thing.old_path)]
            home = self._area.centre
            if self._old.geographic == self._new.geographic:
                home = self._layout.projection.point(was.at)
            near = (polar(home, far, turn) for far in (0, 8, 16, 30) for turn in range(0, 360, 45))
            box = self._cities[thing.name] = self._room(
                map(self._inside, near), _GHOST_CITY, _GHOST_CITY
            )
            self._marks.append(Circle(box.centre, box.width / 2, Paint(self._theme.colours.card)))
            self._marks.append(marks.struck_out(box.grown(-1.3), self._theme))
            words = brief(thing.name)
        else:
            box = self._cities[thing.name].grown(_RING)
            words = next(
                (f"was {brief(c.before or '')}" for c in marked.changes if c.how == "renamed"), ""
            )
        self._marks += marks.outline(box, marked, self._theme, box.width / 2)
        self._label(box, marked, words)

    def _square(self, marked: Marked) -> None:
        thing, theme = marked.thing, self._theme
        if marked.how == REMOVED:
            # Its room may have gone to others, so it is only a label on its line.
            was = self._old.routes[_index(thing.old_path)]
            self._joining(marked, f"was {was.cost} {was.suit}", _DASHED, was)
            return
        box = self._plan.squares[_index(thing.path)].grown(_RING)
        values = [c.before or "" for c in marked.changes if c.aspect in ("cost", "suit")]
        self._marks += marks.outline(box, marked, theme)
        self._label(
            box,
            marked,
            f"was {' '.join(values)}" if values else "new" if marked.how == ADDED else "",
        )

    def _goal(self, marked: Marked) -> None:
        points = next((c for c in marked.changes if c.aspect == "points"), None)
        words = f"goal {points.after}, was {points.before}" if points else "goal"
        words = words if marked.how == CHANGED else f"goal {marked.how}"
        self._joining(marked, words, _DOTTED)

    def _joining(self, marked: Marked, words: str, pen: Paint, route: Route | None = None) -> None:
        """Draw a curve between two cities, through a spot where its label has room."""
        a, b = (self._cities[name].centre for name in marked.thing.involves)
        lap, shift = self._area.width, 0.0
        if self._new.map.wraps and self._new.geographic:
            wanted = route.span / 360 * lap if route else 0
            shift = min((0, lap, -lap), key=lambda each: abs(b[0] + each - a[0] - wanted))
        b = b[0] + shift, b[1]
        across = a[1] - b[1], b[0] - a[0]
        spots = {
            (self._wrapped(x), y): (x, y)
            for bow, share in sorted(
                ((bow / 25, share / 20) for bow in range(-8, 9) for share in range(5, 16)),
                key=lambda each: math.hypot(each[0] - 0.06, each[1] - 0.5),
            )
            for x, y in [between(a, b, share)]
            for x, y in [(x + bow * across[0], y + bow * across[1])]
        }
        box = self._room(spots, 2 * BADGE + marks.note_size(words, self._theme)[0], 2 * BADGE + 2)
        middle = min(spots.items(), key=lambda each: math.dist(each[0], box.centre))[1]
        curve = _through(a, middle, b)
        strokes = [polyline([(x - by, y) for x, y in curve]) for by in dict.fromkeys((0, shift))]
        colour = marks.colour_of(marked.how, self._theme)
        self._lines += [
            Path(strokes, Paint(stroke=self._theme.colours.card, width=pen.width + 1.2)),
            Path(strokes, pen._replace(stroke=colour)),
        ]
        self._labelled(box, marked, words)

    def _label(self, thing: Box, marked: Marked, words: str) -> None:
        """Put a thing's number against it, with any words."""
        width = 2 * BADGE + (marks.note_size(words, self._theme)[0] if words else 0)
        across, down = thing.width / 2 + width / 2 - 1, thing.height / 2 + BADGE - 1
        x, y = thing.centre
        spots = [
            *(
                (x + slide * across, y + side * down)
                for slide in (0, 0.5, -0.5)
                for side in (-1, 1)
            ),
            *(
                (x + side * across, y + slide * down)
                for slide in (0, 0.6, -0.6)
                for side in (1, -1)
            ),
        ]
        self._labelled(self._room(spots, width, 2 * BADGE), marked, words)

    def _labelled(self, box: Box, marked: Marked, words: str) -> None:
        x, y = box.centre
        if words:
            self._badges += marks.note((x + BADGE - 1, y), words, marked.how, self._theme)
        self._badges += marks.badge((box.x + BADGE, y), marked.how, str(marked.number), self._theme)

    def _room(self, spots: Iterable[Point], width: float, height: float) -> Box:
        """Take the first of the spots at which a box covers least."""

        def hidden(box: Box) -> int:
            shown = box.within(self._area) if box.meets(self._area) else Box(0, 0, 0, 0)
            covered = (box.within(other) for other in self._taken if box.meets(other))
            outside = box.width * box.height - shown.width * shown.height
            return round(5 * outside + sum(each.width * each.height for each in covered))

        self._taken.append(box := min((Box.around(at, width, height) for at in spots), key=hidden))
        return box

    def _wrapped(self, x: float) -> float:
        area = self._area
        return area.x + (x - area.x) % area.width if self._new.map.wraps else x

    def _inside(self, point: Point) -> Point:
        area = self._area.grown(-_GHOST_CITY)
        return min(max(point[0], area.x), area.right), min(max(point[1], area.y), area.bottom)


def _through(a: Point, middle: Point, b: Point) -> list[Point]:
    """Give points along the parabola from `a` through `middle` to `b`."""
    first, second = (math.sqrt(math.dist(*pair)) + 1e-9 for pair in pairwise((a, middle, b)))
    at = first / (first + second)
    return [
        between(between(a, middle, t / at), between(middle, b, (t - at) / (1 - at)), t)
        for t in (step / 40 for step in range(41))
    ]
