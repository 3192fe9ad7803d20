"""Work on a second core, and what a terminal shows meanwhile. Both need a process of their own."""

import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.support.installed import GEN

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs two cores and Linux"
)

SCRIPT = """
import os, threading, time
from generator.source.second_core import head_start

here = os.getpid()

def work():
    yield os.getpid() != here
    {middle}
    yield "done"

{before}
with head_start(work) as items:
    {body}
try:
    os.wait()
except ChildProcessError:
    print("alone")
"""


@pytest.mark.parametrize(
    "parts, said",
    [
        ({}, "True done"),
        ({"middle": "assert os.getpid() == here"}, "False done"),
        ({"middle": "os.getpid() == here or os.kill(os.getpid(), 9)"}, "False done"),
        (
            {"before": "threading.Thread(target=time.sleep, args=[9], daemon=1).start()"},
            "False done",
        ),
        ({"middle": "time.sleep(60)", "body": "print('left')"}, "left"),
    ],
    ids=["forked", "it fails", "it is killed", "another thread", "not wanted"],
)
def test_the_results_are_whole_and_no_process_is_left(parts, said):
    script = SCRIPT.format(**{"middle": "", "before": "", "body": "print(*items)"} | parts)
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=30
    )
    assert (done.stdout, done.stderr) == (f"{said}\nalone\n", "")


@pytest.mark.long
def test_a_terminal_is_told_what_a_long_job_is_doing_and_the_line_is_wiped(tmp_path):
    screen, terminal = os.openpty()
    command = [GEN, "cards", "--format", "png", "--dpi", "150", "--out", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal) as process:
        os.close(terminal)
        shown = ""
        # Reading fails once the command has closed its end.
        with suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more.decode()
    os.close(screen)
    assert process.returncode == 0 and shown.endswith("\r" + " " * 60 + "\r")
    assert re.search(r"\d s  Writing file \d+: cards-\d\d\.png", shown)
    assert "\n" not in shown
