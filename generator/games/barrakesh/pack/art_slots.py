"""What a map's `art` may give a picture for. Each slot is listed by every way to write it."""

from collections.abc import Iterable

from generator.games.barrakesh.rules.suits import ANY, SUITS

ART_SLOTS = {
    **{slot: slot for slot in ("emblem", "back", "slip back", "card back", "city", *SUITS, ANY)},
    "goal back": "slip back",
}


def city_slot(name: str) -> str:
    """Name the slot of one city."""
    return f"city {name}"


def city_slots(names: Iterable[str]) -> dict[str, str]:
    """List the slots of these cities."""
    return {key: city_slot(name) for name in names for key in (name, city_slot(name))}
