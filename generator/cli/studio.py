"""The command that opens the studio."""

import os
from contextlib import suppress
from pathlib import Path

import click

from generator.cli import options


@click.command()
@options.pack
@options.content
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8431,
    show_default=True,
    help="0 takes any free one.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--share", is_flag=True, help="Offer the Score view alone to phones on your network.")
@click.option(
    "--address", metavar="IP", help="With --share, which of this machine's addresses to use."
)
@options.out_folder("Where a copy of a bundled pack goes.", "output")
def studio(
    pack: str | None,
    content: str | None,
    port: int,
    no_browser: bool,
    share: bool,
    address: str | None,
    out: Path,
) -> None:
    """Open a local page to score a game by clicking, or edit a pack by dragging."""
    import webbrowser

    from generator.packs.finding import locate
    from generator.studio.addresses import local_address
    from generator.studio.server import open_studio

    if address and not share:
        raise click.UsageError("--address goes with --share")
    path = locate(options.one_pack(pack, content))
    state = os.environ.get("GEN_STUDIO_DATA") or Path(click.get_app_dir("pyramid-press"), "studio")
    opened = open_studio(
        path, out, Path(state), port, (address or local_address()) if share else None
    )
    if share:
        import segno

        segno.make_qr(opened.url).terminal(compact=True)
        click.echo(
            "Anyone on this network who has the address can score games. They can reach no file."
        )
    click.echo(f"The studio is at {opened.url}\nPress Ctrl-C to stop it.")
    if not no_browser:
        webbrowser.open(opened.url)
    with suppress(KeyboardInterrupt):
        opened.run()
