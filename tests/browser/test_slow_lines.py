"""No press is lost or applied twice, whatever the network does."""

import random

import pytest
from playwright.sync_api import expect

from app.engine import GAMES, Deal, Status, Timeline
from scripts.driving import selectors
from tests.browser import tab
from tests.support.games import ONE_OF_EACH_LOOK
from tests.support.player import stored_plays

DRAW, UNDO, REDO = (f'[data-action="{name}"]' for name in ("draw", "undo", "redo"))
slow = pytest.mark.slow


def cards(*codes):
    return [f'[data-card="{code}"]' for code in codes]


def next_frame(page):
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")


def press_like_a_person(page, selectors):
    """At a point on the screen, and with no wait for the button to be ready."""
    for selector in selectors:
        page.mouse.click(*tab.centre(page, selector), delay=60)
        next_frame(page)


def saved(app):
    return [(play.moves, play.cursor) for play in stored_plays(app)]


@pytest.mark.parametrize(
    ("address", "presses", "moves", "cursor"),
    [
        ("/monte-carlo/3", [*cards("JC", "JH"), '[data-action="close"]'], "JC-JH close", 2),
        pytest.param(
            "/fourteen-out/1", cards("3H", "JC", "4H", "10C"), "3H-JC 4H-10C", 2, marks=slow
        ),
        pytest.param("/cunning-draw/1", [DRAW, DRAW, UNDO, UNDO, REDO], "draw draw", 1, marks=slow),
        pytest.param("/cunning-draw/1", [DRAW] * 40, " ".join(["draw"] * 40), 40, marks=slow),
    ],
)
def test_a_press_counts_on_a_control_that_is_about_to_be_live(
    app, line, page, address, presses, moves, cursor
):
    page.goto(address)
    line.flowing.clear()
    press_like_a_person(page, presses)
    line.flowing.set()
    tab.settle(page)
    assert saved(app) == [(moves, cursor)]


@slow
@pytest.mark.parametrize("game_id", ONE_OF_EACH_LOOK)
def test_quick_play_over_a_line_that_delays_and_drops_saves_what_was_pressed(
    app, line, new_device, game_id
):
    chance = random.Random(game_id)
    page = new_device(allow_failed_requests=True, reduced_motion="no-preference")
    play = Timeline.replay(Deal(GAMES[game_id], 1))
    tab.sit(page, play.deal)
    line.delay, line.jitter, line.loss = 0.15, 0.25, 0.15
    for _ in range(20):
        moves = play.deal.game.legal_moves(play.table)
        if play.can_redo and chance.random() < 0.5:
            play, presses = play.redo(), [REDO]
        elif play.can_undo and (not moves or chance.random() < 0.2):
            play, presses = play.undo(), [UNDO]
        elif (after := play.play(move := chance.choice(moves))).status is not Status.WON:
            play, presses = after, list(selectors([move]))
        else:
            break
        for selector in presses:
            press_like_a_person(page, [selector])
    tab.settle(page)
    assert saved(app) == [(play.notation, play.cursor)]
    assert set(tab.cards(page)) == {card.code for card in play.deal.game.face_up(play.table)}


@slow
def test_a_redo_stays_on_show_while_the_presses_before_it_are_answered(app, line, new_device):
    page, held = new_device(allow_failed_requests=True), []
    page.goto("/fourteen-out/1")
    page.route("**/fourteen-out/1", lambda route: held.append(route), times=1)
    press_like_a_person(page, [*cards("3H", "JC"), UNDO])
    line.flowing.clear()
    with page.expect_request(lambda request: "do=undo" in (request.post_data or "")):
        held[0].abort()  # The second try carries all three presses.
    page.evaluate(
        """document.addEventListener("table:swap", () => {
          window.cameBack ||= Boolean(document.querySelector("[data-card='3H']"));
        })"""
    )
    page.click(REDO)
    line.flowing.set()
    tab.settle(page)
    assert page.evaluate("window.cameBack") is False
    assert saved(app) == [("3H-JC", 1)]


@slow
def test_moves_made_with_the_line_down_outlast_a_reload(app, line, new_device):
    page = new_device(allow_failed_requests=True)
    page.goto("/fourteen-out/1")
    page.evaluate("navigator.serviceWorker.ready")
    tab.click(page, '[data-card="3H"]')
    line.is_down = True
    press_like_a_person(page, cards("JC", "4H", "10C"))
    expect(page.locator("#notice")).to_contain_text("Your moves are kept")
    page.reload()
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    assert not tab.axe_violations(page)
    line.is_down = False
    expect(page.locator('[data-counter="cards-left"]')).to_have_text("48", timeout=20_000)
    tab.settle(page)
    assert saved(app) == [("3H-JC 4H-10C", 2)]
    assert "outbox" not in page.evaluate("Object.keys(localStorage).join()")


@slow
def test_playing_on_calls_off_a_new_game_that_cannot_be_had(app, line, new_device):
    page = new_device(allow_failed_requests=True)
    page.goto("/fourteen-out/1")
    for card in cards("3H", "JC"):
        tab.click(page, card)
    line.is_down = True
    page.click('[data-action="new"]')
    expect(page.locator("#notice")).to_contain_text("Still waiting")
    press_like_a_person(page, cards("4H", "10C"))
    line.is_down = False
    tab.settle(page)
    assert saved(app) == [("3H-JC 4H-10C", 2)]
    assert page.url.endswith("/fourteen-out/1")


@slow
def test_a_reload_after_a_lost_answer_makes_no_move_twice(app, line, new_device):
    def lose_the_answer(route):
        route.fetch()
        line.is_down = True
        route.abort()

    page = new_device(allow_failed_requests=True)
    page.goto("/cunning-draw/1")
    page.route("**/cunning-draw/1", lose_the_answer, times=1)
    page.click(DRAW)
    expect(page.locator("#notice")).to_contain_text("No connection")
    page.click(DRAW)
    page.goto("about:blank")
    line.is_down = False
    page.goto("/cunning-draw/1")
    tab.settle(page)
    assert saved(app) == [("draw draw", 2)]


@slow
def test_a_slow_line_is_named_until_it_answers(line, page):
    page.goto("/monte-carlo/1")
    line.flowing.clear()
    page.click('[data-card="9D"]')
    assert page.get_attribute('[data-card="9D"]', "aria-pressed") == "true"
    expect(page.locator("#notice")).to_contain_text("Still waiting")
    line.flowing.set()
    expect(page.locator("#notice")).to_be_empty()


def test_a_click_without_its_cookie_says_why_and_counts_when_the_cookie_is_back(app, new_device):
    page = new_device(allow_failed_requests=True)
    page.goto("/cunning-draw/1")
    cookies = page.context.cookies()
    page.context.clear_cookies()
    page.click(DRAW)
    expect(page.locator("#notice")).to_contain_text("cookie")
    page.context.add_cookies(cookies)
    tab.settle(page)
    assert saved(app) == [("draw", 1)]


@slow
def test_play_does_not_wait_for_a_busy_coach(app, new_device):
    page = new_device(allow_failed_requests=True)
    page.goto("/cunning-draw/1")
    busy = {"status": 503, "content_type": "text/plain", "body": "The coach is busy."}
    busy["headers"] = {"Wishdeck-Release": page.input_value("#release")}
    page.route("**/cunning-draw/1", lambda route: route.fulfill(**busy), times=1)
    page.click('[data-action="hint"]')
    expect(page.locator("#notice")).to_have_text("The coach is busy.")
    tab.click(page, DRAW)
    assert [(play.moves, play.hints) for play in stored_plays(app)] == [("draw", 0)]


@slow
def test_a_stalled_sheet_gives_up_and_a_notice_shows_above_a_dialog(new_device):
    page = new_device(allow_failed_requests=True)
    page.clock.install()
    page.goto("/cunning-draw/1")
    page.evaluate("console.error = () => {}")
    page.route("**/rules*", lambda route: None)
    page.get_by_role("link", name="How to Play").click()
    page.get_by_role("button", name="Menu").click()
    page.clock.run_for(3000)
    expect(page.locator("#menu #notice")).to_contain_text("Still waiting")
    page.clock.run_for(13_000)
    expect(page.locator("#menu #notice")).to_contain_text("cannot be reached")


@slow
def test_a_stale_tab_gets_the_true_board_if_it_has_no_move_of_its_own(line, new_device):
    first = new_device(allow_failed_requests=True)
    first.goto("/cunning-draw/1")
    second = first.context.new_page()
    tab.deafen(second)
    second.route("**/cunning-draw/1?*", lambda route: None)  # Or it would catch up by itself.
    second.goto("/cunning-draw/1")
    tab.click(first, DRAW)
    line.flowing.clear()
    second.click(DRAW)
    line.flowing.set()
    tab.settle(second)
    expect(second.locator("#message")).to_contain_text("another tab")
    assert tab.cards(second) == tab.cards(first)
    tab.click(second, DRAW)
    assert tab.counter(second, "stock") == 14


@slow
def test_presses_made_before_the_scripts_have_come_are_kept(app, page):
    held = []
    page.route("**/js/table.js", lambda route: held.append(route))
    page.goto("/fourteen-out/1", wait_until="commit")
    press_like_a_person(page, cards("3H", "JC"))
    held[0].continue_()
    expect(page.locator('[data-counter="cards-left"]')).to_have_text("50")
    tab.settle(page)
    assert saved(app) == [("3H-JC", 1)]
