"""The board, laid out once for both views, with something to drag on each of its parts."""

import threading

from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Box
from generator.games.barrakesh.print.board import board_page
from generator.games.barrakesh.print.board_layout import (
    BoardLayout,
    lay_out_board,
    rough_layout,
)
from generator.games.barrakesh.print.board_report import fault_warnings
from generator.games.barrakesh.print.emblems import CITY_RADIUS
from generator.games.barrakesh.rules.content import Content
from generator.widgets.screens import ClickablePicture, hotspot


class MapBoard:
    """The board of one version of a pack, laid out when it is first wanted."""

    def __init__(self, content: Content, job: PrintJob) -> None:
        self.content, self.job = content, job
        self._layout: BoardLayout | None = None
        self._laying_out = threading.Lock()

    @property
    def layout(self) -> BoardLayout:
        with self._laying_out:
            self._layout = self._layout or lay_out_board(self.content, self.job)
            return self._layout

    def scene(self, provisional: bool) -> ClickablePicture:
        content = self.content
        quick = provisional and self._layout is None
        layout = rough_layout(content, self.job) if quick else self.layout
        plan, side = layout.plan, 2 * CITY_RADIUS + 2
        spots = [
            hotspot(box, route.name, drag="square", path=["routes", route.index])
            for route, box in zip(content.routes, plan.squares, strict=True)
        ]
        for index, city in enumerate(content.cities):
            spots.append(
                hotspot(
                    plan.names[index], f"The name {city.name}", drag="name", path=["cities", index]
                )
            )
            spots.append(
                hotspot(
                    Box.around(plan.cities[index], side, side),
                    city.name,
                    drag="city",
                    path=["cities", index],
                )
            )
        page = board_page(content, layout, self.job)
        return ClickablePicture(
            page, spots, [problem.message for problem in fault_warnings(content, layout, None)]
        )
