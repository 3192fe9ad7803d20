"""The Print view: a component's pages, kept while someone leafs through them."""

import threading

from generator.api.print_jobs import components_wanted, make_print_job
from generator.api.rendering import kit_pages, pages_of, render_pictures
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page
from generator.packs.loading import LoadedPack
from generator.source.json_types import Json, JsonObject


class Previews:
    """The pages of the component that was last asked for."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._made_for: object = None
        self._pages: list[Page] = []

    def sheet(self, pack: LoadedPack, request: Json) -> JsonObject:
        """Render one page as SVG."""
        with self._lock:
            pages = self._printed(pack, request)
        number = min(max(1, int(request["number"])), len(pages))
        page = pages[number - 1]
        (svg,) = render_pictures([page], pack.title, "svg", 0, language=pack.assets.words.language)
        return {"svg": svg.decode(), "number": number, "count": len(pages), "title": page.title}

    def pdf(self, pack: LoadedPack, request: Json) -> bytes:
        """Render every page as PDF."""
        with self._lock:
            return render_pdf(self._printed(pack, request), pack.title, pack.assets.words.language)

    def _printed(self, pack: LoadedPack, request: Json) -> list[Page]:
        component, paper, ink = request["component"], request["paper"], request["ink"]
        if self._made_for != (pack, component, paper, ink):
            job, game = make_print_job(pack, paper=paper, ink=ink), pack.definition
            parts = [
                spec.make(pack.content, job) for spec in components_wanted(game, job, component)
            ]
            if len(parts) > 1:
                self._pages = kit_pages(parts, pack, job)
            else:
                self._pages = pages_of(parts[0], job)
            self._made_for = pack, component, paper, ink
        return self._pages
