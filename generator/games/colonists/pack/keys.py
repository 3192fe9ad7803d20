"""The keys of a Martian Colonists pack, as they are written."""

from generator.engine.content import PackHead
from generator.games.colonists.rules.switches import Rules
from generator.source.models import Colour, Count, Model, Name


class CardEntry(Model):
    shows: tuple[Name, ...]
    count: Count


class AnyElement(Model):
    any: Count
    max_cards: Count


class Buildings(Model):
    dome: AnyElement
    territory: AnyElement
    towers: dict[str, dict[str, Count]]


class PackFile(PackHead):
    rules: Rules | None = None
    colours: dict[str, Colour] | None = None
    elements: tuple[Name, ...]
    cards: tuple[CardEntry, ...]
    buildings: Buildings
