"""One game between bots."""

from collections.abc import Sequence
from functools import partial
from random import Random

from generator.engine.options import COLOURS, Options
from generator.games.colonists.bots import findings
from generator.games.colonists.bots.planners import STYLES, Planner
from generator.games.colonists.bots.random_bot import Offer, RandomBot
from generator.games.colonists.bots.view import View
from generator.games.colonists.options import PIECEPACK_COUNT
from generator.games.colonists.rules import setup
from generator.games.colonists.rules.colony import OUT_OF_PIECES, TARGET
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.kit import Kit, kit_for
from generator.games.colonists.rules.moves import (
    ACTING,
    DOMING,
    SETTLING,
    Discard,
    Draw,
    Move,
    Roll,
    Trade,
)
from generator.games.colonists.rules.numbers import PLAYERS
from generator.games.colonists.rules.play import apply_move
from generator.games.colonists.rules.state import State
from generator.playtest.spec import RANDOM, PlayedGame, PlayGame, PlaytestSpec

_TURN_CAP = 1000


def prepare(
    content: Content, players: int, options: Options, compared_with: Content | None
) -> PlayGame[State, Move]:
    """Choose the kit that every game will use."""
    setup.check_player_count(content, players)
    colours, piecepacks = options[COLOURS], options[PIECEPACK_COUNT]
    # A higher target would otherwise bring more colours, and spoil a comparison.
    if colours is None and compared_with:
        colours = min(len(kit_for(compared_with, players).colours), len(content.towers))
    return partial(play, content, kit_for(content, players, colours, piecepacks))


def play(
    content: Content, kit: Kit, styles: Sequence[str], chance: Random
) -> PlayedGame[State, Move]:
    """Deal, and have the bots play until the game ends or reaches its turn cap."""
    state = setup.deal(content, kit, chance)
    views = [View(state, seat) for seat in range(len(styles))]
    bots = [
        RandomBot(view, chance) if style == RANDOM else Planner(view, chance, STYLES[style])
        for view, style in zip(views, styles, strict=True)
    ]
    moves: list[Move] = []
    note, hands = moves.append, state.hands
    while state.phase in (SETTLING, DOMING) and not state.ending:
        bot = bots[state.turn]
        note(apply_move(state, bot.settle() if state.phase == SETTLING else bot.free_dome()))
    matches = 0
    while not state.ending and state.turns_played < _TURN_CAP:
        bot = bots[state.turn]
        note(apply_move(state, Roll(state.turn), chance))
        if state.dice_matched:
            matches += 1
        while hands.must_discard:
            seat = hands.must_discard[0]
            note(apply_move(state, Discard(seat, (bots[seat].card_to_lose(),))))
        for seat, owed in enumerate(hands.owed):
            if owed:
                while hands.can_discard(seat) > 0:
                    note(apply_move(state, Discard(seat, (bots[seat].card_to_lose(),))))
                note(apply_move(state, Draw(seat, (None,) * hands.can_draw(seat)), chance))
        while state.phase == ACTING and not state.ending:
            move = bot.act()
            if not isinstance(move, Offer):
                note(apply_move(state, move, chance))
            elif trade := _offer_round(state, bots, move):
                note(apply_move(state, trade))
    rolls = state.turns_played + 1 if state.phase == ACTING else state.turns_played
    return PlayedGame(state, moves, rolls, {"rolls": rolls, "matches": matches})


def _offer_round(state: State, bots: Sequence[RandomBot], offer: Offer) -> Trade | None:
    """Take an offer round the table. The first to answer has it."""
    for step in range(1, len(bots)):
        seat = (state.turn + step) % len(bots)
        if (card := bots[seat].answer(offer)) is not None:
            return Trade(state.turn, seat, (offer.card,), (card,))
    return None


_TERMS = {
    "builder": "Buys towers, then upgrades, and makes room only when it has none.",
    "expander": "Plays as the builder does, but keeps four sites open with domes and tiles.",
    TARGET: "A player reached the points that win.",
    OUT_OF_PIECES: "The pyramids ran out before anyone reached the target.",
}
PLAYTEST_SPEC = PlaytestSpec(
    tuple(STYLES),
    PLAYERS,
    TARGET,
    prepare,
    findings.observe,
    findings.findings,
    _TERMS,
    findings.recount,
)
