"""The game's referee, put together from its rules and its notation."""

from copy import deepcopy

from generator.engine.referee import Referee
from generator.games.colonists.records import describing, record, telling
from generator.games.colonists.rules.legal_moves import legal_moves
from generator.games.colonists.rules.play import apply_move

REFEREE = Referee(
    file_keys=record.RecordFile,
    read_setup=record.read_setup,
    write_setup=record.write_setup,
    deal=record.deal,
    apply=apply_move,
    legal_moves=legal_moves,
    read_move=record.read_move,
    write_move=record.write_move,
    position=lambda state: deepcopy(state.colony),
    table_json=describing.table_json,
    describe_table=describing.describe_table,
    describe_moves=describing.describe_moves,
    tell_move=telling.tell_move,
    setup_warnings=record.setup_warnings,
)
