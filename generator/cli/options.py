"""Options that several commands share."""

import click

content = click.option(
    "--content",
    metavar="PACK",
    help="A pack's folder or file, or the name of a bundled one.  [default: barrakesh]",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Report as one JSON object.")


def one_pack(argument: str | None, option: str | None) -> str | None:
    if argument is not None and option is not None:
        raise click.UsageError("name the pack once, with or without --content")
    return option if argument is None else argument
