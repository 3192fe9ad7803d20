"""Components to pages, and pages to the bytes of files."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import get_args

from generator.artwork.assembly_page import KitEntry, assembly_sheets
from generator.artwork.component import Component, backs_apart
from generator.artwork.options import KitRole
from generator.artwork.print_job import PrintJob
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page
from generator.engine.content import GameContent
from generator.games.contract import ComponentSpec
from generator.packs.loading import Pack
from generator.press.sheets import Sheet, collate

_ROLES = get_args(KitRole)


def pages_of(part: Component, job: PrintJob, among_two_sided: bool = False) -> list[Page]:
    """Return a component's pages in the order that they go to the printer."""
    return collate(
        [*part.sheets, *([part.guide] if part.guide else [])], job.printer, among_two_sided
    )


def kit_pages(made: Mapping[str, Component], pack: Pack, job: PrintJob) -> list[Page]:
    """Return a kit's pages: instructions, the least that makes a game, and then the rest."""
    components, content = pack.definition.components, pack.content
    credit = " ".join([*components.credit(content, job), job.say.translator]).strip()
    parts = sorted(_in_roles(made, components.specs, job), key=lambda each: _ROLES.index(each[0]))
    runs = [pages_of(part, job, among_two_sided=True) for _, part in parts]
    is_playable = all(spec.name in made for spec in components.specs if spec.role == "game")

    def opening(numbers: Sequence[range]) -> list[Sheet]:
        listed = [KitEntry(*part, pages) for part, pages in zip(parts, numbers, strict=True)]
        return assembly_sheets(job, listed, is_playable, components.needs(content, job), credit)

    return numbered_pages(opening, runs, job)


def _in_roles(
    made: Mapping[str, Component], specs: Sequence[ComponentSpec[GameContent]], job: PrintJob
) -> Iterator[tuple[KitRole, Component]]:
    """Give each part that has sheets its role. Backs that are fed in by hand go with the backs."""
    fronts = ""
    for spec in specs:
        if (part := made.get(spec.name)) and part.sheets:
            role, backs = spec.role or "extras", None
            if role == "backs":
                backs = part
            else:
                fronts = part.title
                if part.decks and not job.printer.duplex:
                    part, backs = backs_apart(part, job)
                yield role, part
            if backs and backs.sheets:
                title = job.say("kit.backs-of", part=fronts) if fronts else backs.title
                yield "backs", replace(backs, title=title)
        elif spec.role != "backs":
            fronts = ""


def numbered_pages(
    opening_for: Callable[[Sequence[range]], Sequence[Sheet]],
    runs: Sequence[Sequence[Page]],
    job: PrintJob,
) -> list[Page]:
    """Put runs of pages after an opening that gives the page numbers of each."""
    opening: list[Page] = []
    # The opening names pages, and its own length shifts them.
    while True:
        numbers, first = [], len(opening) + 1
        for run in runs:
            numbers.append(range(first, first := first + len(run)))
        sheets = opening_for(numbers)
        before, opening = len(opening), collate(sheets, job.printer, among_two_sided=True)
        if len(opening) <= before:
            return [*opening, *(page for run in runs for page in run)]


def kit_pdf(pages: Sequence[Page], job: PrintJob) -> bytes:
    """Render a kit's pages as one PDF."""
    title = f"{job.title}: {job.say('kit.name')}"
    return render_pdf(pages, title, job.say.language.code, job.printer.duplex)


def render_pictures(
    pages: Sequence[Page],
    title: str,
    kind: str,
    dpi: int,
    outlines: bool = False,
    language: str = "en",
) -> Iterable[bytes]:
    """Render an SVG or a PNG of each page. Each back end is imported only if it is used."""
    if kind == "svg":
        from generator.drawing.svg import render_svgs

        return render_svgs(pages, title, language=language, outlines=outlines)
    from generator.drawing.png import render_pngs

    return render_pngs(pages, dpi)


def component_files(
    name: str, part: Component, job: PrintJob, kind: str, dpi: int, outlines: bool = False
) -> Iterator[tuple[str, bytes]]:
    """Render a component in one format, giving each file's name and bytes."""
    title, language = f"{job.title}: {part.title}", job.say.language.code
    if kind == "pdf":
        duplex = job.printer.duplex if any(sheet.back for sheet in part.sheets) else None
        yield f"{name}.pdf", render_pdf(pages_of(part, job), title, language, duplex)
    elif kind == "md":
        yield from part.markdown().items() if part.markdown else ()
    elif part.assembled:
        yield from (
            (f"{name}.{kind}", data)
            for data in render_pictures([part.assembled], title, kind, dpi, outlines, language)
        )
    else:
        pictures = render_pictures(pages_of(part, job), title, kind, dpi, outlines, language)
        for number, data in enumerate(pictures, 1):
            yield f"{name}-{number:02}.{kind}", data
