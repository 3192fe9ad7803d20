"""A rules booklet: a Markdown template, filled from the pack and set in two columns."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import jinja2
from markdown_it.tree import SyntaxTreeNode as Node

from generator.artwork.component import PAPER, Component
from generator.artwork.markdown_blocks import Figure, Typesetter, sections
from generator.artwork.ornaments import page_column, page_head
from generator.artwork.print_job import PrintJob
from generator.artwork.text_flow import Block, fill_columns, stacked
from generator.drawing.geometry import Box
from generator.drawing.scene import Page, Shape
from generator.press.sheets import Sheet, whole_sheet
from generator.source.names import counted, in_words, times

_GUTTER = 8.0
_SIZES = (10.3, 9.9, 9.5, 9.2)
_SUMMARY_SIZES = (13, 12, 11, 10, 9)
_INSTRUCTIONS = "Keep these pages whole, and staple them. The last is a summary."
_FIGURE = re.compile(r"(?<!\\)\]\((\w+)\)")


class _Markup(str):
    """Markdown that is not to be escaped."""

    __slots__ = ()


def _escaped(value: object) -> str:
    """Escape a value, so that a pack's words are never read as Markdown."""
    if isinstance(value, _Markup):
        return value
    return re.sub(r"([\\`*_\[\]<>|&~])", r"\\\1", str(value))


def _filled(template: Path, facts: Mapping[str, object]) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(template.parent),
        undefined=jinja2.StrictUndefined,
        finalize=_escaped,
        keep_trailing_newline=True,
    )

    def cells(values: Iterable[object]) -> str:
        return _Markup(" | ".join(map(_escaped, values)))

    templates.filters.update(
        counted=counted,
        in_words=in_words,
        times=times,
        cells=cells,
        repeated=lambda text, n: _Markup(text * n),
    )
    return templates.get_template(template.name).render(facts)


def _balanced(blocks: Sequence[Block], columns: Sequence[Box]) -> list[list[Shape]] | None:
    """Fill one page, parting its columns between two sections as evenly as can be, if any fits."""
    starts = [n for n in range(1, len(blocks)) if blocks[n].starts_section]
    halves = min(
        ((stacked(blocks[:n]), stacked(blocks[n:])) for n in starts),
        key=lambda pair: max(h.height for h in pair),
    )
    if max(half.height for half in halves) > columns[0].height:
        return None
    return [[half.at(column.x, column.y) for half, column in zip(halves, columns, strict=True)]]


def booklet(
    template: Path, facts: Mapping[str, object], figures: Mapping[str, Figure], job: PrintJob
) -> Component:
    """Make the rules from a template, and the `facts` and `figures` that it names."""
    text, theme = _filled(template, facts), job.theme
    rules, summary = sections(text)
    page = page_column(job.paper.box)
    width = (page.width - _GUTTER) / 2

    def columns(top: float) -> list[Box]:
        return [
            Box(x, page.y + top, width, page.height - top) for x in (page.x, page.right - width)
        ]

    def blocks(nodes: Sequence[Node], size: float) -> list[Block]:
        return [*Typesetter(theme, width, size, figures).blocks(nodes)]

    # The largest type that takes no more pages than the smallest.
    pages = min(
        (fill_columns(blocks(rules, size), columns(0), columns(41)) for size in _SIZES), key=len
    )
    pages[0] += page_head(page, job.title, "The rules of the game", theme)
    balanced = (_balanced(blocks(summary, size), columns(31)) for size in _SUMMARY_SIZES)
    last = next(filter(None, balanced), None) or fill_columns(
        blocks(summary, _SIZES[-1]), columns(0), columns(31)
    )
    last[0] += page_head(page, job.title, "The game on one page", theme, 26)
    every: list[list[Shape]] = [*pages, *last]
    footer_label = job.footer_label("Rules")
    sides = [
        whole_sheet(shapes, job.paper, footer_label, f"Rules, page {number} of {len(every)}").front
        for number, shapes in enumerate(every, 1)
    ]
    if job.printer.prints_both_sides:
        sheets = [Sheet(*sides[start : start + 2]) for start in range(0, len(sides), 2)]
    else:
        sheets = [Sheet(side) for side in sides]

    def markdown() -> dict[str, bytes]:
        from generator.drawing.svg import render_svgs

        names = list(dict.fromkeys(_FIGURE.findall(text)))
        blocks = [stacked(figures[name](width)) for name in names]
        drawn = [Page(width + 4, block.height + 4, [block.at(2, 2)]) for block in blocks]
        linked = _FIGURE.sub(r"](rules-\1.svg)", text).replace(
            "\n---\n", "\n# The game on one page\n"
        )
        captioned = re.sub(r"^!\[(.+)\]\(.+\)$", r"\g<0>\n\n*\1*", linked, flags=re.MULTILINE)
        files = dict(
            zip(
                (f"rules-{name}.svg" for name in names),
                render_svgs(drawn, job.title),
                strict=True,
            )
        )
        return {"rules.md": f"# {_escaped(job.title)}\n\n{captioned}".encode(), **files}

    return Component(
        "Rules", sheets, PAPER, _INSTRUCTIONS, "if you know the game", markdown=markdown
    )
