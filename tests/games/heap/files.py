"""Packs, positions and records."""

from dataclasses import replace

from generator.engine.content import ContentReading, PackFormat, PackHead
from generator.engine.move_reading import MoveKeys, action_of, seat_reader, value_of
from generator.engine.played_keys import PlayedHead
from generator.engine.rules import Rules
from generator.engine.verdicts import ScoredPosition, leaders
from generator.source import scalars
from generator.source.models import Count, CountFromZero, Model, Name, parse, require
from generator.source.names import counted, listed
from generator.source.problems import ProblemList
from tests.games.heap import rules
from tests.games.heap.rules import Content, State, Take, View


class PackFile(PackHead):
    """The keys of a pack."""

    pyramids: Count


class PositionFile(PlayedHead):
    """The keys of a position. The players are listed from the one who is to move."""

    players: tuple[Name, ...]
    left: CountFromZero


class _Setup(Model):
    extra: CountFromZero


class RecordFile(PlayedHead):
    """The keys of a record."""

    players: tuple[Name, ...]
    setup: _Setup
    moves: tuple[object, ...] = ()


def _read_pack(root, _folder):
    problems = ProblemList()
    written = parse(PackFile, root, problems)
    return ContentReading(Content(written.title, written.pyramids) if written else None, problems)


PACK_FORMAT = PackFormat(PackFile, _read_pack)


class HeapRules(Rules[Content, State, Take, State, View, Take]):
    """Every choice is a move, and nothing is hidden."""

    players, position_keys, record_keys = rules.PLAYERS, PositionFile, RecordFile
    resume = rules.Live
    apply = staticmethod(rules.apply_move)
    legal_moves = staticmethod(rules.legal_moves)
    position = staticmethod(replace)

    def deal(self, content, names, options, chance):
        return rules.Live(rules.start(content, names, options[rules.EXTRA]), [], chance)

    def score_position(self, root, _content):
        problems = ProblemList()
        if not (written := parse(PositionFile, root, problems)):
            return ScoredPosition(problems)
        state = State(written.players, written.left)
        winners = leaders(state.scores()) if state.ending else ()
        return ScoredPosition(problems, state, state.scores(), winners)

    def position_template(self, _content, head):
        return f"{head}players: [Ann, Bo]\nleft: 0\n"

    def read_setup(self, root, content):
        written = require(RecordFile, root)
        return rules.start(content, written.players, written.setup.extra)

    def write_setup(self, state):
        return {"game": "heap", "players": list(state.names), "setup": {"extra": state.extra}}

    def read_move(self, written, state, _live=None):
        _, move = action_of(written, {"take": MoveKeys()})
        player = value_of(move, "player", seat_reader(state.names))
        return Take(player, value_of(move, "take", scalars.whole_number(1)))

    def write_move(self, move, state):
        return {"player": state.names[move.player], "take": move.pyramids}

    def table_json(self, state):
        return {"left": state.left}

    def describe_table(self, state):
        return [("heap", counted(state.left, "pyramid"))]

    def describe_moves(self, state):
        return [("take", listed((move.pyramids for move in rules.legal_moves(state)), "or"))]

    read_choice, write_choice, view_json = read_move, write_move, table_json
