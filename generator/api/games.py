"""The games that the program knows. A new game is one more entry here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from generator.games.barrakesh import appraisal as barrakesh_appraisal
from generator.games.barrakesh import columns as barrakesh_columns
from generator.games.barrakesh import position as barrakesh_position
from generator.games.barrakesh import reading as barrakesh_reading
from generator.games.barrakesh import record as barrakesh_record
from generator.games.barrakesh import schema as barrakesh_schema
from generator.games.barrakesh import table as barrakesh_table
from generator.games.barrakesh import template as barrakesh_template
from generator.games.colonists import appraisal as colonists_appraisal
from generator.games.colonists import position as colonists_position
from generator.games.colonists import reading as colonists_reading
from generator.games.colonists import record as colonists_record
from generator.games.colonists import schema as colonists_schema
from generator.games.colonists import table as colonists_table
from generator.games.colonists import template as colonists_template
from generator.games.packs import Reading
from generator.games.purchases import Appraisal
from generator.games.referee import Scribe
from generator.games.verdicts import Verdict
from generator.source import scalars, values
from generator.source.models import Model
from generator.source.names import listed
from generator.source.problems import BadValueError, InputError
from generator.source.tables.forms import TableForm

if TYPE_CHECKING:
    from generator.playtest.arena import Arena


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    credit: str
    needs: str
    """What players must have besides the kit."""
    read_content: Callable[[values.Mapping], Reading[Any]]
    models: Mapping[str, type[Model]]
    """The keys of each kind of file."""
    judge_position: Callable[[values.Mapping, Any], Verdict]
    position_template: Callable[[Any], str]
    scribe: Scribe
    appraise: Callable[[list[str], Any, str | None], Appraisal]
    exported: tuple[str, ...]
    """The components that are a deck or a board to play on."""
    components: Mapping[str, str]
    """In the kit's order: the module under `components` that has a function of each name."""
    tables: tuple[TableForm, ...] = ()
    """The lists that a pack may keep in spreadsheets."""

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.name, self.title.lower()

    def arena(self) -> "Arena":
        found: Arena = import_module(f"generator.playtest.{self.name}.arena").ARENA
        return found

    def heat_map(self) -> Callable[..., Any] | None:
        """For a game that has a board to show a playtest on."""
        return _drawing(f"{self.name}.heat_map", "heat_map") if "board" in self.exported else None

    def picturer(self) -> Callable[..., Any]:
        return _drawing(f"{self.name}.picture", "picture")

    def maker(self, component: str) -> Callable[..., Any]:
        return _drawing(self.components[component], component)


def _drawing(module: str, function: str) -> Callable[..., Any]:
    """Imported on demand, since drawing is slow to load and the referee never needs it."""
    found: Callable[..., Any] = getattr(import_module(f"generator.components.{module}"), function)
    return found


BARRAKESH = Game(
    name="barrakesh",
    title="Barrakesh Express",
    credit="Barrakesh Express was designed by Matthew Rogers. This map is not the published one.",
    needs=(
        "To play, two to four people also need a stash of Looney Pyramids each, in their own "
        "colour, and a deck of cards with both jokers. Both can be printed from this kit."
    ),
    read_content=barrakesh_reading.read_content,
    tables=barrakesh_columns.TABLES,
    models={
        "pack": barrakesh_schema.PackFile,
        "position": barrakesh_position.PositionFile,
        "record": barrakesh_record.RecordFile,
    },
    judge_position=barrakesh_position.judge_position,
    position_template=barrakesh_template.position_template,
    scribe=barrakesh_table.SCRIBE,
    appraise=barrakesh_appraisal.appraise,
    exported=("board", "goals", "cards"),
    components={
        "rules": "barrakesh.rules",
        "board": "barrakesh.board",
        "aids": "barrakesh.aids",
        "goals": "barrakesh.slips",
        "backs": "barrakesh.slips",
        "cards": "barrakesh.cards",
        "pieces": "barrakesh.pieces",
    },
)

COLONISTS = Game(
    name="colonists",
    title="Martian Colonists",
    credit="Martian Colonists was designed by Chris Johnson.",
    needs=(
        "To play, you also need an ordinary die for each colour, and a bag or a box to draw "
        "tiles from."
    ),
    read_content=colonists_reading.read_content,
    models={
        "pack": colonists_schema.PackFile,
        "position": colonists_position.PositionFile,
        "record": colonists_record.RecordFile,
    },
    judge_position=colonists_position.judge_position,
    position_template=colonists_template.position_template,
    scribe=colonists_table.SCRIBE,
    appraise=colonists_appraisal.appraise,
    exported=("tiles", "cards"),
    components={
        "rules": "colonists.rules",
        "board": "colonists.diagram",
        "aids": "colonists.aids",
        "tiles": "colonists.tiles",
        "cards": "colonists.cards",
        "backs": "colonists.cards",
        "pieces": "colonists.pieces",
    },
)

GAMES = {game.name: game for game in (BARRAKESH, COLONISTS)}
DEFAULT_GAME = BARRAKESH

_read_game = scalars.one_of(
    {spelling: game for game in GAMES.values() for spelling in game.spellings},
    shown=tuple(GAMES),
)


def game_of(root: values.Mapping) -> Game:
    """The game that a pack, position or record says that it is for."""
    if "game" not in root:
        options = listed((f'"game: {name}"' for name in GAMES), "or")
        raise InputError(root.place.error("key.missing", f'"game" is missing; add {options}'))
    try:
        return _read_game(root["game"])
    except BadValueError as fault:
        raise InputError(root.places["game"].error("game.unknown", f'"game" {fault}')) from None
