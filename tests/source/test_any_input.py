"""Damaged files give a result or a located problem, and never a traceback."""

import io
import os
import re
import zipfile
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.games.barrakesh.records import notation
from generator.games.barrakesh.rules import cards
from generator.games.colonists.records import notation as colonists
from generator.games.colonists.rules.content import read_colour
from generator.packs.loading import open_pack
from generator.source.problems import NOWHERE, BadValueError
from generator.source.values import located
from tests.support.examples import EXAMPLES
from tests.support.spreadsheets import CSV, HEAD, ROWS, workbook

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


def scrambled(data, chance):
    """Bytes changed, cut out or put in, as by a bad copy or a slip of the hand."""
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(data) + 1)
        new = chance.choice([chance.randbytes(1), b"", *(bytes([c]) for c in b'",;\t\n\0<>09')])
        data[start : start + chance.choice([0, 1, 1, 9])] = new
    return bytes(data)


def damaged_table(chance):
    key = chance.choice(list(CSV))
    text = damage(CSV[key], chance).replace(",", chance.choice(",;\t"))
    data = text.encode(chance.choice(["utf-8", "utf-16"]))
    own = scrambled(data, chance) if chance.random() < 0.5 else data
    return {f"{each}.csv": own if each == key else CSV[each] for each in CSV}


def damaged_workbook(chance):
    with zipfile.ZipFile(io.BytesIO(workbook(ROWS))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist() if "docProps" not in name}
    target = chance.choice([*parts, *[name for name in parts if "sheets/" in name] * 5])
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            if name == target:
                # Most faults in the markup itself would only find the XML parser.
                found = chance.choice(list(re.finditer(rb'(?<=[>"])[\w:.]+(?=[<"])', part)))
                new = chance.choice(ODDITIES).encode()
                part = part[: found.start()] + new + part[found.end() :]
            archive.writestr(zipfile.ZipInfo(name), part)
    data = stream.getvalue()
    return {"map.xlsx": scrambled(data, chance) if chance.random() < 0.2 else data}


def damaged_bytes(chance):
    text = (EXAMPLES / "barrakesh" / "pack.yaml").read_text("utf-8")
    return {"game.yaml": scrambled(text.encode(chance.choice(["utf-8", "utf-16"])), chance)}


@pytest.mark.parametrize("spoil", [damaged_table, damaged_workbook, damaged_bytes])
def test_damaged_folders_are_judged_with_located_problems(spoil, write):
    folder, refused = write(HEAD, "map/game.yaml").parent, 0
    for seed in range(ROUNDS):
        for name, data in spoil(Random(seed)).items():
            write(data, f"map/{name}")
        result = generator.validate(folder)
        # A workbook that will not open has no row to name.
        unplaced = [p for p in result.problems if not (p.line or p.file.endswith(".xlsx"))]
        assert unplaced == [], f"seed {seed}"
        refused += not result.valid
    assert ROUNDS / 3 < refused < ROUNDS


MAP = open_pack(EXAMPLES / "barrakesh" / "pack.yaml").content
COLONY = open_pack(EXAMPLES / "colonists" / "pack.yaml").content
PIECES = [
    *("Silpel", "coros", " - ", "–", " ", "15", "10", "H", "o", "♥", "ſ", "K", "İ", "east", "of"),
    *("fire", "AIR", "/", "joker", "ace", *ODDITIES),
]
WORDS = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=6).map("".join)
VALUES = st.recursive(
    WORDS | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


@pytest.mark.parametrize(
    ("read", "known"),
    [
        (cards.read_card, range(cards.JOKER + 1)),
        (lambda value: notation.read_square(value, MAP)[0], MAP.routes),
        (lambda value: notation.read_goal(value, MAP), MAP.goals),
        (lambda value: colonists.read_card(value, COLONY), COLONY.deck),
        (lambda value: read_colour(value, COLONY), COLONY.towers),
        (colonists.read_number, range(6)),
    ],
)
@settings(max_examples=2 * ROUNDS)
@given(value=VALUES)
def test_damaged_notation_is_something_in_the_game_or_a_named_fault(read, known, value):
    try:
        assert read(located(value, NOWHERE)) in known
    except BadValueError as fault:
        assert fault.rule and str(fault).isprintable()


@given(
    route=st.sampled_from(MAP.routes),
    dash=st.sampled_from(["-", " - ", " – ", "—", "  −"]),
    case=st.sampled_from([str, str.upper, str.lower]),
    turn=st.sampled_from([1, -1]),
    in_words=st.booleans(),
)
def test_a_square_is_the_same_however_it_is_written(route, dash, case, turn, in_words):
    price = f"{route.cost} {route.suit}" if in_words else route.price
    written = f" {dash.join([route.a, route.b][::turn])}  {price}"
    assert notation.read_square(case(written), MAP) == (route,)
