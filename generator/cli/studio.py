"""The commands that open the studio."""

from pathlib import Path

import click

from generator.cli import options
from generator.games.registry import GAMES


def _studio_command(name: str, help: str, view: str | None = None) -> click.Command:
    """Make a command that opens the studio, at a `view` or else at the best for the pack."""

    @click.command(name, help=help)
    @options.pack
    @options.pack_option(
        "A pack's folder or file, or the name of a bundled one.  [default: the pack that you are "
        f"in, or {GAMES[0].name if view else 'a list to choose from'}]"
    )
    @click.option(
        "--port",
        type=click.IntRange(0, 65535),
        default=8431,
        show_default=True,
        help="0 takes any free one.",
    )
    @click.option("--no-browser", is_flag=True, help="Only print the address.")
    @click.option(
        "--share", is_flag=True, help="Offer only Play and Score, to phones on your network."
    )
    @click.option(
        "--address", metavar="IP", help="With --share, which of this machine's addresses to use."
    )
    @options.out_folder("Where new packs and copies go.", "output")
    def command(
        pack: str | None,
        content: str | None,
        port: int,
        no_browser: bool,
        share: bool,
        address: str | None,
        out: Path,
    ) -> None:
        import webbrowser

        from generator.cli.settings import printer_fields
        from generator.packs.finding import locate
        from generator.packs.state_folders import studio_data
        from generator.studio.frame import HOME
        from generator.studio.server import local_address, open_studio

        if address and not share:
            raise click.UsageError("--address goes with --share")
        named = options.one_pack(pack, content)
        path, first = locate(named), view or (HOME if named is None and not share else None)
        share_on = (address or local_address()) if share else None
        opened = open_studio(path, out, studio_data(), printer_fields, port, share_on, first)
        if share:
            import segno

            segno.make_qr(opened.url).terminal(compact=True)
            click.echo(
                "Anyone on this network who has the address can play and score games. "
                "They can reach no file."
            )
        click.echo(f"The studio is at {opened.url}\nPress Ctrl-C to stop it.")
        if not no_browser:
            webbrowser.open(opened.url)
        opened.run()

    return command


COMMANDS = (
    _studio_command("studio", "Open a local page to edit, print, score or play your packs."),
    _studio_command("play", "Play a game in a browser, against bots or friends.", "play"),
)
