"""Long jobs, and the processes that do them."""

import asyncio
import sys
from functools import partial
from pathlib import Path

import pytest

from generator.studio.background import Job
from tests.support import jobs


def run(prepare):
    """Run a job to its end, and give it with its results and all of its progress."""
    job, results, told = Job(), [], []

    async def main():
        job.changed.subscribe(lambda: told.append(job.progress))
        job.start(prepare, results.append)
        await job.wait()

    asyncio.run(main())
    return job, results, told


def test_a_job_tells_its_progress_and_what_it_prints_is_logged(caplog):
    job, results, told = run(lambda _: partial(jobs.greet, "Zoë"))
    assert (results, job.failure) == (["Hello, Zoë"], None)
    assert told == [("Starting", None), ("Half way", 0.5), None]
    assert "noise" in caplog.text


def test_an_input_error_comes_back_as_a_refusal_and_is_not_logged(caplog):
    job, results, _ = run(lambda folder: partial(jobs.refuse, folder))
    assert [(p.rule, p.message) for p in job.failure.problems] == [
        ("test.refused", "look in towns.csv")
    ]
    assert (results, caplog.text) == ([], "")


def test_a_fault_is_logged_with_its_traceback_and_owned_up_to(caplog):
    job, results, _ = run(lambda _: jobs.fail)
    assert (results, job.progress) == ([], None)
    assert "went wrong in the studio itself" in job.failure.problems[0].message
    assert "in fail" in caplog.text and "KeyError: 'a fault of ours'" in caplog.text


@pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")
def test_a_job_that_gives_way_to_another_ends_with_its_workers_and_leaves_no_file(caplog):
    job, results, others = Job(), [], jobs.descendants()

    async def main():
        job.start(lambda _: jobs.play_for_ever, results.append)
        while job.progress.stage == "Starting":
            await asyncio.sleep(0.05)
        litter, started = Path(job.progress.stage), jobs.descendants() - others
        assert litter.exists() and len(started) >= 3
        # The first of these is stopped before its process has started.
        job.start(lambda _: partial(jobs.greet, "too late"), results.append)
        job.start(lambda _: partial(jobs.greet, "the last"), results.append)
        await job.wait()
        assert await asyncio.to_thread(jobs.survivors, started) == set()
        assert not litter.parent.exists()

    asyncio.run(main())
    assert (results, job.failure) == (["Hello, the last"], None)
    assert "ERROR" not in caplog.text
