"""One game between bots."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from generator.games.colonists import setup
from generator.games.colonists.colony import TARGET
from generator.games.colonists.content import PLAYERS, Content
from generator.games.colonists.kit import Kit, kit_for
from generator.games.colonists.moves import (
    ACTING,
    DOMING,
    SETTLING,
    Discard,
    Draw,
    Move,
    Roll,
    Trade,
)
from generator.games.colonists.state import State
from generator.playtest.arena import RANDOM, Arena, Played
from generator.playtest.colonists import findings
from generator.playtest.colonists.planners import STYLES, Planner
from generator.playtest.colonists.random_bot import Offer, RandomBot
from generator.playtest.colonists.view import View

_TURN_CAP = 1000


def seating(content: Content, players: int, options: Mapping[str, Any], like: Kit | None) -> Kit:
    setup.check_table(content, players)
    colours = options.get("colours")
    # A higher target would otherwise bring more colours, and spoil a comparison.
    if colours is None and like:
        colours = min(len(like.colours), len(content.towers))
    return kit_for(content, players, colours, options.get("piecepacks"))


def play(content: Content, kit: Kit, styles: Sequence[str], chance: Random) -> Played:
    state = setup.deal(content, kit, chance)
    views = [View(state, seat) for seat in range(len(styles))]
    bots = [
        RandomBot(view, chance) if style == RANDOM else Planner(view, chance, STYLES[style])
        for view, style in zip(views, styles, strict=True)
    ]
    moves: list[Move] = []
    apply, note, hands = state.apply, moves.append, state.hands
    while state.phase in (SETTLING, DOMING) and not state.ending:
        bot = bots[state.turn]
        note(apply(bot.settle() if state.phase == SETTLING else bot.free_dome()))
    matches = 0
    while not state.ending and state.turns_played < _TURN_CAP:
        bot = bots[state.turn]
        note(apply(Roll(state.turn), chance))
        matches += state.dice_matched
        while hands.must_discard:
            seat = hands.must_discard[0]
            note(apply(Discard(seat, (bots[seat].card_to_lose(),))))
        for seat, owed in enumerate(hands.owed):
            if owed:
                while hands.can_discard(seat) > 0:
                    note(apply(Discard(seat, (bots[seat].card_to_lose(),))))
                note(apply(Draw(seat, (None,) * hands.can_draw(seat)), chance))
        while state.phase == ACTING and not state.ending:
            move = bot.act()
            if type(move) is not Offer:
                note(apply(move, chance))  # type: ignore[arg-type]
            elif trade := _haggle(state, bots, move):
                note(apply(trade))
    rolls = state.turns_played + (state.phase == ACTING)
    return Played(state, moves, rolls, {"rolls": rolls, "matches": matches})


def _haggle(state: State, bots: Sequence[RandomBot], offer: Offer) -> Trade | None:
    """The offer goes round the table, and the first to answer has it."""
    for step in range(1, len(bots)):
        seat = (state.turn + step) % len(bots)
        if (card := bots[seat].answer(offer)) is not None:
            return Trade(state.turn, seat, (offer.card,), (card,))
    return None


ARENA = Arena(tuple(STYLES), PLAYERS, TARGET, seating, play, findings.observe, findings.findings)
