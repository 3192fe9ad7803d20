"""The board, laid out once for both views, with something to drag on each of its parts."""

import threading

from generator.components.barrakesh.board import board_page
from generator.components.barrakesh.collisions import collisions
from generator.components.barrakesh.survey import CITY_RADIUS, Survey, sketch, survey
from generator.components.component import Order
from generator.drawing.geometry import Box
from generator.games.barrakesh.content import Content
from generator.studio.desk import Scene, hotspot


class Board:
    def __init__(self, content: Content, order: Order, earlier: "Board | None") -> None:
        self.content, self.order = content, order
        self._survey: Survey | None = None
        self._surveying = threading.Lock()
        self._earlier = earlier._survey if earlier else None

    @property
    def survey(self) -> Survey:
        with self._surveying:
            self._survey = self._survey or survey(self.content, self.order)
            return self._survey

    def scene(self, provisional: bool) -> Scene:
        content = self.content
        quick = provisional and self._survey is None
        found = sketch(content, self.order, self._earlier) if quick else self.survey
        plan, side = found.plan, 2 * CITY_RADIUS + 2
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
        page = board_page(content, found, self.order)
        return Scene(page, spots, [problem.message for problem in collisions(content, found)])
