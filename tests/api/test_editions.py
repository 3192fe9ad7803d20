"""Keeping editions, and the name that is printed on their pieces."""

import json
import shutil

import pytest
from PIL import Image

import generator
from generator.source.problems import InputError
from tests.support.art import saved
from tests.support.examples import ring, rules_of
from tests.support.printed import pages, pixels, text_of

RED, BLUE = (saved(Image.new("RGB", (600, 600), colour)) for colour in ("#ff0000", "#0000ff"))


@pytest.fixture
def edit(write):
    """Save the ring as "map", with these points for its first goal."""

    def save(points=3, **keys):
        pack = ring(**keys)
        pack["goals"][0]["points"] = points
        return write(pack, "map/game.yaml").parent

    save()
    return save


def files_in(folder):
    return {
        f.relative_to(folder).as_posix(): f.read_bytes() for f in folder.rglob("*") if f.is_file()
    }


def test_an_edition_stays_as_it_was_kept_and_pictures_are_stored_once(gen, edit, write, tmp_path):
    write(RED, "map/art/back.png")
    pack = edit(art={"back": "art/back.png"})
    assert gen("edition", "map", "1").status == 0
    first = files_in(pack / "editions" / "1")
    edit(4, art={"back": "art/back.png"})
    generator.keep_edition(pack, "May night")
    assert [*files_in(pack / "editions").values()].count(RED) == 1
    write(BLUE, "map/art/back.png")
    generator.keep_edition(pack, "3")
    assert [each.name for each in generator.editions(pack)] == ["1", "May night", "3"]
    assert files_in(pack / "editions" / "1") == first
    moved = shutil.move(pack, tmp_path / "moved")
    assert gen("backs", moved / "editions" / "1", "--format", "pdf").status == 0
    picture = pixels(pages(tmp_path / "output" / "moved-1" / "backs.pdf")[0])
    assert (picture == (255, 0, 0)).all(axis=2).mean() > 0.5
    assert gen("new", "again", "--content", moved / "editions" / "1").status == 0
    assert (tmp_path / "again" / "art" / "back.png").read_bytes() == RED
    assert generator.load_pack(tmp_path / "again").content.goals[0].points == 3


@pytest.mark.parametrize(
    "name", ["1", "Draft", "files", "barrakesh", "../up", "a/b", "nul", "2.", " ", "x" * 21]
)
def test_a_name_that_is_taken_or_unfit_is_refused_and_nothing_is_written(gen, edit, name):
    gen("edition", "map", "1")
    pack = edit(4)
    before = files_in(pack.parent)
    run = gen("edition", "map", name)
    assert run.said("edition.exists", "option.edition") and files_in(pack.parent) == before


def test_only_a_changed_pack_in_a_folder_of_its_own_is_kept(gen, edit, write):
    assert gen("edition", "barrakesh", "1").said("option.content")
    assert gen("edition", write(ring(), "lone.yaml"), "1").said("option.content")
    gen("edition", "map", "1")
    pack = edit()
    (pack / "game.yaml").write_text("# A comment\n" + (pack / "game.yaml").read_text())
    assert gen("edition", "map", "2").said("edition.same")
    assert gen("edition", "map/editions/1", "2").said("option.content")
    assert gen("booklet", "map/editions/1").said("option.content")


def test_a_switch_is_remembered_until_it_is_turned_off(gen, edit):
    assert gen("edition", "map", "1", "--folded").status == 0
    pack = edit(4)
    assert gen("edition", "map", "2").status == 0
    since = "kit", "map", "--since", "2", "--only", "pieces"
    assert gen(*since, "--json").json["components"]["changes"]["parts"] == []
    (pieces,) = gen(*since, "--no-folded", "--json").json["components"]["changes"]["parts"]
    assert pieces["title"] == "Pieces"
    assert gen("edition", "map", "3", "--no-folded").status == 0
    kept = [each.record.options.get("folded") for each in generator.editions(pack)]
    assert kept == [True, True, None]


def test_a_proof_with_other_options_is_not_taken_for_the_table(gen, edit):
    assert gen("edition", "map", "1", "--paper", "a4", "--theme", "poster").status == 0
    pack = edit(4)
    for _ in ("beside the last edition", "beside the changes"):
        assert gen("goals", "map", "--format", "pdf").status == 0
        (fault,) = gen("edition", "map", "2").said("edition.options")
        assert "goals.pdf" in fault and "--theme and --paper" in fault
        assert gen("kit", "map", "--since", "1", "--only", "goals").status == 0
    assert gen("edition", "map", "2").status == 0
    assert generator.editions(pack)[1].record.options == {"paper": "a4", "theme": "poster"}


@pytest.mark.long
def test_a_board_that_was_printed_afresh_is_the_one_that_is_kept(gen, tmp_path):
    def board(*flags):
        assert gen("board", "map", "--format", "pdf", "--out", "proof", *flags).status == 0
        return pixels(pages(tmp_path / "proof" / "board.pdf")[0]).astype(int)

    assert gen("new", "map").status == gen("edition", "map", "1").status == 0
    routes = tmp_path / "map" / "routes.yaml"
    routes.write_text(routes.read_text().replace("Eridania], cost: 6", "Eridania], cost: 21"))
    repaired, fresh = board(), board("--afresh")
    assert gen("kit", "map", "--since", "1", "--only", "board", "--afresh").status == 0
    assert gen("edition", "map", "2").status == 0
    unlike = [(abs(board() - each).max(axis=2) > 12).mean() for each in (fresh, repaired)]
    assert unlike[0] < 0.002 < unlike[1]
    board("--afresh")
    assert "draft" in " ".join(map(text_of, pages(tmp_path / "proof" / "board.pdf")))


@pytest.mark.parametrize("turn", [0, 90, 180])
def test_text_keeps_clear_of_the_edition_s_name(gen, edit, write, tmp_path, turn):
    box = {"text": "text", "x": 2, "y": 40, "width": 59, "height": 46, "turn": turn, "size": 14}
    write({"boxes": {"words": box}}, "map/own.yaml")
    edit(decks=[{"name": "Odds", "layout": "own.yaml", "cards": [{"text": "xx " * 190}]}])
    assert gen("edition", "map", "1").status == gen("decks", "map").status == 0
    text = pages(tmp_path / "output" / "map" / "decks.pdf")[0].get_textpage()
    letters = [(text.get_text_range(n, 1), text.get_charbox(n)) for n in range(text.count_chars())]
    start = "".join(letter for letter, _ in letters).index("edition 1")
    (left, bottom, *_), (*_, right, top) = letters[start][1], letters[start + 8][1]
    own = [box for letter, box in letters if letter == "x"]
    assert len(own) == 380
    assert not [b for b in own if b[0] < right and b[2] > left and b[1] < top + 1 and b[3] > bottom]


def test_within_the_pack_the_one_word_is_the_name(gen, edit, monkeypatch):
    monkeypatch.chdir(edit())
    assert gen("edition", "1").status == 0
    listed = gen("edition", "--json").json
    assert ([each["name"] for each in listed["editions"]], listed["current"]) == (["1"], "1")


@pytest.mark.parametrize(
    ("file", "change", "rule"),
    [
        ("game.yaml", lambda data: data.replace(b"cost: 13", b"cost: 14"), "edition.changed"),
        ("rules.yaml", lambda _: b"rules: {trios: 4}\n", "edition.changed"),
        ("as-printed/edition.json", lambda data: data[:40], "edition.damaged"),
        ("as-printed/edition.json", lambda data: data.replace(b": 1,", b": 2,", 1), "pack.format"),
        ("game.yaml", lambda data: data.replace(b"\n", b"\r\n"), None),
    ],
    ids=["edited", "added to", "damaged", "from a later release", "checked out on Windows"],
)
def test_an_edition_that_was_tampered_with_is_refused(edit, file, change, rule):
    path = generator.keep_edition(edit(), "1").path / file
    path.write_bytes(change(path.read_bytes() if path.exists() else b""))
    found = generator.validate(edit() / "editions" / "1").problems
    assert [p.rule for p in found if p.severity == "error"] == ([rule] if rule else [])


def test_the_name_or_draft_is_on_faces_and_never_on_backs(gen, edit, tmp_path):
    def printed():
        assert gen("goals", "map", "--duplex", "long", "--format", "pdf").status == 0
        front, back = pages(tmp_path / "output" / "map" / "goals.pdf")
        return text_of(front), pixels(back)

    plain, back = printed()
    gen("edition", "map", "7b")
    kept, kept_back = printed()
    edit(4)
    draft, draft_back = printed()
    counts = [(text.count("edition 7b"), text.count("draft")) for text in (plain, kept, draft)]
    assert counts == [(0, 0), (10, 0), (0, 10)]
    assert (back == kept_back).all() and (back == draft_back).all()
    edit(3)
    assert printed()[0] == kept


@pytest.mark.long
@pytest.mark.parametrize("game", ["barrakesh", "colonists"])
def test_every_part_that_is_played_with_has_the_name(gen, tmp_path, game):
    gen("new", "own", "--content", game)
    gen("edition", "own", "7b")
    gen("kit", "own", "--format", "pdf", "--language", "de")
    files = (tmp_path / "output" / "own").glob("*.pdf")
    marked = {f.stem for f in files if any("Ausgabe 7b" in text_of(page) for page in pages(f))}
    own = {"barrakesh": {"board", "goals"}, "colonists": {"tiles"}}[game]
    assert marked == {"kit", "rules", "aids", "cards", *own}


@pytest.mark.parametrize("link", ["editions", "editions/files"])
def test_an_edition_is_not_written_through_a_link_that_leaves_the_pack(gen, edit, write, link):
    write(RED, "map/back.png")
    pack = edit(art={"back": "back.png"})
    (outside := pack.with_name("outside")).mkdir()
    (pack / link).parent.mkdir(exist_ok=True)
    (pack / link).symlink_to(outside)
    assert gen("edition", "map", "1").said("file.outside") and not files_in(outside)


@pytest.mark.parametrize(
    "entry",
    [
        {"files": {"../../../other.txt": "0" * 16}},
        {"files": {"/other.txt": "0" * 16}},
        {"shared": {"other.txt": "../../.."}},
    ],
)
def test_an_edition_s_record_may_name_only_its_own_files(edit, entry):
    path = generator.keep_edition(edit(), "1").path
    record = path / "as-printed" / "edition.json"
    record.write_text(json.dumps(json.loads(record.read_text()) | entry))
    assert rules_of(generator.validate(path)) == ["edition.damaged"]


def test_a_pack_that_names_a_file_by_its_whole_path_is_not_kept(edit, write):
    pack = edit(art={"back": str(write(RED, "map/back.png").absolute())}).absolute()
    with pytest.raises(InputError, match="name the file from the pack's folder"):
        generator.keep_edition(pack, "1")
    assert not generator.editions(pack)
