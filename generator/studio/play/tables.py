"""All the games that are kept for one pack: dealing, listing, opening and removing them."""

import asyncio
import os
import shutil
import time
from collections.abc import Mapping, Sequence
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from generator.api.seated_games import deal_game, restore_game
from generator.api.stored_games import StoredSeat, StoredTable, play_folder
from generator.engine.move_errors import MoveError
from generator.engine.saved_game import save_game
from generator.engine.seated_game import SeatedGame
from generator.packs.identity import edition_name_of
from generator.packs.loading import with_editions_of
from generator.source.editions import DRAFT
from generator.source.file_kinds import DELIMITED_SUFFIXES, YAML_SUFFIXES, is_backup
from generator.source.files import read_bytes
from generator.source.notes import is_named_as_note
from generator.source.saving import save
from generator.source.text import western_as_utf8
from generator.studio.background import in_thread
from generator.studio.play.dealt_pack import DealtPack
from generator.studio.play.live_table import LiveTable
from generator.studio.play.seat_holders import SeatHolders
from generator.studio.store import GameFile, GameStore, new_game_id
from generator.studio.workspace import Workspace
from generator.widgets.controls.messages import refusal
from generator.widgets.score_sheet import Player

_PACK_FOLDER = "pack"
_TEXT_SUFFIXES = (*YAML_SUFFIXES, *DELIMITED_SUFFIXES, ".geojson", ".po", ".md", ".svg")


class NewSeat(NamedTuple):
    """A player at the dealer's screen, a `bot` of some style, or else someone who will join."""

    player: Player
    is_here: bool = False
    bot: str | None = None


class Tables:
    """The games in one folder. A game's moves are replayed only when it is first opened."""

    def __init__(self, folder: Path, is_shared: bool) -> None:
        self.store = GameStore(folder, StoredTable.model_validate_json, has_folders=True)
        self._is_shared = is_shared
        self._dealing: str | None = None
        """The id of a folder that has its pack, but as yet no game."""
        self._open: dict[GameFile[StoredTable], SeatHolders] = {}
        self._opening = asyncio.Lock()

    def listed(self) -> dict[str, StoredTable | None]:
        """Give each game by its id, the latest first, with None for one that cannot be read."""
        self.store.look()
        files = sorted(self.store.files, key=lambda file: -file.game.started)
        unreadable = [name for name in self.store.unreadable if name != self._dealing]
        return {file.id: file.game for file in files} | dict.fromkeys(unreadable)

    async def deal(
        self,
        workspace: Workspace,
        dealer: str,
        seats: Sequence[NewSeat],
        options: Mapping[str, object],
    ) -> str:
        """Start a game on a copy of the pack as it stands, and return its id. Raises InputError."""
        async with self._opening:
            pack = workspace.valid_pack()
            # An edition may have been kept since the pack was read.
            edition = edition_name_of(with_editions_of(pack, pack.path))
            self.store.look()
            self.store.require_room()
            name = self._dealing = new_game_id()
            folder = self.store.folder / name
            try:
                path = workspace.edits.write_snapshot(folder / _PACK_FOLDER)
                dealt = await in_thread(partial(DealtPack, path, pack.path))
                by_colour = dealt.pack.definition.rules().names_are_colours
                names = [each.player.colour if by_colour else each.player.name for each in seats]
                bots = {name: each.bot for name, each in zip(names, seats, strict=True) if each.bot}
                game = deal_game(dealt.pack, names, bots, options=options)
                await in_thread(partial(dealt.fit_rules_to, game))
            except BaseException as error:
                # Also if the studio is stopped: a folder with no game would be listed as damaged.
                shutil.rmtree(folder, ignore_errors=True)
                if isinstance(error, MoveError):
                    raise refusal(error.refusal.told()) from None
                raise
            finally:
                self._dealing = None
            stored = StoredTable(
                started=time.time(),
                pack=path.relative_to(folder).as_posix(),
                edition=None if edition == DRAFT else edition,
                dealer=dealer,
                seats=tuple(
                    StoredSeat(player=player, holder=dealer if is_here else None, had_bot=bool(bot))
                    for player, is_here, bot in seats
                ),
                is_over=game.decision is None,
                game=save_game(game),
            )
            file = GameFile(self.store, name, stored)
            self.store.add(file)
            self._start(LiveTable(file, stored, dealt, game))
            return name

    async def open(self, name: str, original: Path | None = None) -> SeatHolders:
        """Return a game of the `original` pack, with its bots playing. Raises InputError."""
        async with self._opening:
            # An open game goes on even if its folder has been deleted.
            was_open = next((file for file in self._open if file.id == name), None)
            games = self.listed()
            if (file := was_open or self.store.find(name)) is None:
                if name in games:
                    raise refusal("that game's file cannot be read; it has been left as it is")
                raise refusal("the studio no longer keeps that game")
            if known := self._open.get(file):
                known.table.close_if_overtaken()
                if not known.table.is_closed:
                    return known
            # Another studio may move while this one replays the game in a thread.
            while True:
                stored = file.game
                restored = await in_thread(partial(_restored, file.path.parent, stored, original))
                if file.game is stored:
                    return self._start(LiveTable(file, *restored))

    def remove(self, name: str) -> None:
        """Delete a game for good. Raises InputError."""
        self.store.remove(name)
        for file in [file for file in self._open if file.id == name]:
            self._open.pop(file).table.close()

    def _start(self, table: LiveTable) -> SeatHolders:
        holders = self._open[table.file] = SeatHolders(table, self._is_shared)
        table.run()
        return holders


def _restored(
    folder: Path, stored: StoredTable, original: Path | None
) -> tuple[StoredTable, DealtPack, SeatedGame]:
    stored = _migrate(folder, stored)
    dealt = DealtPack(folder / stored.pack, original)
    game = restore_game(dealt.pack, stored.game)
    if len(game.names) != len(stored.seats):
        raise refusal("that game's file is damaged; it has been left as it is")
    dealt.fit_rules_to(game)
    return stored, dealt, game


def _migrate(folder: Path, table: StoredTable) -> StoredTable:
    """Rewrite the pack of a game of format 1, so that it is read as it was dealt.

    That release read every code page as Windows-1252, and took no file for a note or a backup.
    """
    if table.format > 1:
        return table
    pack = folder / table.pack
    for file in sorted((folder / _PACK_FOLDER).rglob("*")):
        is_text = file.is_file() and (file.suffix.lower() in _TEXT_SUFFIXES or file == pack)
        if is_text and (text := western_as_utf8(data := read_bytes(file))) != data:
            save([(file, text)])
        is_yaml = file.parent == pack and file.suffix.lower() in YAML_SUFFIXES
        if is_yaml and (is_backup(file) or is_named_as_note(file)):
            file.rename(file.with_stem(f"part-{sha256(os.fsencode(file.name)).hexdigest()[:8]}"))
    return table.model_copy(update={"format": 2})


@cache
def tables_in(state_folder: Path, is_shared: bool) -> Tables:
    """Return the games of the pack whose things are kept in a folder."""
    return Tables(play_folder(state_folder), is_shared)
