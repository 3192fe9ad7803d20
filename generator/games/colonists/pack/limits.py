"""The longest lists that a pack may have."""

from generator.source.limits import ListLimit

MOST_TOWERS = 100
LIST_LIMITS = {
    "cards": ListLimit(5_000, "cards"),
    "elements": ListLimit(100, "elements"),
    "colours": ListLimit(200, "colours"),
}
