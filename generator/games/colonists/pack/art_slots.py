"""What a deck's `art` may give a picture for. Each slot is listed by every way to write it."""

from collections.abc import Iterable

from generator.games.colonists.rules.numbers import NUMBERS

ART_SLOTS = {
    **{slot: slot for slot in ("emblem", "back", "card back", "tile back", "dome")},
    **{key: f"tile {n}" for n in NUMBERS for key in (f"tile {n}", str(n))},
}


def element_slot(name: str) -> str:
    """Name the slot of one element."""
    return f"element {name}"


def element_slots(names: Iterable[str]) -> dict[str, str]:
    """List the slots of these elements."""
    return {key: element_slot(name) for name in names for key in (name, element_slot(name))}
