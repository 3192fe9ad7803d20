"""The pages of kit.pdf, after an opening that says what is on each."""

from collections.abc import Callable, Mapping, Sequence

from generator.api.rendering import pages_of
from generator.artwork.assembly_page import KitEntry, assembly_sheets
from generator.artwork.component import Component
from generator.artwork.kit_order import in_kit_order
from generator.artwork.print_job import PrintJob
from generator.drawing.pdf import render_pdf
from generator.drawing.pdf_streams import Streams
from generator.drawing.scene import Page
from generator.packs.loading import Pack
from generator.press.sheets import Sheet, collate


def kit_pages(made: Mapping[str, Component], pack: Pack, job: PrintJob) -> list[Page]:
    """Return a kit's pages: instructions, the least that makes a game, and then the rest."""
    components, content = pack.definition.components, pack.content
    credit = " ".join([*components.credit(content, job), job.say.translator]).strip()
    listed = [(spec.role, made.get(spec.name)) for spec in components.specs]
    parts = in_kit_order(listed, job)
    runs = [pages_of(part, job, among_two_sided=True) for _, part in parts]
    is_playable = all(part for role, part in listed if role == "game")

    def opening(numbers: Sequence[range]) -> list[Sheet]:
        entries = [KitEntry(*part, pages) for part, pages in zip(parts, numbers, strict=True)]
        return assembly_sheets(job, entries, is_playable, components.needs(content, job), credit)

    return numbered_pages(opening, runs, job)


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


def kit_pdf(pages: Sequence[Page], job: PrintJob, streams: Streams | None = None) -> bytes:
    """Render a kit's pages as one PDF."""
    title = f"{job.title}: {job.say('kit.name')}"
    return render_pdf(pages, title, job.say.language.code, job.printer.duplex, streams=streams)
