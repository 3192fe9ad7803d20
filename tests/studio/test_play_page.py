"""Playing Barrakesh Express in real browsers, and who may see and do what."""

import re
import shutil
import signal

import pytest
from playwright.sync_api import expect

import generator
from generator.packs.finding import locate
from tests.support.examples import load
from tests.support.playing import (
    HERE,
    PHONE,
    Received,
    answered,
    deal,
    finish_and_check,
    follow_hint,
    is_asked,
    kept_game,
    set_pace,
)
from tests.support.studios import SHARED, button, click, download, retype

pytestmark = pytest.mark.browser


@pytest.fixture
def short(tmp_path):
    """Mars with small stashes, so that a game is some twenty turns each."""
    pack = shutil.copytree(locate("barrakesh"), tmp_path / "short")
    text = (pack / "game.yaml").read_text()
    (pack / "game.yaml").write_text(re.sub(r"trios: 5", "trios: 2", text, count=1))
    return pack


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def keep_all(page):
    slips = page.locator(".goals:has(> .button) .slip")
    expect(slips).to_have_count(3)
    for slip in slips.all():
        click(slip)
    click(button(page, "Keep 3 goals"))
    answered(page)


def draw(page):
    assert is_asked(page)
    click(button(page, "Draw from the deck"))
    answered(page)


@pytest.mark.parametrize("phone", [False, True])
def test_a_game_against_bots_is_played_to_its_end(serve, visit, short, tmp_path, phone):
    page = visit(serve(short, command="play").url, phone)
    deal(page, HERE, "Bot: spender", "Bot: chaser")
    set_pace(page)
    while is_asked(page):
        follow_hint(page, (lambda target: target.tap()) if phone else click)
    ruling = finish_and_check(page, tmp_path, short)
    assert ruling["table"]["players"][0]["routes"]
    expect(page.locator(".ranking .term")).not_to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    (tmp_path / "records").mkdir()
    shutil.move(next(tmp_path.glob("barrakesh-*.yaml")), tmp_path / "records")
    report = generator.playtest_records(tmp_path / "records", short).to_json()
    assert report["games"] == 1


def test_house_rules_are_played_to_the_end(serve, visit, write, tmp_path):
    rules = {"trios": 2, "starting_hand": 3, "cards_a_turn": 2, "hand_limit": 3, "jokers": 4}
    rules |= {"goals_dealt": 4, "goals_kept": 2, "goals_drawn": 3, "longest_route_bonus": 10}
    pack = shutil.copytree(locate("barrakesh"), tmp_path / "house")
    write(load(pack / "game.yaml") | {"rules": rules}, "house/game.yaml")
    page = visit(serve(pack, command="play").url)
    deal(page, HERE, "Bot: chaser")
    set_pace(page)
    expect(hand(page)).to_have_count(3)
    expect(button(page, "Tap 2 goals to keep")).to_be_disabled()
    follow_hint(page, click)
    draw(page)
    expect(page.locator(".banner")).to_contain_text("Take card 2 of 2.")
    click(button(page, "Draw goals"))
    expect(page.locator(".toast")).to_contain_text("must draw another card")
    draw(page)
    expect(page.locator(".banner")).to_contain_text("Tap 2 cards in your hand to discard")
    click(hand(page).first)
    expect(hand(page)).to_have_count(4)
    while is_asked(page):
        follow_hint(page, click)
    finish_and_check(page, tmp_path, pack)
    expect(page.locator(".ranking .term", has_text="Longest route")).to_have_count(2)


def test_a_claim_is_suggested_changed_refused_and_undone(serve, visit, tmp_path):
    page = visit(serve(command="play").url)
    deal(page, HERE, "Bot: random")
    set_pace(page)
    expect(button(page, "Tap a goal to keep")).to_be_disabled()
    expect(button(page, "Keep none")).to_have_count(0)
    keep_all(page)
    expect(page.locator("line.goal-end")).to_have_count(6)
    assert is_asked(page)
    click(page.locator('.hotspot[aria-label^="Kushat – Tarak"]'))
    expect(page.locator(".toast")).to_contain_text("costs 24, and your diamonds are worth 0")
    expect(page.locator(".toast")).to_contain_text("There is no change.")

    # Two stacks or more can cover a square of two pips or more.
    while not (
        larger := [
            square
            for square in page.locator(".hotspot.open").all()
            if int(re.search(r"\((\d+)", square.get_attribute("aria-label"))[1]) > 5
        ]
    ) or not is_asked(page):
        draw(page)
        assert is_asked(page)
        page.wait_for_timeout(400)
    cards, name = hand(page).count(), larger[0].get_attribute("aria-label")
    click(larger[0])
    paid = hand(page).and_(page.locator("[aria-pressed=true]"))
    expect(paid).not_to_have_count(0)
    count, card = paid.count(), paid.first.element_handle()
    click(card)
    click(button(page, "Claim"))
    expect(page.locator(".toast")).to_contain_text("The rules: The cards must be")
    click(card)
    stack = page.locator(".stack-choice").last
    click(stack)
    pyramids = stack.get_attribute("aria-label")
    click(button(page, "Claim"))
    expect(page.get_by_role("log")).to_contain_text(f"Red claims {name}")
    expect(page.get_by_role("log")).to_contain_text(f"covers it with {pyramids}")
    expect(hand(page)).to_have_count(cards - count)
    assert is_asked(page)
    click(button(page, "Undo"))
    expect(hand(page)).to_have_count(cards)
    expect(page.get_by_role("log")).not_to_contain_text("Red claims")

    click(button(page, "Rules"))
    expect(page.get_by_role("heading", name="Setting up").first).to_be_visible()
    page.keyboard.press("Escape")
    click(button(page, "Game"))
    click(page.locator(".q-dialog").get_by_role("button", name="Download record"))
    assert generator.check(download(page, "Download", tmp_path)).to_json()["legal"]


def test_a_phone_is_sent_no_secret_and_cannot_move_for_another(serve, visit, tmp_path):
    studio = serve(*SHARED, command="play")
    ann, bob = visit("about:blank"), visit("about:blank", phone=True)
    heard = {ann: Received(ann), bob: Received(bob)}
    ann.goto(studio.url)
    deal(ann, HERE, PHONE)
    bob.goto(studio.url)
    button(bob, "Sit as Blue").tap()
    keep_all(ann)
    keep_all(bob)
    steps = len(kept_game(tmp_path)["game"]["steps"])
    button(bob, "Draw from the deck").tap()
    expect(bob.locator(".toast")).to_contain_text("Wait for Red to take a turn")
    assert len(kept_game(tmp_path)["game"]["steps"]) == steps
    for _ in range(5):
        draw(ann)
        draw(bob)
    assert [button(page, name).count() for page in (ann, bob) for name in ("Hint", "Undo")] == [
        0
    ] * 4
    click(button(bob, "Game"))
    expect(button(bob, "Free the seat of Red")).to_be_hidden()
    click(bob.locator(".q-dialog").get_by_role("button", name="Download record"))
    expect(bob.locator(".toast")).to_contain_text("once the game is over")
    bob.reload()
    expect(hand(bob)).to_have_count(5)

    kept, squares = (
        kept_game(tmp_path),
        " ".join(ann.locator(".hotspot").evaluate_all("all => all.map(e => e.title)")),
    )
    for owner, other, seat in (ann, bob, 0), (bob, ann, 1):
        pieces = [
            each
            for each in (*hand(owner).all(), *owner.locator(".slip").all())
            if each.get_attribute("title") != "a joker"
        ]
        names = [re.sub("^The goal |, worth.*", "", each.get_attribute("title")) for each in pieces]
        # Some cards are spelt as prices are, and some goals as routes.
        secrets = [name for name in names if name not in squares]
        secrets += [each.locator("img").get_attribute("src") for each in pieces]
        assert len(secrets) >= 7
        own, others = heard[owner].text, heard[other].text
        assert [secret for secret in secrets if secret not in own] == []
        secrets += [kept["game"]["seed"], kept["seats"][seat]["holder"]]
        assert [secret for secret in secrets if secret in others] == []


def test_a_seat_outlasts_a_lost_phone_a_bot_an_edit_and_a_restart(
    serve, visit, link, short, tmp_path
):
    studio = serve(short, *SHARED, command="play")
    ann, way = visit(studio.url), link(studio, 0.1)
    deal(ann, HERE, PHONE)
    keep_all(ann)
    expect(ann.locator(".banner")).to_contain_text("Nobody has sat as Blue yet")
    bob = visit(way.url, phone=True)
    button(bob, "Sit as Blue").tap()
    keep_all(bob)
    draw(ann)
    way.cut()
    expect(ann.locator(".banner")).to_contain_text("Blue is away")
    click(button(ann, "Let a bot play"))
    assert is_asked(ann)
    way.mend()
    button(bob, "Take my seat back").tap()
    expect(ann.get_by_role("log")).to_contain_text("Blue is back")
    draw(ann)
    assert is_asked(bob)
    cards = hand(ann).evaluate_all("all => all.map(e => e.title)")

    routes = (short / "routes.yaml").read_text()
    (short / "routes.yaml").write_text(routes.replace("cost: 24", "cost: 23"))
    context = bob.context
    bob.close()
    studio.stop(signal.SIGKILL)
    studio.restart()
    bob = context.new_page()
    bob.goto(way.url)
    draw(bob)
    ann.goto(studio.url)
    assert is_asked(ann)
    assert hand(ann).evaluate_all("all => all.map(e => e.title)") == cards
    expect(ann.locator('.hotspot[aria-label^="Kushat – Tarak (24"]')).to_be_visible()


def test_players_are_added_recoloured_and_removed_before_the_deal(serve, visit, tmp_path):
    page = visit(serve(command="play").url, phone=True)
    click(button(page, "Add a player"))
    retype(page.get_by_label("Name of the green player"), "red")
    expect(page.get_by_text("Someone else is called red.")).to_be_visible()
    retype(page.get_by_label("Name of the green player"), "Zoë")
    for name in ("Change Zoë's colour", "Red", "Remove Blue"):
        click(button(page, name))
    expect(page.locator(".roster .player")).to_have_count(2)
    deal(page, HERE, "Bot: random")
    assert [seat["player"] for seat in kept_game(tmp_path)["seats"]] == [
        {"id": 0, "name": "Green", "colour": "green"},
        {"id": 1, "name": "Zoë", "colour": "red"},
    ]


def test_a_page_follows_its_game_to_a_second_studio_a_new_file_and_its_removal(
    serve, visit, tmp_path
):
    first = visit(serve(command="play").url)
    deal(first, HERE, HERE)
    second = first.context.new_page()
    second.goto(serve(command="play").url)
    click(button(second, "I am Red"))
    keep_all(second)
    # The first studio is behind, so its move gives way to the second's.
    click(button(first, "I am Red"))
    click(first.locator(".slip").first)
    click(button(first, "Keep 1 goal"))
    click(button(first, "I am Blue"))
    expect(first.locator(".seat").first).to_contain_text("3 goals")

    (file,) = tmp_path.glob("kept/*/play/*/game.json")
    file.write_text("{")
    click(first.locator(".slip").first)
    click(button(first, "Keep 1 goal"))
    expect(first).not_to_have_url(re.compile(file.parent.name))
    expect(first.locator(".banner")).to_contain_text("Pass the screen to Red")
    assert file.read_text() == "{"

    second.goto(first.url.partition("?")[0] + "?all")
    expect(second.get_by_text("A game that cannot be read")).to_be_visible()
    click(button(second, "Remove this game").first)
    click(button(second, "Remove it"))
    expect(first.locator(".toast")).to_contain_text("no longer keeps that game")


def test_hands_are_hidden_between_turns_at_one_screen(serve, visit):
    page = visit(serve(command="play").url)
    page.get_by_label("Name").first.fill("Ann" * 30)
    click(button(page, "Deal"))
    expect(page.locator(".toast")).to_contain_text("First mend the name")
    page.get_by_label("Name").first.fill("<i>Ann")
    deal(page, HERE, HERE)
    for name in ("<i>Ann", "Blue"):
        expect(page.locator(".banner")).to_contain_text(f"Pass the screen to {name}")
        expect(page.locator(".slip, line.goal")).to_have_count(0)
        click(button(page, f"I am {name}"))
        keep_all(page)
        click(button(page, "Hide my hand"))
    click(button(page, "Draw from the deck"))
    expect(page.locator(".toast")).to_contain_text("First pass the screen to <i>Ann")
    click(button(page, "I am <i>Ann"))
    draw(page)
    card = hand(page).get_attribute("title")
    expect(page.get_by_role("log")).to_contain_text(f"draws {card} from")
    click(button(page, "Hide my hand"))
    expect(hand(page)).to_have_count(0)
    expect(page.get_by_role("log")).to_contain_text("<i>Ann draws a card from")
    click(button(page, "I am Blue"))
    expect(page.get_by_role("log")).not_to_contain_text(f"draws {card} from")
