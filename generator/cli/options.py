"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from generator.cli import completion
from generator.cli.reporting import shell_word

any_path = click.Path(readable=False)
"""The job itself checks it. This only has the shell offer files."""


def pack_option(text: str) -> Callable[[Any], Any]:
    return click.option("--content", metavar="PACK", shell_complete=completion.packs, help=text)


pack = click.argument("pack", required=False, shell_complete=completion.packs)
content = pack_option(
    "A pack's folder or file, or the name of a bundled one.  [default: barrakesh]"
)
as_json = click.option("--json", "as_json", is_flag=True, help="Report as one JSON object.")


def out_folder(text: str | None = None, default: str | None = None) -> Callable[[Any], Any]:
    return click.option(
        "--out",
        metavar="DIR",
        type=click.Path(path_type=Path, readable=False),
        default=default,
        show_default=True,
        help=text,
    )


def one_pack(argument: str | None, option: str | None) -> str | None:
    if argument is not None and option is not None:
        raise click.UsageError("name the pack once, with or without --content")
    if argument is None and option is None:
        mention_unused_pack(Path())
    return option if argument is None else argument


def mention_unused_pack(folder: Path) -> None:
    """For a command that names no pack, though there is one where it is working."""
    from generator.source.documents import has_head

    if has_head(folder):
        name = shell_word(folder.as_posix())
        click.echo(f"A bundled pack is used. For your own, add: --content {name}", err=True)


def comma_list(
    _context: click.Context, _option: click.Parameter, texts: tuple[str, ...]
) -> list[str]:
    """For a repeatable option whose values may also be joined by commas."""
    return [word for text in texts for word in words_in(text)]


def words_in(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def with_options(function: Any, *decorators: Callable[[Any], Any]) -> Any:
    for decorate in reversed(decorators):
        function = decorate(function)
    return function


def given(choices: dict[str, Any]) -> dict[str, Any]:
    """Without the options that were left out, so that the library's defaults apply."""
    return {name: value for name, value in choices.items() if value is not None}
