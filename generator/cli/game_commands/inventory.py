"""The command that matches a collection of pieces to a game."""

import click

from generator.cli import options
from generator.cli.reporting import shell_word, show_json, show_problems, show_table
from generator.engine.options import words_in
from generator.source.names import counted, listed
from generator.source.problems import NOWHERE, InputError


@click.command()
@click.option(
    "--stashes",
    "--stash",
    "stashes",
    metavar="LIST",
    multiple=True,
    callback=options.comma_list,
    help="Colours, or the sets icehouse, rainbow, xeno or all.",
)
@click.option(
    "--piecepack",
    "--piecepacks",
    "piecepacks",
    metavar="LIST",
    multiple=True,
    help="Its four colours, or basic, mesomorph, seasons or cards. Repeatable.",
)
@click.option(
    "--dice",
    metavar="LIST",
    multiple=True,
    callback=options.comma_list,
    help="The colours of dice that are not from a piecepack.",
)
@click.option("--aquarius", is_flag=True, help="You own an Aquarius deck.")
@click.option("--players", type=int, help="How many want to play.  [default: as many as can]")
@click.option("--content", metavar="PACK", default="colonists", show_default=True)
@options.as_json
def inventory(
    stashes: list[str],
    piecepacks: tuple[str, ...],
    dice: list[str],
    aquarius: bool,
    players: int | None,
    content: str,
    as_json: bool,
) -> None:
    """Say what game of Martian Colonists your own pieces allow, and how to print the rest.

    For example: gen inventory --stashes rainbow --piecepack basic
    """
    from generator.games.colonists.inventory import read_collection, take_inventory
    from generator.games.colonists.rules.content import Content
    from generator.packs.loading import open_pack

    colony = open_pack(content).content
    if not isinstance(colony, Content):
        raise InputError(NOWHERE.error("game.mismatch", "this needs a Martian Colonists pack"))
    packs = [words_in(text) for text in piecepacks]
    found = take_inventory(colony, read_collection(colony, stashes, packs, dice, aquarius), players)
    kit, warnings = found.kit, found.kit.warnings(colony)
    command = " ".join(map(shell_word, ["gen", "kit", "--content", content, *found.arguments]))
    if as_json:
        show_json(
            found.to_json() | {"command": command, "problems": [w.to_json() for w in warnings]}
        )
        return
    click.echo(
        f"These pieces seat {found.players} players."
        if found.players
        else "These pieces do not seat two: each needs a stash and a piecepack suit of one colour."
    )
    click.echo(f"\nFor {len(kit.players)} players, with {counted(kit.piecepacks, 'piecepack')}:")
    rows = [("play as", listed(kit.players)), ("in the pool", listed(kit.colours))]
    rows += [
        ("dice", f"roll the {die} die for {colour}") for colour, die in found.stand_ins.items()
    ]
    rows += [("set aside", thing) for thing in found.set_aside]
    rows += [("missing", thing) for thing in found.missing or ["nothing but a bag for the tiles"]]
    show_table(rows)
    show_problems(warnings)
    missing = "what is missing, with " if found.missing else ""
    click.echo(f"\nTo print {missing}a layout and aids:\n  {command}")
