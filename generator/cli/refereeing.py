"""The commands that settle scores."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from generator.cli import options
from generator.cli.reporting import INVALID, show_json, show_problems, show_table
from generator.cli.waiting import waiting
from generator.games.registry import GAMES
from generator.source.json_types import Json
from generator.source.names import counted, listed, printable
from generator.source.problems import InputError, errors_in

if TYPE_CHECKING:
    from generator.engine.verdicts import Verdict

_KEPT_FOR_MOVES = ("pack", "legal", "over", "ending", "turn", "move", "fault", "problems")


def _readable(name: str) -> Path | BinaryIO:
    if name != "-":
        return Path(name)
    if sys.stdin is None:
        raise click.UsageError('"-" reads standard input, which is closed; name a file')
    return sys.stdin.buffer


def _picture_name(
    _context: click.Context, _option: click.Parameter, name: str | None
) -> str | None:
    if name is not None and Path(name).suffix.lower() not in (".pdf", ".svg", ".png"):
        raise click.BadParameter("the name must end in .pdf, .svg or .png")
    return name


_content = options.pack_option(
    "A pack's folder or file, or the name of a bundled one.  "
    "[default: the pack that the file names or lies in]"
)
_force = click.option(
    "--force", is_flag=True, help="Judge even by another pack or version than the file's own."
)
_picture = click.option(
    "--picture",
    metavar="FILE",
    type=options.any_path,
    callback=_picture_name,
    help="Also draw the table and the scores, as PDF, SVG or PNG.",
)


@click.command()
@click.argument("position", required=False, type=options.any_path)
@_content
@_force
@click.option(
    "--template",
    is_flag=True,
    help="Write a position to fill in: to POSITION if it is given, or else to the screen.",
)
@_picture
@options.as_json
def score(
    position: str | None,
    content: str | None,
    force: bool,
    template: bool,
    picture: str | None,
    as_json: bool,
) -> int:
    """Score a finished game, line by line.

    POSITION is a file that says who holds what, or - for standard input.
    """
    from generator.api import refereeing

    if template:
        folder = Path(position or "").parent
        around = options.pack_around(folder) if content is None else None
        pack = around or options.one_pack(None, content)
        text = refereeing.position_template(pack, folder)
        _write_template(text, position, as_json)
        return 0
    if position is None:
        raise click.UsageError("name a POSITION file; --template writes one to fill in")
    verdict = refereeing.score(_readable(position), content, force=force)
    if not as_json:
        _show_pack(verdict.pack)
        _show_scores(verdict)
    return _conclude(verdict, picture, as_json)


@click.command()
@click.argument("record", type=options.any_path)
@_content
@_force
@_picture
@options.as_json
def check(record: str, content: str | None, force: bool, picture: str | None, as_json: bool) -> int:
    """Replay a game, and name its first illegal move.

    RECORD is a file of the deal and the moves, or - for standard input.
    """
    from generator.api import refereeing

    ruling = refereeing.check(_readable(record), content, force=force)
    judged = ruling.subject
    if not as_json:
        _show_pack(ruling.pack)
    if isinstance(judged, refereeing.JudgedGame) and judged.state and not as_json:
        made = counted(ruling.moves_made, "legal move")
        if ruling.over:
            click.echo(f"The game is over ({ruling.ending}) after {made}.\n")
        else:
            click.echo(f"After {made}, it is {ruling.turn}'s turn.")
            show_table(judged.pack.definition.rules().describe_table(judged.state))
            click.echo("\nThe scores as they stand:\n")
        _show_scores(ruling)
    return _conclude(ruling, picture, as_json)


@click.command()
@click.argument("record", type=options.any_path)
@_content
@_force
@options.as_json
def moves(record: str, content: str | None, force: bool, as_json: bool) -> int:
    """List the legal moves after a record's last one."""
    from generator.api import refereeing

    ruling = refereeing.check(_readable(record), content, force=force)
    report = {key: value for key, value in ruling.to_json().items() if key in _KEPT_FOR_MOVES}
    if not as_json:
        _show_pack(ruling.pack)
    if not (
        ruling.legal
        and isinstance(judged := ruling.subject, refereeing.JudgedGame)
        and (state := judged.state)
    ):
        if as_json:
            show_json(report | {"moves": []})
        else:
            show_problems(ruling.problems)
        return INVALID
    rules = judged.pack.definition.rules()
    if as_json:
        legal = [rules.write_move(move, state) for move in rules.legal_moves(state)]
        show_json(report | {"moves": legal})
        return 0
    if ruling.over:
        click.echo(f"The game is over ({ruling.ending}), so there are no moves.")
    else:
        click.echo(f"It is {ruling.turn}'s turn.")
        show_table(rules.describe_moves(state))
    show_problems(ruling.problems)
    return 0


@click.command(
    epilog="\n\n".join(
        f"For example: gen pay {game.pay_example}" for game in GAMES if game.pay_example
    )
)
@click.argument("cards", metavar="CARD...", nargs=-1, required=True)
@options.content
@click.option("--for", "buying", metavar="WHAT", help="Ask about one thing to buy, by its name.")
@options.as_json
def pay(cards: tuple[str, ...], content: str | None, buying: str | None, as_json: bool) -> None:
    """Show what a hand is worth, and what it can buy with which cards.

    Outside a pack's folder and without --content, the cards decide which game is meant.
    """
    from generator.api import paying

    appraisal = paying.pay(cards, options.one_pack(None, content), buying=buying)
    if as_json:
        show_json(appraisal.to_json())
        return
    _show_pack(appraisal.pack)
    for index, table in enumerate(appraisal.tables):
        if index:
            click.echo()
        show_table(*table)


def _conclude(verdict: "Verdict", picture: str | None, as_json: bool) -> int:
    """Report a verdict and return the exit status. A picture that cannot be made fails the run."""
    problems, drawn = verdict.problems, None
    if picture and verdict.players:
        from generator.api import position_image

        try:
            with waiting("Drawing the picture"):
                (drawn,), beside = position_image.save_picture(verdict, picture)
                problems += (*beside, *position_image.picture_warnings(verdict))
        except InputError as error:
            problems += error.problems
    if as_json:
        report = verdict.to_json() | {"problems": [problem.to_json() for problem in problems]}
        show_json(report | ({"picture": str(drawn)} if drawn else {}))
    else:
        if drawn:
            click.echo(f"wrote {drawn}")
        show_problems(problems)
    return INVALID if errors_in(problems) else 0


def _write_template(text: str, position: str | None, as_json: bool) -> None:
    from generator.source.saving import refuse_to_replace, save

    written: tuple[Path, ...] = ()
    if position not in (None, "-"):
        path = Path(str(position))
        refuse_to_replace(path)
        written = save([(path, text.encode())])
    if as_json:
        show_json({"template": text, "files": [str(path) for path in written], "problems": []})
    else:
        click.echo(f"wrote {written[0]}" if written else text.rstrip("\n").encode())


def _show_pack(pack: Json | None) -> None:
    from generator.source.editions import DRAFT

    if pack:
        where = f"{printable(pack['path'])}, fingerprint {pack['fingerprint']}"
        name = pack.get("edition")
        version = "" if name is None else ", draft" if name == DRAFT else f", edition {name}"
        click.echo(f"Judged by {pack['title']}{printable(version)} ({where}).\n")


def _show_scores(verdict: "Verdict") -> None:
    from generator.engine.verdicts import points_text

    mark = " (provisional)" if verdict.provisional else ""
    totals = {p.name: points_text(p.score, p.highest - p.score) for p in verdict.players}
    for player in verdict.players:
        click.secho(f"{player.name}: {totals[player.name]}{mark}", bold=True)
        rows = [
            (points_text(line.points, line.spread, "+"), line.label, line.reason)
            for line in player.lines
        ]
        show_table(rows, flush_right=(0,))
        click.echo()
    if verdict.winners:
        best = totals[verdict.winners[0]]
        verb = "wins" if len(verdict.winners) == 1 else "share the win"
        unit = "point" if best == "1" else "points"
        click.echo(f"{listed(verdict.winners)} {verb} with {best} {unit}.")
    elif verdict.provisional:
        click.echo("No winner is named while the position breaks a rule.")
    elif any(player.highest > player.score for player in verdict.players):
        click.echo("No winner is named until the scores are settled.")


COMMANDS = (score, check, moves, pay)
