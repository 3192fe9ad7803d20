"""The Print view: a component's pages, kept while someone leafs through them."""

import threading

from generator.api import building
from generator.api.games import GAMES
from generator.api.ordering import components_wanted, make_order
from generator.api.packs import Pack
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page
from generator.studio.desk import Json


class Previews:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._made_for: object = None
        self._pages: list[Page] = []

    def sheet(self, pack: Pack, request: Json) -> Json:
        with self._lock:
            pages = self._printed(pack, request)
        number = min(max(1, int(request["number"])), len(pages))
        page = pages[number - 1]
        (svg,) = building.pictures([page], pack.title, "svg", 0)
        return {"svg": svg.decode(), "number": number, "count": len(pages), "title": page.title}

    def pdf(self, pack: Pack, request: Json) -> bytes:
        with self._lock:
            return render_pdf(self._printed(pack, request), pack.title)

    def _printed(self, pack: Pack, request: Json) -> list[Page]:
        component, paper, ink = request["component"], request["paper"], request["ink"]
        if self._made_for != (pack, component, paper, ink):
            order, game = make_order(pack, paper=paper, ink=ink), GAMES[pack.game]
            names = components_wanted(pack, order, component, (), ())
            parts = [game.maker(name)(pack._content, order) for name in names]
            if len(parts) > 1:
                self._pages = building.kit_pages(parts, order, game)
            else:
                self._pages = building.pages_of(parts[0], order)
            self._made_for = pack, component, paper, ink
        return self._pages
