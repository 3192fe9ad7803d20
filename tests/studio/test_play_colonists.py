"""Playing Martian Colonists in real browsers. Each test must hold for any deal and any dice."""

import re
import shutil
from itertools import combinations

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.colonies import AIR_FIRE, colony_pack
from tests.support.examples import ROOT
from tests.support.playing import (
    HERE,
    PHONE,
    Received,
    answered,
    deal,
    finish_and_check,
    is_asked,
    kept_game,
    set_pace,
)
from tests.support.studios import SHARED, button

pytestmark = pytest.mark.browser
ELEMENTS = ["air", "fire", "water", "earth", "ether", "iron", "wool"]
# No two are alike, so a card's name or picture tells of one card only.
ALL_DIFFERENT = {"/".join(pair): 1 for pair in combinations(ELEMENTS, 2)}


@pytest.fixture
def pack_with(tmp_path):
    def write(cards=None, **rules):
        pack = colony_pack(cards, **rules)
        pack["elements"] = ELEMENTS if cards is ALL_DIFFERENT else pack["elements"]
        pack["buildings"]["territory"]["any"] = 2
        (path := tmp_path / "pack.yaml").write_text(yaml.safe_dump(pack, sort_keys=False))
        return path

    return write


def until(is_done):
    """Loop for as long as luck may take, but not for ever."""
    for _ in range(400):
        if is_done():
            return
        yield
    pytest.fail("the game is going nowhere")


def press(target):
    """Tap on a phone or click at a desk, and wait for the studio's answer."""
    # Hundreds of turns are played here, so do not wait for each new button to settle.
    target.page.evaluate("""() => {
        for (const each of document.getAnimations())
            if (each.animationName === "settling") each.finish();
    }""")
    (target.tap if target.page.viewport_size["width"] < 800 else target.click)()
    answered(target.page)


def group(page, name):
    return page.get_by_role("group", name=name, exact=True)


def hand(page):
    return group(page, "Your hand").get_by_role("button")


def cards_of(page):
    return hand(page).evaluate_all("all => all.map(card => card.title)")


def ware(page, name):
    return button(group(page, "What to build"), name)


def place(page, column, row):
    return page.locator(f'.hotspot[aria-label^="Column {column}, row {row}:"]')


def prompt(page):
    return page.locator(".banner > p").inner_text()


def confirm(page):
    press(page.locator(".deciding button").last)


def says(page, words):
    expect(page.get_by_role("log")).to_contain_text(words)


def refuses(target, words):
    press(target)
    expect(target.page.locator(".toast")).to_contain_text(words)
    press(button(target.page, "Dismiss"))


def take_the_screen(page):
    """At one screen, show the hand of whoever is next."""
    if (passed := page.locator(".banner").get_by_role("button", name="I am")).count():
        press(passed)
    elif prompt(page).endswith(" is next."):
        press(button(page, "Hide my hand"))
        press(passed)
    return page


def set_up(red, blue):
    """Settle both by the top edge. Each of `red` and `blue` gives that player's page."""
    for seat, column, row in (red, 2, 1), (blue, 4, 1), (blue, 4, 2), (red, 2, 2):
        page = seat()
        assert is_asked(page)
        press(place(page, column, row))
        confirm(page)


def press_afresh(target):
    """Press after a pause, since the second tap of a double tap is ignored."""
    target.page.wait_for_timeout(450)
    press(target)


def roll_and_end(page):
    press_afresh(button(page, "Roll"))
    press_afresh(button(page, "End turn"))


def follow_hint(page):
    press(button(page, "Hint"))
    assert prompt(page).startswith("A bot would")
    press(button(page, "Decline")) if "decline" in prompt(page) else confirm(page)


def wait_for_a_card(page):
    """At one screen, play on until Red may act with a card. Blue gives Red any that comes."""

    def may_pay():
        return button(take_the_screen(page), "End turn").count() and hand(page).count()

    for _ in until(lambda: may_pay() and page.locator(".seat.turn .name").inner_text() == "Red"):
        if may_pay():
            press(button(page, "Trade"))
            press(hand(page).first)
            press(button(page, "Offer as a gift"))
            press(button(take_the_screen(page), "Accept"))
            take_the_screen(page)
        confirm(page)


def test_two_people_at_a_desk_use_every_piece(serve, visit, pack_with, tmp_path):
    pack = pack_with(target=3, dice_event=False)
    page = visit(serve(pack, command="play").url)
    deal(page, HERE, HERE)
    expect(hand(page)).to_have_count(0)
    refuses(ware(take_the_screen(page), "Dome"), "You must first settle")
    set_up(*[lambda: take_the_screen(page)] * 2)
    wait_for_a_card(page)
    expect(page.get_by_role("img", name="The blue die shows")).to_be_visible()

    refuses(place(page, 6, 4), "The marked place adjoins no tile with one of Red's buildings")
    press(ware(page, "Pawn"))
    press(place(page, 1, 1))
    press(button(page, "Move the pawn"))
    expect(place(page, 1, 1)).to_have_accessible_name(re.compile("Red's pawn"))
    refuses(ware(page, "Pawn"), "The rules: A pawn moves one tile, once a turn.")

    before = place(page, 2, 1).bounding_box()
    press(place(page, 2, 0))
    expect(place(page, 2, 0)).to_contain_class("chosen")
    assert place(page, 2, 1).bounding_box() == before
    press(button(page, "Discover a tile"))
    expect(place(page, 2, 0)).to_contain_class("tile")
    expect(place(page, 2, 0)).to_be_in_viewport(ratio=1)

    wait_for_a_card(page)
    press(ware(page, "Dome"))
    press(place(page, 2, 0))
    press(paid := hand(page).first)
    refuses(button(page, "Build a dome"), "and no card is chosen to pay for it")
    press(paid)
    press(button(page, "Build a dome"))
    says(page, f"paying {AIR_FIRE}")

    wait_for_a_card(page)
    press(place(page, 2, 1))
    press(ware(page, "Blue tower"))
    press(button(page, "Build the blue tower"))
    expect(page.locator(".seat").first).to_contain_text("2/3 points")
    expect(ware(page, "Blue tower")).to_contain_text("×3")
    press(button(page, "End turn"))

    wait_for_a_card(page)
    press(ware(page, "Upgrade"))
    expect(place(page, 2, 1)).to_contain_class("chosen")
    press(button(page, "Blue instead"))
    press(button(page, "Upgrade the blue tower"))
    assert finish_and_check(page, tmp_path, pack)["winners"] == ["red"]


def test_a_phone_plays_a_renamed_brick_pack_to_its_end(serve, visit, tmp_path):
    pack = shutil.copytree(ROOT / "docs" / "vikings", tmp_path / "vikings")
    with (pack / "game.yaml").open("a") as file:
        file.write("rules: {grid: brick, target: 4}\n")
    page = visit(serve(pack, command="play").url, phone=True)
    deal(page, HERE, "Bot: builder", "Bot: expander")
    set_pace(page)
    expect(ware(page, "Longhouse")).to_be_visible()
    assert is_asked(page)
    for lit in page.locator(".ware.lit").all():
        expect(lit).to_be_in_viewport(ratio=1)
    for _ in until(lambda: is_asked(page) and "roll" in prompt(page)):
        follow_hint(page)
    press_afresh(button(page, "Roll"))
    says(page, "Red rolls")
    assert is_asked(page)
    press(button(page, "Undo"))
    expect(button(page, "Roll")).to_be_visible()
    expect(hand(page)).to_have_count(1)
    for _ in until(lambda: not is_asked(page)):
        follow_hint(page)
    finish_and_check(page, tmp_path, pack)
    expect(page.locator(".ranking")).to_contain_text("basic watchtower")
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def test_a_roll_is_shown_and_matching_dice_cost_a_card(serve, visit, pack_with, tmp_path):
    page = visit(serve(pack_with(), command="play").url)
    deal(page, HERE, HERE)
    set_up(*[lambda: take_the_screen(page)] * 2)
    numbers = {"red": place(page, 2, 1).text_content(), "blue": place(page, 4, 1).text_content()}
    seen = set()
    for _ in until(lambda: seen == {"payment", "discard"}):
        if button(take_the_screen(page), "Roll").count():
            confirm(page)
            continue
        steps = kept_game(tmp_path)["game"]["steps"]
        dice = [step["made"]["roll"] for step in steps if "roll" in step["choice"]][-1]
        assert page.locator(".die").all_inner_texts() == list(map(str, dice.values()))
        paying = [colour for colour in numbers if str(dice[colour]) == numbers[colour]]
        expect(page.locator(".hotspot.paid")).to_have_count(len(paying))
        expect(page.locator(".die.paid")).to_have_count(len(paying))
        if paying:
            seen.add("payment")
        if "discard" in prompt(page):
            expect(page.locator(".roll")).to_contain_text("Matching dice")
            press(hand(page).first)
            press(hand(page).last)
            expect(hand(page).and_(page.locator("[aria-pressed=true]"))).to_have_count(1)
            seen.add("discard")
        confirm(page)
    assert any("discard" in step["choice"] for step in kept_game(tmp_path)["game"]["steps"])


@pytest.mark.parametrize("phone", [False, True])
def test_the_bank_wild_cards_and_a_last_round(serve, visit, pack_with, tmp_path, phone):
    rules = {"starting_hand": 4, "bank_trade": 2, "finish_round": True, "hand_limit": 6}
    pack = pack_with({"wild": 12, "water/wild": 1}, target=2, dice_event=False, **rules)
    page = visit(serve(pack, command="play").url, phone=phone)
    deal(page, HERE, HERE)
    set_up(*[lambda: take_the_screen(page)] * 2)

    def roll():
        press_afresh(button(take_the_screen(page), "Roll"))
        expect(button(take_the_screen(page), "End turn")).to_be_visible()

    roll()
    held = hand(page).count()
    press(button(page, "Bank"))
    press(hand(page).first)
    assert prompt(page) == "Tap 2 cards to pay the bank for a new one."
    press(hand(page).last)
    press(button(page, "Pay the bank"))
    says(page, "Red pays the bank wild and")
    expect(hand(page)).to_have_count(held - 1)

    press(place(page, 2, 1))
    press(ware(page, "Blue tower"))
    press(button(page, "Build the blue tower"))
    assert prompt(page).startswith("This is your last turn.")
    press_afresh(button(page, "End turn"))
    roll()
    press_afresh(button(page, "End turn"))
    assert finish_and_check(page, tmp_path, pack)["winners"] == ["red"]


def test_a_full_hand_makes_room_or_goes_without(serve, visit, pack_with):
    page = visit(serve(pack_with({AIR_FIRE: 2}, dice_event=False), command="play").url)
    deal(page, HERE, HERE)
    set_up(*[lambda: take_the_screen(page)] * 2)
    for makes_room in (False, True):
        for _ in until(lambda: "may hold only 1" in prompt(take_the_screen(page))):
            confirm(page)
        if makes_room:
            press(hand(page))
        press(button(page, "Discard 1 to make room" if makes_room else "Go without"))
        says(page, "draws 1 card" if makes_room else "goes without")


def test_a_trade_needs_both_sides_and_no_other_card_is_sent(serve, visit, pack_with, tmp_path):
    studio = serve(pack_with(ALL_DIFFERENT, dice_event=False), *SHARED, command="play")
    ann, bob = visit("about:blank"), visit("about:blank", phone=True)
    heard = {ann: Received(ann), bob: Received(bob)}
    ann.goto(studio.url)
    deal(ann, HERE, PHONE)
    bob.goto(studio.url)
    button(bob, "Sit as Blue").tap()

    def put(page, column, row):
        assert is_asked(page)
        press(place(page, column, row))
        confirm(page)

    put(ann, 2, 1)
    # The map goes to another's move, unless it has just been tapped.
    ann.reload()
    place(ann, 1, 4).focus()
    for key in ["+"] * 6 + ["ArrowLeft", "ArrowDown"] * 8:
        ann.keyboard.press(key)
    expect(place(ann, 4, 1)).not_to_be_in_viewport()
    put(bob, 4, 1)
    expect(place(ann, 4, 1)).to_be_in_viewport()
    put(bob, 4, 2)
    put(ann, 2, 2)
    for _ in until(lambda: hand(ann).count() + hand(bob).count() > 2):
        roll_and_end(ann)
        roll_and_end(bob)
    assert is_asked(ann)
    bob.reload()
    expect(hand(bob)).not_to_have_count(0)
    for owner, other in (ann, bob), (bob, ann):
        pictures = (
            hand(owner).locator("> img").evaluate_all("all => all.map(e => e.src.slice(-32))")
        )
        secrets, own, others = [*cards_of(owner), *pictures], heard[owner].text, heard[other].text
        assert [secret for secret in secrets if secret not in own] == []
        secrets.append(kept_game(tmp_path)["game"]["seed"])
        assert [secret for secret in secrets if secret in others] == []

    anns, bobs = cards_of(ann), cards_of(bob)
    refuses(ware(bob, "Pawn"), "Wait for Red to roll the dice")

    def offer(*terms):
        for target in (button(ann, "Trade"), hand(ann).first, *terms):
            press(target)
        press(button(ann, "Offer" if terms else "Offer as a gift"))

    certain = button(ann, "Certain cards")
    offer(certain, button(group(ann, "Cards to ask for"), anns[0]))
    expect(bob.locator(".banner")).to_contain_text("You cannot meet this offer")
    expect(ann.locator(".banner")).to_contain_text("Waiting for Blue")
    press(button(bob, "Decline"))
    offer(button(ann, "Blue"), certain, button(group(ann, "Cards to ask for"), bobs[0]))
    expect(button(group(bob, "The offer"), anns[0])).to_be_visible()
    expect(button(ann, "Accept")).to_have_count(0)
    assert (cards_of(ann), cards_of(bob)) == (anns, bobs)
    press_afresh(button(bob, "Accept"))
    assert is_asked(ann)
    assert (set(cards_of(ann)), set(cards_of(bob))) == ({bobs[0], *anns[1:]}, {anns[0], *bobs[1:]})

    offer(button(ann, f"For any card with {anns[0].split('/')[0]}"))
    assert is_asked(bob)
    if (wanted := button(group(bob, "Your hand"), anns[0])).get_attribute("aria-pressed") != "true":
        press(wanted)
    press_afresh(button(bob, "Accept"))
    expect(button(group(ann, "Your hand"), anns[0])).to_be_visible()

    offer()
    press_afresh(button(bob, "Always decline"))
    offer()
    expect(ann.get_by_role("log").get_by_text("Blue declines")).to_have_count(3)
    roll_and_end(ann)
    press_afresh(button(bob, "Hear offers"))
    roll_and_end(bob)
    offer()
    expect(button(bob, "Accept")).to_be_visible()
