"""The first page of a reprint: what to throw away, and what to put where."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from generator.artwork.assembly_page import page_range, printing_advice
from generator.artwork.component import CARD, Deck
from generator.artwork.diagrams import miniature, thumbnail
from generator.artwork.frames import page_head
from generator.artwork.ornaments import page_column
from generator.artwork.print_job import PrintJob
from generator.artwork.reprints import Patch, Reprint
from generator.artwork.text_flow import Block, StyledText, beside, fill_columns, running_text
from generator.drawing.colours import WHITE
from generator.drawing.geometry import Box, placed
from generator.drawing.scene import Circle, Line, Paint, Rect, Shape
from generator.drawing.typesetting import centred
from generator.press.sheets import Sheet, whole_sheet
from generator.source.editions import DRAFT

_INDENT, _MOST_NAMED = 8.0, 3
_BOARD, _SAMPLE = Box(0, 0, 170, 105), 17.0
_NAMES_A_PARAGRAPH = 60
_SIGN = re.compile(r"(?<!\w):([^\W\d]+):")


def letter_of(index: int) -> str:
    """Name a patch: A to Z, then A2 and so on."""
    return chr(ord("A") + index % 26) + (str(index // 26 + 1) if index >= 26 else "")


def _with_copies(reprint: Reprint) -> set[str]:
    """Name the pieces of which some copies stay, so that their number has to be said."""
    now, printed = (
        Counter(side.name for deck in decks for side in deck.fronts)
        for decks in (reprint.part.decks, reprint.new)
    )
    return {*(now - printed)}


class ChangesPage:
    """Sets the instructions, on as many sheets as they need."""

    def __init__(self, job: PrintJob, subtitle: str, is_renamed: bool) -> None:
        self._is_renamed = is_renamed
        self._job, self._say, self._subtitle = job, job.say, subtitle
        self._theme, self._column = job.theme.on_white, page_column(job.paper.box)

    def sheets(
        self, reprints: Sequence[Reprint], pages: Mapping[str, range], has_backs: bool
    ) -> list[Sheet]:
        """Make the opening sheets. `pages` are those on each stock."""
        job, say, column = self._job, self._say, self._column
        blocks = [self._text(say("changes.none"))]
        if reprints:
            stocks = [
                say(f"kit.on.{s}", pages=page_range(each, say)) + "." for s, each in pages.items()
            ]
            advice = [printing_advice(job, has_backs), " ".join(stocks)] if pages else []
            blocks = [*map(self._text, advice)]
        for reprint in reprints:
            # Knowing the old game is no reason to skip new rules, but owning the pieces is.
            may_skip = reprint.is_whole and reprint.sheets and reprint.part.stock == CARD
            blocks.append(self._heading(reprint.title, reprint.part.skip_if if may_skip else None))
            blocks += self._steps(reprint)
        if self._is_renamed and job.edition:
            # Scores and playtests go by this name, and the pieces that stay have the old one.
            key = "changes.name.draft" if job.edition == DRAFT else "changes.name"
            step = self._step(*say.with_lead(key, name=job.edition)[::-1])
            blocks += [self._heading(say("changes.name.title")), step]
        first = Box(column.x, column.y + 29, column.width, column.height - 29)
        filled = fill_columns(blocks, [column], [first])
        filled[0] += page_head(column, job.title, self._subtitle, job.theme, 25)
        title = say("changes.title")
        return [whole_sheet(shapes, job.paper, job.footer_label(title), title) for shapes in filled]

    def _steps(self, reprint: Reprint) -> Iterator[Block]:
        say = self._say
        if reprint.is_only_examples:
            yield self._text(say("changes.examples"))
        elif reprint.has_new_back:
            yield self._step(say("changes.backs"))
        elif reprint.is_whole:
            yield self._step(
                say("changes.all" if reprint.new or reprint.sheets else "changes.gone")
            )
        elif reprint.part.decks:
            keys = "changes.replace", "changes.remove", "changes.add"
            for key, names in zip(keys, reprint.names(), strict=True):
                yield from self._named(key, names, _with_copies(reprint))
        elif reprint.gone or reprint.new:
            yield from self._pictured("changes.remove.pictured", reprint.gone)
            yield from self._pictured("changes.add.pictured", reprint.new)
        elif reprint.sheets:
            key = "changes.board-sheets" if reprint.part.sheet_areas else "changes.sheets"
            numbers = say.listed([str(number) for number in reprint.sheets])
            yield self._step(say(key, n=len(reprint.sheets), numbers=numbers))
        if reprint.is_whole and reprint.sheets:
            yield self._text(reprint.part.instructions)
        for index, patch in enumerate(reprint.patches):
            yield self._patch(letter_of(index), patch)
        if reprint.part.sheet_areas and not reprint.is_whole:
            yield self._board(reprint)

    def _named(self, key: str, names: Counter[str], copied: Collection[str]) -> Iterator[Block]:
        # A card may be named by a field that is never printed, such as its picture's file.
        missing = self._theme.fonts["text"].missing("".join(names))
        listed = [
            (f"{count} × " if count > 1 or name in copied else "") + _SIGN.sub(r"\1", name)
            for name, count in names.items()
        ]
        listed = [each.translate(dict.fromkeys(map(ord, missing), "?")) for each in listed]
        for start in range(0, len(listed), _NAMES_A_PARAGRAPH):
            some = "; ".join(listed[start : start + _NAMES_A_PARAGRAPH]).removesuffix(".")
            yield self._step(*self._say.with_lead(key, names=some)[::-1])

    def _pictured(self, key: str, decks: Sequence[Deck]) -> Iterator[Block]:
        """Show pieces that have no names of their own, each with its number."""
        shapes: list[Shape] = []
        x, sepia = _INDENT, self._theme.colours.sepia
        if decks:
            yield self._step("", self._say(key), keep_with_next=True)
        for box, fronts, *_ in decks:
            scale = min(1, _SAMPLE / box.height, 2 * _SAMPLE / box.width)
            if x + box.width * scale + 10 > self._column.width:
                yield Block(shapes, _SAMPLE, 1.5)
                shapes, x = [], _INDENT
            spot = Box(x, (_SAMPLE - box.height * scale) / 2, box.width * scale, box.height * scale)
            count, style = f"× {len(fronts)}", self._theme.text_style("bold", 10)
            shapes += [
                miniature(fronts[0], box, spot, sepia, words=scale == 1),
                centred(count, (spot.right + 1.2, _SAMPLE / 2), style, "left"),
            ]
            x = spot.right + style.width(count) + 5
        yield from [Block(shapes, _SAMPLE, 1.5)] if shapes else []

    def _patch(self, letter: str, patch: Patch) -> Block:
        say, names = self._say, patch.names[:_MOST_NAMED]
        where = say("changes.patch.where", left=f"{patch.area.x:g}", top=f"{patch.area.y:g}")
        lead, rest = say.with_lead(
            "changes.patch.over" if names else "changes.patch",
            letter=letter,
            names=say.listed(names),
        )
        return self._step(f"{rest} {where}", lead)

    def _board(self, reprint: Reprint) -> Block:
        """Draw the board in small, with each patch and each new sheet outlined."""
        board, colours = reprint.part.assembled, self._theme.colours
        assert board is not None
        scale = min(_BOARD.width / board.width, _BOARD.height / board.height)
        spot = Box(_INDENT, 0, board.width * scale, board.height * scale)
        areas = {str(number): reprint.part.sheet_areas[number - 1] for number in reprint.sheets}
        areas |= {letter_of(index): patch.area for index, patch in enumerate(reprint.patches)}
        shapes = [thumbnail(board, spot, colours.ink)]
        for name, area in areas.items():
            box = placed(spot.x, spot.y, scale).box(area)
            at = (box.x, box.y) if name[0].isalpha() else box.centre
            shapes += [
                Rect(box, Paint(stroke=WHITE, width=2.1)),
                Rect(box, Paint(stroke=colours.accent, width=1)),
                Circle(at, 2.9, Paint(colours.accent, WHITE, 0.5)),
                centred(name, at, self._theme.text_style("bold", 10, WHITE)),
            ]
        return Block(shapes, spot.height + 1, 4)

    def _heading(self, title: str, note: str | None = None) -> Block:
        theme, colours, width = self._theme, self._theme.colours, self._column.width
        spans = [StyledText(title, theme.text_style("bold", 12.5, colours.accent))]
        if note:
            spans.append(StyledText(f", {note}", theme.text_style("italic", 9.5)))
        words = running_text(spans, width)
        rule = Line((0, 0), (width, 0), Paint(stroke=colours.sepia, width=0.15))
        return Block([rule, words.at(0, 1.6)], words.height + 1.6, 3.5, keep_with_next=True)

    def _text(self, words: str) -> Block:
        style = self._theme.text_style("text", 9.5)
        return running_text([StyledText(words, style)], self._column.width, 1.5)

    def _step(self, words: str, lead: str = "", keep_with_next: bool = False) -> Block:
        """Set an instruction beside a box to tick."""
        bold, plain = (self._theme.text_style(role, 10.5) for role in ("bold", "text"))
        spans = [StyledText(f"{lead} " if lead else "", bold), StyledText(words, plain)]
        text = running_text(spans, self._column.width - _INDENT)
        tick = Rect(Box(0, 0.5, 3, 3), Paint(stroke=self._theme.colours.sepia, width=0.25), 0.4)
        box = Block([tick], 3.5, mirror_width=3 if text.mirror_width else 0)
        row = beside([(2, box), (_INDENT, text)], 1.4)
        return Block(row.shapes, row.height, row.above, keep_with_next)
