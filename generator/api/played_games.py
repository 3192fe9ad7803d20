"""Reading a game that was played, for a playtest: a record, a position, or one the studio keeps."""

import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from generator.api.refereeing import open_game, replay_record
from generator.engine.players import read_turn_order
from generator.engine.replay import Replay, replay
from generator.engine.rules import SomeLiveGame, SomePosition
from generator.engine.verdicts import PlayerScore, leaders
from generator.games.registry import list_limits
from generator.packs.choosing import PackChooser
from generator.packs.loading import Pack
from generator.playtest.bots import count_game
from generator.playtest.final_tables import count_table
from generator.playtest.recorded_games import RecordedGame, bots_in, steps_of
from generator.playtest.tally import Tally
from generator.source.documents import read_data
from generator.source.file_kinds import PLAY_KEYS, POSITION, RECORD, kind_of_game
from generator.source.json_types import JsonObject
from generator.source.problems import InputError, Place, Problem, errors_in
from generator.source.text import decode
from generator.source.values import LocatedMap


def read_file(file: Path, data: bytes, chooser: PackChooser) -> tuple[Pack, RecordedGame]:
    """Judge a record or a position by its own edition. Raises InputError unless it is legal."""
    stream = io.BytesIO(data)
    stream.name = str(file)
    root = read_data(data, str(file), list_limits()).root
    if root.keys().isdisjoint(PLAY_KEYS):
        message = 'this is not a record or a position, since it has no "players"'
        raise InputError(Place(str(file)).error("file.kind", message))
    opened, text = open_game(stream, chooser), decode(data, str(file))
    opened.require_one_version()
    pack, document = opened.pack, opened.document
    if kind_of_game(root) == POSITION:
        if document.problems:
            raise InputError(*document.problems)
        return pack, of_position(pack, document.root, file, text, opened.warnings)
    return pack, _of_replay(pack, replay_record(opened), file, text)


def recounted(game: RecordedGame, pack: Pack) -> RecordedGame:
    """Count a game by another pack that plays the same, which may list its things otherwise."""
    root = read_data(game.text.encode(), str(game.file), list_limits()).root
    if game.kind == POSITION:
        again = of_position(pack, root, game.file, game.text)
    else:
        played = replay(root, pack.content, pack.definition.rules(), ())
        again = _of_replay(pack, played, game.file, game.text)
    return replace(again, name=game.name, warnings=game.warnings)


def _of_replay(pack: Pack, played: Replay, file: Path, text: str) -> RecordedGame:
    if (errors := errors_in(played.problems)) or played.state is None:
        raise InputError(*errors)
    live = pack.definition.rules().resume(played.state, played.moves, Random(0))
    return of_moves(pack, live, file, text, played.problems)


def of_moves(
    pack: Pack, live: SomeLiveGame, file: Path, text: str, warnings: Sequence[Problem] = ()
) -> RecordedGame:
    """Count a game whose moves are known. `text` is its record."""
    state, game = live.state, pack.definition
    bots, rules, seats = game.bots(), game.rules(), range(len(state.names))
    position, tally = rules.position(state), Counter[tuple[str | int, ...]]()
    count_game(bots, live, tally)
    written = [rules.write_setup(state), *(rules.write_move(move, state) for move in live.moves)]
    return RecordedGame(
        file=file,
        name=file.name,
        kind=RECORD,
        text=text,
        players=len(seats),
        bots=bots_in(text, state.names, bots.styles),
        steps=steps_of(written, state.names),
        holdings=tuple(map(frozenset, game.final_tables().holdings(position))),
        moves_tally=tally,
        table_tally=_table_tally(
            pack, position, state.scores(), state.ending, seats, rules.table_json(state)
        ),
        warnings=tuple(warnings),
    )


def of_position(
    pack: Pack, root: LocatedMap, file: Path, text: str, warnings: Sequence[Problem] = ()
) -> RecordedGame:
    """Count a position. Raises InputError unless it is legal and has a winner or is unfinished."""
    game, tables = pack.definition, pack.definition.final_tables()
    scored = game.rules().score_position(root, pack.content)
    names = [player.name for player in scored.players]
    order, of_order = read_turn_order(root, names)
    if (errors := errors_in([*scored.problems, *of_order])) or scored.position is None:
        raise InputError(*errors)
    ending = tables.ending(pack.content, scored)
    if ending and not leaders(scored.players):
        why = next((f": {each.message}" for each in scored.problems), "")
        message = f"the scores are open, so the winner is not known{why}"
        raise InputError(Place(str(file)).error("records.open", message))
    return RecordedGame(
        file=file,
        name=file.name,
        kind=POSITION,
        text=text,
        players=len(names),
        bots=bots_in(text, names, game.bots().styles),
        steps=b"",
        holdings=tuple(map(frozenset, tables.holdings(scored.position))),
        moves_tally=Counter(),
        table_tally=_table_tally(
            pack, scored.position, scored.players, ending, order, scored.facts
        ),
        warnings=tuple(warnings),
    )


def _table_tally(
    pack: Pack,
    position: SomePosition,
    scores: Sequence[PlayerScore],
    ending: str | None,
    order: Sequence[int],
    facts: JsonObject,
) -> Tally:
    tally: Tally = Counter()
    if ending:
        tables = pack.definition.final_tables()
        count_table(tables, position, scores, ending, order, tally)
        tables.observe_setup(facts, tally)
    return tally
