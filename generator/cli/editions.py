"""The command that keeps a pack's editions, and lists them."""

from collections.abc import Mapping
from pathlib import Path

import click

from generator.cli import options, print_options
from generator.cli.reporting import show_json, show_table
from generator.cli.waiting import waiting
from generator.games.registry import component_options


def edition_command() -> click.Command:
    """Make `edition`, with the flags that bear on how any game's pieces look."""
    flags = (
        options.pack,
        click.argument("name", required=False),
        options.content,
        options.out_folder("Where it was last printed.  [default: output/<pack>/]"),
        print_options.paper,
        *print_options.LOOK,
        *map(options.flag_for, component_options()),
        options.as_json,
    )
    return click.command("edition")(options.with_options(_edition, *flags))


def _edition(
    pack: str | None,
    name: str | None,
    content: str | None,
    out: Path | None,
    as_json: bool,
    **flags: object,
) -> None:
    """Keep a pack as the edition NAME, which never changes. With no name, list its editions.

    It remembers the options that the pack was last printed with. Give any that differ.
    """
    from generator.api.editions import keep_edition
    from generator.packs.loading import open_pack

    pack, name = options.pack_and_edition(pack, name, content)
    chosen = options.one_pack(pack, content)
    with waiting("Keeping the edition"):
        kept = keep_edition(chosen, name, out=out, **options.given(flags)) if name else None
    assets = open_pack(chosen).assets
    if as_json:
        listed = [
            {"name": e.name, "kept": e.kept, "fingerprint": e.fingerprint, "path": str(e.path)}
            | {"options": e.record.options}
            for e in assets.editions
        ]
        show_json({"editions": listed, "current": assets.edition_name, "problems": []})
    elif kept:
        click.echo(f'Kept the edition "{kept.name}" in {kept.path}')
        if kept.record.options:
            click.echo(f"It is printed with {_as_flags(kept.record.options)}")
        click.echo('After an edit, "gen diff" says what has changed.')
    elif assets.editions:
        rows = [(e.name, e.kept, _as_flags(e.record.options or {})) for e in assets.editions]
        show_table([("edition", "kept", "printed with"), *rows], ())
        now = f'the edition "{assets.edition.name}"' if assets.edition else "a draft"
        click.echo(f"The pack is now {now}.")
    else:
        click.echo("This pack has no edition yet. Give a name to keep one, such as 1.")


def _as_flags(values: Mapping[str, object]) -> str:
    def flag(name: str, value: object) -> str:
        if isinstance(value, Mapping):
            return " ".join(f"--{name} {kind}:{_joined(each)}" for kind, each in value.items())
        return f"--{name.replace('_', '-')}" + ("" if value is True else f" {_joined(value)}")

    return " ".join(flag(*each) for each in values.items())


def _joined(value: object) -> str:
    if not isinstance(value, list):
        return str(value)
    return ("x" if all(isinstance(each, int) for each in value) else ",").join(map(str, value))
