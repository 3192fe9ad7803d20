"""Files that a release wrote open in every later one. Never edit them to make a test pass."""

from pathlib import Path

import pytest

import generator

FORMAT_1 = Path(__file__).parent / "format-1"


@pytest.mark.parametrize(
    ("game", "position", "record"),
    [("barrakesh", [4 + 4, 2 - 6], [29, 46, 41]), ("colonists", [1, 1], [13, 8, 9])],
)
def test_format_1_opens_whole(game, position, record):
    folder = FORMAT_1 / game
    validation = generator.validate(folder / "pack")
    assert (validation.valid, list(validation.problems)) == (True, [])
    for verdict, scores in [
        (generator.score(folder / "position.yaml", validation.pack), position),
        (generator.check(folder / "record.yaml", validation.pack), record),
    ]:
        assert (verdict.legal, [player.score for player in verdict.players]) == (True, scores)
