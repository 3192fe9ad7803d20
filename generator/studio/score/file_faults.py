"""What is wrong with a position or a record, told without the keys and notation of its file."""

from generator.api.seated_games import voice_of
from generator.api.table_job import SomeScoreScreen
from generator.engine.voice import PLAIN
from generator.packs.loading import Pack
from generator.source.problems import Problem

# The referee's own sentence for each of these shows how to write it, which is for an editor.
_BY_RULE = {
    "yaml.comment": 'a name is cut short at its "#", and needs quotes round it',
    "file.codepage": "the file's alphabet had to be guessed, so a name may be misread",
    "file.encoding": "it is not plain text",
    "file.kind": "it is neither a position nor a record",
    "pack.format": "it was written by a later version of this program",
    "game.unknown": "it names no game that the studio knows",
    "key.missing": "something that a position or a record needs is missing",
    "key.unknown": "a word here is misspelt, or does not belong",
    "key.repeated": "something is said twice",
    "player.order": "its order of turns does not name each player once",
    "end.over": "the game is already over",
}
_BY_FAMILY = {
    "limit": "it holds more than the studio can take",
    **dict.fromkeys(
        ("yaml", "file", "key", "value", "move", "notation"), "this cannot be made out"
    ),
}
_SAME_IN_ANY_PACK = ("key", "game", "player", "card")


def tell_fault(problem: Problem, pack: Pack, screen: SomeScoreScreen) -> str:
    """Put a problem in a player's words."""
    if words := screen.file_faults.get(problem.rule) or _BY_RULE.get(problem.rule):
        return words
    if words := _BY_FAMILY.get(problem.rule.partition(".")[0]):
        return words
    # The rest quote what the file has, which is not for the pack to rename.
    voice = PLAIN if problem.rule.endswith((".unknown", ".repeated")) else voice_of(pack)
    return pack.definition.rules().tell_refusal(problem.refusal, voice)


def is_not_in_pack(problem: Problem) -> bool:
    """Say whether a problem is about something that another pack might have."""
    family, _, kind = problem.rule.partition(".")
    return kind == "unknown" and family not in _SAME_IN_ANY_PACK
