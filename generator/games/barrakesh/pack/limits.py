"""The longest lists that a pack may have."""

from generator.source.limits import ListLimit

LIST_LIMITS = {
    "cities": ListLimit(500, "cities"),
    "routes": ListLimit(2_000, "routes"),
    "goals": ListLimit(5_000, "goals"),
    "terrain": ListLimit(2_000, "features"),
}
