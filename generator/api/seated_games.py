"""Starting a pack's game: from the deal, from a record, or from where the studio saved it."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from generator.api.refereeing import OpenedGame, replay_record
from generator.api.table_job import table_job
from generator.engine.options import Options
from generator.engine.players import read_players
from generator.engine.rules import SomeLiveGame
from generator.engine.saved_game import play_again, read_saved
from generator.engine.seated_game import SeatedGame
from generator.engine.voice import Voice
from generator.packs.loading import Pack
from generator.source.problems import InputError


def deal_game(
    pack: Pack,
    players: Sequence[str],
    bots: Mapping[str, str] | None = None,
    seed: int | str | None = None,
    options: Mapping[str, object] | None = None,
) -> SeatedGame:
    """Deal a game. `bots` has a style by player's name. Raises InputError or a MoveError."""
    game, names = pack.definition, read_players(players)
    sizes = Options(options or {}, game.setup_options)
    seated = SeatedGame.deal(game.rules(), game.bots().styles, pack.content, names, seed, sizes)
    seated.seat_bots(bots or {})
    return seated


def resume_game(
    record: OpenedGame, bots: Mapping[str, str] | None, seed: int | str | None
) -> SeatedGame:
    """Go on from a record's last move. Raises InputError unless the record is legal."""
    game, content = record.pack.definition, record.pack.content
    seated = SeatedGame(game.rules(), game.bots().styles, content, partial(_resume, record), seed)
    seated.seat_bots(bots or {})
    return seated


def restore_game(pack: Pack, data: object) -> SeatedGame:
    """Bring back what `save_game` gave, on the same pack. Raises InputError."""
    saved = read_saved(data, pack.game, pack.definition.setup_options)
    deal = partial(deal_game, pack, saved.players, saved.bots, saved.seed, saved.options)
    return play_again(saved, deal)


def voice_of(pack: Pack) -> Voice:
    """Make the voice that tells a pack's games in its own words."""
    return Voice(table_job(pack).say.on_screen)


def _resume(record: OpenedGame, chance: Random) -> SomeLiveGame:
    replayed = replay_record(record)
    if replayed.fault or replayed.state is None:
        raise InputError(*replayed.problems)
    return record.pack.definition.rules().resume(replayed.state, replayed.moves, chance)
