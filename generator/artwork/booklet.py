"""A rules booklet: a Markdown template, filled from the pack and set in two columns."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from markdown_it.tree import SyntaxTreeNode as Node

from generator.artwork.component import PAPER, Component
from generator.artwork.frames import page_head
from generator.artwork.markdown_blocks import Figure, Typesetter, figure_named, sections
from generator.artwork.ornaments import page_column
from generator.artwork.own_art import background_art
from generator.artwork.print_job import PrintJob
from generator.artwork.text_flow import Block, fill_columns, stacked
from generator.drawing.geometry import Box
from generator.drawing.scene import Page, Shape
from generator.press.sheets import Sheet, whole_sheet
from generator.source import files
from generator.source.own_output import MARKDOWN_MARK
from generator.source.problems import BadValueError, InputError, Place
from generator.source.text import decode
from generator.wording.sandbox import filled
from generator.wording.template_filters import escaped

_GUTTER = 8.0
_SIZES = (10.3, 9.9, 9.5, 9.2, 8.8)
_SUMMARY_SIZES = (13, 12, 11, 10, 9)
_HEAD, _SUMMARY_HEAD, _COVER = 41.0, 31.0, 80.0
_FIGURE = re.compile(r"^(!\[.*\])\((\S+)\)$", re.MULTILINE)


def _balanced(blocks: Sequence[Block], columns: Sequence[Box]) -> list[list[Shape]] | None:
    """Fill one page, parting its columns between two sections as evenly as can be, if any fits."""
    starts = [n for n in range(1, len(blocks)) if blocks[n].starts_section]
    halves = min(
        ((stacked(blocks[:n]), stacked(blocks[n:])) for n in starts or [len(blocks)]),
        key=lambda pair: max(h.height for h in pair),
    )
    if max(half.height for half in halves) > columns[0].height:
        return None
    return [[half.at(column.x, column.y) for half, column in zip(halves, columns, strict=True)]]


def booklet(facts: Mapping[str, object], figures: Mapping[str, Figure], job: PrintJob) -> Component:
    """Make the rules from the job's template, and the `facts` and `figures` that it names."""
    assert job.booklet is not None
    say, place = job.say, Place(str(job.booklet))
    template = decode(files.read_bytes(job.booklet), str(job.booklet))
    text = filled(template, {"title": job.title, "author": job.author or "", **facts}, say, place)
    try:
        rules, summary = sections(text)
        every = _Pages(figures, job).of(rules, summary)
    except BadValueError as fault:
        raise InputError(place.error(fault.rule, f"the booklet {fault}")) from None
    title = say("rules.title")
    sides = [
        whole_sheet(
            shapes,
            job.paper,
            job.footer_label(title),
            say("rules.page", number=n, count=len(every)),
        ).front
        for n, shapes in enumerate(every, 1)
    ]
    if job.printer.prints_both_sides:
        sheets = [Sheet(*sides[start : start + 2]) for start in range(0, len(sides), 2)]
    else:
        sheets = [Sheet(side) for side in sides]
    instructions = [say("rules.instructions"), say("rules.instructions.summary") if summary else ""]
    return Component(
        title,
        sheets,
        PAPER,
        " ".join(instructions).strip(),
        say("rules.skip"),
        markdown=lambda: _markdown_files(text, figures, job),
    )


def _column_width(job: PrintJob) -> float:
    return (page_column(job.paper.box).width - _GUTTER) / 2


class _Pages:
    def __init__(self, figures: Mapping[str, Figure], job: PrintJob) -> None:
        self.job, self.theme = job, job.theme
        self.page, self.width = page_column(job.paper.box), _column_width(job)
        # A figure is the same in any size of type, and some are slow to draw.
        self.figures = {name: cache(figure) for name, figure in figures.items()}
        self.top, self.cover = _HEAD, list[Shape]()
        if art := background_art(self.theme, "cover"):
            own, page = art.symbol.box, self.page
            height = min(_COVER, page.width * own.height / own.width)
            self.cover.append(art.fitted(Box(page.x, page.y + _HEAD - 1, page.width, height)))
            self.top += height + 4

    def of(self, rules: Sequence[Node], summary: Sequence[Node]) -> list[list[Shape]]:
        """Set the rules in the largest type that takes no more pages, and then any summary."""
        job, whole, first = self.job, self._columns(0), self._columns(self.top)
        ways = (fill_columns(self._blocks(rules, size), whole, first) for size in _SIZES[:-1])
        smallest = fill_columns(self._blocks(rules, _SIZES[-1]), whole, first)
        pages = next((way for way in ways if len(way) <= len(smallest)), smallest)
        pages[0] += page_head(self.page, job.title, job.say("rules.subtitle"), self.theme)
        pages[0] += self.cover
        if not summary:
            return pages
        first = self._columns(_SUMMARY_HEAD)
        balanced = (_balanced(self._blocks(summary, size), first) for size in _SUMMARY_SIZES)
        last = next(filter(None, balanced), None) or fill_columns(
            self._blocks(summary, _SIZES[-1]), whole, first
        )
        last[0] += page_head(self.page, job.title, job.say("rules.summary"), self.theme, 26)
        return [*pages, *last]

    def _columns(self, top: float) -> list[Box]:
        page, width = self.page, self.width
        return [
            Box(x, page.y + top, width, page.height - top) for x in (page.x, page.right - width)
        ]

    def _blocks(self, nodes: Sequence[Node], size: float) -> list[Block]:
        typesetter = Typesetter(self.theme.on_white, self.width, size, self.figures)
        blocks = list(typesetter.blocks(nodes))
        if size <= _SIZES[0] and any(
            block.height > self.page.height - self.top for block in blocks
        ):
            raise BadValueError(
                "template.markdown", "has a paragraph too long for a column; split it"
            )
        return blocks


def _markdown_files(text: str, figures: Mapping[str, Figure], job: PrintJob) -> dict[str, bytes]:
    """Write the rules as Markdown, with each figure as an SVG file."""
    from generator.drawing.svg import render_svgs

    width, names = _column_width(job), []

    def linked(figure: re.Match[str]) -> str:
        names.append(name := figure_named(figure[2], figures))
        caption = f"\n\n*{figure[1][2:-1]}*" if figure[1] != "![]" else ""
        return f"{figure[1]}(rules-{name}.svg){caption}"

    summary = f"\n# {escaped(job.say('rules.summary'))}\n"
    body = _FIGURE.sub(linked, text).replace("\n---\n", summary, 1)
    blocks = {name: stacked(figures[name](width)) for name in names}
    drawn = [Page(width + 4, block.height + 4, [block.at(2, 2)]) for block in blocks.values()]
    pictures = render_svgs(drawn, job.title, language=job.say.language.code)
    return {
        "rules.md": f"# {escaped(job.title)}\n\n{body}\n{MARKDOWN_MARK}\n".encode(),
        **{f"rules-{name}.svg": data for name, data in zip(blocks, pictures, strict=True)},
    }
