"""The game's referee, put together from its rules and its notation."""

from generator.engine.referee import Referee
from generator.games.barrakesh.records import describing, record, telling
from generator.games.barrakesh.rules.legal_moves import legal_moves
from generator.games.barrakesh.rules.play import apply_move
from generator.games.barrakesh.rules.state import State

REFEREE = Referee(
    file_keys=record.RecordFile,
    read_setup=record.read_setup,
    write_setup=record.write_setup,
    deal=record.deal,
    apply=apply_move,
    legal_moves=legal_moves,
    read_move=record.read_move,
    write_move=record.write_move,
    position=State.holdings,
    table_json=describing.table_json,
    describe_table=describing.describe_table,
    describe_moves=describing.describe_moves,
    tell_move=telling.tell_move,
)
