"""changes.pdf and picked.pdf, followed as a player would follow them."""

import shutil
from random import Random

import numpy as np
import pytest
import yaml
from PIL import Image

import generator
from generator.source.bundled import CONTENT
from tests.support import reprints
from tests.support.economies import sweep
from tests.support.examples import load, ring
from tests.support.maps import SUITS, generated_map
from tests.support.printed import pages, pieces, pixels, text_of

STORMS = [{"title": f"Storm {letter}", "text": "Draw.", "count": 2} for letter in "abcd"]


def since(pack, edition="1", **options):
    output = generator.build("kit", pack, since=edition, out=pack.with_name("out"), **options)
    return pages(output.files[0]), output.to_json()["components"]["changes"]


def edit_deck(pack, chance):
    cards = pack["decks"][0]["cards"]
    card = chance.choice(cards)
    chance.choice(
        [
            lambda: card.update(count=chance.choice([1, 3, 9])),
            lambda: card.update(text=f"Draw {chance.randint(2, 9)}."),
            lambda: cards.append({"title": f"Gale {chance.randint(10, 99)}x"}),
            lambda: cards.remove(card),
            lambda: pack["decks"][0].update(colour="#204060"),
        ]
    )()


def edit_map(pack, chance):
    route, goal = chance.choice(pack["routes"]), chance.choice(pack["goals"])
    city, names = chance.choice(pack["cities"]), [city["name"] for city in pack["cities"]]
    joined = [set(each["between"]) for each in (*pack["routes"], *pack["goals"])]
    pair = next(p for _ in range(99) if set(p := chance.sample(names, 2)) not in joined)
    chance.choice(
        [
            *[
                lambda: route.update(
                    cost=chance.choice([c for c in range(3, 26) if c != route["cost"]])
                )
            ]
            * 3,
            lambda: route.update(suit=chance.choice([s for s in SUITS if s != route["suit"]])),
            lambda: goal.update(points=goal["points"] + 1),
            lambda: goal.update(between=pair),
            lambda: pack["goals"].append({"between": pair, "points": 7}),
            lambda: pack["routes"].append({"between": pair, "cost": 9, "suit": "any"}),
            lambda: city.update(lat=city["lat"] * 0.8 + 3),
            lambda: edit_deck(pack, chance),
        ]
    )()


def printed(pack, name, *parts):
    out = pack.with_name(name)
    generator.build("kit", pack, only=parts, out=out, formats=["pdf"])
    return out


def board_of(pack, out):
    generator.build("board", pack, out=out, formats=["png"], dpi=127)
    return np.asarray(Image.open(out / "board.png").convert("RGB")).astype(int)


def assert_decks_become_the_new(changes, old, new, files):
    said = reprints.steps(changes)
    packed = [page for page in changes[1:] if "Changes, sheet" in text_of(page)]
    for title, (file, is_called) in files.items():
        size = reprints.SIZES[title]
        was, now = (reprints.faces_on(pages(out / file), size) for out in (old, new))
        # Blank slips fill a sheet, and are no part of the game.
        for deck in (was, now):
            del deck["wonifjoined,lostifnot"]
        fresh = reprints.faces_on(packed, size)
        assert reprints.with_changes(was, said.get(title, ""), fresh, is_called) == now
        assert (title in said) or not fresh


def storm_is_called(face, name):
    return name.upper().replace(" ", "") in face


@pytest.mark.long
@pytest.mark.parametrize("seed", range(10))
def test_following_the_changes_gives_the_table_of_the_edited_map(write, seed):
    chance, values = Random(seed), generated_map(seed % 2, cities=10)
    values["decks"] = [{"name": "Storms", "stock": "tile", "cards": [dict(c) for c in STORMS]}]
    values["map"] = values.get("map", {}) | {"sheets": "2x1"}
    pack = write(values, "map/game.yaml").parent
    old = printed(pack, "old", "goals", "decks")
    old_board = board_of(pack, old)
    generator.keep_edition(pack, "1", out=old)
    for _ in range(chance.randint(2, 6)):
        edit_map(values, chance)
    write(values, "map/game.yaml")
    new = printed(pack, "new", "goals", "decks", "board")
    new_board = board_of(pack, new)
    changes, _ = since(pack, skip=["rules", "aids", "cards", "pieces", "box"])

    def slip_is_called(face, name):
        return all(city in face for city in name.replace(" ", "").split("-"))

    files = {"Goal slips": ("goals.pdf", slip_is_called), "Storms": ("decks.pdf", storm_is_called)}
    assert_decks_become_the_new(changes, old, new, files)
    said = reprints.steps(changes).get("Board", "")
    table = reprints.patched(old_board, new_board, said, changes, new / "board.pdf")
    assert reprints.worst_difference(table, new_board) < 40
    assert (reprints.worst_difference(old_board, new_board) >= 40) == bool(said)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3))
def test_following_the_changes_gives_the_cards_of_the_edited_colony(tmp_path, write, seed):
    chance, pack = Random(seed), shutil.copytree(CONTENT / "colonists", tmp_path / "colony")
    values = load(pack / "cards.yaml")
    values["decks"] = [{"name": "Storms", "stock": "tile", "cards": [dict(c) for c in STORMS]}]
    write(values, "colony/cards.yaml")
    old = printed(pack, "old", "cards", "decks")
    generator.keep_edition(pack, "1", out=old)
    for card in chance.sample(values["cards"], 4):
        card.update(chance.choice([{"count": 1}, {"count": 4}, {"text": "Rare"}]))
    edit_deck(values, chance)
    write(values, "colony/cards.yaml")
    changes, _ = since(pack, only=["cards", "decks"])

    def card_is_called(face, name):
        shows = name.upper().split("/")
        return face == "".join(f"{4 // len(shows)}{each}" for each in shows)

    files = {
        "Resource cards": ("cards.pdf", card_is_called),
        "Storms": ("decks.pdf", storm_is_called),
    }
    assert_decks_become_the_new(changes, old, printed(pack, "new", "cards", "decks"), files)


@pytest.fixture
def kept(write):
    """Keep the ring as edition 1, and give a way to edit it."""
    values = ring(decks=[{"name": "Storms", "stock": "tile", "cards": STORMS}])
    pack = write(values, "map/game.yaml").parent

    def edited(change, **options):
        generator.build("decks", pack, out=pack.with_name("out"), formats=["pdf"], **options)
        generator.keep_edition(pack, "1", out=pack.with_name("out"))
        change(own := yaml.safe_load(yaml.safe_dump(values)))
        return write(own, "map/game.yaml").parent

    return edited


@pytest.mark.long
def test_the_mark_alone_is_no_change_and_nor_is_a_booklet_s_example(kept):
    pack = kept(lambda values: values["goals"].reverse())
    (first,), facts = since(pack)
    assert facts["parts"] == [] and "from edition 1 to draft" in text_of(first)
    assert "Only the examples have changed" in text_of(first)


@pytest.mark.long
def test_a_cost_a_goal_and_a_card_share_one_sheet_and_a_rule_reprints_the_booklet(kept, write):
    def change(values):
        values["routes"][0]["cost"], values["goals"][1]["points"] = 14, 6
        values["decks"][0]["cards"][0]["text"] = "Wait."

    pack = kept(change)
    _, facts = since(pack)
    board, slips, storms = facts["parts"]
    assert facts["sheets"] == 1 and [patch["over"] for patch in board["patches"]] == [
        ["Ash - Birch"]
    ]
    assert (slips["replace"], storms["replace"]) == (["Birch - Cedar"], ["Storm a"] * 2)
    write({"rules": {"trios": 6}}, "map/rules.yaml")
    parts = {part["title"]: part for part in since(pack)[1]["parts"]}
    assert parts["Rules"]["sheets"] and len(parts["Pieces"]["add"]) == 2 * 3


@pytest.mark.parametrize("duplex", sweep(["long", "short"]))
def test_new_pieces_match_the_old_in_size_and_back_with_each_back_behind_its_front(kept, duplex):
    def change(values):
        values["goals"][0]["points"] = 4
        values["decks"][0]["cards"][0]["text"] = "Wait."

    pack = kept(change, paper="a4", theme="night")
    (_, _, front, back), _ = since(pack, duplex=duplex, only=["goals", "decks"])
    generator.build(
        "backs", pack / "editions" / "1", out=pack.with_name("old"), paper="a4", theme="night"
    )
    (old,) = pages(pack.with_name("old") / "backs.pdf")
    for size in ((85, 54), (54, 85), (63.5, 63.5)):
        flipped = [
            (210 - x - size[0], y) if duplex == "long" else (x, 297 - y - size[1])
            for x, y in pieces(front, *size)
        ]
        assert np.allclose(sorted(flipped), sorted(pieces(back, *size)), atol=0.11)

    def colour(page):
        ((x, y), width, height), *_ = (
            (at, *s) for s in ((85, 54), (54, 85)) for at in pieces(page, *s)
        )
        return pixels(page)[
            round(y * 4) : round((y + height) * 4), round(x * 4) : round((x + width) * 4)
        ].mean(axis=(0, 1))

    assert colour(back) == pytest.approx(colour(old), abs=1)


def test_a_new_title_on_the_backs_replaces_the_whole_deck(kept):
    changes, facts = since(
        kept(lambda values: values.update(title="Ring 2")), only=["goals", "decks"]
    )
    (slips,) = facts["parts"]
    assert len(slips["replace"]) == 6 and "cannot be mixed" in text_of(changes[0])


def test_another_pack_s_path_serves_as_an_edition_does(gen, write):
    values = ring()
    write(values, "old.yaml")
    values["goals"][0]["points"] = 4
    run = gen("kit", write(values, "new.yaml"), "--since", "old.yaml", "--only", "goals", "--json")
    assert run.json["components"]["changes"]["parts"][0]["replace"] == ["Ash - Birch"]


def test_a_lost_piece_is_picked_by_name(gen, kept, tmp_path):
    def change(values):
        values["decks"][0]["cards"] += [
            {"title": "Calm", "text": text} for text in ("Rest.", "Go.")
        ]

    kept(change, paper="a4")
    names = ("birch-ash", "QD", "Calm: go")
    assert gen("kit", "map", *(word for name in names for word in ("--pick", name))).status == 0
    first, front, _ = pages(tmp_path / "output" / "map" / "picked.pdf")
    assert all(f"Add: {name}" in text_of(first) for name in ("Ash - Birch", "QD", "Calm: Go"))
    sizes = ((85, 54), (63.5, 88.9), (63.5, 63.5))
    assert [sum(reprints.faces_on([front], size).values()) for size in sizes] == [1, 1, 1]
    assert "could be any of" in gen("kit", "map", "--pick", "Calm").said("option.pick")[0]
    assert '"Ash - Cedar"?' in gen("kit", "map", "--pick", "Ash - Ceder").said("option.pick")[0]
    assert "the editions are 1" in gen("kit", "map", "--since", "2").said("edition.unknown")[0]


def test_pieces_whose_names_have_the_same_parts_can_each_be_picked(gen, write):
    cards = [{"title": "1-2"}, {"title": "2-1"}]
    pack = write(ring(decks=[{"name": "Odds", "cards": cards}]), "map/game.yaml").parent
    run = gen("kit", pack, "--only", "decks", "--pick", "2-1", "--json")
    assert run.json["components"]["picked"]["parts"][0]["add"] == ["2-1"]


def test_square_tokens_that_become_round_are_printed_again(write):
    def with_stock(stock, name):
        return write(ring(decks=[{"name": "Ore", "stock": stock, "cards": [{"title": "1"}]}]), name)

    old, new = with_stock("25 x 25", "old.yaml"), with_stock("25 round", "new.yaml")
    assert [part["whole"] for part in since(new, old, only=["decks"])[1]["parts"]] == [True]


@pytest.mark.parametrize("duplex", sweep(["manual", "none"]))
def test_only_sheets_that_have_backs_come_before_the_backs(write, duplex):
    old = write(ring(), "old.yaml")
    storms = {"name": "Storms", "cards": [{"title": "Gale", "count": 9}]}
    new = write(ring(decks=[storms], rules={"trios": 6}), "new.yaml")
    (_, *sheets), _ = since(new, old, only=["decks", "pieces", "box"], duplex=duplex)
    first_back = next(n for n, page in enumerate(sheets) if ", back" in text_of(page))
    assert [text_of(page).count("GALE") > 0 for page in sheets[:first_back]] == [True] * first_back
    assert len(sheets) > 2 * first_back


def test_the_first_page_has_the_table_renamed_and_no_new_rule_skipped(gen, write):
    pack = write(ring(), "map/game.yaml").parent
    generator.keep_edition(pack, "1")
    write(ring(rules={"face_up": 5}), "map/game.yaml")
    (first, *_), _ = since(pack, only=["rules"])
    assert "Keep this draft as an edition" in text_of(first) and "skip" not in text_of(first)
    generator.keep_edition(pack, "May")
    assert "Write “May” on" in text_of(since(pack, only=["rules"])[0][0])


def test_the_first_page_names_cards_in_plain_words_and_counts_copies(write):
    def with_cards(name, *cards):
        return write(ring(decks=[{"name": "Odds", "cards": cards}]), name)

    strikes = [{"title": "Strike", "text": text} for text in ("Rest.", "No :hearts: today.")]
    old = with_cards("old.yaml", {"title": "Calm", "count": 2}, *strikes)
    new = with_cards("new.yaml", {"title": "Calm"}, strikes[0], {**strikes[0], "text": "Go."})
    words = " ".join(text_of(since(new, old, only=["decks"])[0][0]).split())
    assert "Throw away: 1 × Calm; Strike: No hearts today. " in words


@pytest.mark.long
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_patch_s_letter_is_printed_whole(write, paper):
    def board(name, *suits):
        pack = ring()
        for route, suit in zip(pack["routes"][::2], suits, strict=False):
            route["suit"] = suit
        return write(pack, name)

    new, old = board("new.yaml", "any", "any"), board("old.yaml", "clubs", "clubs")
    (_, sheet), facts = since(new, old, only=["board"], paper=paper)
    text, inked = sheet.get_textpage(), np.asarray(sheet.render(scale=4).to_pil().convert("L"))
    tops = [text.get_charbox(n) for n in range(text.count_chars())]
    left, bottom, right, top = (round(4 * each) for each in max(tops, key=lambda box: box[3]))
    letter = inked[len(inked) - top : len(inked) - bottom, left:right]
    assert facts["parts"][0]["patches"] and letter[: len(letter) // 4].min() < 128
