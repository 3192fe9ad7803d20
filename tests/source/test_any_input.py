"""Damaged files give a result or a located problem, and never a traceback."""

import os
import re
from random import Random

import pytest

import generator
from tests.support.examples import EXAMPLES

# Raise it for a longer search: FUZZ_ROUNDS=5000 make test ARGS="-k damaged"
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 60))
ODDITIES = [
    *("", "~", "[]", "{}", "[[]]", "[a, b, c]", "[0, 0]", "{a: b}", "true", "*a", "&a x", "<<"),
    *("0", "-1", "1.5", "99", "1e999", "nan", "9" * 5000, "²", "٣", "\x00", "\ufeff", '"\\ud800"'),
    *("'", ":", "-", "/", "!!int x", "JK", "14H", "0S", "any", "a - b", "a/a", "x" * 70),
]
SAMPLES = [
    ("barrakesh", "pack"),
    ("barrakesh", "position"),
    ("barrakesh", "two-players"),
    ("colonists", "pack"),
    ("colonists", "position"),
    ("colonists", "three-players"),
]


def damage(text, chance):
    """Replace a word or a bracketed value, or drop or repeat a line."""
    pattern = chance.choice([r"[\w-]+", r"[\w-]+", r"\[[^][]*]|{[^{}]*}", r".*\n"])
    found = list(re.finditer(pattern, text))
    if not found:
        return text
    # Early places come up more, since a record is read only as far as its first fault.
    target = found[int(len(found) * chance.random() ** 2)]
    copies = ["", target[0] * 2] if "\n" in target[0] else ODDITIES
    new = chance.choice(found)[0] if chance.random() < 0.4 else chance.choice(copies)
    return text[: target.start()] + new + text[target.end() :]


@pytest.mark.parametrize(("game", "sample"), SAMPLES)
def test_damaged_files_are_judged_with_located_problems(game, sample, write):
    original = (EXAMPLES / game / f"{sample}.yaml").read_text("utf-8")
    pack = generator.validate(EXAMPLES / game / "pack.yaml").pack
    judge = generator.score if sample == "position" else generator.check
    refused = 0
    for seed in range(ROUNDS):
        text, chance = original, Random(seed)
        for _ in range(chance.randint(1, 2)):
            text = damage(text, chance)
        path = write(text, "damaged.yaml")
        problems = (generator.validate(path) if sample == "pack" else judge(path, pack)).problems
        unplaced = [problem for problem in problems if not (problem.file and problem.line)]
        assert unplaced == [], f"seed {seed}"
        refused += bool(problems)
    assert refused > ROUNDS / 3
