"""Drawing a piece's face from a layout."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from generator.artwork import frames
from generator.artwork.edition_marks import room_for_mark
from generator.artwork.face_layouts import DECK, Layout
from generator.artwork.faces.marked_text import MarkedText, Signs, marked_field, too_long
from generator.artwork.faces.pictures import art_of, frame_for, in_frame, scenery
from generator.artwork.faces.sharing import Claim, shared_out
from generator.artwork.layout_keys import LayoutBox
from generator.artwork.print_job import PrintJob
from generator.drawing.colours import AMPLE, WHITE, contrast, legible
from generator.drawing.geometry import Box, placed
from generator.drawing.image_files.art import Art
from generator.drawing.paths import ellipse, rounded
from generator.drawing.scene import Group, Line, Paint, Path, Shape, Symbol, Use
from generator.drawing.typesetting import SMALLEST
from generator.engine.faces import FaceFields, picture_slot
from generator.press.imposition import BLEED, Side
from generator.source import scalars
from generator.source.names import Names, fold_name, quoted
from generator.source.problems import InputError, Place
from generator.source.values import place_of

GameShapes = Mapping[str, Callable[[Box], list[Shape]]]
"""The shapes that a game draws for one piece, by name. Each is given its box."""

_PADDING = 1.0


class _Content(NamedTuple):
    """What a box has to show on one piece."""

    text: MarkedText | None = None
    art: Art | None = None
    shape: str | None = None


class LaidOutFaces:
    """Draws faces on a `piece`. A layout that gives no size is for one of `measured_on`."""

    def __init__(
        self,
        layout: Layout,
        piece: Box,
        measured_on: tuple[float, float],
        colour: str,
        signs: Signs,
        job: PrintJob,
    ) -> None:
        theme, self._mark = job.theme, room_for_mark(piece, job)
        self._layout, self._boxes, self._piece = layout, layout.file.boxes, piece
        self._signs, self._theme, self.place = signs, theme, layout.root.place
        named = {n: each for part in theme.named_colours.values() for n, each in part.items()}
        pyramids = {name: each.colour for name, each in theme.pyramids.items()}
        self._colours = {**pyramids, **named, **theme.recoloured, **dict(theme.colours)}
        self._colours[DECK] = colour
        width, height = (layout.file.size or measured_on)[:2]
        across, down = piece.width / width, piece.height / height
        self._scale = min(across, down)
        self._rooms = {}
        for name, box in self._boxes.items():
            room = Box(box.x * across, box.y * down, box.width * across, box.height * down)
            if not all(map(piece.grown(BLEED + 0.01).holds, room.corners)):
                message = (
                    f"the box {quoted(name)} runs off the piece, which is {width:g} x {height:g} mm"
                )
                raise InputError(place_of(layout.root, "boxes", name).error("layout.box", message))
            if box.shape == "circle" or box.radius >= box.width / 2 == box.height / 2:
                room = Box.around(room.centre, box.width * self._scale, box.height * self._scale)
            self._rooms[name] = room
        self._shapes: dict[tuple[object, ...], Shape] = {}
        self._texts: dict[tuple[str, str], MarkedText] = {}

    def front(
        self,
        fields: FaceFields,
        shapes: GameShapes | None = None,
        pictures: Mapping[str, Art] | None = None,
    ) -> Side:
        """Draw one face. `pictures` are for the fields that name no file. Raises InputError."""
        has = {*fields.values, *(pictures or ())}
        contents = {
            name: self._content(name, fields, pictures or {})
            for name, box in self._boxes.items()
            if (not box.only_if or has.intersection(box.only_if)) and has.isdisjoint(box.unless)
        }
        ground = self._colour(self._layout.file.ground, fields, ("ground",))
        ground = WHITE if self._theme.low_ink else ground
        grounds, drawn, beyond = [(self._piece, ground)], list[Shape](), list[Shape]()
        claims = {name: self._claim(name, content) for name, content in contents.items()}
        for name, room in shared_out(claims).items():
            box, content = self._boxes[name], contents[name]
            paint = self._paint(name, fields)
            if paint.fill:
                grounds.append((room, paint.fill))
            under = next((c for each, c in reversed(grounds) if each.holds(room.centre)), ground)
            is_backdrop = content.shape in ("rectangle", "scenery") or (
                content.art and content.art.opaque and box.fit == "fill"
            )
            whole = self._into_bleed(room) if is_backdrop else room
            upright = _turned(whole, box)
            if content.shape in (shapes or {}):
                own = (shapes or {})[content.shape or ""](upright)
            else:
                own = [*self._drawn(name, content, upright, paint, under, fields)]
            if box.turn:
                x, y = whole.centre
                own = [Group(own, placed(-x, -y).then(placed(x, y, angle=box.turn)))]
            if not content.text and not all(map(self._piece.grown(0.01).holds, whole.corners)):
                beyond += own
                own = [Group(own, clip=[rounded(self._piece)])]
            drawn += own
        return Side(drawn, ground, fields.name, bleed=beyond)

    def _content(self, name: str, fields: FaceFields, pictures: Mapping[str, Art]) -> _Content:
        box, theme = self._boxes[name], self._theme
        if box.words or (box.text and fields[box.text]):
            source, field = self._source(name, fields)
            if (key := (name, source[field])) not in self._texts:
                marked = marked_field(source, field, theme, self._signs, box.font, box.capitals)
                self._texts[key] = marked
            return _Content(self._texts[key])
        if box.file:
            return _Content(art=theme.art[picture_slot(box.file)])
        if box.picture and (art := pictures.get(box.picture) or art_of(fields, theme, box.picture)):
            return _Content(art=art)
        return _Content(shape=box.shape or box.otherwise)

    def _source(self, name: str, fields: FaceFields) -> tuple[FaceFields, str]:
        """Give the field that a box of text shows. Fixed words are the layout's own."""
        box = self._boxes[name]
        if box.text:
            return fields, box.text
        place = place_of(self._layout.root, "boxes", name, "words")
        return FaceFields(name, {"text": box.words or ""}, {}, place), "text"

    def _claim(self, name: str, content: _Content) -> Claim:
        box, text = self._boxes[name], content.text

        def fits(room: Box, share: float) -> bool:
            assert text is not None
            size = self._size(box)
            room = self._for_text(_turned(room, box), box)
            return text.size_in(room, size, max(SMALLEST, size * share)) is not None

        return Claim(
            self._rooms[name],
            box.shares,
            is_empty=not any(content),
            is_stand_in=bool(content.shape and not box.shape),
            is_painted=bool(box.fill),
            fits=fits if text else None,
            art=content.art,
        )

    def _drawn(
        self, name: str, content: _Content, room: Box, paint: Paint, under: str, fields: FaceFields
    ) -> Iterator[Shape]:
        box, theme = self._boxes[name], self._theme
        if content.shape:
            yield self._shape(content.shape, box, room, paint)
        elif art := content.art:
            if art.opaque and box.fit != "fill":
                room = frame_for(art, room, 0) if box.fit else frame_for(art, room)
            outline = [rounded(room, self._radius(box, room))]
            if paint.fill and not art.opaque:
                yield Path(outline, paint)
                room = room.grown(-max(_PADDING, self._radius(box, room) * 0.3))
            yield from in_frame(art, room, outline, paint._replace(fill=None), under, theme)
        elif content.text:
            if paint.fill or paint.stroke:
                yield self._shape("rectangle", box, room, paint)
            room = self._for_text(room, box)
            if not (size := content.text.size_in(room, self._size(box))):
                remedy = "shorten it, or use a larger stock or a layout with more room for it"
                raise too_long(*self._source(name, fields), remedy)
            ink = self._ink(name, under, fields)
            yield from content.text.shapes(room, size, ink, box.align, box.valign)

    def _for_text(self, upright: Box, box: LayoutBox) -> Box:
        """Find the room for text in a box before it is turned, clear of the edition's mark."""
        room = upright.grown(-_PADDING, -_PADDING / 2) if box.fill or box.line else upright
        if not self._mark:
            return room
        x, y = upright.centre
        mark = placed(-x, -y).then(placed(x, y, angle=-box.turn)).box(self._mark)
        if not mark.meets(room):
            return room
        beside = (
            room._replace(height=mark.y - room.y),
            room._replace(width=mark.x - room.x),
            Box(room.x, mark.bottom, room.width, room.bottom - mark.bottom),
            Box(mark.right, room.y, room.right - mark.right, room.height),
        )
        return max(beside, key=lambda each: each.width * each.height)

    def _shape(self, shape: str, box: LayoutBox, room: Box, paint: Paint) -> Shape:
        """Draw a plain shape, which is stored once for all the faces that have it."""
        key, theme = (shape, room, paint, box.radius), self._theme
        if key not in self._shapes:
            line, shapes = paint.stroke or theme.colours.ink, list[Shape]()
            if shape == "panel":
                corner = 2.2 * min(1, self._scale)
                shapes += frames.panel(room, paint.fill or theme.colours.card, line, theme, corner)
            elif shape == "rule":
                shapes.append(frames.rule(room.centre, room.width, theme))
            elif shape == "line":
                shapes.append(Line(*room.corners[::2], paint._replace(stroke=line)))
            elif shape == "circle":
                outline = [ellipse(room.centre, room.width / 2, room.height / 2)]
                shapes.append(Path(outline, paint if paint.fill else paint._replace(stroke=line)))
            elif shape == "scenery":
                outline = [rounded(room, self._radius(box, room))]
                shapes.append(Group([scenery(room, self._colours[DECK], theme)], clip=outline))
                shapes.append(Path(outline, paint._replace(fill=None)))
            else:
                outline = [rounded(room, self._radius(box, room))]
                shapes.append(Path(outline, paint if paint.fill else paint._replace(stroke=line)))
            self._shapes[key] = Use(Symbol(shapes, room.grown(paint.width + 1)))
        return self._shapes[key]

    def _paint(self, name: str, fields: FaceFields) -> Paint:
        """Give a box's fill and outline. Low ink draws a dark fill as an outline."""
        box = self._boxes[name]
        fill, line = (
            self._colour(written, fields, ("boxes", name, key)) if written else None
            for key, written in (("fill", box.fill), ("line", box.line))
        )
        if fill and self._theme.low_ink:
            fill, line = WHITE, line or (fill if contrast(fill, WHITE) > 1.5 else None)
        return Paint(fill, line, box.line_width)

    def _ink(self, name: str, under: str, fields: FaceFields) -> str:
        """Choose the colour of text. One that is given by name is made to show on its ground."""
        written, colours = self._boxes[name].colour, self._theme.colours
        ink = self._colour(written, fields, ("boxes", name, "colour"))
        if written.startswith("#") and not self._theme.low_ink:
            return ink
        if written in ("ink", "card", "paper") and contrast(ink, under) < AMPLE:
            ink = max(colours.ink, colours.card, key=lambda each: contrast(each, under))
        return legible(ink, under)

    def _colour(self, written: str, fields: FaceFields, path: tuple[str, ...]) -> str:
        """Look a colour up. A field that is blank on this card gives the deck's."""
        place: Place | None = None
        if written != DECK and written in fields.places:
            written, place = fold_name(fields[written]) or DECK, fields.places[written]
        if colour := self._colours.get(written) or scalars.try_read(scalars.colour, written):
            return colour
        names = Names([*self._colours, *(() if place else fields.places)])
        hint = names.hint(written, 'give a code such as "#c1440e", or a colour of the theme')
        message = f"there is no colour {quoted(written)}; {hint}"
        place = place or place_of(self._layout.root, *path)
        raise InputError(place.error("colour.unknown", message))

    def _size(self, box: LayoutBox) -> float:
        return max(SMALLEST, round(box.size * self._scale, 1))

    def _radius(self, box: LayoutBox, room: Box) -> float:
        return min(box.radius * self._scale, room.width / 2, room.height / 2)

    def _into_bleed(self, room: Box) -> Box:
        """Carry a box on past each edge of the piece that it reaches."""
        inner, outer = self._piece.grown(-0.05), self._piece.grown(BLEED)
        left, top = (o if r <= i else r for r, i, o in zip(room[:2], inner, outer, strict=False))
        right = outer.right if room.right >= inner.right else room.right
        bottom = outer.bottom if room.bottom >= inner.bottom else room.bottom
        return Box(left, top, right - left, bottom - top)


def _turned(room: Box, box: LayoutBox) -> Box:
    return Box.around(room.centre, room.height, room.width) if box.turn % 180 else room
