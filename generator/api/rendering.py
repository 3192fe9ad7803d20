"""Components to pages, and pages to the bytes of files."""

from collections.abc import Iterable, Iterator, Sequence

from generator.artwork.component import Component
from generator.artwork.print_job import PrintJob
from generator.drawing.pdf import render_pdf
from generator.drawing.pdf_streams import Streams
from generator.drawing.scene import Page
from generator.press.sheets import collate


def pages_of(part: Component, job: PrintJob, among_two_sided: bool = False) -> list[Page]:
    """Return a component's pages in the order that they go to the printer."""
    return collate(
        [*part.sheets, *([part.guide] if part.guide else [])], job.printer, among_two_sided
    )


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
    name: str,
    part: Component,
    job: PrintJob,
    kind: str,
    dpi: int,
    outlines: bool = False,
    streams: Streams | None = None,
) -> Iterator[tuple[str, bytes]]:
    """Render a component in one format, giving each file's name and bytes."""
    title, language = f"{job.title}: {part.title}", job.say.language.code
    if kind == "pdf":
        duplex = job.printer.duplex if any(sheet.back for sheet in part.sheets) else None
        yield (
            f"{name}.pdf",
            render_pdf(pages_of(part, job), title, language, duplex, streams=streams),
        )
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
