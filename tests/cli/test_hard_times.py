"""Limits, full disks and interruptions, on the installed command."""

import errno
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.examples import RING
from tests.support.installed import GEN, shell
from tests.support.oversize import CASES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit and /dev/full")


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("case", CASES)
def test_past_a_limit_the_refusal_names_it_within_a_gigabyte(tmp_path, case):
    make, limit = CASES[case]
    run = shell(f"ulimit -v 976562; gen {shlex.join(make(tmp_path))}", tmp_path)
    assert (run.returncode, f"limit of {limit}" in run.stdout + run.stderr) == (1, True)
    assert len(run.stdout + run.stderr) < 3000


def test_endless_input_is_refused(tmp_path):
    run = shell("ulimit -v 976562; yes | gen check -", tmp_path)
    assert (run.returncode, "limit of 10 MB" in run.stdout) == (1, True)


def test_a_write_that_fails_part_way_leaves_earlier_files_whole(tmp_path):
    shell("gen goals", tmp_path)
    before = contents(tmp_path)
    run = shell("ulimit -f 8; gen goals --paper a4; gen new a/b", tmp_path)
    assert [line.split()[-1] for line in run.stderr.splitlines()] == ["[file.unwritable]"] * 2
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("failure", "status", "words"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), 1, "the disk is full"),
        (PermissionError(errno.EACCES, "Permission denied"), 1, "Permission denied"),
        (KeyboardInterrupt(), 130, "stopped"),
    ],
)
def test_a_failure_at_the_second_file_keeps_the_first(gen, monkeypatch, failure, status, words):
    gen("goals")
    before, write_bytes, calls = contents(Path()), Path.write_bytes, []

    def failing(path, data):
        calls.append(write_bytes(path, data[:100]))
        if len(calls) == 2:
            raise failure

    monkeypatch.setattr(Path, "write_bytes", failing)
    run = gen("goals", "--paper", "a4")
    assert (run.status, len(run.err.strip().splitlines()), words in run.err) == (status, 1, True)
    assert contents(Path()) == before


def test_a_file_that_may_not_be_read(gen, write, monkeypatch):
    path, really_open = write(RING), Path.open

    def guarded(file, *arguments):
        if file == path:
            raise PermissionError(errno.EACCES, "Permission denied")
        return really_open(file, *arguments)

    monkeypatch.setattr(Path, "open", guarded)
    assert (
        gen("kit", path).err
        == f"{path}: error: cannot be read: Permission denied [file.unreadable]\n"
    )


@pytest.mark.parametrize("command", ["validate", "validate --json", "schema", "--help"])
def test_standard_output_on_a_full_disk(tmp_path, command):
    run = shell(f"gen {command} > /dev/full", tmp_path)
    assert (run.returncode, run.stderr.count("\n"), "disk is full" in run.stderr) == (1, 1, True)


def test_a_reader_that_stops_early_is_no_fault(tmp_path):
    assert shell("gen schema | head -c 1", tmp_path).stderr == ""


@pytest.mark.parametrize("command", ["validate", "score", "kit --content", "goals --out", "new"])
def test_a_path_that_no_system_could_hold(gen, command):
    run = gen(*command.split(), "x" * 300)
    assert (run.status, (run.out + run.err).count("[file.")) == (1, 1)


def test_a_pipe_in_a_pack_does_not_hang_it(gen, write):
    os.mkfifo(write(RING.partition("goals:")[0], "map/game.yaml").with_name("goals.csv"))
    assert gen("validate", "map").status == 1


def test_ctrl_c_while_a_kit_is_being_written(tmp_path):
    shell("gen goals --out o", tmp_path)
    before = contents(tmp_path)
    arguments = [GEN, "kit", "--out", "o", "--paper", "a4", "--format", "png"]
    with subprocess.Popen(arguments, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None and not list(tmp_path.glob("o/.*.part")):
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        said = process.stderr.read().strip()
    assert (process.returncode, said.count("\n"), "stopped" in said) == (130, 0, True)
    assert contents(tmp_path) == before
