"""The fronts of the goal slips, drawn as railway tickets or from a pack's layout."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from generator.artwork.faces.pictures import art_of, frame_for, in_frame, proportions
from generator.artwork.frames import panel
from generator.artwork.ornaments import diamond
from generator.artwork.own_art import medallion
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.geometry import Box, Point, between, placed, polar
from generator.drawing.image_files.art import Art
from generator.drawing.paths import ellipse, polygon, rounded
from generator.drawing.scene import (
    Circle,
    Group,
    Line,
    Paint,
    Path,
    Rect,
    Shape,
    Stroke,
    Symbol,
    TextStyle,
    Use,
    tagged,
)
from generator.drawing.typesetting import SMALLEST, centred, fits, fitted, in_box
from generator.engine.faces import TEXT, FaceFields, unmarked
from generator.games.barrakesh.pack.art_slots import city_slot
from generator.games.barrakesh.pack.keys import SLIPS
from generator.games.barrakesh.print.board_map import spread_map
from generator.games.barrakesh.print.emblems import suit_colour
from generator.games.barrakesh.print.slip_layouts import (
    INSET,
    SEAL_RADIUS,
    TicketLayout,
    plain_layout,
    roomy_layouts,
)
from generator.games.barrakesh.print.small_map import SmallMap
from generator.games.barrakesh.print.trains import locomotive
from generator.games.barrakesh.rules.content import Content, Goal
from generator.press.imposition import Side
from generator.source.problems import NOWHERE

if TYPE_CHECKING:
    from generator.artwork.faces.laid_out import GameShapes, LaidOutFaces
    from generator.artwork.faces.marked_text import Signs

_MARK_ROOM = 5.6
# Two marks need this distance. Nearer ones shrink to the share below, and then are moved apart.
_MARKS_APART, _SMALLEST_MARK = 5.2, 0.6
# A map whose longer side is under this has smaller marks.
_FULL_MAP = 42
_NOTE_SIZE, _COMFORTABLE_NOTE = 9.5, 8


class _Form(NamedTuple):
    """What the slips of one layout all have. The map and the frame are one symbol."""

    printed: Shape
    terms: list[Shape]
    map: SmallMap


class SlipFaces:
    """Draws the fronts of a map's slips. `turn` is for those that stand on end."""

    def __init__(self, content: Content, box: Box, job: PrintJob) -> None:
        self._content, self._job, self._theme = content, job, job.theme
        self._board = spread_map(content, job)
        self._shape = self._board.projection.area.width / self._board.projection.area.height
        self._plain, self._face = plain_layout(box, self._shape, content.map.wraps)
        self._forms: dict[TicketLayout, _Form] = {}
        self._maps: dict[Box, SmallMap] = {}
        self._marks = [
            Symbol(_mark(first, job.theme), Box(-3, -3, 6, 6)) for first in (True, False)
        ]
        self._laid_out, self.turn, (x, y) = None, None, box.centre
        if layout := job.layouts.get(SLIPS.key):
            from generator.artwork.faces.laid_out import LaidOutFaces

            stock, colour = job.stocks["slip"], job.theme.colours.accent
            size = stock.width, stock.height
            self._laid_out = LaidOutFaces(layout, box, size, colour, self._signs, job)
        elif self._face != box:
            self.turn = placed(-x, -y).then(placed(x, y, angle=-90))

    @cached_property
    def _signs(self) -> Signs:
        from generator.games.barrakesh.print.text_signs import text_signs

        return text_signs(self._job)

    @cached_property
    def _figure(self) -> TextStyle:
        _, ink = self._theme.panel_paint(self._theme.colours.accent)
        return self._theme.text_style("display", 24, ink)

    def filled(self, goal: Goal) -> Side:
        """Draw the slip for a goal. Raises InputError if its text does not fit."""
        theme, places = self._theme, self._map(self._plain.chart).places
        cities = sorted((goal.a, goal.b), key=lambda a: places[a][:: -1 if self.turn else 1])
        art, portraits = art_of(goal.face, theme), [theme.art.get(city_slot(c)) for c in cities]
        if self._laid_out:
            return self._from_layout(self._laid_out, goal, cities, portraits)
        picture = proportions(art) if art else sum(map(bool, portraits)) * 0.9
        layout, shapes = self._with_note(goal, picture)
        form, colours = self._form(layout), theme.colours
        if layout.picture and art:
            frame, line = frame_for(art, layout.picture), Paint(stroke=colours.ink, width=0.25)
            shapes += in_frame(art, frame, [rounded(frame)], line, colours.card, theme)
        elif layout.picture:
            shapes += self._portraits(layout.picture, portraits)
        scale, figure = layout.seal_radius / SEAL_RADIUS, self._figure
        if (size := 24 * scale * min(1, 10.5 / figure.width(str(goal.points)))) != figure.size:
            figure = figure._replace(size=size)
        tags = tagged("goal-points", goal=goal.name)
        shapes += [
            *self._names(layout.heading, cities, portraits if art else [None, None]),
            *self._marks_on_map(form.map, cities, layout != self._plain),
            centred(str(goal.points), layout.seal, figure, tags=tags),
        ]
        return self._side(form, shapes, goal.name)

    def blank(self) -> Side:
        """Draw a slip for someone to write a goal on."""
        if self._laid_out:
            fields = FaceFields("blank", {"terms": self._job.say("slips.terms")}, {}, NOWHERE)
            return self._laid_out.front(fields, self._game_shapes(()))
        colours, row = self._theme.on_white.colours, self._plain.heading
        shapes: list[Shape] = [Circle(self._plain.seal, SEAL_RADIUS - 2.1, Paint(colours.card))]
        rule = Paint(stroke=colours.sepia, width=0.2, dash=(0.1, 0.7), round=True)
        half = row._replace(width=row.width / 2 - 1)
        halves = _rows(row) if _is_narrow(row) else (half, half.moved(half.width + 2, 0))
        for index, room in enumerate(halves):
            y = room.centre[1]
            if self._theme.is_dark:
                # A pen needs something light to write on.
                field = Box(room.x + 5, y - 2.8, room.width - 5.5, 6)
                shapes.append(Rect(field, Paint(colours.card), 0.8))
            shapes.append(self._mark(index, (room.x + 2.2, y)))
            shapes.append(Line((room.x + 5.5, y + 2.6), (room.right - 1, y + 2.6), rule))
        return self._side(self._form(self._plain), shapes, "blank")

    def _with_note(self, goal: Goal, picture: float) -> tuple[TicketLayout, list[Shape]]:
        """Choose the layout that gives a goal's text just enough room, and set the text."""
        face = goal.face
        if not (face and face[TEXT]):
            roomy = roomy_layouts(self._face, self._shape, picture, has_note=False)
            return next(roomy) if picture else self._plain, []
        from generator.artwork.faces.marked_text import marked_field, too_long

        note = marked_field(face, TEXT, self._theme, self._signs, "italic")
        layouts = [*roomy_layouts(self._face, self._shape, picture, has_note=True)]
        for smallest in (_COMFORTABLE_NOTE, SMALLEST):
            for layout in layouts:
                if layout.note and (size := note.size_in(layout.note, _NOTE_SIZE, smallest)):
                    return layout, [*note.shapes(layout.note, size, self._theme.colours.ink)]
        raise too_long(face, TEXT)

    def _from_layout(
        self, faces: LaidOutFaces, goal: Goal, cities: list[str], portraits: list[Art | None]
    ) -> Side:
        names = dict(zip(("from", "to"), map(unmarked, cities), strict=True))
        values = {**names, "points": str(goal.points), "terms": self._job.say("slips.terms")}
        own = goal.face or FaceFields(goal.name, {}, {}, faces.place)
        pictures = {f"{end} art": art for end, art in zip(names, portraits, strict=True) if art}
        fields = replace(own, values={**own.values, **values})
        return faces.front(fields, self._game_shapes(cities), pictures)

    def _game_shapes(self, cities: Sequence[str]) -> GameShapes:
        def chart(room: Box) -> list[Shape]:
            small = self._map(room)
            return [small.drawn, *(self._marks_on_map(small, cities, True) if cities else ())]

        return {
            "map": chart,
            "from mark": lambda room: [self._mark(0, room.centre, min(room[2:]) / 5)],
            "to mark": lambda room: [self._mark(1, room.centre, min(room[2:]) / 5)],
        }

    def _map(self, room: Box) -> SmallMap:
        if room not in self._maps:
            self._maps[room] = SmallMap(self._content, self._board, room, self._job)
        return self._maps[room]

    def _form(self, layout: TicketLayout) -> _Form:
        if layout not in self._forms:
            self._forms[layout] = _form(layout, self._face, self._map(layout.chart), self._job)
        return self._forms[layout]

    def _side(self, form: _Form, own: list[Shape], name: str) -> Side:
        shapes = [form.printed, *own, *form.terms]
        return Side(
            [Group(shapes, self.turn)] if self.turn else shapes, self._theme.colours.paper, name
        )

    def _mark(self, index: int, at: Point, scale: float = 1) -> Shape:
        return Use(self._marks[index], placed(*at, scale))

    def _marks_on_map(self, small: SmallMap, cities: Sequence[str], to_scale: bool) -> list[Shape]:
        """Mark both cities, so that neither mark hides the other."""
        first, second = (small.places[city] for city in cities)
        if first == second:
            second = first[0] + 0.01, first[1]
        apart = math.dist(first, second)
        largest = min(1, max(small.box[2:]) / _FULL_MAP) if to_scale else 1
        scale = max(_SMALLEST_MARK, min(largest, apart / _MARKS_APART))
        out = max(0, (_MARKS_APART * scale / apart - 1) / 2)
        return [
            self._mark(0, between(first, second, -out), scale),
            self._mark(1, between(first, second, 1 + out), scale),
        ]

    def _portraits(self, room: Box, portraits: Sequence[Art | None]) -> Iterator[Shape]:
        """Show the cities' own pictures. Two are staggered, which lets them be larger."""
        shown = [(index, art) for index, art in enumerate(portraits) if art]
        radius = min(room[2:]) / 2
        if len(shown) == 2:
            radius = min(
                radius, (sum(room[2:]) - math.sqrt(2 * room.width * room.height)) / 2 - 0.2
            )
        corners = room.grown(-radius).corners[::2] if len(shown) == 2 else [room.centre]
        for (index, art), centre in zip(shown, corners, strict=True):
            yield from self._portrait(index, art, centre, radius)

    def _portrait(self, index: int, art: Art, centre: Point, radius: float) -> list[Shape]:
        """Draw a city's picture, with the city's mark on its rim."""
        disc = medallion(art, centre, radius, _mark_colour(index == 0, self._theme), self._theme)
        return [*disc, self._mark(index, polar(centre, radius * 0.92, 135), min(0.9, radius / 7))]

    def _names(self, row: Box, cities: Sequence[str], arts: Sequence[Art | None]) -> list[Shape]:
        """Set two names side by side with a line between or, if too long, one above the other."""

        def lead(index: int, room: Box, x: float) -> tuple[list[Shape], float]:
            """Draw a city's mark or picture at one end of a row, and give its width."""
            way, art = 1 if x == room.x else -1, arts[index]
            if art:
                radius = min(4.1, room.height / 2 - 0.1)
                centre = x + way * radius, room.centre[1]
                return self._portrait(index, art, centre, radius), 2 * radius + 1.2
            return [self._mark(index, (x + way * 2.2, room.centre[1]))], _MARK_ROOM

        (first, second), style = cities, self._theme.text_style("bold", 15)
        (start, before), (end, after) = lead(0, row, row.x), lead(1, row, row.right)
        room = row.width - (before + after) - 7
        size = style.size * min(1, room / (style.width(first) + style.width(second)))
        if size < 10.5 or _is_narrow(row):
            shapes = []
            style = style._replace(size=13 if _is_narrow(row) else 12, leading=1)
            for index, (name, own) in enumerate(zip(cities, _rows(row), strict=True)):
                mark, indent = lead(index, own, own.x)
                words, small = fitted(name, style, own.width - indent, own.height)
                shapes += [*mark, centred(words, (own.x + indent, own.centre[1]), small, "left")]
            return shapes
        style, y = style._replace(size=size), row.centre[1]
        left, right = row.x + before, row.right - after
        gap = (left + style.width(first) + 1.5, y), (right - style.width(second) - 1.5, y)
        return [
            *start,
            centred(first, (left, y), style, "left"),
            Line(*gap, Paint(stroke=self._theme.colours.sepia, width=1.5, dash=(0.25, 0.85))),
            Line(*gap, Paint(stroke=self._theme.colours.sepia, width=0.4)),
            centred(second, (right, y), style, "right"),
            *end,
        ]


def _is_narrow(heading: Box) -> bool:
    return heading.width < 60


def _rows(heading: Box) -> tuple[Box, Box]:
    half = heading._replace(height=heading.height / 2)
    return half, half.moved(0, half.height)


def _form(layout: TicketLayout, face: Box, small: SmallMap, job: PrintJob) -> _Form:
    theme, colours, engine = job.theme, job.theme.colours, layout.engine
    engraved, radius = theme.style.frames == "engraved", layout.seal_radius
    terms, italic, room = job.say("slips.terms"), theme.text_style("italic", 7), layout.terms
    if engine and not fits(terms, room.grown(0, 0.2), italic):
        # The train gives way to longer words.
        room, engine = room._replace(height=engine[1] + 0.6 - room.y), None
        terms, italic = terms.replace("\n", " "), italic._replace(leading=1)
    has_terms = radius == SEAL_RADIUS or fits(terms, room.grown(0, 0.2), italic)
    seal = Path([_seal(layout.seal, radius, theme)], theme.panel_paint(colours.accent, 0.15)[0])
    printed: list[Shape] = [small.drawn, seal]
    if not theme.low_ink:
        line = colours.accent if engraved else colours.ink
        printed = [
            *panel(face.grown(-INSET), colours.card, line, theme, 2.2),
            *printed,
            Circle(layout.seal, radius - 1.5, Paint(stroke=colours.card, width=0.2)),
        ]
    if engine and not theme.low_ink:
        length = 11 if theme.style.train == "steam" else 12.5
        ink = colours.sepia if engraved else colours.ink
        printed.append(locomotive(engine, length, ink, colours.card, theme))
    return _Form(
        Use(Symbol(printed, face)), [in_box(terms, room, italic)] if has_terms else [], small
    )


def _seal(centre: Point, radius: float, theme: Theme) -> Stroke:
    """Return the outline of the seal that holds a slip's points."""
    if theme.style.frames == "deco":
        return polygon(polar(centre, radius, 22.5 + n * 45) for n in range(8))
    if theme.style.frames == "chart":
        return ellipse(centre, radius - 0.6)
    return polygon(polar(centre, radius - 0.6 * (n % 2), n * 5) for n in range(72))


def _mark(first: bool, theme: Theme) -> list[Shape]:
    """Draw a disc for the first city or a diamond for the second, to tell them apart in grey."""
    colours = theme.colours
    outline = ellipse((0, 0), 2.05) if first else diamond((0, 0), 2.6)
    paint = Paint(_mark_colour(first, theme), colours.card, 0.35)
    return [Path([outline], paint), Circle((0, 0), 0.6, Paint(colours.card))]


def _mark_colour(first: bool, theme: Theme) -> str:
    return theme.colours.accent if first else suit_colour("spades", theme)
