"""Which version of a pack a game was played on: one of its editions, or the pack as it is now."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from generator.engine.replay import replay
from generator.engine.verdicts import PlayerScore, points_text
from generator.packs.identity import edition_name_of
from generator.packs.loading import Pack
from generator.source.editions import DRAFT
from generator.source.file_kinds import RECORD, kind_of_game
from generator.source.names import first_few, quoted
from generator.source.problems import Problem, errors_in
from generator.source.values import LocatedMap

UNSTATED = "edition.unstated"
_MOST_NAMED = 4


class _Outcome(NamedTuple):
    """What one version makes of a file."""

    pack: Pack
    faults: int
    """Errors in a position, or the moves of a record that could not be made."""
    scores: Sequence[PlayerScore] = ()
    rest: object = None
    """Whatever else a verdict or a list of moves would say."""

    @property
    def verdict(self) -> object:
        sums = [[(line.points, line.spread) for line in each.lines] for each in self.scores]
        return sums, self.rest


def version_name(pack: Pack) -> str:
    """Name a version in a sentence, as "edition 2" or "the draft"."""
    name = edition_name_of(pack)
    return "the draft" if name in (None, DRAFT) else f"edition {name}"


def fitting_versions(
    root: LocatedMap, versions: Sequence[Pack]
) -> tuple[list[Pack], Problem | None]:
    """List the versions by which a file is legal or, if none, the one that it comes nearest to.

    With them comes an error if they give different verdicts.
    """
    outcomes = [_outcome(root, pack) for pack in versions]
    legal = [each for each in outcomes if not each.faults]
    if not legal:
        return [min(outcomes, key=lambda each: each.faults).pack], None
    packs = [each.pack for each in legal]
    if all(each.verdict == legal[0].verdict for each in legal):
        return packs, None
    told = [f"{_totals(each)} by {version_name(each.pack)}" for each in legal]
    if len({*map(_totals, legal)}) == 1:
        return packs, unstated(root, packs)
    return packs, unstated(root, packs, f"the scores are {first_few(told, _MOST_NAMED)}")


def unstated(root: LocatedMap, fitting: Sequence[Pack], why: str = "") -> Problem:
    """Make the error for a file that does not say which of these versions it was played on."""
    names = first_few([version_name(pack) for pack in fitting], _MOST_NAMED)
    message = "this game does not say which edition it was played on, and "
    message += why or f"it fits {names}, which play differently"
    line = quoted(f"edition: {edition_name_of(fitting[-1])}")
    return root.places["game"].error(UNSTATED, message, f"add a line such as {line}")


def _totals(outcome: _Outcome) -> str:
    return "/".join(points_text(each.score, each.highest - each.score) for each in outcome.scores)


def _outcome(root: LocatedMap, pack: Pack) -> _Outcome:
    rules = pack.definition.rules()
    if kind_of_game(root) != RECORD:
        scored = rules.score_position(root, pack.content)
        # What cannot even be made out is further off than what breaks a rule.
        faults = len(errors_in(scored.problems)) * (1 if scored.players else 1000)
        return _Outcome(pack, faults, scored.players, (scored.winners, scored.facts.get("ending")))
    played, written = replay(root, pack.content, rules, ()), root.get("moves")
    total = len(written) if isinstance(written, list) else 0
    if (state := played.state) is None:
        return _Outcome(pack, total + 1)
    if played.fault:
        return _Outcome(pack, total - len(played.moves))
    following = (rules.write_move(move, state) for move in rules.legal_moves(state))
    return _Outcome(pack, 0, state.scores(), (state.ending, sorted(map(json.dumps, following))))
