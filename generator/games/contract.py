"""What a game supplies: its pack's format, rules, bots, components and screens.

Every command imports this, so it imports nothing slow until it is asked for a part.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, TypeVar, cast

from generator.engine.options import Option
from generator.source.limits import ListLimits
from generator.source.problems import NOWHERE, InputError

if TYPE_CHECKING:
    from pydantic import JsonValue

    from generator.artwork.component import Component
    from generator.artwork.difference_marks import Marked
    from generator.artwork.faces.marked_text import Signs
    from generator.artwork.print_job import PrintJob
    from generator.drawing.scene import Page
    from generator.engine.content import GameContent, PackFormat
    from generator.engine.differences import Differences, Version
    from generator.engine.live_game import Choice, GameState, SeatView
    from generator.engine.rules import Rules, SomeMove, SomePosition  # noqa: F401
    from generator.engine.verdicts import Verdict
    from generator.playtest.bots import Bots
    from generator.playtest.drafting import DraftRequest, PackDraft
    from generator.playtest.final_tables import FinalTables
    from generator.playtest.tally import Tally
    from generator.playtest.tuning import Tuner
    from generator.press.tabletop.arranging import TableSetup
    from generator.source.json_types import JsonObject
    from generator.widgets.design_screen import DesignScreen
    from generator.widgets.play_screen import PlayScreen
    from generator.widgets.score_screen import ScoreScreen
    from generator.wording.english import English

from generator.artwork.options import KitRole, OwnedKind

ContentT = TypeVar("ContentT", bound="GameContent")
StateT = TypeVar("StateT", bound="GameState")
MoveT = TypeVar("MoveT")
PositionT = TypeVar("PositionT")
ViewT = TypeVar("ViewT", bound="SeatView[Choice]")
ChoiceT = TypeVar("ChoiceT", bound="Choice")


class ComponentSpec(NamedTuple, Generic[ContentT]):
    """One printed part of a game. Its name is also the command that prints it."""

    name: str
    summary: str
    """Completes "Write ..." in that command's help."""
    make: Callable[[ContentT, PrintJob], Component]
    options: tuple[Option[object], ...] = ()
    exported_as: Literal["deck", "board"] | None = None
    """For `gen export` to take its Component's `deck` or `assembled`, besides any loose pieces."""
    warnings: tuple[str, ...] = ()
    """Printing it shows those of the pack's warnings whose rules start with one of these."""
    role: KitRole | None = "game"
    """With None it is in no kit. "backs" are another's, which brings its own when two-sided."""
    load_groundwork: Callable[[], Callable[[ContentT, PrintJob], object]] | None = None
    """Imports a function that takes the same slow steps as `make`, for a second core to run."""


OWN_DECKS = "decks"


def reference_spec(rules: Callable[[ContentT, PrintJob], Component]) -> ComponentSpec[ContentT]:
    """Make the part that is the referee's reference, for a game with this booklet."""

    def make(content: ContentT, job: PrintJob) -> Component:
        annex = rules(content, job).annex
        assert annex is not None
        return annex()

    return ComponentSpec("reference", "the referee's reference to the rules", make, role=None)


def own_decks_spec(
    signs: Callable[[ContentT, PrintJob], Signs],
) -> ComponentSpec[ContentT]:
    """Make the part that holds a pack's own decks, for a game with these signs to list."""

    def make(content: ContentT, job: PrintJob) -> Component:
        from generator.artwork.faces.own_decks import decks

        return decks(job, signs(content, job))

    return ComponentSpec(
        OWN_DECKS, "the pack's own decks", make, exported_as="deck", warnings=("deck.",)
    )


class Components(Generic[ContentT, PositionT]):
    """What a game prints. Only `specs` is needed. A method imports what it draws when called."""

    specs: Sequence[ComponentSpec[ContentT]]
    """Within each role, in the order of the kit. Backs follow their fronts."""
    export_options: Sequence[Option[object]] = ()
    owned_kinds: Sequence[OwnedKind] = ()
    """The kinds of piece that players may own, and so need no stand-ins for."""

    def table_setup(
        self, content: ContentT, job: PrintJob, part: Callable[[str], Component]
    ) -> TableSetup:
        """Set a virtual table. `part` makes a component by name. By default: boards and decks."""
        from generator.artwork.table_things import plain_setup

        return plain_setup({s.name: part(s.name) for s in self.specs if s.exported_as})

    def layout_to_keep(self, content: ContentT, job: PrintJob) -> JsonValue:
        """Say where things are put, for an edition to keep. Jobs get it back as `kept_layout`."""
        return None

    def needs(self, content: ContentT, job: PrintJob) -> str:
        """Say what players must have besides the kit."""
        return job.say("needs")

    def credit(self, content: ContentT, job: PrintJob) -> list[str]:
        """Say who made the game and the pack, in sentences."""
        return [job.say("credit"), *([job.say("author", author=job.author)] if job.author else [])]

    def draw_position(
        self, content: ContentT, position: PositionT, verdict: Verdict, job: PrintJob
    ) -> Page | None:
        """Draw the table with the scores under it."""
        return None

    def draw_playtest(
        self, content: ContentT, tally: Tally, job: Callable[[], PrintJob]
    ) -> tuple[Page, str] | None:
        """Draw what a playtest found, and give a caption for it. `job` is made only if called."""
        return None

    def draw_differences(
        self, old: ContentT, new: ContentT, numbered: Sequence[Marked], job: PrintJob
    ) -> Page | None:
        """Draw the newer version, with what has changed marked on it by these numbers."""
        return None


class Screens(NamedTuple, Generic[ContentT, PositionT, ViewT, ChoiceT]):
    """How to make a game's parts of the studio's Design, Score and Play views."""

    design: Callable[[], DesignScreen[ContentT]]
    score: Callable[[ContentT, PrintJob], ScoreScreen[PositionT]]
    play: Callable[[ContentT, PrintJob], PlayScreen[ViewT, ChoiceT, PositionT]]


class DraftStep(NamedTuple):
    """A way in which the studio offers to draft a part of the open pack."""

    label: str
    help: str
    afresh: tuple[str, ...] = ()
    """The keys of the lists that it replaces, changing nothing else. With none, it only adds."""


class SourceKind(NamedTuple):
    """What a user may say that a file holds. `name` is a flag of `gen new`, and a keyword."""

    name: str
    help: str


@dataclass(frozen=True)
class Game(ABC, Generic[ContentT, StateT, MoveT, PositionT, ViewT, ChoiceT]):
    """A game's plain facts are fields. Each part is a method, which imports it when called."""

    name: str
    """As files and commands spell it."""
    title: str
    words: Path
    """A YAML file of all that it prints, in English. It has the messages `credit` and `needs`."""
    bundled_pack: Path
    blank_pack: Path
    """The smallest pack that is valid."""
    components: Components[ContentT, PositionT]
    booklet: Path | None = None
    """The template of its rules, which a pack may replace."""
    key_notes: Path | None = None
    """A YAML file that explains the keys to an editor, under "pack" and "play"."""
    list_limits: ListLimits = field(default_factory=dict)
    setup_options: tuple[Option[object], ...] = ()
    """Those that size a game, beyond who plays: for printing, dealing and playtests."""
    pay_example: str | None = None
    """What may follow `gen pay`, for that command's help."""
    draft_steps: tuple[DraftStep, ...] = ()
    """A game with a `drafter` has some."""
    source_kinds: tuple[SourceKind, ...] = ()
    picture_keys: Callable[[str, int, int], JsonObject] | None = None
    """Gives the keys that make a picture the board, from its file's name, width and height."""
    tuning_help: str | None = None
    """A game with a `tuner` says here, for the studio, what that changes."""

    @abstractmethod
    def pack_format(self) -> PackFormat[ContentT]:
        """Return how its packs are read and checked."""

    @abstractmethod
    def rules(self) -> Rules[ContentT, StateT, MoveT, PositionT, ViewT, ChoiceT]:
        """Return how it is played, scored, written down and described."""

    @abstractmethod
    def bots(self) -> Bots[ContentT, StateT, MoveT, ViewT, ChoiceT]:
        """Return its bots, and what to learn from their games."""

    # A game may do without the rest.

    def differences(self, old: Version[ContentT], new: Version[ContentT]) -> Differences:
        """Say how two versions of its content differ. By default, as their facts of play do."""
        from generator.engine.differences import Differences, Subject, flattened

        before, after = (flattened(each.content.facts_of_play()) for each in (old, new))
        return Differences([*Subject("rule").aspects(before, after, affects_play=True)])

    def final_tables(self) -> FinalTables[ContentT, PositionT]:
        """Return what to learn from positions. By default, only records count in a playtest."""
        from generator.playtest.final_tables import FinalTables

        return FinalTables()

    def tuner(self) -> Tuner[ContentT]:
        """Return how its packs are made better balanced."""
        raise self.lacks("way to tune a pack")

    def drafter(
        self,
    ) -> Callable[[DraftRequest[ContentT], Callable[[str | None], PrintJob]], PackDraft]:
        """Return what drafts a pack, given a request and a way to make a job in a theme."""
        raise self.lacks("map to draft")

    def screens(self) -> Screens[ContentT, PositionT, ViewT, ChoiceT]:
        """Return its parts of the studio's views."""
        raise self.lacks("screens in the studio")

    def english(self) -> English:
        """Read all that it prints, with the sentences of its switches."""
        from generator.wording.english import english_of

        return english_of(self.words, self.booklet, (*self.pack_format().switches.messages(),))

    @property
    def spellings(self) -> tuple[str, ...]:
        """What a file may call it."""
        return self.name, self.title.lower()

    def lacks(self, part: str) -> InputError:
        """Make the error for a job that needs a part which this game does without."""
        return InputError(NOWHERE.error("game.mismatch", f"{self.title} has no {part}"))


SomeGame = Game[
    "GameContent", "GameState", "SomeMove", "SomePosition", "SeatView[Choice]", "Choice"
]
"""A game as shared code sees it."""


def as_some_game(game: Game[ContentT, StateT, MoveT, PositionT, ViewT, ChoiceT]) -> SomeGame:
    """Hide a game's own types. It is sound so long as no game is handed another's things."""
    return cast(SomeGame, game)
