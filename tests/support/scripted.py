"""Games played move by move, for either game's tests."""

import io

import pytest

import generator
from generator.source.yaml_writer import yaml_document


def stream(text):
    """Make an open file of some text, or of data as YAML."""
    return io.BytesIO((text if isinstance(text, str) else yaml_document(text)).encode())


class ScriptedGame:
    """Moves are made by the player whose turn it is, unless another is named."""

    @property
    def seen(self):
        return self.match.ruling().table

    def play(self, **move):
        return self.match.play({"player": self.match.turn, **move})

    def refusal(self, **move):
        """Return the rule that a move breaks. The table must be left as it was."""
        before = self.match.ruling()
        move = {"player": self.match.turn or before.players[0].name, **move}
        with pytest.raises(generator.IllegalMoveError) as error:
            self.match.play(move)
        assert self.match.ruling() == before
        assert generator.check(stream(self.match.record()), self.pack).table == before.table
        self.message = error.value.message
        return error.value.rule
