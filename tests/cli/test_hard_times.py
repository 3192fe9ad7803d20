"""Limits, full disks and interruptions, on the installed command."""

import errno
import json
import os
import shlex
import signal
import sys
import threading
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from generator.cli.signals import Terminated, stopping_cleanly
from tests.support.economies import sweep
from tests.support.examples import RING
from tests.support.installed import contents, shell, start
from tests.support.oversize import CASES, FULL_OF_FAULTS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit and /dev/full")


@pytest.mark.parametrize("case", sweep(CASES, 3))
def test_past_a_limit_the_refusal_names_it_within_a_gigabyte(tmp_path, case):
    make, limit = CASES[case]
    run = shell(f"ulimit -v 976562; gen {shlex.join(make(tmp_path))}", tmp_path)
    assert (run.returncode, f"limit of {limit}" in run.stdout + run.stderr) == (1, True)
    assert len(run.stdout + run.stderr) < 3000


@pytest.mark.long
@pytest.mark.parametrize("case", sweep(FULL_OF_FAULTS))
def test_a_report_stops_at_its_limit_within_a_gigabyte(tmp_path, case):
    run = shell(f"ulimit -v 976562; gen {shlex.join(FULL_OF_FAULTS[case](tmp_path))}", tmp_path)
    lines = (run.stdout + run.stderr).splitlines()
    assert (run.returncode, sum("limit of 1,000 problems" in line for line in lines)) == (1, 1)
    assert len(lines) < 1010


def test_endless_input_is_refused(tmp_path):
    run = shell("ulimit -v 976562; yes | gen check -", tmp_path)
    assert (run.returncode, "limit of 10 MB" in run.stdout) == (1, True)


@pytest.mark.long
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


@pytest.mark.parametrize("command", ["validate", "schema"])
def test_a_reader_that_stops_early_is_no_fault(tmp_path, command):
    with start(command, tmp_path) as process:
        process.stdout.close()
        said = process.stderr.read()
    assert (process.returncode, said) == (1, "")


@pytest.mark.parametrize("command", ["validate", "score", "kit --content", "goals --out", "new"])
def test_a_path_that_no_system_could_hold(gen, command):
    run = gen(*command.split(), "x" * 300)
    assert (run.status, (run.out + run.err).count("[file.")) == (1, 1)


def test_a_pipe_in_a_pack_does_not_hang_it(gen, write):
    os.mkfifo(write(RING.partition("goals:")[0], "map/game.yaml").with_name("goals.csv"))
    assert gen("validate", "map").status == 1


def start_a_kit(folder):
    """Start a slow kit, and return its process once it has begun to write."""
    process = start("kit --out o --paper a4 --format png", folder)
    while process.poll() is None and not list(folder.glob("o/.*.part")):
        time.sleep(0.02)
    return process


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "status"), sweep([("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
)
def test_being_stopped_while_a_kit_is_being_written(tmp_path, name, status):
    shell("gen goals --out o", tmp_path)
    before = contents(tmp_path)
    with start_a_kit(tmp_path) as process:
        process.send_signal(getattr(signal, name))
        said = process.stderr.read().strip()
    assert (process.returncode, said.count("\n"), "stopped" in said) == (status, 0, True)
    assert contents(tmp_path) == before


@pytest.mark.long
def test_the_next_run_clears_up_after_one_that_was_killed_outright(tmp_path):
    with start_a_kit(tmp_path) as process:
        process.kill()
    assert list(tmp_path.glob("o/.*.part"))
    running = tmp_path / f"o/.gen-{os.getpid()}-0.part"
    running.touch()
    shell("gen aids --out o", tmp_path)
    assert list(tmp_path.glob("o/.*.part")) == [running]


def start_a_playtest(folder, options=""):
    """Start a long playtest, and return its process and the ids of its two workers."""
    process = start(f"playtest --games 100000 --jobs 2 {options}", folder)
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    while len(workers := children.read_text().split()) < 2:
        time.sleep(0.02)
    # Python drops a signal that comes while it forks. A worker has two threads once it is ready.
    while any(len([*Path(f"/proc/{worker}/task").iterdir()]) < 2 for worker in workers):
        time.sleep(0.02)
    return process, [int(worker) for worker in workers]


@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
def test_a_playtest_whose_worker_dies_ends_with_one_line(tmp_path, name):
    process, workers = start_a_playtest(tmp_path)
    os.kill(workers[0], getattr(signal, name))
    (line,) = process.communicate(timeout=120)[1].splitlines()
    assert (process.returncode, line.endswith("[playtest.worker]")) == (1, True)
    assert contents(tmp_path) == {}


@pytest.mark.parametrize(("name", "status", "lines"), [("SIGTERM", 143, 1), ("SIGKILL", -9, 0)])
def test_a_playtest_that_is_stopped_takes_its_workers_and_its_files_with_it(
    tmp_path, monkeypatch, name, status, lines
):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    process, _ = start_a_playtest(tmp_path)
    while not list(tmp_path.glob("*/*")):
        time.sleep(0.02)
    process.send_signal(getattr(signal, name))
    # The pipe stays open for as long as any worker lives.
    said = process.communicate(timeout=120)[1].strip()
    assert (process.returncode, len(said.splitlines())) == (status, lines)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("name", "status"), sweep([("SIGHUP", 129), ("SIGTERM", 143)]))
def test_a_studio_that_is_told_to_stop_does(tmp_path, monkeypatch, name, status):
    # NiceGUI behaves otherwise when it sees that pytest is running.
    monkeypatch.delenv("PYTEST_CURRENT_TEST")
    monkeypatch.setenv("GEN_STUDIO_DATA", str(tmp_path))
    with start("studio --no-browser --port 0", tmp_path) as process:
        try:
            url = process.stdout.readline().split()[-1]
            build_opener(ProxyHandler({})).open(url, timeout=120).close()
            process.send_signal(getattr(signal, name))
            (line,) = process.communicate(timeout=60)[1].splitlines()
        finally:
            process.kill()
    assert (process.returncode, line.endswith("[interrupted]")) == (status, True)


def test_a_signal_that_arrives_in_a_finaliser_is_not_lost():
    class Signalled:
        def __del__(self):
            signal.raise_signal(signal.SIGTERM)
            time.sleep(1)

    with pytest.raises(Terminated), stopping_cleanly():
        Signalled()
        time.sleep(30)


def test_a_signal_that_arrives_as_a_thread_starts_is_still_a_stop():
    with pytest.raises(Terminated), stopping_cleanly():
        try:
            signal.raise_signal(signal.SIGTERM)
        finally:
            threading.Thread().join()


def test_ctrl_c_stops_a_playtest_cleanly(tmp_path):
    process, _ = start_a_playtest(tmp_path, "--json")
    time.sleep(0.5)
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate(timeout=120)
    rule = json.loads(out)["problems"][0]["rule"]
    assert (process.returncode, err.strip(), rule) == (130, "", "interrupted")
