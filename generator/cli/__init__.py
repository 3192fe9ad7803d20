"""The `gen` command: the only place that prints or exits."""

import gc
import io
import os
import sys

import click

from generator.cli import content, playtesting, printing, refereeing
from generator.cli.inventory import inventory
from generator.cli.reporting import fail
from generator.cli.studio import studio
from generator.source.problems import NOWHERE, InputError

_INTERRUPTED = 130


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="pyramid-press", prog_name="gen")
def gen() -> None:
    """Print Looney Pyramid games, check maps for them, and settle their scores.

    Start with "gen kit", which writes a whole game to output/.
    """


for _command in (
    *printing.COMMANDS,
    *content.COMMANDS,
    *refereeing.COMMANDS,
    *playtesting.COMMANDS,
    inventory,
    studio,
):
    gen.add_command(_command)


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    as_json = "--json" in arguments
    # numpy would start threads for linear algebra that is never done.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A run builds a great many small objects and few cycles, so collecting often only costs time.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = gen.main(arguments, "gen", standalone_mode=False)
    except click.ClickException as error:
        error.show()
        if as_json:
            fail([NOWHERE.error("usage", error.format_message())], as_json)
        status = error.exit_code
    except InputError as error:
        status = fail(error.problems, as_json)
        if error.problems[0].rule.startswith("option.") and not error.problems[0].file:
            status = click.UsageError.exit_code
    except click.Abort:
        fail([NOWHERE.error("interrupted", "stopped; no file is left half written")], as_json)
        status = _INTERRUPTED
    except Exception as error:
        if os.environ.get("GEN_TRACEBACK"):
            raise
        message = (
            f"a fault in gen itself stopped it ({type(error).__name__}: {error}); "
            "please report it, with what GEN_TRACEBACK=1 shows"
        )
        status = fail([NOWHERE.error("internal", message)], as_json)
    sys.exit(status or 0)
