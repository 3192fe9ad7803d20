"""A picture of a game that has been judged."""

from pathlib import Path

from generator.api.output_folders import Saved, path_with_warnings, save_named
from generator.api.print_jobs import job_with, left_in_english, make_print_job
from generator.api.refereeing import JudgedGame
from generator.api.rendering import render_pictures
from generator.artwork.print_job import PrintJob
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page
from generator.engine.arguments import PATH, of_type, require_argument
from generator.engine.verdicts import Verdict
from generator.packs.finding import PathLike
from generator.packs.loading import Pack
from generator.source.problems import InputError, Place, Problem

# For a screen, not for print.
_DPI = 150


def picture(verdict: Verdict, file: PathLike) -> Path:
    """Draw what `score` or `check` judged, as the file's suffix says. Raises InputError."""
    return path_with_warnings(save_picture(verdict, file))


def save_picture(verdict: Verdict, file: PathLike) -> Saved:
    """Do as `picture` does, but return any warnings with the file."""
    require_argument(
        "verdict",
        verdict,
        of_type("what score or check returned", Verdict),
    )
    require_argument("file", file, PATH)
    path = Path(file)
    kind = picture_format(path)
    if not isinstance(judged := verdict.subject, JudgedGame) or not verdict.players:
        message = "there is no table to draw until the problems above are mended"
        raise InputError(Place(str(path)).error("picture.empty", message))
    pack = judged.pack
    job = make_print_job(pack)
    page = pack.definition.components.draw_position(pack.content, judged.position, verdict, job)
    if page is None:
        raise pack.definition.lacks("picture of a position")
    return save_named(path, rendered(page, kind, pack, job), pack, judged.files)


def picture_format(path: Path) -> str:
    """Tell a picture's format from its file's name. Raises InputError."""
    kind = path.suffix.lower().removeprefix(".")
    if kind not in ("pdf", "svg", "png"):
        message = "a picture's name must end in .pdf, .svg or .png"
        raise InputError(Place(str(path)).error("option.format", message))
    return kind


def rendered(page: Page, kind: str, pack: Pack, job: PrintJob) -> bytes:
    """Write a picture for a screen, in one of those formats."""
    language = job.say.language.code
    if kind == "pdf":
        return render_pdf([page], pack.title, language)
    (data,) = render_pictures([page], pack.title, kind, _DPI, language=language)
    return data


def picture_warnings(verdict: Verdict) -> tuple[Problem, ...]:
    """Warn of whatever a verdict's picture has that is not in its pack's language."""
    judged = verdict.subject
    assert isinstance(judged, JudgedGame)
    job = job_with(judged.pack.assets, judged.pack.title)
    return *job.language_problems, *left_in_english(job, "the lines of each score")
