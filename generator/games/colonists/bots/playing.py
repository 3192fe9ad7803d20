"""The bots by style, and their games with people or with each other."""

from collections.abc import Sequence
from functools import partial
from random import Random

from generator.engine.decisions import Bot
from generator.engine.match_spec import RANDOM, RANDOM_STYLE, MatchSpec
from generator.engine.options import COLOURS, Options
from generator.games.colonists.bots import findings
from generator.games.colonists.bots.planners import STYLES, Planner
from generator.games.colonists.bots.random_bot import RandomBot
from generator.games.colonists.options import PIECEPACK_COUNT
from generator.games.colonists.records import choices, viewing
from generator.games.colonists.rules import setup
from generator.games.colonists.rules.choices import Choice
from generator.games.colonists.rules.colony import OUT_OF_PIECES, TARGET
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.decisions import Live
from generator.games.colonists.rules.kit import Kit, kit_for
from generator.games.colonists.rules.moves import ACTING, Move
from generator.games.colonists.rules.numbers import PLAYERS
from generator.games.colonists.rules.state import State
from generator.games.colonists.rules.view import View
from generator.playtest.spec import PlayedGame, PlayGame, PlaytestSpec


def make_bot(style: str, _content: Content, seat: int, chance: Random) -> Bot[View, Choice]:
    """Make a bot of a style, for a seat."""
    return RandomBot(seat, chance) if style == RANDOM else Planner(seat, chance, STYLES[style])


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
    live = Live(state, [], chance)
    live.play_out([make_bot(style, content, seat, chance) for seat, style in enumerate(styles)])
    rolls = state.turns_played + 1 if state.phase == ACTING else state.turns_played
    return PlayedGame(state, live.moves, rolls, {"rolls": rolls, "matches": live.matching_rolls})


_TERMS = {
    "builder": "Buys towers, then upgrades, and makes room only when it has none.",
    "expander": "Plays as the builder does, but keeps four sites open with domes and tiles.",
    TARGET: "A player reached the points that win.",
    OUT_OF_PIECES: "The pyramids ran out before anyone reached the target.",
}
MATCH_SPEC = MatchSpec(
    begin=lambda state, chance: Live(state, [], chance),
    resume=Live,
    styles={style: _TERMS[style] for style in STYLES} | RANDOM_STYLE,
    bot=make_bot,
    read_choice=choices.read_choice,
    write_choice=choices.write_choice,
    view_json=viewing.view_json,
    tell=viewing.tell_event,
)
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
