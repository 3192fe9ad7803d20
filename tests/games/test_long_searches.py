"""Searches that an unusual pack could make endless. Steps are counted, and nothing is timed."""

import generator
from generator.games.barrakesh.bots.stash_planning import outlook
from tests.support.examples import FAULTS

SLOW = FAULTS / "slow"


def test_a_planner_with_a_vast_stash_searches_in_step_with_the_game():
    outlook.cache_clear()
    generator.simulate(SLOW / "pips.yaml", games=5, jobs=1)
    assert outlook.cache_info().misses < 10_000


def test_too_many_ways_to_pay_meet_a_stated_limit(gen):
    run = gen("moves", SLOW / "record.yaml", "--content", SLOW / "dear.yaml")
    assert (run.status, "limit of 5,000 ways to pay" in run.said("limit.payments")[0]) == (1, True)
    assert gen("check", SLOW / "record.yaml", "--content", SLOW / "dear.yaml").status == 0
