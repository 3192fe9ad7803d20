"""The parts of Martian Colonists' desk, put together."""

from generator.components.component import Order
from generator.games.colonists.content import Content
from generator.studio.colonists.designing import Designer
from generator.studio.colonists.scoring import Scorer
from generator.studio.desk import Desk


def desk(content: Content, order: Order, _earlier: Desk | None) -> Desk:
    return Desk(Scorer(content, order), Designer(content))
