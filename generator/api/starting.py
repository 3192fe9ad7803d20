"""A new pack for someone to edit."""

from contextlib import suppress
from pathlib import Path

from generator.api.copying import PackCopy
from generator.api.games import GAMES, Game
from generator.api.packs import PackLike, load_pack
from generator.api.saving import refuse_to_replace
from generator.source import bundled
from generator.source.names import listed
from generator.source.problems import NOWHERE, BadValueError, InputError, Problem
from generator.source.tables.writing import new_tables


def new_pack(
    folder: Path, pack: PackLike, blank: bool = False, tables: str | None = None
) -> tuple[tuple[Path, ...], list[Problem]]:
    """Copy `pack` to `folder` with its comments or, if `blank`, the smallest one for its game.

    `tables` is "csv" or "xlsx", for the lists to be written in that form.
    """
    refuse_to_replace(folder)
    original = load_pack(pack)
    if blank:
        original = load_pack(bundled.TEMPLATES / "blank" / original.game)
    copy = PackCopy(original)
    if tables:
        _move_to_tables(copy, GAMES[original.game], tables)
        if not any(map(original._path.is_relative_to, (bundled.CONTENT, bundled.TEMPLATES))):
            message = "any comments or extra columns in the lists are only in the original"
            copy.problems.append(NOWHERE.warning("copy.notes", message))
    copy.point_editors_to_schema()
    return copy.save(folder), copy.problems


def _move_to_tables(copy: PackCopy, game: Game, kind: str) -> None:
    if not game.tables:
        message = f"a pack for {game.title} has no tables; leave out --tables"
        raise InputError(NOWHERE.error("option.tables", message))
    keys, tables = [form.key for form in game.tables], new_tables(copy.root, game.tables, kind)
    with suppress(BadValueError):
        copy.remove(keys)
        copy.files |= tables
        if (head := copy.file_with("game")).suffix.lower() != ".json":
            copy.rewrite(head, lambda text: f"{text.rstrip()}\n\n{_guide(game, list(tables))}")
        if copy.loaded():
            return
    copy.start_afresh({key: value for key, value in copy.root.items() if key not in keys})
    copy.files |= tables


def _guide(game: Game, names: list[Path]) -> str:
    """Notes in a table itself would trip other programs that read it."""
    lines = [
        f"The rest is in {listed(names)}.",
        "Columns go in any order, and you may add your own.",
    ]
    for form in game.tables:
        optional = f"; optionally {listed(form.optional)}" if form.optional else ""
        lines.append(f"  {form.key}: {', '.join(form.layouts[0])}{optional}")
    return "".join(f"# {line}\n" for line in lines)
