"""What all Design pages share: the pack's entries, its problems and its latest picture."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import count
from typing import NamedTuple, TypeVar

from nicegui import Event

from generator.api.print_jobs import job_with, make_print_job
from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Box
from generator.engine.content import GameContent, PackFolder
from generator.games.contract import SomeGame
from generator.packs.editing.edit_homes import LAYOUTS
from generator.packs.editing.edit_session import EditSession
from generator.packs.loading import PackReading, open_pack
from generator.source import scalars
from generator.source.merging import matched
from generator.source.problems import BadValueError, InputError, Place
from generator.source.scalars import try_read
from generator.source.values import LocatedMap, located_map, overlaid
from generator.studio.design.changes import Changes
from generator.studio.design.decks import WithDecks
from generator.studio.design.findings import Finding, traced
from generator.studio.design.piece_pictures import PackPieces
from generator.studio.painter import Painter
from generator.widgets.controls.canvas import CanvasImage
from generator.widgets.controls.pictures import page_url
from generator.widgets.design_screen import Design, DesignPicture, Thing, printable
from generator.widgets.forms import value_at

_numbers = count(1)
_T = TypeVar("_T")


class Drawing(NamedTuple):
    """A picture that is ready to show, and the version that it is of."""

    design: Design
    picture: DesignPicture
    layer: CanvasImage


class DesignState:
    """Follows one opened pack. The picture is drawn only while some page calls `refresh`."""

    def __init__(self, edits: EditSession) -> None:
        self.edits = edits
        self.drawn: Event[[]] = Event()
        """A picture is ready, or could not be made."""
        self.game: SomeGame | None = None
        self.screen: WithDecks | None = None
        self.design = Design(edits.root, {})
        self.painter = Painter[Drawing](self.drawn.emit)
        self.pieces: Callable[[], PackPieces] | None = None
        """Makes this version's pieces, once. It is slow, so call it in a thread."""
        self._proofreader = Painter[list[Finding]](self.drawn.emit)
        self.changes = Changes(edits, self.drawn.emit)
        self._first_version = edits.version
        self._reading: PackReading | None = None
        self._findings: list[Finding] = []

    @property
    def drawing(self) -> Drawing | None:
        """The latest picture, which may be of an earlier version."""
        return self.painter.drawn

    @property
    def findings(self) -> list[Finding]:
        """Errors first. The last picture's problems stay during a redraw, to avoid flicker."""
        drawn = self.drawing.picture.problems if self.drawing else ()
        found = [*self._findings, *(Finding(problem, (), key) for problem, key in drawn)]
        found += (each for each in self._proofreader.drawn or () if self._still_holds(each))
        return sorted(found, key=lambda finding: finding.problem.severity != "error")

    def _still_holds(self, finding: Finding) -> bool:
        return finding.thing is None or finding.thing in self.design.things

    @property
    def is_just_recovered(self) -> bool:
        """Unsaved changes were restored, and nothing has been edited since."""
        return self.edits.recovered and self.edits.version == self._first_version

    def refresh(self) -> None:
        """Catch up with the pack, and start on its picture."""
        edits = self.edits
        if self._reading is edits.reading:
            return
        self._reading = edits.reading
        # A pack that names no game for a moment is still taken to be of the one that it named.
        if (game := edits.outline.definition) and game is not self.game:
            with suppress(InputError):
                self.game, self.screen = game, WithDecks(game)
                self.painter = Painter(self.drawn.emit)
        root = with_layouts(edits)
        self.design = identified(root, self.screen.things(root) if self.screen else [], self.design)
        self._findings = traced(edits.reading.problems, self.design, edits.unreadable)
        if self.game:
            self.changes.refresh(self.design)
            is_folder = edits.path.is_dir()
            folder = PackFolder(edits.path if is_folder else edits.path.parent, is_folder)
            reading = edits.reading if edits.reading.pack else edits.outline
            version = self.game, self.design, reading, folder
            pieces = self.pieces = cache(partial(pieces_of, *version))
            self._proofreader.ask(self.design, lambda: pieces().faults())
            self.painter.ask(self.design, partial(draw, *version))


@lru_cache(maxsize=1)
def state_of(edits: EditSession) -> DesignState:
    """Return the state that all pages on an opened pack share."""
    return DesignState(edits)


def with_layouts(edits: EditSession) -> LocatedMap:
    """Give the pack's values, and under one more key those of its layouts."""
    root = overlaid(edits.root, LocatedMap(edits.root.place))
    root.put(LAYOUTS, edits.layouts, Place(LAYOUTS))
    return root


def draw(game: SomeGame, design: Design, reading: PackReading, folder: PackFolder) -> Drawing:
    """Draw as much of the pack as can be read. Raises InputError."""

    def drawn(content: GameContent, job: PrintJob) -> Drawing:
        picture = game.screens().design().picture(design, content, job)
        page = picture.page
        return Drawing(
            design, picture, CanvasImage(page_url(page), Box(0, 0, page.width, page.height))
        )

    return _made_somehow(drawn, game, design, reading, folder)


def pieces_of(
    game: SomeGame, design: Design, reading: PackReading, folder: PackFolder
) -> PackPieces:
    """List the pieces of as much of the pack as can be read. Raises InputError."""
    make = partial(PackPieces, game.screens().design(), design)
    return _made_somehow(make, game, design, reading, folder)


def _made_somehow(
    make: Callable[[GameContent, PrintJob], _T],
    game: SomeGame,
    design: Design,
    reading: PackReading,
    folder: PackFolder,
) -> _T:
    """Make something from the pack's content or else its sketch, in its own theme if possible."""

    def drawn(job: PrintJob, content: GameContent | None = None) -> _T:
        return make(content or game.screens().design().sketch(design.root, folder, job.theme), job)

    def titled(job: PrintJob) -> PrintJob:
        title = job.say.name(try_read(scalars.name, design.root.get("title")) or "Untitled")
        author = job.author and printable(job.author, job.theme)
        return replace(job, title=printable(title, job.theme), author=author)

    # The page already lists any error in the theme or the art.
    if reading.pack:
        with suppress(InputError):
            return drawn(job_with(reading.pack.assets, reading.pack.title), reading.pack.content)
    if reading.assets:
        with suppress(InputError, BadValueError):
            job = job_with(replace(reading.assets, lettering=[]), "")
            return drawn(titled(job))
    return drawn(titled(make_print_job(open_pack(game.blank_pack))))


def identified(root: LocatedMap, things: Sequence[Thing], before: Design | None) -> Design:
    """Make a version in which each thing has the id that it had `before`, or else a new one."""
    before, kept = before or Design(root, {}), dict[Thing, str]()
    for path in {thing.path[:-1] for thing in things}:
        old, new = before.in_list(*path), [thing for thing in things if thing.path[:-1] == path]
        pairs = matched(_entries(before.root, old.values()), _entries(root, new), moves=True)
        kept |= {new[pairs[n]]: key for n, key in enumerate(old) if n in pairs}
    return Design(root, {kept.get(thing) or f"t{next(_numbers)}": thing for thing in things})


def _entries(root: LocatedMap, things: Iterable[Thing]) -> list[LocatedMap]:
    """Make a mapping of each thing, to match by. Bare names share a key, so a rename matches."""
    values = ((value_at(root, *thing.path), thing.name) for thing in things)
    return [
        located_map(
            {**(value if isinstance(value, dict) else {"bare": 1}), "name": name}, root.place
        )
        for value, name in values
    ]
