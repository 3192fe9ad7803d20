"""Slow work that must not hold up the pages: in a thread, or in a process that can be stopped."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Generic, NamedTuple, TypeVar, cast

from nicegui import Event, background_tasks

from generator.packs.editing.edit_session import EditSession
from generator.packs.loading import Pack, open_pack, with_editions_of
from generator.source.problems import InputError, Problem, Refusal
from generator.source.wordings import Worded
from generator.studio import job_process
from generator.studio.job_process import LENGTH, PROGRESS, REFUSAL, Tell, packed
from generator.studio.option_fields import FormValues
from generator.widgets.controls.messages import refusal

ResultT = TypeVar("ResultT")
Work = Callable[[Tell], ResultT]
"""It is pickled, so it is a module's function or a `partial` of one."""
_FILES = "files"
_log = logging.getLogger(__name__)
_T = TypeVar("_T")


class JobProgress(NamedTuple):
    """What a job is doing and, if it is known, the fraction that is done."""

    stage: str
    share: float | None


class _JobFaultError(Exception):
    """A job's process ended with no answer."""


class Job(Generic[ResultT]):
    """A view's long job: its form, the run in progress and the last result.

    All pages of the view share it, and it goes on when none is open. Use it only from the event
    loop.
    """

    def __init__(self) -> None:
        self.changed: Event[[]] = Event()
        self.form = FormValues()
        self.progress: JobProgress | None = None
        """None unless it is running."""
        self.failure: InputError | None = None
        """Why the last run gave nothing, unless it was stopped."""
        self.inputs: object = None
        """What the last run was started on, in any terms that its view can compare."""
        self.result: ResultT | None = None
        self.result_inputs: object = None
        """The same for the run that gave `result`, which is stale once they no longer hold."""
        self.is_announced = True
        """False from when a result comes until a page has told the user of it."""
        self._task: asyncio.Task[None] | None = None

    def start(
        self, prepare: Callable[[Path], Work[ResultT]], take: Callable[[ResultT], None]
    ) -> None:
        """Stop any run, and start another.

        `prepare` is given an empty folder, which lasts until `take` has had the result. Either may
        raise InputError, which becomes the `failure`.
        """
        self._cancel()
        scratch = TemporaryDirectory(prefix="gen-job-", ignore_cleanup_errors=True)
        folder = Path(scratch.name, _FILES)
        try:
            folder.mkdir()
            work = prepare(folder)
        except InputError as error:
            scratch.cleanup()
            self._end(error)
            return
        self._task = background_tasks.create(self._run(work, take, Path(scratch.name)))
        self._task.add_done_callback(lambda _: scratch.cleanup())
        self.failure = None
        self._tell("Starting", None)

    def start_on(
        self, edits: EditSession, work: Callable[[Pack, Tell], ResultT], inputs: object
    ) -> None:
        """Start `work` on a copy of the pack, which later edits do not reach. Keep its result."""
        self.inputs = inputs

        def prepare(folder: Path) -> Work[ResultT]:
            # What cannot be edited needs no copy, and an edition is known by its folder.
            copy = edits.path if edits.read_only else edits.write_snapshot(folder)
            return partial(_on_copy, work, copy, edits.path)

        self.start(prepare, lambda result: self.keep(result, inputs))

    def keep(self, result: ResultT, inputs: object = None) -> None:
        """Keep a result for the pages to show."""
        self.result, self.result_inputs, self.is_announced = result, inputs, False

    def result_for(self, inputs: object) -> ResultT | None:
        """Return the result, if it came from these inputs."""
        return self.result if self.result_inputs == inputs else None

    def forget(self) -> None:
        """End any run, and drop the result. The form stays as it is."""
        self.inputs = self.result = self.result_inputs = None
        self.stop()

    def stop(self, failure: InputError | None = None) -> None:
        """End any run at once, with a reason or with none."""
        self._cancel()
        self._end(failure)

    async def wait(self) -> None:
        """Wait until nothing is running, through any runs that take this one's place."""
        while self._task and not self._task.done():
            await asyncio.wait([self._task])

    async def _run(
        self, work: Work[ResultT], take: Callable[[ResultT], None], scratch: Path
    ) -> None:
        try:
            result = await _in_process(work, self._tell, scratch)
            # `take` may change the pack, and that must not cancel this run.
            self._task = self.progress = None
            take(result)
        except InputError as error:
            self._end(error)
        except Exception:
            _log.exception("A job of the studio failed.")
            self._end(refusal("that went wrong in the studio itself. Its terminal has the details"))
        else:
            self.changed.emit()

    def _tell(self, stage: str, share: float | None) -> None:
        self.progress = JobProgress(stage, share)
        self.changed.emit()

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()

    def _end(self, failure: InputError | None) -> None:
        self._task, self.progress, self.failure = None, None, failure
        self.changed.emit()


def _on_copy(
    work: Callable[[Pack, Tell], ResultT], copy: Path, original: Path, tell: Tell
) -> ResultT:
    return work(with_editions_of(open_pack(copy), original), tell)


async def _in_process(work: Work[ResultT], tell: Tell, scratch: Path) -> ResultT:
    """Return what the work gives. Raises InputError or _JobFaultError; cancelling it kills it."""
    log = scratch / "log"
    process = await _spawn(scratch, log)
    assert process.stdin is not None and process.stdout is not None
    try:
        process.stdin.write(packed(work))
        while True:
            (length,) = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
            kind, value = pickle.loads(await process.stdout.readexactly(length))
            if kind != PROGRESS:
                break
            tell(*value)
        await process.wait()
    except asyncio.IncompleteReadError:
        raise _JobFaultError(f"status {await process.wait()}\n{_read_log(log)}") from None
    finally:
        # Its workers watch it, and end when it does.
        if process.returncode is None:
            process.kill()
        process.stdin.close()
        await _ended(process)
    if said := _read_log(log):
        _log.warning("A job of the studio said:\n%s", said)
    if kind == REFUSAL:
        # A message that names a file should not name the folder that only the job had.
        hidden, problems = f"{scratch / _FILES}{os.sep}", cast(tuple[Problem, ...], value)
        raise InputError(*(_without(hidden, problem) for problem in problems))
    return cast(ResultT, value)


def _without(folder: str, problem: Problem) -> Problem:
    texts = problem.refusal.message, problem.refusal.told()
    sentence = Worded(*(text.replace(folder, "") for text in texts))
    return problem.place.problem(problem.severity, Refusal(problem.rule, sentence))


async def _spawn(scratch: Path, log: Path) -> asyncio.subprocess.Process:
    variables = {
        "PYTHONPATH": os.pathsep.join(sys.path),
        "PYTHONIOENCODING": "utf-8",
        # A job that is killed cannot clear up, so its temporary files go with ours.
        "TMPDIR": str(scratch),
    }
    with log.open("wb") as errors:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", job_process.__name__, scratch),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            env=os.environ | variables,
            # Ctrl-C is for the studio alone, which then ends its jobs.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )


async def _ended(process: asyncio.subprocess.Process) -> None:
    """Wait for a process, which asyncio does only once all of its output has been read."""
    assert process.stdout is not None
    await process.stdout.read()
    await process.wait()


def _read_log(log: Path) -> str:
    return log.read_text("utf-8", "replace").strip()


async def in_thread(work: Callable[[], _T]) -> _T:
    """Do work in a thread that, unlike a pool's, does not keep the studio from stopping."""
    result: Future[_T] = Future()
    result.set_running_or_notify_cancel()

    def run() -> None:
        try:
            result.set_result(work())
        except Exception as fault:
            result.set_exception(fault)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(result)
