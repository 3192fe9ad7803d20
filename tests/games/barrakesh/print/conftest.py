"""A fixture for printing a board and reading it back."""

import pytest

import generator
from tests.support import printed


@pytest.fixture
def draw(write, tmp_path):
    """Print a pack's board, and give its SVG and the output."""

    def board(pack, **options):
        path = pack if hasattr(pack, "exists") else write(pack)
        output = generator.build("board", path, out=tmp_path / "out", **options)
        return printed.Board(tmp_path / "out" / "board.svg"), output

    return board
