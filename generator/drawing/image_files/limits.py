"""The limits on a picture, and the errors for one that is refused."""

from collections import Counter

from generator.source.problems import BadValueError

MOST_PIXELS = 50_000_000
MOST_SVG_BYTES = 30_000_000
MOST_NESTING = 60
LONGEST_SHAPE = 1000
"""How many times as long as it is wide a picture may be."""
CHARACTERS = "characters of styles and attributes, counting each copy"

_MOST = {
    "elements": 50_000,
    "elements, counting each copy": 50_000,
    "points and dashes": 500_000,
    "gradient stops": 100_000,
    "masks and translucent layers": 2_000,
    "filter steps": 2_000,
    "letters": 50_000,
    "style comparisons": 2_000_000,
    CHARACTERS: 10_000_000,
    "characters from entities": 1_000_000,
    "embedded pixels": MOST_PIXELS,
}


def over_limit(what: str) -> BadValueError:
    """Make the error for a picture that is over a limit."""
    return BadValueError("limit.picture", f"is over the limit of {what}; simplify it, or use a PNG")


def unreadable(why: str) -> BadValueError:
    """Make the error for a picture that cannot be read."""
    return BadValueError("picture.unreadable", why)


class Tally:
    """What one picture has used of each limit, and the notes on it so far."""

    def __init__(self) -> None:
        self._used: Counter[str] = Counter()
        self.notes: dict[str, None] = {}

    def spend(self, what: str, amount: int = 1) -> None:
        """Count towards a limit, and raise BadValueError beyond it."""
        self._used[what] += amount
        if self._used[what] > _MOST[what]:
            raise over_limit(f"{_MOST[what]:,} {what}")

    def note(self, clause: str) -> None:
        """Record, once, that something was dropped or approximated."""
        self.notes[clause] = None
