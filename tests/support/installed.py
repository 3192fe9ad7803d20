"""The command as a separate process."""

import os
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
