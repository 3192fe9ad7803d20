"""From a pack to printable files, and the sheet that calibrates a printer."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.api.output_folders import OutputFile, Saved, save_output
from generator.api.part_files import PartFiles
from generator.api.print_jobs import (
    KIT,
    components_wanted,
    looks_among,
    make_print_job,
    warnings_for,
)
from generator.api.stale_parts import unlisted_parts
from generator.artwork.print_job import PrintJob
from generator.drawing.pdf import render_pdf
from generator.engine.arguments import (
    NUMBER,
    PATH,
    SWITCH,
    TEXT,
    ArgumentKind,
    is_list_of,
    require_argument,
    words_of,
)
from generator.engine.options import bad_option, read_choice
from generator.packs.finding import PathLike
from generator.packs.loading import PACK, Pack, PackLike, open_to_print
from generator.source.json_types import Json, JsonObject
from generator.source.problems import NOWHERE, Problem
from generator.source.progress import stage
from generator.source.saving import output_folder

_FORMATS = ("pdf", "svg", "png", "md")
_NAMES = ArgumentKind("a name, or a list of them", lambda v: TEXT.test(v) or is_list_of(v, str))
_DPI = range(10, 1201)


@dataclass(frozen=True)
class Output:
    """The files that were written, and any warnings about what is in them."""

    files: tuple[Path, ...]
    problems: tuple[Problem, ...]
    _components: Mapping[str, JsonObject] = field(default_factory=dict, repr=False)

    def to_json(self) -> Json:
        return {
            "files": [str(path) for path in self.files],
            "components": self._components,
            "problems": [problem.to_json() for problem in self.problems],
        }


def build(
    component: str = KIT,
    pack: PackLike = None,
    *,
    out: PathLike | None = None,
    formats: Iterable[str] = ("pdf", "svg"),
    dpi: int = 300,
    only: Iterable[str] = (),
    skip: Iterable[str] = (),
    outlines: bool = False,
    since: PackLike = None,
    pick: Iterable[str] = (),
    **options: object,
) -> Output:
    """Write one component, or the whole kit. Raises InputError, having written nothing.

    With `since` or `pick`, one PDF has only the pieces that differ from that edition's or pack's,
    and those that are named. `options` are those of `make_print_job`.
    """
    require_argument("component", component, TEXT)
    require_argument("out", out, PATH, optional=True)
    require_argument("dpi", dpi, NUMBER)
    require_argument("outlines", outlines, SWITCH)
    formats = words_of("formats", formats)
    only, skip = words_of("only", only), words_of("skip", skip)
    formats = list(dict.fromkeys(read_choice("format", kind, _FORMATS) for kind in formats))
    if dpi not in _DPI:
        raise bad_option("dpi", f"pictures are from {_DPI[0]} to {_DPI[-1]} dots an inch")
    require_argument("since", since, PACK, optional=True)
    require_argument("pick", pick, _NAMES)
    loaded, pick = open_to_print(pack), [pick] if isinstance(pick, str) else [*pick]
    if since is not None or pick:
        folder, chosen = output_folder(loaded.name, out), (component, only, skip)
        return _reprint(loaded, since, pick, chosen, folder, options)
    game, job = loaded.definition, make_print_job(loaded, **options)
    specs = components_wanted(game, job, component, only, skip)
    files = PartFiles(loaded, job, specs, formats, dpi, outlines, looks_among(options))
    with files.started(with_kit=component == KIT) as each:
        saved, beside = save_output(output_folder(loaded.name, out), each, loaded)
    made, written = files.parts, tuple(sorted(saved, key=lambda path: files.ranks[path.name]))
    problems = [*warnings_for(loaded, job, specs, made.values()), *beside]
    if written:
        problems += unlisted_parts(
            written[0].parent, [KIT, *(s.name for s in game.components.specs)]
        )
    if outlines and "svg" not in formats:
        message = "outlines are only for SVG files, and none is written; add the format svg"
        problems.append(NOWHERE.warning("option.outlines", message))
    if not written:
        why = made[specs[0].name].why_empty if len(specs) == 1 else ""
        message = why or "these options leave nothing to write"
        problems.append(NOWHERE.warning("output.empty", message))
    facts = {name: {"sheets": len(p.sheets), **p.facts} for name, p in made.items() if p.sheets}
    return Output(written, tuple(dict.fromkeys(problems)), facts)


def _reprint(
    pack: Pack,
    since: PackLike,
    pick: Sequence[str],
    chosen: tuple[str, Sequence[str], Sequence[str]],
    folder: Path,
    given: Mapping[str, object],
) -> Output:
    from generator.api.reprinting import Reprinter

    stage.set("Finding the pieces to print")
    reprinter = Reprinter(pack, since, given, *chosen)
    reprint, name = reprinter.reprint(pick), reprinter.name
    file = OutputFile(f"{name}.pdf", reprint.pdf, name, "pdf", None, reprinter.looks)
    written, beside = save_output(
        folder, [file], pack, reprinter.old.files if reprinter.old else ()
    )
    problems = [*reprinter.warnings(), *beside]
    return Output(written, tuple(dict.fromkeys(problems)), {name: reprint.facts})


def calibration_sheet(job: PrintJob, folder: Path, inputs: Collection[Path]) -> Saved:
    """Write calibrate.pdf in `folder`. It is of no pack, so any may write it again."""
    from generator.artwork.calibration import calibration

    front, back = calibration(replace(job, title="Pyramid Press"))
    assert back is not None
    title, language = job.say("calibration.title"), job.say.language.code
    pdf = render_pdf([front, back], title, language, job.printer.duplex)
    return save_output(folder, [OutputFile("calibrate.pdf", pdf, "calibrate")], None, inputs)
