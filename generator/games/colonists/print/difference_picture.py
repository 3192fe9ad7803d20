"""Every cost and kind of card, with what has changed marked on them."""

from collections.abc import Sequence

from generator.artwork import difference_marks as marks
from generator.artwork.difference_marks import REMOVED, Marked
from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import side_view
from generator.artwork.scoreboard import with_codes
from generator.drawing.geometry import Box, placed
from generator.drawing.scene import Group, Page, Paint, Rect, Shape
from generator.drawing.typesetting import centred, in_box
from generator.engine.differences import WAS, ThingPath
from generator.games.colonists.pack.differences import BUILDING, CARD, TOWER, tower_path
from generator.games.colonists.print.cards import CardFaces
from generator.games.colonists.print.element_styles import ElementStyles
from generator.games.colonists.rules.content import Content
from generator.source.names import counted

_COLUMNS, _WIDTH, _HEIGHT, _GAP, _UNDER = 12, 28.0, 40.0, 6.0, 15.0
_MOST_CARDS = 60


def draw_differences(old: Content, new: Content, numbered: Sequence[Marked], job: PrintJob) -> Page:
    """Draw every cost and then every kind of card, with a mark on each that has changed."""
    now, was = _Things(new, job), _Things(old, job)
    marked = [m for m in numbered if m.thing.kind in (TOWER, BUILDING, CARD) and m.thing.name]
    by_path = {m.thing.path: m for m in marked}
    cards: list[ThingPath] = [("cards", number) for number in range(len(new.cards))]
    if len(cards) > _MOST_CARDS:
        cards = [path for path in cards if path in by_path][:_MOST_CARDS]
    costs = [*map(tower_path, new.towers), ("buildings", "dome"), ("buildings", "territory")]
    shapes: list[Shape] = []
    top = _GAP + 2
    for paths, kind in ((costs, TOWER), (cards, CARD)):
        gone = [m for m in marked if m.how == REMOVED and m.thing.kind == kind][:_MOST_CARDS]
        row = [
            *((now, path, by_path.get(path)) for path in paths),
            *((was, m.thing.old_path or (), m) for m in gone),
        ]
        for number, (things, path, mark) in enumerate(row):
            down, across = divmod(number, _COLUMNS)
            x, y = _GAP + 2 + across * (_WIDTH + _GAP), top + down * (_HEIGHT + _UNDER)
            box = Box(x, y, _WIDTH, _HEIGHT)
            shapes += things.drawn(path, box)
            if mark:
                shapes += _marks(box, mark, was, job)
        top += -(-len(row) // _COLUMNS) * (_HEIGHT + _UNDER) + 3
    return Page(_COLUMNS * (_WIDTH + _GAP) + _GAP + 4, top - _GAP, shapes)


def _marks(box: Box, marked: Marked, was: "_Things", job: PrintJob) -> list[Shape]:
    theme, path = job.theme, marked.thing.old_path
    shapes = marks.outline(box.grown(1.2), marked, theme, 3)
    if marked.how == REMOVED:
        shapes.append(marks.struck_out(box.grown(-1), theme))
    elif path and marked.how == marks.CHANGED and marked.thing.affects_play:
        plate = Box(box.x - 1.2, box.bottom + 3, box.width + 2.4, 7)
        colour = marks.colour_of(marked.how, theme)
        shapes += [
            Rect(plate, Paint(theme.colours.card, colour, 0.4), 1.2),
            centred(
                WAS,
                (plate.x + 1.3, plate.centre[1]),
                theme.text_style("bold", 10, colour),
                "left",
            ),
            *was.value(path, Box(plate.x + 8, plate.y, plate.width - 9, plate.height)),
        ]
    return [*shapes, *marks.badge((box.x, box.y), marked.how, str(marked.number), theme)]


class _Things:
    """Draws one version's costs and cards."""

    def __init__(self, content: Content, job: PrintJob) -> None:
        self._content, self._job, self._theme = content, job, job.theme
        self._styles = ElementStyles(content, job.theme)
        self._card = job.grid("card").piece
        self._faces = CardFaces(self._card, self._styles, self._printed)

    def drawn(self, path: ThingPath, box: Box) -> list[Shape]:
        theme, foot = self._theme, Box(box.x + 1, box.bottom - 9, box.width - 2, 8)
        shapes: list[Shape] = [Rect(box, Paint(theme.colours.card, theme.colours.sepia, 0.25), 2)]
        if path[0] == "cards":
            card = self._card
            scale = min((box.height - 8) / card.height, box.width / card.width)
            spot = placed(box.centre[0] - scale * card.width / 2, box.y + 0.5, scale)
            shapes.append(Group(self._faces.front(self._content.cards[int(path[1])]).shapes, spot))
            return [*shapes, *self.value(path, foot.moved(0, 0.8))]
        name, style = str(path[-1]), theme.text_style("bold", 12)
        if path[1] == "towers":
            tower = [(3, self._styles.towers[name].colour)]
            shapes += side_view((box.centre[0], box.y + 22), tower, 0.42)
            shapes.append(in_box(self._printed(name), foot.moved(0, -8), style))
        else:
            shapes.append(
                in_box(name, Box(foot.x, box.y + 6, foot.width, 20), theme.text_style("bold", 15))
            )
        return [*shapes, *self.value(path, foot)]

    def value(self, path: ThingPath, box: Box) -> list[Shape]:
        """Draw a thing's count or its cost, in one line."""
        content, style = self._content, self._theme.text_style("bold", 12)
        if path[0] == "cards":
            return [in_box(f"× {content.cards[int(path[1])].count}", box, style)]
        if path[1] != "towers":
            price = content.dome if path[1] == "dome" else content.territory
            words = f"{price.amounts['any']} in {counted(price.max_cards or 0, 'card')}"
            return [in_box(words, box.grown(0, -1.5), self._theme.text_style("bold", 11))]
        amounts, shapes = content.towers[str(path[2])].amounts, list[Shape]()
        step = min(12.0, box.width / len(amounts))
        for number, (element, amount) in enumerate(amounts.items()):
            x, y = box.centre[0] + (number - (len(amounts) - 1) / 2) * step, box.centre[1]
            digits = Box(x - step / 2, box.y, step * 0.45, box.height)
            shapes.append(in_box(str(amount), digits, style, "right"))
            shapes += self._styles.token(element, (x + step * 0.24, y), step * 0.25)
        return shapes

    def _printed(self, name: str) -> str:
        return with_codes(self._job.say.name(name), self._theme)
