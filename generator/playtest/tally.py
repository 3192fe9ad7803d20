"""The counts that a playtest keeps in place of its games."""

from collections import Counter

WHOLE_WIN = 840
"""A win is counted in these parts, so that up to eight players can share it exactly."""
WHOLE = 1_000_000
"""Any other share of one game is counted in these parts."""

Tally = Counter[tuple[str | int, ...]]
"""Whole numbers only, so that the order in which games are added up cannot matter."""
Counts = dict[tuple[str | int, ...], int]
"""A tally that is being added to. A key that is missing counts as 0."""

STALLED = "stalled"
"""Comes before the number of a game that was cut off, at the end of a key."""
MOST_STALLS_NAMED = 5
PRODUCTS = ("hits by hits", "hits by trials", "trials by trials")
"""The sums from which the spread of a share is worked out."""


def count_share(tally: Counts, kind: str, of: str, hits: int, trials: int) -> None:
    """Count a share of which one game has several trials, and how it varies from game to game."""
    tally[kind,] += hits
    tally[of,] += trials
    tally[kind, PRODUCTS[0]] += hits * hits
    tally[kind, PRODUCTS[1]] += hits * trials
    tally[kind, PRODUCTS[2]] += trials * trials


def forget_later_stalls(tally: Tally) -> None:
    """Keep the numbers of only each version's first stalled games, so that memory stays level."""
    seen: Tally = Counter()
    for key in sorted(key for key in tally if key[-2:-1] == (STALLED,) and type(key[-1]) is int):
        seen[key[:-1]] += 1
        if seen[key[:-1]] > MOST_STALLS_NAMED:
            del tally[key]


def counts_by_name(tally: Tally, kind: str) -> dict[str, int]:
    """Return the counts whose key is `kind` and a name, in the order of the names."""
    return dict(sorted((str(key[1]), count) for key, count in tally.items() if key[0] == kind))


def counts_by_number(tally: Tally, kind: str) -> dict[int, int]:
    """Return the counts whose key is `kind` and a number, in the order of the numbers."""
    return dict(sorted((int(key[1]), count) for key, count in tally.items() if key[0] == kind))
