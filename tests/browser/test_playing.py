"""Whole games, by mouse, by touch, by keyboard and with no script."""

import time
from itertools import count

import pytest
from playwright.sync_api import expect

from app.engine import GAMES, Deal
from scripts.driving import selectors
from tests.browser import tab
from tests.support.games import ONE_OF_EACH_LOOK
from tests.support.hands import address, losing_hand, winning_hand


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ONE_OF_EACH_LOOK)
def test_a_game_is_won_by_clicks(page, game_id):
    tab.play(page, winning_hand(game_id))
    assert (tab.status(page), tab.tally(page)) == ("won", (1, 0))
    expect(page.locator("#headline")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("You won")


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ONE_OF_EACH_LOOK)
def test_a_game_is_lost_by_clicks(page, game_id):
    tab.play(page, losing_hand(game_id))
    assert (tab.status(page), tab.tally(page)) == ("stuck", (0, 1))
    expect(page.locator("#announcer")).to_contain_text(page.text_content("[data-verdict]"))


@pytest.mark.slow
def test_a_game_is_won_with_javascript_off(new_device):
    def submit(page, selector):
        with page.expect_navigation():
            page.click(selector)

    page, hand = new_device(tab.PHONE, java_script_enabled=False), winning_hand("wish")
    page.goto(address(hand.deal))
    page.click('a[href="#menu"]')
    submit(page, "#settings")
    page.check("[name=large_print]")
    submit(page, "#preferences button")
    assert page.get_attribute("html", "data-large-print") == ""
    submit(page, '[data-action="wish"]')
    tab.make(page, hand.played, submit)
    assert (tab.status(page), tab.tally(page)) == ("won", (1, 0))


@tab.every_game("wish")
def test_a_game_is_won_by_single_taps_on_a_phone_with_motion_on(new_device, game_id):
    def tap(page, selector):
        page.clock.set_fixed_time(next(seconds))  # So that no two make a double tap.
        page.tap(selector)
        tab.settle(page)

    seconds = count(time.time())
    page = new_device(tab.PHONE, has_touch=True, is_mobile=True, reduced_motion="no-preference")
    tab.play(page, winning_hand(game_id), tap)
    assert tab.status(page) == "won"


def test_a_double_tap_on_the_last_card_leaves_the_win_on_show(new_device, app, site):
    page, hand = new_device(has_touch=True), winning_hand("wish")
    tab.arrive(page, app, site, hand.undo())
    page.clock.set_fixed_time(0)
    first, second = selectors(hand.moves[-1:])
    tab.click(page, first)
    spot = tab.centre(page, second)
    page.touchscreen.tap(*spot)
    tab.settle(page)
    again = {"clientX": spot[0], "clientY": spot[1], "detail": 1}  # As iOS counts every tap.
    page.dispatch_event('[data-action="restart"]', "click", again)
    tab.settle(page)
    assert tab.status(page) == "won"
    page.clock.set_fixed_time(1)
    page.dispatch_event('[data-action="restart"]', "click", again)
    tab.settle(page)
    assert tab.status(page) == "playing"


def test_a_second_tap_on_wish_again_does_not_land_on_new_game(page, app, site):
    tab.arrive(page, app, site, losing_hand("wish"))
    page.clock.set_fixed_time(0)
    spot = tab.centre(page, '[data-action="new"]')
    with page.expect_navigation():
        page.mouse.click(*spot)
    page.clock.set_fixed_time(1)
    page.mouse.click(*spot)
    assert not page.locator("[data-waiting]").count()
    assert tab.status(page) == "playing"
    page.clock.set_fixed_time(3)
    with page.expect_navigation():
        page.mouse.click(*spot)
    assert tab.status(page) == "ready"


def focused(page):
    return page.evaluate("document.activeElement.dataset.card")


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ONE_OF_EACH_LOOK)
def test_a_game_is_won_by_keyboard_alone(page, game_id):
    def key(name):
        page.keyboard.press(name)
        tab.settle(page)

    hand = winning_hand(game_id)
    page.goto(address(hand.deal))
    while page.evaluate("!document.activeElement.matches('[data-action=wish], [data-card]')"):
        page.keyboard.press("Tab")
    if tab.status(page) == "ready":
        key("Enter")
    for move in hand.played:
        if not move.cards:
            key("d")
            continue
        for card, select in zip(move.cards, ("Enter", "Space"), strict=False):
            assert page.evaluate("document.activeElement.matches('#board :focus-visible')")
            for _ in range(30):
                if focused(page) == card.code:
                    break
                page.keyboard.press("ArrowRight")
            key(select)
    assert tab.status(page) == "won"
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"

    with page.expect_navigation():
        page.keyboard.press("n")
    expect(page.locator("button.card:focus-visible")).to_have_count(1)
    expect(page.locator("#announcer")).to_contain_text("playable cards")


def test_arrows_follow_the_cards_as_they_lie_and_focus_stays_in_its_pile(new_device):
    page = new_device(tab.PHONE)
    tab.sit(page, Deal(GAMES["wish"], 1))  # Two rows: AD 7S 7C JS over 8S 9C 10C AC.
    visited = [focused(page)]
    for arrow in ("Down", "Right", "Up", "Left", "Left"):
        page.keyboard.press(f"Arrow{arrow}")
        visited.append(focused(page))
    assert visited == ["AD", "8S", "9C", "7S", "AD", "AC"]
    tab.click(page, '[data-card="AD"]')
    tab.click(page, '[data-card="AC"]')
    assert focused(page) == "10D"


@pytest.mark.slow
def test_the_keys_press_their_buttons_and_can_be_switched_off(page):
    def stock_after(*keys):
        for key in keys:
            page.keyboard.press(key)
            tab.settle(page)
        return tab.counter(page, "stock")

    page.goto("/cunning-draw/1")
    assert [stock_after("d", "D"), stock_after("u"), stock_after("r")] == [14, 15, 14]
    assert [stock_after("Control+z"), stock_after("Control+Shift+Z")] == [15, 14]
    page.dispatch_event("body", "keydown", {"key": "\u0433", "code": "KeyU"})  # Cyrillic.
    assert [stock_after("Shift"), stock_after("Control+y")] == [15, 14]
    stock_after("ArrowRight", "Enter")
    expect(page.locator('[aria-pressed="true"]')).to_have_count(1)
    stock_after("Escape", "l")
    expect(page.locator('[aria-pressed="true"]')).to_have_count(0)
    expect(page.locator("#announcer")).to_contain_text("9 playable cards")
    for key, title in (("?", "Keys"), ("i", "The Cunning Draw")):
        page.keyboard.press(key)
        expect(page.get_by_role("dialog", name=title)).to_be_visible()
        assert stock_after("d", "Escape") == 14
    with page.expect_navigation():
        page.keyboard.press("n")

    page.get_by_role("button", name="Menu").click()
    tab.click(page, "#settings")
    page.get_by_label("Letter keys").uncheck()
    expect(page.locator("#announcer")).to_contain_text("Saved.")
    with page.expect_navigation():
        page.click("#back")
    assert stock_after("Escape", "d") == 16


@pytest.mark.slow
def test_a_second_player_opens_the_copied_link_and_gets_the_same_cards(new_device):
    page = new_device(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/fourteen-out")
    page.get_by_role("link", name="Send").click()
    tab.click(page, ".share-more summary")
    tab.click(page, '[data-copy="deal-link"]')
    expect(page.locator(".copy-status.copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    friend = new_device()
    friend.goto(f"{link}?utm_source=chat")
    assert friend.url == link == page.url
    assert tab.cards(friend) == tab.cards(page)


@pytest.mark.slow
def test_how_to_play_and_back_keep_the_table(page):
    page.goto("/cunning-draw/1")
    tab.click(page, '[data-action="draw"]')
    page.get_by_role("link", name="How to Play").click()
    page.get_by_role("link", name="Watch a win").click()
    page.wait_for_url("**/guide")
    page.go_back()
    expect(page.locator('[data-counter="stock"]')).to_have_text("15")
    expect(page.locator('[data-action="undo"]')).to_be_enabled()


@pytest.mark.slow
def test_back_closes_a_sheet_and_then_leaves_the_table(page):
    page.goto("/")
    page.goto("/cunning-draw/1")
    for close in (page.go_back, lambda: page.keyboard.press("Escape")):
        page.get_by_role("link", name="How to Play").click()
        expect(page.get_by_role("dialog")).to_be_visible()
        close()
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert page.url.endswith("/cunning-draw/1")
    page.evaluate("history.back()")
    page.wait_for_url("/")


@pytest.mark.slow
def test_a_browser_below_the_floor_plays_by_the_plain_form(page):
    page.add_init_script("CSS.supports = () => false")
    page.goto("/fourteen-out/1")
    for code in ("3H", "JC"):
        with page.expect_navigation():
            page.click(f'[data-card="{code}"]')
    assert tab.counter(page, "cards-left") == 50


@pytest.mark.slow
def test_the_written_wish_is_never_sent_and_comes_back_with_the_win(page):
    sent, hand, wish = [], winning_hand("wish"), "<b>A pony</b>"
    page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    page.goto(address(hand.deal))
    page.locator("#wish-text").fill(wish)
    page.keyboard.press("Enter")
    expect(page.locator("[data-card]")).to_have_count(8)
    page.reload()
    tab.make(page, hand.played)
    expect(page.locator("#written-wish")).to_have_text(f"“{wish}”")
    assert "pony" not in f"{sent} {page.context.cookies()}"


def test_preferences_take_effect_at_once_and_are_kept(page):
    page.add_init_script(
        "AudioBufferSourceNode.prototype.start = () => window.notes = (window.notes ?? 0) + 1;"
        "AudioBufferSourceNode.prototype.stop = () => {}"
    )
    tab.sit(page, Deal(GAMES["wish"], 1))
    plain = page.locator('[data-card="AD"]').screenshot()
    assert page.evaluate("window.notes") is None
    page.goto("/preferences?back=/wish/1")
    for name in ("four_colours", "sounds", "hide_tally", "live_odds"):
        with page.expect_response("**/preferences"):
            page.check(f'input[name="{name}"]')
    assert page.get_attribute("html", "data-four-colours") == ""
    tab.click(page, "#back")
    tab.click(page, "#show-odds")
    expect(page.locator(".chance")).to_be_visible()
    expect(page.locator("[data-tally]")).to_have_count(0)
    page.reload()
    assert page.locator('[data-card="AD"]').screenshot() != plain
    tab.click(page, '[data-card="AD"]')
    assert page.evaluate("window.notes") == 1


def test_a_guide_starts_paused_steps_and_plays_by_itself(page):
    page.clock.install()
    page.goto(f"{address(winning_hand('wish').deal)}/guide")
    place = page.locator(".viewer-bar b")
    page.clock.run_for(20_000)
    expect(place).to_have_text("Move 1 of 16")
    page.get_by_role("button", name="Next").click(click_count=3)
    expect(place).to_have_text("Move 4 of 16")
    page.keyboard.press("ArrowLeft")
    page.get_by_label("Hidden cards").check()
    expect(page.locator("[data-card]")).to_have_count(28)
    page.get_by_role("button", name="Play", exact=True).click()
    expect(place).to_have_text("Move 4 of 16")
    page.clock.fast_forward(10_000)
    expect(place).to_have_text("Move 5 of 16")
    page.get_by_role("button", name="Pause").click()
    page.clock.fast_forward(10_000)
    expect(page.locator("#announcer p").last).to_contain_text("Move 5 of 16")


def test_a_dialog_opens_at_its_title(page):
    page.goto("/nestor/1")
    page.click("[data-opens=menu]")
    expect(page.locator("#menu-title")).to_be_focused()
