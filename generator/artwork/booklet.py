"""A rules booklet: a Markdown template, filled from the pack and set on pages."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from generator.artwork.booklet_pages import BookletPages, Pages, column_width
from generator.artwork.component import PAPER, Component
from generator.artwork.covers import Cover
from generator.artwork.house_rules import with_house_rules
from generator.artwork.markdown_blocks import REFERENCE_MARK, Figure, figure_named, sections
from generator.artwork.options import BOOKLET
from generator.artwork.print_job import PrintJob
from generator.artwork.text_flow import stacked
from generator.drawing.scene import Page
from generator.drawing.scripts import is_written_from_right
from generator.engine.switches import HouseRule
from generator.press.folding import folded_sheets
from generator.press.marks import FooterLabel
from generator.press.sheets import Sheet, page_to_read
from generator.source.problems import BadValueError, InputError, Place, Problem, in_file_order
from generator.source.wordings import Worded, joined
from generator.wording.contradictions import contradictions
from generator.wording.phrasebook import Phrasebook
from generator.wording.prose import prose_in
from generator.wording.sandbox import TRACE, escaped, filled, traced
from generator.wording.untranslated import KnownWords, unlisted_entries
from generator.wording.written_booklets import MARKDOWN_MARK, read_booklet

_FIGURE = re.compile(r"^(!\[.*\])\((\S+)\)$", re.MULTILINE)
_REMEDY = joined(
    "; correct each line, or move this file away ",
    Worded('and run "gen booklet" '),
    "for one that follows the pack",
)


Contents = tuple[Mapping[str, object], Mapping[str, Figure]]
"""The facts and the figures that a template may name."""


def booklet(
    contents: Callable[[PrintJob], Contents],
    cover: Cover,
    job: PrintJob,
    house_rules: Sequence[HouseRule],
    asides: Collection[str],
    examples: Collection[str] = (),
) -> Component:
    """Make the rules from the job's template. Raises InputError if they contradict the pack.

    `asides` are the template's conditions that state no rule, so a pack's own booklet need not
    follow them. `examples` are the facts that only illustrate, if all the figures do too.
    """
    assert job.booklet is not None
    say, place = job.say, Place(str(job.booklet))
    template, (facts, figures) = read_booklet(job.booklet), contents(job)
    text = filled(template, _with_credits(facts, job), say, place)
    text = with_house_rules(text, house_rules, say)
    if job.booklet == say.english.booklet:
        problems = [*_untranslated(template, _with_credits(facts, job), say, place)]
    else:
        problems = []
        _refuse(in_file_order(_untrue(template, contents, job, asides)))
    with _faults_at(place):
        parts = sections(text)
        pages, summary = BookletPages(figures, cover, job, job.options[BOOKLET]).of(parts)

    def reference() -> Component:
        with _faults_at(place):
            pages = BookletPages(figures, cover, job, folded=False).reference(parts)
        title = say("rules.reference")
        why_empty = "the pack's own booklet has no reference"
        return replace(_loose_pages(pages, title, job), why_empty=why_empty)

    label = job.footer_label(say("rules.title"))
    extra = None
    if job.options[BOOKLET]:
        leftwards = is_written_from_right(say.language.code)
        sheets, how = folded_sheets(pages, job.printer, label, leftwards), "rules.folding"
    elif job.printer.prints_both_sides:
        sheets, how = _whole_sheets([*pages, *summary], label, job), "rules.instructions"
    else:
        extra = replace(_loose_pages(summary, say("rules.summary"), job), skip_if=say("rules.skip"))
        sheets, how = [*_whole_sheets(pages, label, job), *extra.sheets], "rules.instructions"
    return Component(
        say("rules.title"),
        sheets,
        PAPER,
        say(how),
        say("rules.skip"),
        problems=problems,
        markdown=lambda: _markdown_files(text, figures, job),
        extra=extra,
        annex=reference,
        substance={k: v for k, v in facts.items() if k not in examples} if examples else None,
    )


@contextmanager
def _faults_at(place: Place) -> Iterator[None]:
    try:
        yield
    except BadValueError as fault:
        raise InputError(place.error(fault.rule, f"the booklet {fault}")) from None


def _with_credits(facts: Mapping[str, object], job: PrintJob) -> dict[str, object]:
    return {"title": job.title, "author": job.author or "", **facts}


def _untranslated(
    template: str, facts: Mapping[str, object], say: Phrasebook, place: Place
) -> Iterator[Problem]:
    """Warn of the optional lines that this pack prints, and that no catalogue has."""
    english, language = say.english, say.language
    if language.is_english or all(map(language.has, english.optional_lines)):
        return
    marks = TRACE.findall(traced(template, facts, say, place))
    printed = {int(number) for number in marks if number}
    lines = dict.fromkeys(english.line(text) for n, text in prose_in(template) if n in printed)
    yield from unlisted_entries(filter(english.optional_lines.__contains__, lines), language)


def _untrue(
    template: str, contents: Callable[[PrintJob], Contents], job: PrintJob, asides: Collection[str]
) -> Iterator[Problem]:
    """Find where a pack's own booklet contradicts the game's, in each language that it uses."""
    lines = [text for _, text in prose_in(template)]
    for say in job.phrasebooks():
        if any(map(KnownWords(say.english, say.language).is_written_in, lines)):
            # The story is no rule, so a booklet may tell its own.
            facts = _with_credits(contents(replace(job, say=say))[0], job) | {"story": ""}
            yield from contradictions(template, Place(str(job.booklet)), facts, say, asides)


def _refuse(untrue: Sequence[Problem]) -> None:
    if untrue:
        *others, last = untrue
        raise InputError(*others, last.followed_by(_REMEDY))


def _whole_sheets(pages: Pages, label: FooterLabel, job: PrintJob) -> list[Sheet]:
    titles = (job.say("rules.page", number=n + 1, count=len(pages)) for n in range(len(pages)))
    sides = [
        page_to_read(shapes, job.paper, label, title)
        for shapes, title in zip(pages, titles, strict=True)
    ]
    if job.printer.prints_both_sides:
        return [Sheet(*sides[start : start + 2]) for start in range(0, len(sides), 2)]
    return [Sheet(side) for side in sides]


def _loose_pages(pages: Pages, title: str, job: PrintJob) -> Component:
    label = job.footer_label(title)
    sheets = [Sheet(page_to_read(shapes, job.paper, label, title)) for shapes in pages]
    return Component(title, sheets, PAPER, "")


def _markdown_files(text: str, figures: Mapping[str, Figure], job: PrintJob) -> dict[str, bytes]:
    """Write the rules as Markdown, with each figure as an SVG file."""
    from generator.drawing.svg import render_svgs

    width, names = column_width(job), []

    def linked(figure: re.Match[str]) -> str:
        names.append(name := figure_named(figure[2], figures))
        caption = f"\n\n*{figure[1][2:-1]}*" if figure[1] != "![]" else ""
        return f"{figure[1]}(rules-{name}.svg){caption}"

    summary = f"\n# {escaped(job.say('rules.summary'))}\n"
    body = _FIGURE.sub(linked, text).replace("\n---\n", summary, 1)
    reference = f"\n\n# {escaped(job.say('rules.reference'))}"
    body = REFERENCE_MARK.sub(lambda mark: mark[0] + reference, body, 1)
    blocks = {name: stacked(figures[name](width)) for name in names}
    drawn = [Page(width + 4, block.height + 4, [block.at(2, 2)]) for block in blocks.values()]
    pictures = render_svgs(drawn, job.title, language=job.say.language.code)
    return {
        "rules.md": f"# {escaped(job.title)}\n\n{body}\n{MARKDOWN_MARK}\n".encode(),
        **{f"rules-{name}.svg": data for name, data in zip(blocks, pictures, strict=True)},
    }
