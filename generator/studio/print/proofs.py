"""The job that prints: a PDF, and a picture of each of its pages."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic import JsonValue

from generator.api.kits import kit_pages, kit_pdf
from generator.api.print_jobs import (
    KIT,
    components_wanted,
    looks_among,
    make_print_job,
    warnings_for,
)
from generator.api.rendering import component_files, pages_of, render_pictures
from generator.api.reprinting import Reprinter
from generator.artwork.print_job import PrintJob
from generator.drawing.scene import Page
from generator.engine.options import bad_option
from generator.packs.loading import Pack, open_to_print
from generator.source.json_types import Json
from generator.source.names import counted, first_few, listed
from generator.source.problems import Problem
from generator.source.wordings import on_page
from generator.studio.job_process import Tell
from generator.studio.print.cropping import cropped

_MOST_NAMED = 6


class ProofPage(NamedTuple):
    """One page of the PDF, with its size in millimetres."""

    title: str
    width: float
    height: float
    svg: bytes


class Proof(NamedTuple):
    """What would be printed."""

    file_name: str
    pdf: bytes
    pages: list[ProofPage]
    instructions: str
    """For a component. A kit has them on its first page."""
    warnings: list[Problem]
    part: str
    pack_digest: str
    looks: dict[str, JsonValue]
    """These three are what a folder of output would list for it."""
    summary: Sequence[str] = ()
    """What a reprint holds."""
    pieces: Sequence[str] = ()
    """The names of those that could be picked."""


def make_proof(component: str, options: Mapping[str, object], pack: Pack, tell: Tell) -> Proof:
    """Print a component or the kit, to the same bytes as its command. Raises InputError."""
    job = make_print_job(open_to_print(pack), **options)
    specs, made = components_wanted(pack.definition, job, component), {}
    for number, spec in enumerate(specs):
        tell(f"Drawing {spec.summary}", number / (len(specs) + 2))
        made[spec.name] = spec.make(pack.content, job)
    if not (parts := [part for part in made.values() if part.sheets]):
        raise bad_option("own", "these options leave nothing to print")
    tell("Making the PDF", len(specs) / (len(specs) + 2))
    if component == KIT:
        pages, instructions = kit_pages(made, pack, job), ""
        pdf = kit_pdf(pages, job)
    else:
        pages, instructions = pages_of(parts[0], job), on_page(parts[0].instructions)
        ((_, pdf),) = component_files(component, parts[0], job, "pdf", 0)
    tell("Making the preview", (len(specs) + 1) / (len(specs) + 2))
    return Proof(
        f"{pack.name}-{component}.pdf",
        pdf,
        _pictures(pages, job),
        instructions,
        warnings_for(pack, job, specs, made.values()),
        component,
        pack.assets.digest,
        {"paper": job.paper.name, **looks_among(options)},
    )


def make_reprint(
    since: str | None, piece: str, options: Mapping[str, object], pack: Pack, tell: Tell
) -> Proof:
    """Print the changes `since` an edition or, with none, a `piece`: by default the first."""
    tell("Drawing the pieces", None)
    reprinter = Reprinter(open_to_print(pack), since, options)
    pieces = [] if since else reprinter.piece_names()
    if since:
        tell(f"Comparing them with edition {since}", None)
    reprint = reprinter.reprint([piece] if piece and not since else pieces[:1])
    tell("Making the preview", None)
    return Proof(
        f"{pack.name}-{reprinter.name}.pdf",
        reprint.pdf,
        _pictures(reprint.pages, reprinter.job),
        "",
        reprinter.warnings(),
        reprinter.name,
        pack.assets.digest,
        reprinter.looks,
        _summary(reprint.facts) if since else (),
        pieces,
    )


def _pictures(pages: Sequence[Page], job: PrintJob) -> list[ProofPage]:
    pictures = render_pictures(cropped(pages), job.title, "svg", 0, language=job.say.language.code)
    return [
        ProofPage(page.title or "A blank back", page.width, page.height, svg)
        for page, svg in zip(pages, pictures, strict=True)
    ]


def _summary(facts: Json) -> list[str]:
    """Say in a line for each part what is to be done with it."""
    lines = []
    for part in facts["parts"]:
        steps = [
            f"{verb} {first_few(names, _MOST_NAMED)}"
            for verb, key in (("replace", "replace"), ("add", "add"), ("throw away", "remove"))
            if (names := [name or "a piece" for name in part[key]])
        ]
        if sheets := [*map(str, part["sheets"])]:
            steps.append(f"replace sheet{'s' if len(sheets) > 1 else ''} {listed(sheets)}")
        if patches := part["patches"]:
            names = [*dict.fromkeys(name for patch in patches for name in patch["over"])]
            over = f", over {first_few(names, _MOST_NAMED)}" if names else ""
            steps.append(f"glue on {counted(len(patches), 'patch', 'patches')}{over}")
        lines.append(f"{part['title']}: {'replace it all' if part['whole'] else '; '.join(steps)}.")
    if not facts["sheets"]:
        return [*lines, "Nothing has to be printed again."]
    return [*lines, f"That takes {counted(facts['sheets'], 'sheet')}, after the instructions."]
