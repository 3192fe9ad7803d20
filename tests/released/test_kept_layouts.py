"""An edition's board prints as it did when it was kept. Never edit one to make a test pass."""

import json
from pathlib import Path

import pytest

import generator
from tests.support import printed
from tests.support.kept_boards import places_on

LAYOUT_1 = Path(__file__).parent / "layout-1"


@pytest.mark.parametrize("name", ["region", "planet"])
def test_layout_1_prints_everything_where_it_was(name, tmp_path):
    output = generator.build("board", LAYOUT_1 / name, out=tmp_path, formats=["svg"])
    places = places_on(printed.Board(tmp_path / "board.svg"))
    pinned = json.loads((LAYOUT_1 / f"{name}.json").read_text("utf-8"))
    assert places == {thing: pytest.approx(place, abs=0.05) for thing, place in pinned.items()}
    changes = output.to_json()["components"]["board"]["since_edition"]
    assert (changes["moved"], changes["added"]) == ([], [])
