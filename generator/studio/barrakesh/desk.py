"""The parts of Barrakesh Express's desk, put together."""

from generator.components.component import Order
from generator.games.barrakesh.content import Content
from generator.studio.barrakesh.board import Board
from generator.studio.barrakesh.designing import Designer
from generator.studio.barrakesh.scoring import Scorer
from generator.studio.desk import Desk


def desk(content: Content, order: Order, earlier: Desk | None) -> Desk:
    last = earlier and earlier.board
    board = Board(content, order, last if isinstance(last, Board) else None)
    return Desk(Scorer(board), Designer(board), board)
