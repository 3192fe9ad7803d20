"""Work on a second core, and what a terminal shows meanwhile. Both need a process of their own."""

import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.support.installed import GEN, shell

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs two cores and Linux"
)

SCRIPT = """
import os, threading, time
from generator.source.second_core import head_start

here = os.getpid()

def work(slow_step):
    is_elsewhere = slow_step(os.getpid) != here
    {middle}
    return is_elsewhere, slow_step(str.lower, "DONE")

{before}
with head_start(work) as slow_step:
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
    script = SCRIPT.format(
        **{"middle": "", "before": "", "body": "print(*work(slow_step))"} | parts
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=30
    )
    assert (done.stdout, done.stderr) == (f"{said}\nalone\n", "")


KIT = """
import os, sys
from generator.__main__ import main
from generator.maps.layout.free_space import FreeSpace

os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: int(sys.argv.pop(1))])
here, start = os.getpid(), FreeSpace.__init__

def noted(*arguments):
    print("names placed", "here" if os.getpid() == here else "elsewhere", flush=True)
    start(*arguments)

FreeSpace.__init__ = noted
main()
"""


@pytest.mark.long
@pytest.mark.parametrize(
    "making",
    [
        "gen new map",
        "gen new map && gen edition map first",
        "gen new map --region Sicily --no-tune",
    ],
)
def test_a_second_core_lays_out_a_kits_board_and_changes_no_byte(tmp_path, making):
    assert shell(making, tmp_path).returncode == 0
    (tmp_path / "kit.py").write_text(KIT)
    files = []
    for cores, where in (1, "here"), (2, "elsewhere"):
        command = f"'{sys.executable}' kit.py {cores} kit map --only board,aids --out {where}"
        done = shell(command, tmp_path, OPENBLAS_NUM_THREADS="1")
        assert re.findall(r"names placed (\w+)", done.stdout) == [where], done.stderr
        files.append({file.name: file.read_bytes() for file in (tmp_path / where).iterdir()})
    assert files[0] == files[1] and {"board.svg", "kit.pdf"} <= files[0].keys()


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
