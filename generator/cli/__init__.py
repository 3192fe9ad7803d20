"""The `gen` command: the only place that prints or exits."""

import errno
import io
import os
import sys

import click

from generator.cli import printing
from generator.cli.reporting import INVALID, fail
from generator.cli.signals import Terminated, stopping_cleanly
from generator.source.files import unreadable, unwritable
from generator.source.problems import NOWHERE, InputError

_INTERRUPTED = 130
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def make_program(asked: str | None = None) -> click.Group:
    """Make the `gen` command. If one that prints is `asked` for, no time is spent on the others."""

    @click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
    @click.version_option(package_name="pyramid-press", prog_name="gen")
    def gen() -> None:
        """Print Looney Pyramid games, check packs for them, and settle their scores.

        Start with "gen kit", which writes a whole game to output/.
        """

    makers = printing.print_commands()
    for command in [makers[asked]()] if asked in makers else _every_command():
        gen.add_command(command)
    return gen


def _every_command() -> list[click.Command]:
    """Make all the commands, with what every game in the list adds to them."""
    from generator.cli import designing, playtesting, refereeing, studio
    from generator.cli.differences import diff
    from generator.cli.editions import edition_command
    from generator.cli.game_commands import GAME_COMMANDS
    from generator.cli.new import new

    return [
        *(make() for make in printing.print_commands().values()),
        new,
        *designing.COMMANDS,
        edition_command(),
        diff,
        *refereeing.COMMANDS,
        playtesting.playtest_command(),
        *studio.COMMANDS,
        *GAME_COMMANDS,
    ]


def main(arguments: list[str] | None = None) -> None:
    """Run a command line, report any failure, and exit with its status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    as_json = "--json" in arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(arguments, as_json)
    except OSError as error:
        status = _lost_output(error)
    sys.exit(status)


def _run(arguments: list[str], as_json: bool) -> int:
    try:
        with stopping_cleanly():
            return make_program(*arguments[:1]).main(arguments, "gen", standalone_mode=False) or 0
    except click.ClickException as error:
        error.show()
        if as_json:
            fail([NOWHERE.error("usage", error.format_message())], as_json)
        return error.exit_code
    except InputError as error:
        fail(error.problems, as_json)
        wrong_option = error.problems[0].rule.startswith("option.") and not error.problems[0].file
        return click.UsageError.exit_code if wrong_option else INVALID
    except (click.Abort, KeyboardInterrupt, Terminated) as stop:
        fail([NOWHERE.error("interrupted", "stopped; no file is left half written")], as_json)
        return stop.status if isinstance(stop, Terminated) else _INTERRUPTED
    except MemoryError:
        message = "there is not enough memory for this; free some, or use smaller files"
        return fail([NOWHERE.error("memory", message)], as_json)
    except Exception as error:
        if isinstance(error, OSError) and error.filename is not None:
            return fail(unreadable(error.filename, error).problems, as_json)
        if getattr(error, "errno", None) in _NO_ROOM or os.environ.get("GEN_TRACEBACK"):
            raise
        message = (
            f"a fault in gen itself stopped it ({type(error).__name__}: {error}); "
            "please report it, with what GEN_TRACEBACK=1 shows"
        )
        return fail([NOWHERE.error("internal", message)], as_json)


def _lost_output(error: OSError) -> int:
    """Report that standard output failed. Files report their own faults."""
    if error.errno not in (*_NO_ROOM, errno.EPIPE):
        raise error
    # Otherwise Python tries once more to flush it, and complains as it exits.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if error.errno != errno.EPIPE:
        fail(unwritable("standard output", error).problems, as_json=False)
    return INVALID
