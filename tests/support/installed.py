"""The command as a separate process."""

import os
import signal
import subprocess
import sysconfig
from pathlib import Path

SCRIPTS = Path(sysconfig.get_path("scripts"))
GEN = SCRIPTS / "gen"


def shell(script, cwd, program="bash", **environment):
    """Run a script that has `gen` on its path and no settings of the user's."""
    own = {name: value for name, value in os.environ.items() if not name.startswith("GEN_")}
    own |= {"PATH": f"{SCRIPTS}{os.pathsep}{own['PATH']}", "GEN_SETTINGS": f"{cwd}/settings.yaml"}
    return subprocess.run(
        [program, "-c", script], cwd=cwd, env=own | environment, capture_output=True, text=True
    )


def heed_signals():
    """In a new process, undo whatever nohup or a background job has had the tests ignore."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def start(arguments, cwd):
    """Start the command, so that it can be stopped part way."""
    return subprocess.Popen(
        [GEN, *arguments.split()],
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=heed_signals,
    )


def contents(folder):
    """Return all that is in a folder, with the bytes of each file."""
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
