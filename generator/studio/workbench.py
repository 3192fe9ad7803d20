"""The open pack, and each thing that the page may ask of it."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.api import building, playtesting
from generator.api.drafting import Draft
from generator.api.games import GAMES
from generator.api.ordering import components_wanted, make_order
from generator.api.packs import Pack
from generator.api.starting import new_pack
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page
from generator.source.problems import NOWHERE, InputError
from generator.studio import scoring
from generator.studio.barrakesh import BarrakeshDesk
from generator.studio.colonists import ColonistsDesk
from generator.studio.desk import Desk, Json, shown

_DESKS: dict[str, Callable[..., Desk]] = {"barrakesh": BarrakeshDesk, "colonists": ColonistsDesk}
_MOST_GAMES = 20_000


class Workbench:
    def __init__(self, path: Path, output: Path) -> None:
        self._draft, self._output = Draft(path), output
        self._editing, self._printing = threading.RLock(), threading.Lock()
        self._desk: tuple[Pack, Desk] | None = None
        self._pages: tuple[object, list[Page]] = (None, [])
        self._playtest: Json = {}
        self._copies = 0

    def _current(self) -> tuple[Pack, Desk]:
        """The last version that could be drawn."""
        with self._editing:
            pack = self._draft.pack
            if pack and (self._desk is None or self._desk[0] is not pack):
                try:
                    earlier = self._desk and self._desk[1]
                    self._desk = pack, _DESKS[pack.game](pack._content, make_order(pack), earlier)
                except InputError:
                    if self._desk is None:
                        raise
            if self._desk is None:
                raise InputError(*self._draft.validation.problems)
            return self._desk

    # These three touch no file, and are all that a shared page may ask.

    def about(self, _request: Json) -> Json:
        pack, _ = self._current()
        return {"title": pack.title, "game": pack.game, "picture": 0}

    def board(self, request: Json) -> Json:
        scene = self._current()[1].board(bool(request.get("provisional")))
        return scoring.drawn(scene) | {"collisions": scene.collisions} if scene else {}

    def score(self, request: Json) -> Json:
        return scoring.score(*self._current(), request)

    def state(self, request: Json) -> Json:
        """The tables are sent only to a page whose `version` is out of date."""
        with self._editing:
            draft = self._draft
            draft.follow_disk()
            version = f"{self._copies}.{draft.version}"
            state = {
                "version": version,
                "picture": f"{self._copies}.{draft.good_version}",
                "path": str(draft.path),
                "readOnly": draft.read_only,
                "unsaved": draft.unsaved,
                "conflict": draft.conflict,
                "undo": bool(draft.history),
                "redo": bool(draft.undone),
                "playtest": {
                    key: value for key, value in self._playtest.items() if key != "result"
                },
                "problems": [shown(problem) for problem in draft.validation.problems],
            }
            with suppress(InputError):
                pack, desk = self._current()
                state |= {
                    "title": pack.title,
                    "game": pack.game,
                    "components": list(GAMES[pack.game].components),
                }
                if request.get("version") != version:
                    state |= {
                        "forms": desk.forms(draft),
                        "papers": list(pack._outfit.looks().papers),
                    }
            return state

    def edit(self, request: Json) -> Json:
        with self._editing:
            draft = self._draft
            match request["do"]:
                case "undo" | "redo":
                    draft.step(back=request["do"] == "undo")
                case "save":
                    draft.save()
                case "reload":
                    draft.reload()
                case "copy":
                    self._copy()
                case _ if request["do"] == "drag" and not self._picture_is_current():
                    raise InputError(
                        NOWHERE.error(
                            "edit.broken", "mend the errors first: this picture is out of date"
                        )
                    )
                case _:
                    draft.change(self._current()[1].edits(draft, request))
            return self.state({})

    def _picture_is_current(self) -> bool:
        return self._current()[0] is self._draft.validation.pack

    def _copy(self) -> None:
        pack, _ = self._current()
        names = (self._output / f"my-{pack.name}{f'-{n}' if n > 1 else ''}" for n in range(1, 1000))
        folder = next(name for name in names if not name.exists())
        new_pack(folder, pack)
        self._draft, self._copies = Draft(folder), self._copies + 1

    def _printed(self, request: Json) -> tuple[Pack, list[Page]]:
        pack, _ = self._current()
        key = pack, request["component"], request["paper"], request["ink"]
        if self._pages[0] != key:
            order, game = (
                make_order(pack, paper=request["paper"], ink=request["ink"]),
                GAMES[pack.game],
            )
            parts = [
                game.maker(name)(pack._content, order)
                for name in components_wanted(pack, order, request["component"], (), ())
            ]
            self._pages = (
                key,
                building.kit_pages(parts, order, game)
                if len(parts) > 1
                else building.pages_of(parts[0], order),
            )
        return pack, self._pages[1]

    def sheet(self, request: Json) -> Json:
        with self._printing:
            pack, pages = self._printed(request)
        number = min(max(1, int(request["number"])), len(pages))
        (svg,) = building.pictures([pages[number - 1]], pack.title, "svg", 0)
        return {
            "svg": svg.decode(),
            "number": number,
            "count": len(pages),
            "title": pages[number - 1].title,
        }

    def pdf(self, request: Json) -> bytes:
        with self._printing:
            pack, pages = self._printed(request)
            return render_pdf(pages, pack.title)

    def playtest(self, request: Json) -> Json:
        """Start one, or give the result of the last."""
        if "games" in request and not self._playtest.get("running"):
            games = min(_MOST_GAMES, int(request["games"]))
            self._playtest = {"running": True, "done": 0, "games": games}
            options = {"games": games, "players": int(request["players"])}
            threading.Thread(
                target=self._play, args=(self._current()[0], options), daemon=True
            ).start()
        return self._playtest

    def _play(self, pack: Pack, options: dict[str, Any]) -> None:
        run = self._playtest

        def advance(games: int) -> None:
            run["done"] += games

        try:
            # One job, since a process that has threads cannot safely fork.
            found = playtesting.simulate(pack, jobs=1, progress=advance, **options)
            heat = playtesting.heat_map(pack, found._findings)
            run["result"] = {
                "svg": heat and heat.decode(),
                "advice": found.advice,
                "charts": [c._asdict() for c in found._findings.charts],
            }
        except InputError as error:
            run["result"] = {
                "advice": [problem.message for problem in error.problems],
                "charts": [],
            }
        finally:
            run["running"] = False
