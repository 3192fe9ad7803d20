"""The keys of a Martian Colonists pack, as they are written."""

from generator.engine.content import PackHead
from generator.engine.faces import Paragraphs
from generator.games.colonists.pack.limits import LIST_LIMITS
from generator.games.colonists.rules.switches import Switches
from generator.source.models import Colour, Count, Entry, Model, Name, Text
from generator.source.spreadsheets.columns import ListColumns
from generator.source.spreadsheets.vocabulary import Vocabulary


class CardEntry(Model):
    """One of `cards`."""

    shows: tuple[Entry[Name], ...]
    count: Count
    text: Paragraphs | None = None
    art: Text | None = None


class AnyElement(Model):
    """A cost that is paid in any one element."""

    any: Count
    max_cards: Count


class Buildings(Model):
    """What everything costs. A tower's cost is by its colour, and then by element."""

    dome: AnyElement
    territory: AnyElement
    towers: dict[str, Entry[dict[str, Entry[Count]]]]


class PackFile(PackHead):
    """The whole pack."""

    rules: Switches | None = None
    colours: dict[str, Entry[Colour]] | None = None
    elements: tuple[Name, ...]
    cards: tuple[Entry[CardEntry], ...]
    buildings: Buildings


CARDS = ListColumns(
    "cards",
    LIST_LIMITS["cards"].most,
    Vocabulary(
        plain=dict.fromkeys(("shows", "count", "text", "art"), ()),
        others=[("shows", "elements?|resources?"), ("count", "quantity|qty|copies")],
        lists={},
    ),
    layouts=(("shows", "count"),),
    optional=("text", "art"),
    numbers=("count",),
    lists=("shows",),
)
