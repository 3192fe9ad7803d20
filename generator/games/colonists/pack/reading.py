"""A pack's values to its content, with every problem in it."""

from generator.engine.content import ContentReading, PackFolder, PackFormat, TextTable
from generator.games.colonists.pack import checks
from generator.games.colonists.pack.art_slots import ART_SLOTS, element_slots
from generator.games.colonists.pack.keys import CARDS, PackFile
from generator.games.colonists.pack.partial import read_partial
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.switches import Switches
from generator.source.models import parse
from generator.source.names import counted
from generator.source.problems import ProblemList, errors_in
from generator.source.values import LocatedMap, place_of


def read_content(root: LocatedMap, _folder: PackFolder) -> ContentReading[Content]:
    """Check a pack's values, and make its content if there is no error."""
    problems = ProblemList()
    partial = read_partial(root)
    written = parse(PackFile, root, problems)
    problems += checks.errors(partial)
    problems += checks.warnings(partial)
    lettering = [
        *partial.elements.items(),
        *((c, partial.places[p]) for c, p in partial.towers.items()),
    ]
    reading = ContentReading[Content](None, problems, lettering=lettering)
    reading.renamable = [name for name, _ in lettering]
    reading.occasions = ["house.wild."] if partial.wild else []
    reading.art_slots = element_slots(partial.elements)
    reading.faces = [face for kind in partial.cards.values() for face, _ in kind.faces]
    if written is None or errors_in(problems):
        return reading
    content = reading.content = Content(
        title=written.title,
        rules=written.rules or Switches(),
        elements=tuple(partial.elements),
        cards=tuple(partial.cards.values()),
        dome=partial.any_element["dome"],
        territory=partial.any_element["territory"],
        towers=partial.towers,
        colours=written.colours or {},
    )
    supply = content.amounts(content.resources(content.deck))
    demand = {
        e: sum(p.amounts.get(e, 0) for p in content.towers.values()) for e in content.elements
    }
    reading.lettering.append((written.title, place_of(root, "title")))
    reading.facts = {"cards": len(content.deck), "supply": supply, "demand": demand}
    lines = [
        f"{counted(len(content.deck), 'card')}, {counted(len(content.towers), 'colour')} of tower",
        "in the deck: " + ", ".join(f"{element} {amount}" for element, amount in supply.items()),
        "in tower costs: " + ", ".join(f"{element} {amount}" for element, amount in demand.items()),
    ]
    reading.summary = [TextTable([[line] for line in lines])]
    return reading


PACK_FORMAT = PackFormat(PackFile, read_content, (CARDS,), ART_SLOTS, switches=Switches)
