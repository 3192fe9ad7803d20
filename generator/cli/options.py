"""Options that several commands share, and what the shell offers to complete them with."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

import click

from generator.artwork.options import OWN, STASHES
from generator.engine.options import Option, words_in
from generator.games.registry import GAMES, games_by_name, owned_kinds
from generator.source.names import listed

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Command = TypeVar("Command", bound=Callable[..., object])


def complete_packs(
    _context: click.Context, _option: click.Parameter, typed: str
) -> "list[CompletionItem]":
    """Offer paths, or bundled names once one is begun: a shell takes either, but not both."""
    from click.shell_completion import CompletionItem

    bundled = _starting(typed, games_by_name())
    if not (typed and bundled):
        return [CompletionItem(typed, type="file")]
    nearby = _starting(typed, (path.name for path in Path().iterdir()))
    return [CompletionItem(name) for name in dict.fromkeys([*bundled, *nearby])]


def complete_papers(_context: click.Context, _option: click.Parameter, typed: str) -> list[str]:
    """Offer the bundled papers."""
    from generator.source.documents import read_template

    return _starting(typed.lower(), read_template("papers.yaml"))


def _starting(typed: str, words: Iterable[str]) -> list[str]:
    return sorted(word for word in words if word.startswith(typed))


class Decorator(Protocol):
    """Adds an option or an argument to a command's function."""

    def __call__(self, function: Command, /) -> Command: ...


any_path = click.Path(readable=False)
"""The job itself checks it. This only has the shell offer files."""


def pack_option(text: str) -> Decorator:
    """Make `--content`, with `text` as its help."""
    return click.option("--content", metavar="PACK", shell_complete=complete_packs, help=text)


pack = click.argument("pack", required=False, shell_complete=complete_packs)
content = pack_option(
    "A pack's folder or file, or the name of a bundled one.  "
    f"[default: the pack that you are in, or {GAMES[0].name}]"
)
as_json = click.option("--json", "as_json", is_flag=True, help="Report as one JSON object.")


def out_folder(text: str | None = None, default: str | None = None) -> Decorator:
    """Make `--out`, with `text` as its help."""
    return click.option(
        "--out",
        metavar="DIR",
        type=click.Path(path_type=Path, readable=False),
        default=default,
        show_default=True,
        help=text,
    )


def one_pack(argument: str | None, option: str | None) -> str | None:
    """Return the pack that was named, with or without `--content`, or else the one we are in."""
    if argument is not None and option is not None:
        raise click.UsageError("name the pack once, with or without --content")
    named = option if argument is None else argument
    return pack_around(Path()) if named is None else named


def pack_and_edition(
    pack: str | None, name: str | None, content: str | None
) -> tuple[str | None, str | None]:
    """Sort two arguments. Within a pack's folder, or with --content, one alone is an edition."""
    from generator.source.documents import holds_pack

    if pack and not name and (content or (pack_around(Path()) and not holds_pack(Path(pack)))):
        return None, pack
    return pack, name


def pack_around(folder: Path) -> str | None:
    """Return the pack that a folder is or lies under, if any."""
    from generator.packs.surroundings import enclosing_pack

    found = enclosing_pack(folder)
    return None if found is None else str(found)


def comma_list(
    _context: click.Context, _option: click.Parameter, texts: tuple[str, ...]
) -> list[str]:
    """Read a repeatable flag whose values may also be joined by commas."""
    return [word for text in texts for word in words_in(text)]


def with_options(function: Command, *decorators: Decorator) -> Command:
    """Apply decorators as if they were written above the function, in this order."""
    for decorate in reversed(decorators):
        function = decorate(function)
    return function


def given(choices: Mapping[str, object]) -> dict[str, object]:
    """Drop the flags that were left out, so that the library's defaults apply."""
    return {name: value for name, value in choices.items() if value is not None}


def parsed_with(from_text: Callable[[str], object]) -> Callable[..., object]:
    """Make a flag's callback from a reader that raises ValueError to say how to write a value."""

    def callback(_context: click.Context, _option: click.Parameter, text: str | None) -> object:
        try:
            return None if text is None else from_text(text)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return callback


def flag_for(option: Option[object]) -> Decorator:
    """Make the flag for an option that a game takes."""
    flags = ("--" + option.name.replace("_", "-"), *option.other_flags, option.name)
    if option is OWN:
        examples = listed((f"{kind.name}:{kind.example}" for kind in owned_kinds().values()), "or")
        text = option.help.format(examples=examples)
        return click.option(
            *flags, metavar=option.metavar, multiple=True, callback=_owned, help=text
        )
    if option.from_text is None:
        # An edition remembers a switch, so there has to be a way to turn it off.
        both = f"{flags[0]}/--no-{flags[0][2:]}"
        return click.option(both, *flags[1:], default=None, help=option.help)
    callback = parsed_with(option.from_text)
    return click.option(*flags, metavar=option.metavar, callback=callback, help=option.help)


def _owned(
    _context: click.Context, _option: click.Parameter, entries: tuple[str, ...]
) -> dict[str, list[str]]:
    owned: dict[str, list[str]] = {}
    for entry in entries:
        kind, _, names = entry.partition(":")
        if not names:
            raise click.BadParameter(f"write it like {STASHES.name}:{STASHES.example}")
        owned.setdefault(kind.strip().lower(), []).extend(words_in(names))
    return owned
