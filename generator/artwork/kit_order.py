"""The order of a kit: the least that makes a game, then stand-ins, backs and extras."""

from collections.abc import Iterable
from dataclasses import replace
from typing import get_args

from generator.artwork.component import Component, backs_apart
from generator.artwork.options import KitRole
from generator.artwork.print_job import PrintJob


def in_kit_order(
    listed: Iterable[tuple[KitRole | None, Component | None]], job: PrintJob
) -> list[tuple[KitRole, Component]]:
    """Sort the parts that have sheets by role, splitting any whose sheets have different roles.

    `listed` is in the game's own order, where backs follow their fronts. A part that was not asked
    for is None.
    """
    parts: list[tuple[KitRole, Component]] = []

    def add_backs(backs: Component, fronts: Component | None) -> None:
        title = job.say("kit.backs-of", part=fronts.title) if fronts else backs.title
        parts.append(("backs", replace(backs, title=title)))

    before = None
    for role, part in listed:
        if part and role == "backs":
            add_backs(part, before)
        elif part and part.decks and not job.printer.duplex:
            fronts, backs = backs_apart(part, job)
            parts.append((role or "extras", fronts))
            add_backs(backs, fronts)
        elif part and part.extra:
            needed = part.sheets[: len(part.sheets) - len(part.extra.sheets)]
            parts += [(role or "extras", replace(part, sheets=needed)), ("extras", part.extra)]
        elif part:
            parts.append((role or "extras", part))
        before = part
    printed = (each for each in parts if each[1].sheets)
    return sorted(printed, key=lambda each: get_args(KitRole).index(each[0]))
