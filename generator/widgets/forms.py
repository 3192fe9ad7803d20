"""The fields of the Design view, as a game describes them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.engine.switches import HouseRules
from generator.source import scalars
from generator.source.editing import Edit
from generator.source.names import fold_name
from generator.source.values import LocatedMap, Null, PathStep, section

SettingKind = Literal["text", "paragraphs", "number", "count", "choice", "switch", "picture"]


class Setting(NamedTuple):
    """One value of a pack, as it is written. Left blank, it is taken out of the file."""

    path: tuple[PathStep, ...]
    label: str
    help: str
    kind: SettingKind
    value: str
    usual: str = ""
    """The default, shown as a placeholder."""
    required: bool = False
    choices: Mapping[str, str] | None = None
    half: bool = False
    """It shares a line with its neighbour."""
    is_stray: bool = False
    """It is in none of the game's forms, and is shown only because its value is wrong."""

    def edit(self, text: str) -> Edit:
        """Write what was typed: a number as a number, and a name as text whatever it looks like."""
        text = text.strip()
        is_text = self.kind in ("text", "paragraphs", "choice", "picture")
        return Edit(self.path, text or None if is_text else typed(text))


@dataclass(frozen=True)
class Form:
    """Makes the settings of one mapping, which need not exist yet."""

    root: LocatedMap
    path: tuple[PathStep, ...] = ()

    def field(
        self,
        key: str,
        label: str,
        help: str,
        kind: SettingKind = "text",
        *,
        usual: object = "",
        required: bool = False,
        half: bool = False,
    ) -> Setting:
        """Make a setting to type, or a picture to choose."""
        path = (*self.path, key)
        value = cell(self.root, *path)
        return Setting(path, label, help, kind, value, str(usual), required, half=half)

    def switch(self, key: str, label: str, help: str, usual: bool = False) -> Setting:
        """Make a setting to tick."""
        written = scalars.try_read(scalars.flag, cell(self.root, *self.path, key))
        value = str(usual if written is None else written).lower()
        return Setting((*self.path, key), label, help, "switch", value)

    def choice(
        self,
        key: PathStep,
        label: str,
        help: str,
        choices: Mapping[str, str],
        *,
        usual: str = "",
        read: scalars.Reader[str] | None = None,
        half: bool = False,
    ) -> Setting:
        """Make a setting to choose. `read` knows the other ways to write a choice."""
        path = (*self.path, key)
        written = cell(self.root, *path) or usual
        meant = fold_name((read and scalars.try_read(read, written)) or written)
        value = next((each for each in choices if fold_name(each) == meant), written)
        return Setting(path, label, help, "choice", value, choices=choices, half=half)


def rule_settings(root: LocatedMap, switches: type[HouseRules]) -> list[Setting]:
    """Make the form of a game's switches."""
    form, settings = Form(root, ("rules",)), []
    for name, switch in switches.declared().items():
        label, usual = name.replace("_", " ").capitalize(), switches.usual(name)
        if switch.read is scalars.flag:
            help = switch.meaning.replace("With true", "If ticked")
            setting = form.switch(
                name, label, help.replace("With false", "If not ticked"), usual == "true"
            )
        elif switch.words:
            choices = {word: word.capitalize() for word in switch.words}
            setting = form.choice(name, label, switch.meaning, choices, usual=usual)
        else:
            help = switch.meaning + switch.bounds
            setting = form.field(name, label, help, "count", usual=usual, half=True)
        settings.append(setting)
    # The numbers share lines, two by two.
    return sorted(settings, key=lambda setting: not setting.half)


def as_written(names: Iterable[str]) -> dict[str, str]:
    """Make choices whose labels are their values."""
    return {name: name for name in names}


def art_keys(name: str, slot: str, taken: Collection[str]) -> list[str]:
    """List the keys under `art` for a thing's slot. Its bare name is one, unless that is taken."""
    return [slot] if fold_name(name) in (*taken, "cover") else [slot, name]


def art_setting(root: LocatedMap, spellings: Iterable[str], label: str, help: str) -> Setting:
    """Make the setting for a picture under `art`, by the pack's spelling, or else the first."""
    keys = list(spellings)
    key = next((each for each in keys if fold_name(each) in section(root, "art")), keys[0])
    return Form(root, ("art",)).field(key, label, help, "picture")


def art_settings(
    root: LocatedMap, slots: Mapping[str, str], help: Mapping[str, str]
) -> list[Setting]:
    """Make the settings for the cover and a game's `slots`, which are by each spelling."""
    help = {"cover": "Under the booklet's title, and on the box.", **help}
    spellings = {"cover": ["cover"]}
    for key, slot in slots.items():
        spellings.setdefault(slot, [slot]).append(key)
    return [
        art_setting(root, keys, slot.capitalize(), help[slot]) for slot, keys in spellings.items()
    ]


def value_at(entry: object, *path: PathStep) -> object:
    """Return what is at a path, or None."""
    for step in path:
        if isinstance(entry, dict):
            entry = entry.get(fold_name(str(step)))
        elif isinstance(entry, list) and isinstance(step, int) and 0 <= step < len(entry):
            entry = entry[step]
        else:
            return None
    return entry


def cell(entry: object, *path: PathStep) -> str:
    """Return a value as it is written, or nothing."""
    value = value_at(entry, *path)
    return value if isinstance(value, str) and not isinstance(value, Null) else ""


def items(entry: object, *path: PathStep) -> list[object]:
    """Return the list at a path, or an empty one."""
    value = value_at(entry, *path)
    return value if isinstance(value, list) else []


def free_name(name: str, taken: Iterable[str]) -> str:
    """Return a name, with a number after it if it is taken."""
    folded, found, number = set(map(fold_name, taken)), name, 1
    while fold_name(found) in folded:
        number += 1
        found = f"{name} {number}"
    return found


def typed(text: str) -> str | float | None:
    """Read what was typed, so that a number is written as one. A blank is None."""
    text = text.strip()
    for kind in (int, float):
        try:
            if str(kind(text)) == text and text not in ("nan", "inf", "-inf"):
                return kind(text)
        except ValueError:
            continue
    return {"true": True, "false": False}.get(text, text or None)
