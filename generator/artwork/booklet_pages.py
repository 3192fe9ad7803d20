"""Paginating a booklet: whole sheets in two columns, or folded half sheets in one."""

from collections.abc import Mapping, Sequence
from functools import cache

from markdown_it.tree import SyntaxTreeNode as Node

from generator.artwork.covers import Cover
from generator.artwork.edition_marks import edition_mark
from generator.artwork.frames import page_head, rule
from generator.artwork.inscriptions import inscription
from generator.artwork.markdown_blocks import Figure, Sections, Typesetter
from generator.artwork.ornaments import page_column
from generator.artwork.own_art import background_art
from generator.artwork.print_job import PrintJob
from generator.artwork.text_flow import Block, fill_columns, stacked
from generator.drawing.geometry import Box
from generator.drawing.scene import Shape
from generator.drawing.typesetting import centred, in_box
from generator.press.folding import PAGES_A_SHEET, half_of
from generator.source.problems import BadValueError

Pages = list[list[Shape]]

_GUTTER = 8.0
_SIZES = (10.3, 9.9, 9.5, 9.2, 8.8)
_SUMMARY_SIZES, _REFERENCE_SIZES = (13, 12, 11, 10, 9), (11, 10.3, 9.5, 8.8, 8.2, 7.6)
_HEAD, _LESSER_HEAD, _COVER, _FACTS = 36.0, 26.0, 80.0, 9.0
_INSCRIPTION_SPACE, _LEAST_COVER = 9.0, 48.0
# The room on half of a Letter or A4 sheet, above the page's number.
_HALF_PAGE = (112.0, 184.0)


def column_width(job: PrintJob) -> float:
    """Return the width of a column on a whole sheet."""
    return (page_column(job.paper.box).width - _GUTTER) / 2


class BookletPages:
    """Sets a booklet's pages. One that is `folded` has a whole page for its cover."""

    def __init__(
        self, figures: Mapping[str, Figure], cover: Cover, job: PrintJob, folded: bool
    ) -> None:
        self._job, self._cover, self._folded = job, cover, folded
        sheet = half_of(job.paper) if folded else job.paper.box
        self._page, self._width = page_column(sheet), column_width(job)
        if not all(map(sheet.grown(-11).holds, self._page.corners)) and folded:
            self._page = Box.around(sheet.centre, *_HALF_PAGE).moved(0, -2)
            self._width = self._page.width
        # A figure is the same in any size of type, and some are slow to draw.
        self._figures = {name: cache(figure) for name, figure in figures.items()}

    def of(self, parts: Sections) -> tuple[Pages, Pages]:
        """Set the cover and the rules, and any summary that is not folded in with them."""
        pages = self._rules(parts.rules)
        title = "rules.summary.folded" if self._folded else "rules.summary"
        summary = self._one_page(parts.summary, title, _SUMMARY_SIZES)
        if not self._folded:
            return pages, summary
        # Blank pages go before the summary, which stays on the back.
        pages += [[] for _ in range(-(len(pages) + len(summary)) % PAGES_A_SHEET)]
        pages += summary
        style = self._job.theme.on_white.text_style("italic", 8.5)
        for number, shapes in enumerate(pages[1:], 2):
            shapes.append(
                centred(str(number), (self._page.centre[0], self._page.bottom + 4.5), style)
            )
        return pages, []

    def reference(self, parts: Sections) -> Pages:
        """Set the referee's reference, if there is one."""
        return self._one_page(parts.reference, "rules.reference", _REFERENCE_SIZES)

    def _rules(self, nodes: Sequence[Node]) -> Pages:
        """Set the rules in the largest type that needs no more pages than the smallest."""
        cover, top = self._front()
        whole = self._columns(0)
        first = whole if self._folded else self._columns(top)
        smallest = fill_columns(self._smallest(nodes), whole, first)
        larger = (self._blocks(nodes, size) for size in _SIZES[:-1])
        ways = (fill_columns(each, whole, first) for each in larger if self._fit(each))
        pages = next((way for way in ways if len(way) <= len(smallest)), smallest)
        return [cover, *pages] if self._folded else [pages[0] + cover, *pages[1:]]

    def _front(self) -> tuple[list[Shape], float]:
        """Draw the title, any dedication, the picture and its line, and give their height."""
        job, page = self._job, self._page
        theme = job.theme.on_white
        words = inscription(job, theme, 13, page.width - 12, 36) if job.dedication else None
        depth = words.height + _INSCRIPTION_SPACE if words else 0
        # The picture gives up the room, so that the rules fall on the pages as they would without.
        usual = page.height - _HEAD - 3 - _FACTS if self._folded else _COVER
        height = max(usual - depth, _LEAST_COVER)
        if art := background_art(job.theme, "cover"):
            height = min(height, page.width * art.symbol.box.height / art.symbol.box.width)
        picture = Box(page.x, page.y + _HEAD + 3 + depth, page.width, height)
        facts = Box(page.x, picture.bottom + 1.2, page.width, _FACTS - 2)
        shapes = [
            *page_head(page, job.title, job.say("rules.subtitle"), job.theme),
            *self._cover.picture(picture, job),
            in_box(
                self._cover.at_a_glance(job),
                facts,
                theme.text_style("bold", 11, theme.colours.accent, 0.04),
            ),
        ]
        shapes += edition_mark((page.centre[0], page.y), job)
        if words:
            x, top = page.centre[0], page.y + _HEAD
            shapes += [
                words.at((x, top + (depth - 1.5) / 2)),
                rule((x, top + depth - 1.2), 44, theme),
            ]
        return shapes, picture.bottom + _FACTS + 2 - page.y

    def _one_page(self, nodes: Sequence[Node], title: str, sizes: Sequence[float]) -> Pages:
        """Set a part on one page, as large as fits, or else on as many as it needs."""
        if not nodes:
            return []
        job, first = self._job, self._columns(_LESSER_HEAD + 5)
        balanced = (_balanced(self._blocks(nodes, size), first) for size in sizes)
        pages = next(filter(None, balanced), None) or fill_columns(
            self._smallest(nodes), self._columns(0), first
        )
        pages[0] += page_head(self._page, job.title, job.say(title), job.theme, _LESSER_HEAD)
        return pages

    def _columns(self, top: float) -> list[Box]:
        page, width = self._page, self._width
        lefts = (page.x, page.right - width) if width < page.width else (page.x,)
        return [Box(x, page.y + top, width, page.height - top) for x in lefts]

    def _blocks(self, nodes: Sequence[Node], size: float) -> list[Block]:
        typesetter = Typesetter(self._job.theme.on_white, self._width, size, self._figures)
        return list(typesetter.blocks(nodes))

    def _fit(self, blocks: Sequence[Block]) -> bool:
        return all(block.height <= self._page.height - _HEAD for block in blocks)

    def _smallest(self, nodes: Sequence[Node]) -> list[Block]:
        if not self._fit(blocks := self._blocks(nodes, _SIZES[-1])):
            fault = "has a paragraph too long for a column; split it"
            raise BadValueError("template.markdown", fault)
        return blocks


def _balanced(blocks: Sequence[Block], columns: Sequence[Box]) -> Pages | None:
    """Fill one page, dividing the sections evenly between its columns, if they fit."""
    starts = [n for n in range(1, len(blocks)) if blocks[n].starts_section and len(columns) > 1]
    halves = min(
        ((stacked(blocks[:n]), stacked(blocks[n:])) for n in starts or [len(blocks)]),
        key=lambda pair: max(half.height for half in pair),
    )
    if max(half.height for half in halves) > columns[0].height:
        return None
    return [[half.at(column.x, column.y) for half, column in zip(halves, columns, strict=False)]]
