"""The open pack, and each thing that the page may ask of it."""

import threading
from contextlib import suppress
from pathlib import Path

from generator.api.drafting import Draft
from generator.api.games import GAMES
from generator.api.ordering import make_order
from generator.api.packs import Pack
from generator.api.starting import new_pack
from generator.source.problems import NOWHERE, InputError
from generator.studio import scoring
from generator.studio.desk import Desk, Json, shown
from generator.studio.playtesting import Playtester, limits_for
from generator.studio.printing import Previews


class Workbench:
    def __init__(self, path: Path, output: Path) -> None:
        self._draft, self._output = Draft(path), output
        self._editing = threading.RLock()
        self._desk: tuple[Pack, Desk] | None = None
        self._previews, self._playtester = Previews(), Playtester()
        self._copies = 0

    def _current(self) -> tuple[Pack, Desk]:
        """The last version that could be drawn."""
        with self._editing:
            pack = self._draft.pack
            if pack and (self._desk is None or self._desk[0] is not pack):
                try:
                    desk = GAMES[pack.game].part("studio", "desk", "desk")
                    earlier = self._desk and self._desk[1]
                    self._desk = pack, desk(pack._content, make_order(pack), earlier)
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
        if (board := self._current()[1].board) is None:
            return {}
        scene = board.scene(bool(request.get("provisional")))
        return scoring.drawn(scene) | {"collisions": scene.collisions}

    def score(self, request: Json) -> Json:
        pack, desk = self._current()
        return scoring.score(pack, desk.scorer, request)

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
                "playtest": self._playtester.progress(),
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
                        "forms": desk.designer.forms(draft),
                        "trial": limits_for(pack),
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
                    draft.change(self._current()[1].designer.edits(draft, request))
            return self.state({})

    def _picture_is_current(self) -> bool:
        return self._current()[0] is self._draft.validation.pack

    def _copy(self) -> None:
        pack, _ = self._current()
        names = (self._output / f"my-{pack.name}{f'-{n}' if n > 1 else ''}" for n in range(1, 1000))
        folder = next(name for name in names if not name.exists())
        new_pack(folder, pack)
        self._draft, self._copies = Draft(folder), self._copies + 1

    def sheet(self, request: Json) -> Json:
        return self._previews.sheet(self._current()[0], request)

    def pdf(self, request: Json) -> bytes:
        return self._previews.pdf(self._current()[0], request)

    def playtest(self, request: Json) -> Json:
        """Start one, or give the result of the last."""
        if "games" in request:
            self._playtester.start(
                self._current()[0], int(request["players"]), int(request["games"])
            )
        return self._playtester.progress() | {"result": self._playtester.result}
