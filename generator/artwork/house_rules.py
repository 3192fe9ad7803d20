"""The rules in which a pack differs from the usual game, as the booklet and the aids list them."""

import re
from collections.abc import Collection, Iterator, Sequence

from generator.artwork.aid_cards import AidCard
from generator.artwork.text_flow import Block
from generator.engine.switches import HouseRule
from generator.wording.phrasebook import Phrasebook
from generator.wording.sandbox import escaped
from generator.wording.written_booklets import HOUSE_RULE_MARK

_END_OF_OPENING = re.compile(r"^(?=#{2,6} |---$|<!-- *†)|\Z", re.MULTILINE)


def with_house_rules(booklet: str, rules: Sequence[HouseRule], say: Phrasebook) -> str:
    """Add the list after a booklet's opening. So a pack's own booklet has it too."""
    if not rules:
        return booklet
    lines = [
        f"\n## {escaped(say('house.title'))}",
        f"\n{escaped(say('house.opening'))}",
        *(f"- {escaped(say(rule.message, n=rule.value))}" for rule in rules),
    ]
    listed = "".join(f"{line} {HOUSE_RULE_MARK}\n" for line in lines)
    return _END_OF_OPENING.sub(lambda _: listed + "\n", booklet, 1)


def house_rule_points(
    rules: Sequence[HouseRule], card: AidCard, shown: Collection[str]
) -> Iterator[Block]:
    """Set as one reminder any that are not `shown` in their own places on an aid."""
    if rest := [rule for rule in rules if rule.name not in shown]:
        told = " ".join(card.job.say(rule.message, n=rule.value) for rule in rest)
        yield card.point("house.aid", rules=told)
