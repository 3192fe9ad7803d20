"""A pack's files in memory, on their way to a new folder."""

import tempfile
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import cast

from generator.games.contract import SomeGame
from generator.packs.credits import credits_of
from generator.packs.finding import is_bundled, read_source
from generator.packs.loading import Pack, PackLike, open_pack
from generator.packs.part_files import edited_file
from generator.packs.schemas import SCHEMA_FILE, schema, schema_text, with_schema_line
from generator.source import files
from generator.source.editing import Edit, edited
from generator.source.editions import name_in_pack
from generator.source.file_kinds import YAML_SUFFIXES, is_spreadsheet, is_workbook
from generator.source.json_types import JsonObject
from generator.source.models import readable
from generator.source.names import listed
from generator.source.problems import NOWHERE, BadValueError, InputError, Place, Problem
from generator.source.saving import save
from generator.source.spreadsheets import writing
from generator.source.spreadsheets.writing import new_spreadsheets
from generator.source.text import rewritten
from generator.source.values import PathStep, key_place, place_of, section
from generator.source.yaml_writer import yaml_document


class PackCopy:
    """A copy of a pack's files. Changes are spliced in, so that comments survive.

    A change that cannot be spliced raises BadValueError. The caller can then use `start_afresh`.
    """

    def __init__(self, pack: Pack) -> None:
        self._pack, self._game = pack, pack.definition
        source = read_source(pack.path)
        self.root, self._columns = source.document.root, source.columns
        self.problems: list[Problem] = []
        self.files = {self._name(path): files.read_bytes(path) for path in pack.files}
        self.credits = credits_of(pack.path)
        self.files |= self.credits
        if (pack.assets.folder / SCHEMA_FILE).exists():
            self._add_schema()

    def file_with(self, key: PathStep) -> Path:
        """Name the file of the copy that has a key."""
        return self._name(Path(str(key_place(self.root, str(key)).file)))

    def rewrite(self, name: Path, change: Callable[[str], str]) -> None:
        """Change the text of one file, keeping its encoding."""
        self.files[name] = rewritten(self.files[name], str(name), change)

    def set_values(self, edits: Iterable[Edit]) -> None:
        """Make edits, in YAML or in a spreadsheet's cells as each needs."""
        by_file: dict[Path, list[Edit]] = {}
        for edit in edits:
            by_file.setdefault(self.file_with(edit.path[0]), []).append(edit)
        for name, own in by_file.items():
            if is_workbook(name):
                cells = {place_of(self.root, *e.path): cast(writing.Cell, e.value) for e in own}
                self.files[name] = writing.with_cells(self.files[name], cells)
            else:
                self.files[name] = edited_file(name, self.files[name], own)

    def fill_list(self, key: str, entries: list[JsonObject]) -> None:
        """Write the entries of a list that is empty or missing."""
        if key not in self._columns:
            self.add_block(key, yaml_document({key: entries}), own_file=True)
        elif is_workbook(name := self.file_with(key)):
            lists = self._game.pack_format().spreadsheet_lists
            list_columns = next(each for each in lists if each.key == key)
            cells = writing.cells_below(
                self.root.places[key], list_columns, self._columns[key], entries
            )
            self.files[name] = writing.with_cells(self.files[name], cells)
        else:
            self.set_values([Edit((key,), entries)])

    def add_block(self, key: str, block: str, own_file: bool) -> None:
        """Put the text of a key in place of any old one: in a folder, perhaps in its own file."""
        self.remove([key])
        in_head = self._pack.path.is_file() or not own_file
        home = self.file_with("game") if in_head else Path(f"{key}.yaml")
        self.files.setdefault(home, b"")
        self.rewrite(home, lambda text: f"{text.rstrip()}\n{block}".lstrip("\n"))

    def remove(self, keys: Collection[str]) -> None:
        """Take keys out, and with them any file that gave nothing else."""
        kept = {self.file_with(key) for key in self.root if key not in keys}
        for key in filter(self.root.__contains__, keys):
            name = self.file_with(key)
            if name not in kept:
                self.files.pop(name, None)
            elif is_spreadsheet(name):
                raise BadValueError("edit.table", "a sheet cannot be taken out of its workbook")
            else:
                self.rewrite(name, partial(edited, edit=Edit((key,))))

    def start_afresh(self, values: Mapping[str, object]) -> None:
        """Put one plain file in place of the pack's own, beside its font, picture and templates."""
        assets = {name: self.files[name] for name in map(self._name, self._pack.assets.files)}
        self.files = {Path("pack.yaml"): yaml_document(values).encode()} | assets | self.credits
        message = (
            "the changes could not be made in place, as where YAML aliases are used, so the copy "
            "is written afresh, without comments or notes; the original is untouched"
        )
        self.problems.append(NOWHERE.warning("copy.afresh", message))

    def loaded(self) -> Pack | None:
        """Load the pack that the files make as they stand, if they are valid."""
        with tempfile.TemporaryDirectory() as folder:
            save(((Path(folder, name), data) for name, data in self.files.items()), sync=False)
            try:
                return open_pack(folder)
            except InputError:
                return None

    def explain_rules(self, set_all: bool) -> None:
        """List every switch with a comment. Unless `set_all`, only the pack's own are set."""
        rules = readable(self._game.pack_format().switches, section(self.root, "rules"))
        if rules.declared():
            given = rules.declared() if set_all else rules.model_fields_set
            self.add_block("rules", f"\n{rules.commented(given)}", own_file=False)
            self.rewrite(self.file_with("game"), lambda text: text.replace("\n\n\n", "\n\n"))

    def point_editors_to_schema(self) -> None:
        """Add the schema, and to each YAML file the line that names it."""
        for name in self.files:
            if name.parent == Path() and name.suffix.lower() in (".yaml", ".yml"):
                self.rewrite(name, with_schema_line)
        self._add_schema()

    def save(self, folder: Path) -> tuple[Path, ...]:
        """Write the files to a folder, all or none."""
        return save((folder / name, data) for name, data in self.files.items())

    def _add_schema(self) -> None:
        self.files[Path(SCHEMA_FILE)] = schema_text(schema("pack", [self._game])).encode()

    def _name(self, path: Path) -> Path:
        if path == self._pack.path and path.suffix.lower() not in YAML_SUFFIXES:
            return Path("pack.yaml")
        if (name := name_in_pack(self._pack.assets.folder, path)) is None:
            message = "no copy could follow this path; name the file from the pack's own folder"
            raise InputError(Place(str(path)).error("file.outside", message))
        return name


def copy_pack(
    folder: Path,
    pack: PackLike,
    blank: bool = False,
    tables: str | None = None,
    is_new: bool = False,
) -> tuple[tuple[Path, ...], list[Problem]]:
    """Copy `pack` to `folder` with its comments or, if `blank`, the smallest one for its game.

    `tables` is "csv" or "xlsx", for the lists to be written in that form. A copy of one of
    ours, or of a draft that `is_new`, gets a list of the switches.
    """
    original = open_pack(pack)
    if blank:
        original = open_pack(original.definition.blank_pack)
    copy = PackCopy(original)
    if blank or is_new or is_bundled(original.path):
        # A map that is still to be drafted leaves its switches open for the draft to set.
        copy.explain_rules(set_all=not (blank or is_new))
    if tables:
        _move_to_spreadsheets(copy, original.definition, tables)
        if not is_bundled(original.path):
            message = "any comments or extra columns in the lists are only in the original"
            copy.problems.append(NOWHERE.warning("copy.notes", message))
    copy.point_editors_to_schema()
    return copy.save(folder), copy.problems


def _move_to_spreadsheets(copy: PackCopy, game: SomeGame, kind: str) -> None:
    if not game.pack_format().spreadsheet_lists:
        message = f"a pack for {game.title} has no tables; leave out --tables"
        raise InputError(NOWHERE.error("option.tables", message))
    keys, tables = (
        [list_columns.key for list_columns in game.pack_format().spreadsheet_lists],
        new_spreadsheets(copy.root, game.pack_format().spreadsheet_lists, kind),
    )
    with suppress(BadValueError):
        copy.remove(keys)
        copy.files |= tables
        if (head := copy.file_with("game")).suffix.lower() != ".json":
            copy.rewrite(head, lambda text: f"{text.rstrip()}\n\n{_guide(game, list(tables))}")
        if copy.loaded():
            return
    copy.start_afresh({key: value for key, value in copy.root.items() if key not in keys})
    copy.files |= tables


def _guide(game: SomeGame, names: list[Path]) -> str:
    """Write a comment on the columns. Notes in a spreadsheet itself would trip other programs."""
    lines = [
        f"The rest is in {listed(names)}.",
        "Columns go in any order, and you may add your own.",
    ]
    for list_columns in game.pack_format().spreadsheet_lists:
        optional = f"; optionally {listed(list_columns.optional)}" if list_columns.optional else ""
        lines.append(f"  {list_columns.key}: {', '.join(list_columns.layouts[0])}{optional}")
    return "".join(f"# {line}\n" for line in lines)
