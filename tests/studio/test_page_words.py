"""Design, Print, Playtest and New name their own controls, and never a flag or a command."""

import ast
import json
import pickle
import re

import pytest
from playwright.sync_api import expect

import generator
from generator.source.problems import Place
from generator.source.wordings import Worded, joined, on_page
from generator.widgets.controls.messages import problem_words
from tests.support.examples import RING, ROOT
from tests.support.studios import button, choose_file, click, retype

PACKAGE = ROOT / "generator"
TYPED = re.compile(r"(?<![\w-])--[a-z]++(?!:)|\s--$|\bgen (?:[a-z]|$)")
# What none of these pages can come to show, as files and as functions or constants in them.
ELSEWHERE = re.compile(
    r"""cli/ | __main__ | studio/(?!design/|drafting/|print/|playtest/|option_|job_|problem_)
    | widgets/controls/ | games/\w+/(records|screens/(play|score)) | colonists/inventory
    | api/(export/|refereeing|recorded_playtests|output_folders) | playtest/recorded_games
    | packs/(choosing|starter_texts) | artwork/calibration
    # These are about options that the pages do not offer.
    | :(new_pack|components_wanted|with_rules|_once_each|_unread_beside|_move_to_spreadsheets)$
    | starting_points.py:starting_points | engine/options.py:COLOURS
    # The command's own help, and the files that it writes.
    | game.py:(BARRAKESH|COLONISTS) | drafter.py:_COMMENTS
    # Only a position or a payment has these faults.
    | engine/played_keys.py | colonists/rules/cards.py
    """,
    re.VERBOSE,
)


def shown_texts(node, within=""):
    """Give each string that a page may show, with the function or constant that it is in."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield within, node.value
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.keyword) and node.arg == "advice":
        return
    if isinstance(node, ast.Assign | ast.AnnAssign):
        target = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
        within = within or target
    if isinstance(node, ast.FunctionDef):
        within = within or node.name
    is_worded = isinstance(node, ast.Call) and ast.unparse(node.func) == "Worded"
    for child in node.args[1:] if is_worded else ast.iter_child_nodes(node):
        yield from shown_texts(child, within)


def test_every_flag_and_command_in_a_message_has_a_wording_for_the_pages():
    found = set()
    for file in PACKAGE.rglob("*.py"):
        name, source = file.relative_to(PACKAGE).as_posix(), file.read_text("utf-8")
        if re.search(r"--|\bgen\b", source):
            texts = shown_texts(ast.parse(source))
            found |= {(f"{name}:{within}", text) for within, text in texts if TYPED.search(text)}
    assert len(found) > 20
    assert sorted(each for each in found if not ELSEWHERE.search(each[0])) == []


def test_both_wordings_outlast_joining_and_the_way_back_from_a_job():
    text = pickle.loads(pickle.dumps(joined("add ", Worded("--seed", "a seed"), Worded(", or so"))))
    assert (text, on_page(text)) == ("add --seed, or so", "add a seed")
    problem = Place("a.xlsx", 2, 1, "Towns").missing("lat").followed_by(joined(", or ", text))
    assert problem.message == (
        'sheet "Towns", row 2: "lat" is missing; add "lat: ...", or add --seed, or so'
    )
    assert type(problem.message) is str and json.dumps(problem.to_json())
    assert (
        problem_words(problem) == 'Sheet "Towns", row 2: “lat” is missing; add it, or add a seed.'
    )


def test_a_pack_that_lacks_a_list_is_sent_to_draft(write):
    problems = generator.validate(write(RING.partition("goals:")[0])).problems
    (error,) = (each for each in problems if each.severity == "error")
    assert "gen new my-map" in error.message
    assert problem_words(error) == "“goals” is missing; add it, or use Draft, in Design."


@pytest.mark.browser
def test_the_pages_advise_in_their_own_words(serve, visit, write):
    text = RING.replace("lon: 10}", "lon: 10, across: 0.5, down: 0.5}")
    text = text.replace("lon: 100}", "lon: 100, across: 0.51, down: 0.5}")
    # A stash of one trio cannot reach from Birch to Dogwood.
    text = text.replace("cost: 13", "cost: 24").replace("cost: 14", "cost: 24")
    studio = serve(write(text + "rules: {trios: 1}\n", "ring.yaml"))
    page = visit(studio.url + "design")
    expect(page.locator(".problems")).to_contain_text("is held where it was put")
    expect(page.locator(".problems")).not_to_contain_text(re.compile('"across"|--'))

    page.goto(studio.url + "print")
    page.get_by_label("What to print").select_option("Board")
    retype(page.get_by_label("Sheets"), "3x2")
    expect(page.locator(".sidebar-foot")).to_contain_text("6 sheets because Sheets asks for them")
    expect(page.locator(".sidebar")).not_to_contain_text("--")
    retype(page.get_by_label("Sheets"), "99x99")
    expect(page.locator(".job-failure")).to_contain_text("ask for fewer under Sheets")

    page.goto(studio.url + "playtest")
    retype(page.get_by_label("Games"), "10")
    click(button(page, "Run playtest"))
    expect(page.locator(".advice")).to_contain_text("choose nearer cities, as Tune,")

    page.goto(studio.url + "new")
    click(button(page, "A file of towns"))
    choose_file(button(page, "Add a file"), write("name,x,y\nAsh,0,0\nElm,5,5\n", "isle.csv"))
    click(button(page, "Make the pack"))
    expect(page.locator(".job-failure")).to_contain_text("(Ash and Elm); add more.")
    expect(page.locator(".new-pack")).not_to_contain_text("--")
