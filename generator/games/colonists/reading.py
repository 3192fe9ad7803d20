"""A pack's values to its content, with every problem in it."""

from generator.games.colonists import advice, checks
from generator.games.colonists.content import Content
from generator.games.colonists.draft import draft_of
from generator.games.colonists.schema import PackFile, Rules
from generator.games.packs import Reading
from generator.source.models import parse
from generator.source.names import counted
from generator.source.problems import Problem, errors_in
from generator.source.values import Mapping, place_of


def read_content(root: Mapping) -> Reading[Content]:
    problems: list[Problem] = []
    draft = draft_of(root)
    written = parse(PackFile, root, problems)
    problems += checks.errors(draft)
    problems += advice.warnings(draft)
    lettering = [*draft.elements.items(), *((c, draft.places[p]) for c, p in draft.towers.items())]
    reading = Reading[Content](None, problems, lettering=lettering)
    if written is None or errors_in(problems):
        return reading
    content = reading.content = Content(
        title=written.title,
        rules=written.rules or Rules(),
        elements=tuple(draft.elements),
        cards=tuple(draft.cards.values()),
        dome=draft.any_element["dome"],
        territory=draft.any_element["territory"],
        towers=draft.towers,
        colours=written.colours or {},
    )
    supply = content.amounts(content.resources(content.deck))
    demand = {e: sum(p.amounts.get(e, 0) for p in content.towers.values()) for e in supply}
    reading.lettering.append((written.title, place_of(root, "title")))
    reading.facts = {"cards": len(content.deck), "supply": supply, "demand": demand}
    reading.summary = [
        f"{counted(len(content.deck), 'card')}, {counted(len(content.towers), 'colour')} of tower",
        "in the deck: " + ", ".join(f"{element} {amount}" for element, amount in supply.items()),
        "in tower costs: " + ", ".join(f"{element} {amount}" for element, amount in demand.items()),
    ]
    return reading
