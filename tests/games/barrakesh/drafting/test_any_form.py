"""A map in any form, under any names and in any order, is read as it is or refused."""

from collections import Counter
from random import Random

import pytest

from generator import InputError
from tests.support.drafts import placed
from tests.support.random_maps import FORMS, contents, random_files, random_map


@pytest.mark.long
@pytest.mark.parametrize(
    "seeds", [range(120), pytest.param(range(120, 1500), marks=pytest.mark.long)], ids=str
)
def test_the_same_map_comes_back_or_a_refusal(write, seeds):
    read, refused = Counter(), []
    for seed in seeds:
        chance = Random(seed)
        the_map = random_map(chance)
        files, forms = random_files(the_map, chance)
        try:
            towns, given = placed(*(write(data, f"{seed}/{name}") for name, data in files.items()))
        except InputError as refusal:
            assert all(
                each.file and each.rule.startswith("source.") for each in refusal.problems
            ), (seed, forms)
            refused.append(seed)
            continue
        found = contents(
            [(name, *at) for name, at in towns.items()],
            [(r.a, r.b, r.length, *filter(None, [r.colour])) for r in given.routes],
            [(goal.a, goal.b, goal.points) for goal in given.goals],
        )
        assert found == contents(*the_map[:3]), (seed, forms, given.notes)
        read.update(forms)
    assert read.keys() == FORMS and len(refused) < len(seeds) / 8, refused
