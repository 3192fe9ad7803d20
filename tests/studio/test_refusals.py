"""A refusal is data. The terminal, the studio and the quotation of its rule are made from that."""

import ast
import pickle
import shutil
from random import Random
from types import SimpleNamespace

import pytest

from generator.api.seated_games import deal_game
from generator.api.stored_games import StoredSeat, StoredTable
from generator.engine.move_errors import IllegalMoveError
from generator.engine.voice import Voice
from generator.games.barrakesh.rules.cards import read_card
from generator.games.barrakesh.rules.moves import Claim
from generator.games.barrakesh.rules.pyramids import Pyramids
from generator.games.barrakesh.rules.refusals import hand_refusal as square_refusal
from generator.games.barrakesh.rules.refusals import stash_refusal
from generator.games.colonists.rules.cards import hand_refusal
from generator.games.colonists.rules.moves import Build, MovePawn, Offer
from generator.games.colonists.screens.score_entries import LayTile, Piece, PlacePiece
from generator.packs.finding import locate
from generator.source.problems import InputError, Refusal
from generator.studio.play.dealt_pack import DealtPack
from generator.studio.play.live_table import LiveTable
from generator.studio.roster import Rename
from generator.widgets.score_sheet import Player, name_for_colour
from tests.support.deciding import PACKS, play_until
from tests.support.examples import ROOT
from tests.support.tables import SheetGame


def table_at(pack, players, decision, names=()):
    """Play a game without a browser or a file, up to a kind of decision."""
    dealt = DealtPack(pack)
    game = deal_game(dealt.pack, players, seed=1)
    play_until(game, decision, Random(0))
    seats = tuple(
        StoredSeat(player=Player(id=number, name=name, colour="red"))
        for number, name in enumerate(names or map(name_for_colour, players))
    )
    stored = StoredTable(started=0, pack="pack", dealer="", seats=seats, game={})
    return LiveTable(SimpleNamespace(game=None), stored, dealt, game)


def shown(table, choice):
    with pytest.raises(InputError) as refused:
        table.require_legal(choice.player, choice)
    return refused.value.problems[0].message


def test_a_subject_is_never_read_as_a_sentence_and_advice_is_apart():
    why = Refusal("a.b", "{who} lacks {what}", "add it", who="{what}", what=["{0}", "}"])
    assert why.message == "{what} lacks {0} and }; add it"
    assert why.told(lambda subject: f"<{subject}>") == "<{what}> lacks <{0}> and <}>"
    assert Refusal("a.b", "write {player: ...}").message == "write {player: ...}"
    error = pickle.loads(pickle.dumps(IllegalMoveError("a.b", "{who} may not", who="{x}")))
    assert (error.message, error.refusal.subjects) == ("{x} may not", {"who": "{x}"})


def formatted_sentences(source):
    """Find the calls that give subjects to a sentence which is an f-string."""
    for function in ast.walk(ast.parse(source)):
        if not isinstance(function, ast.FunctionDef):
            continue
        formatted = set()
        for node in sorted(ast.walk(function), key=lambda node: getattr(node, "lineno", 0)):
            match node:
                case ast.Assign(targets=[ast.Name(id=name)], value=value):
                    (formatted.add if isinstance(value, ast.JoinedStr) else formatted.discard)(name)
                case ast.Call(func=func, args=[_, sentence, *_], keywords=keywords):
                    is_refusal = ast.unparse(func).endswith(
                        ("MoveError", "Refusal", ".error", ".warning")
                    )
                    is_formatted = (
                        isinstance(sentence, ast.JoinedStr) or ast.unparse(sentence) in formatted
                    )
                    if is_refusal and is_formatted and {k.arg for k in keywords} - {"advice"}:
                        yield node.lineno


def test_no_sentence_with_subjects_has_text_put_into_it_first():
    planted = (
        'def f():\n    said = f"{name} may {{not}}"\n    raise IllegalMoveError("a", said, x=1)'
    )
    assert list(formatted_sentences(planted)) == [3]
    sources = {path: path.read_text("utf-8") for path in (ROOT / "generator").rglob("*.py")}
    found = [
        (path.name, line)
        for path, text in sources.items()
        if ".error(" in text or "Refusal(" in text or "MoveError(" in text
        for line in formatted_sentences(text)
    ]
    assert found == []


def test_cards_get_their_signs_but_a_player_who_is_named_like_one_does_not():
    table = table_at(locate("barrakesh"), ["JD", "{2C}"], "turn")
    claim = Claim(0, table.game.view(0).content.routes[0], (read_card("QD"),), Pyramids(1))
    assert table.game.refusal(0, claim).message == "JD pays QD, but holds no cards"
    assert shown(table, claim).splitlines() == [
        "JD cannot pay Q♦ while holding no cards.",
        "The rules: The cards must be in the hand, of the suit, and worth the cost. "
        "There is no change.",
    ]


@pytest.mark.parametrize(
    ("keys", "quoted"),
    [
        ("", "Each tower needs a large pyramid of its colour from the pool."),
        ("words: {tower: hall, towers: halls}", "Each hall needs a large pyramid"),
        ("language: de", "Jeder Turm braucht eine große Pyramide"),
    ],
)
def test_a_sold_out_tower_quotes_the_rule_on_the_pool(tmp_path, keys, quoted):
    pack = shutil.copytree(locate("colonists"), tmp_path / "mine")
    with (pack / "game.yaml").open("a", encoding="utf-8") as file:
        file.write(f"\n{keys}\n")
    table = table_at(pack, ["red", "blue"], "actions")
    table.game.live.state.colony.pool["blue"] = 0
    told, rule = shown(table, Build(0, table.game.view(0).sites()[0], "blue", ())).splitlines()
    assert told == "Red needs a large blue pyramid, but all 5 are used."
    assert rule.startswith(f"The rules: {quoted}")


def renamed(tmp_path, game, words):
    pack = shutil.copytree(locate(game), tmp_path / "mine")
    with (pack / "game.yaml").open("a", encoding="utf-8") as file:
        file.write(f"\nwords: {words}\n")
    return pack


def test_a_refusal_has_the_packs_words_and_the_players_names_and_the_terminal_neither(tmp_path):
    pack = renamed(tmp_path, "colonists", "{tower: inn, towers: inns, fire: peat, blue: azure}")
    table = table_at(pack, ["red", "blue"], "actions", ["Blue Tower", "Bo"])
    build = Build(0, table.game.view(0).sites()[0], "red", ())
    assert table.game.refusal(0, build).message == (
        "red pays nothing for the red tower, which costs 2 fire and 2 air"
    )
    assert shown(table, build).startswith(
        "The red inn costs 2 peat and 2 air, and no card is chosen to pay for it."
    )
    assert shown(table, build._replace(player=1)).startswith("Bo must wait for Blue Tower to")
    table.game.decide(0, Offer(0, (), showing="fire", to=1))
    told = [line.sentence for line in table.game.history(0, 0, table.voice)]
    assert told[0].startswith("Blue Tower settles") and told[0].endswith(" inn and the pawn.")
    assert told[-1] == "Blue Tower offers nothing to Bo, for any card with peat."
    assert "Blue Tower" not in table.game.record({})


def test_a_city_keeps_its_name_though_the_pack_has_another_word_for_it(tmp_path):
    table = table_at(renamed(tmp_path, "barrakesh", "{diamonds: gems}"), ["Diamonds", "B"], "turn")
    route = next(each for each in table.game.view(0).content.routes if each.suit == "diamonds")
    table.voice = Voice(lambda words: table.dealt.rename(words).replace(route.a, "Nowhere"))
    claim = Claim(0, route, (), Pyramids(1))
    assert shown(table, claim).startswith(f"{route.a} – {route.b} costs")
    assert "your gems are worth 0" in str(table.refused(square_refusal(0, route)))
    told = table.game.rules.tell_move(claim, table.game.live.state, table.voice)
    assert told.startswith(f"Diamonds claims {route.a} – {route.b}")


def test_a_place_is_named_in_the_terminal_and_marked_in_the_studio():
    table = table_at(locate("colonists"), ["red", "blue"], "actions")
    x, y = table.game.view(0).position().settlements[0].pawn
    step = MovePawn(0, (x + 2, y))
    message = f"red's pawn is on [{x}, {y}], which does not adjoin [{x + 2}, {y}]"
    assert table.game.refusal(0, step).message == message
    assert shown(table, step).splitlines() == [
        "Red's pawn is on another tile, which does not adjoin the marked place.",
        "The rules: A pawn moves one tile, once a turn.",
    ]


def test_a_pawn_that_is_hemmed_in_is_not_told_that_it_has_moved():
    game = table_at(locate("colonists"), ["red", "blue"], "actions").game
    assert game.view(0).nowhere_for(MovePawn) is None
    game.live.state.land.room_for_pawn.clear()
    assert game.view(0).nowhere_for(MovePawn).rule == "tile.room"
    game.live.state.pawn_moved = True
    assert game.view(0).nowhere_for(MovePawn).rule == "pawn.once"


def test_what_a_player_lacks_decides_the_rule():
    square = next(route for route in PACKS["barrakesh"].content.routes if route.pips == 2)
    assert stash_refusal(Pyramids(small=1), square).rule == "cover.stash"
    assert stash_refusal(Pyramids(large=1), square).rule == "cover.pips"
    content = PACKS["colonists"].content
    sparse = [card for card in content.deck if len(content.cards[card].shows) == 4]
    assert hand_refusal(sparse[:1], content.dome, content).rule == "pay.cost"
    assert hand_refusal([], content.towers["red"], content).message.count(" 0 ") > 1
    assert hand_refusal(sparse[:1] * 8, content.dome, content).rule == "pay.cards"


def test_each_message_for_a_rule_is_for_one_that_the_booklet_names():
    game = PACKS["colonists"].definition
    keys = [key for key in game.english().messages if key.startswith("rule.")]
    text = game.booklet.read_text("utf-8")
    assert keys and [key for key in keys if f"`{key.removeprefix('rule.')}`" not in text] == []


def test_a_fault_is_marked_where_it_is_on_a_table_that_reaches_left_of_its_first_tile():
    table = SheetGame("colonists")
    table.act(Rename(0, "[0, 0] red"), *(LayTile((x, -1), x + 3) for x in range(-3, 2)))
    table.act(*(PlacePiece(0, Piece(kind="tower", at=(x, -1), colour="red")) for x in (-3, 1)))
    words = "[0, 0] red's buildings are not all on adjoining tiles"
    assert table.faults == {words: ("tile:-3,-1", "tile:1,-1")}
