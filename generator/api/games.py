"""The games that the program knows. A new game is one more entry here."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from generator.source import scalars, values
from generator.source.names import listed
from generator.source.problems import BadValueError, InputError

if TYPE_CHECKING:
    from generator.games.packs import Reading
    from generator.games.purchases import Appraisal
    from generator.games.referee import Scribe
    from generator.games.verdicts import Verdict
    from generator.playtest.arena import Arena
    from generator.source.models import Model
    from generator.source.tables.forms import TableForm

_MODULES_BY_KIND = {"pack": "schema", "position": "position", "record": "record"}


@dataclass(frozen=True)
class Game:
    """Every game has the same names for the same jobs, and a command imports only what it uses."""

    name: str
    title: str
    credit: str
    needs: str
    """What players must have besides the kit."""
    exported: tuple[str, ...]
    """The components that are a deck or a board to play on."""
    components: Mapping[str, str]
    """In the kit's order: the module under `components` that has a function of each name."""
    has_tables: bool = False

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.name, self.title.lower()

    def part(self, layer: str, module: str, name: str) -> Any:
        return getattr(import_module(f"generator.{layer}.{self.name}.{module}"), name)

    def model(self, kind: str) -> "type[Model]":
        """The keys of a pack, a position or a record."""
        return cast(
            "type[Model]", self.part("games", _MODULES_BY_KIND[kind], f"{kind.title()}File")
        )

    @cached_property
    def tables(self) -> "tuple[TableForm, ...]":
        """The lists that a pack may keep in spreadsheets."""
        return tuple(self.part("games", "columns", "TABLES")) if self.has_tables else ()

    def read_content(self, root: values.Mapping) -> "Reading[Any]":
        return cast("Reading[Any]", self.part("games", "reading", "read_content")(root))

    def judge_position(self, root: values.Mapping, content: Any) -> "Verdict":
        return cast("Verdict", self.part("games", "position", "judge_position")(root, content))

    def position_template(self, content: Any, command: str) -> str:
        return str(self.part("games", "template", "position_template")(content, command))

    def appraise(self, words: list[str], content: Any, buying: str | None) -> "Appraisal":
        return cast(
            "Appraisal", self.part("games", "appraisal", "appraise")(words, content, buying)
        )

    @cached_property
    def scribe(self) -> "Scribe":
        return cast("Scribe", self.part("games", "table", "SCRIBE"))

    def arena(self) -> "Arena":
        return cast("Arena", self.part("playtest", "arena", "ARENA"))

    def heat_map(self) -> Any:
        """For a game that has a board to show a playtest on."""
        return self.part("components", "heat_map", "heat_map") if "board" in self.exported else None

    def picturer(self) -> Any:
        return self.part("components", "picture", "picture")

    def maker(self, component: str) -> Any:
        return self.part("components", self.components[component], component)


BARRAKESH = Game(
    name="barrakesh",
    title="Barrakesh Express",
    credit="Barrakesh Express was designed by Matthew Rogers. This map is not the published one.",
    needs=(
        "To play, two to four people also need a stash of Looney Pyramids each, in their own "
        "colour, and a deck of cards with both jokers. Both can be printed from this kit."
    ),
    exported=("board", "goals", "cards"),
    components={
        "rules": "rules",
        "board": "board",
        "aids": "aids",
        "goals": "slips",
        "backs": "slips",
        "cards": "cards",
        "pieces": "pieces",
    },
    has_tables=True,
)

COLONISTS = Game(
    name="colonists",
    title="Martian Colonists",
    credit="Martian Colonists was designed by Chris Johnson.",
    needs=(
        "To play, you also need an ordinary die for each colour, and a bag or a box to draw "
        "tiles from."
    ),
    exported=("tiles", "cards"),
    components={
        "rules": "rules",
        "board": "diagram",
        "aids": "aids",
        "tiles": "tiles",
        "cards": "cards",
        "backs": "cards",
        "pieces": "pieces",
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
