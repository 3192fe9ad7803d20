"""Reading the rulings of a playtest, one of which may have several values to sweep."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.engine.options import bad_option
from generator.engine.switches import HouseRules
from generator.packs.loading import Pack, with_rules
from generator.playtest.sweep import MOST_VALUES
from generator.source.names import listed


class Rulings(NamedTuple):
    """The switches that have one value, and any that is `swept` over several `values`."""

    fixed: dict[str, object]
    swept: str = ""
    values: tuple[object, ...] = ()


def read_rulings(rules: Mapping[str, object], is_compared: bool) -> Rulings:
    """Tell a sweep from plain rulings. Several values are a list, or text with commas."""
    values = {key: _values(value) for key, value in rules.items()}
    for key, each in values.items():
        if not 1 <= len(each) <= MOST_VALUES:
            message = f"give {key} from 1 to {MOST_VALUES} values, not {len(each)}"
            raise bad_option("rule", message)
    fixed = {key: each[0] for key, each in values.items() if len(each) == 1}
    swept = [key for key in values if key not in fixed]
    if len(swept) > 1:
        message = f"{listed(swept)} each have several values; sweep one switch at a time"
        raise bad_option("rule", message)
    if swept and is_compared:
        message = (
            f"a sweep compares values of {swept[0]} on one pack; "
            "give it one value, or compare with no other version"
        )
        raise bad_option("rule", message)
    return Rulings(fixed, swept[0], tuple(values[swept[0]])) if swept else Rulings(fixed)


def swept_packs(pack: Pack, rulings: Rulings) -> tuple[str, dict[str, Pack]]:
    """Give the pack's own value, and the pack under that and each other. Raises InputError.

    Values are as a pack writes them. Numbers are in order, and words as they were given.
    """
    fixed, switch, values = rulings
    packs: dict[str, Pack] = {}
    for value in values:
        ruled = with_rules(pack, {**fixed, switch: value})
        if (written := _written(ruled, switch)) in packs:
            raise bad_option("rule", f"{switch} has the value {written} twice")
        packs[written] = ruled
    own = _written(pack, switch)
    if own not in packs:
        packs = {own: with_rules(pack, fixed), **packs}
    return own, dict(sorted(packs.items(), key=lambda e: int(e[0]) if e[0].isdigit() else -1))


def _values(value: object) -> list[object] | range:
    if isinstance(value, str):
        return [each.strip() for each in value.split(",")]
    if isinstance(value, range):
        return value
    return [*value] if isinstance(value, list | tuple) else [value]


def _written(pack: Pack, switch: str) -> str:
    rules = getattr(pack.content, "rules", None)
    if not isinstance(rules, HouseRules):
        raise bad_option("rule", f"{pack.definition.title} declares no switches to sweep")
    return rules.written(switch)
