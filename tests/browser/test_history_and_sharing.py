"""Sharing, linking and moving a history, in a real browser."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import tab
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.histories import hand_lost_on, keep, send
from tests.support.player import Player, stored_plays

WON, LOST = winning_hand("wish"), losing_hand("wish")
EXPORT = Path(__file__).parents[1] / "fixtures" / "export-v1.json"
NARROW = (320, 568)
RECORD_SHARES = "navigator.share = async (what) => { window.shared = what.url; }"
REFUSE_SHARES = """navigator.share = async () => {
  window.asked = true;
  throw new DOMException("", window.refusal);
};"""
REFUSE_COPIES = """Object.defineProperty(navigator, "clipboard", {value: undefined});
document.execCommand = () => window.canCopy ?? false;"""


@pytest.fixture
def sign_in(new_device, site):
    """A page with the cookie of a player whose history a test has written."""

    def open_page(player, **options):
        page, cookie = new_device(**options), player.cookie
        page.context.add_cookies([{"name": "wishdeck", "value": cookie, "url": site}])
        return page

    return open_page


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def figures(page):
    for _ in range(2):  # The rows of a first visit are drawn before their games are checked.
        page.goto("/history")
        expect(page.locator("[data-unchecked]")).to_have_count(0)
    parts = page.locator(".evening, .game-figures, .luck, .plays li").all_text_contents()
    return [" ".join(part.split()) for part in parts]


def send_file(page, path):
    page.goto("/data")
    page.set_input_files("[type=file]", path)
    press(page, "Import")


@pytest.mark.slow
def test_two_players_share_a_win_and_compare(player, sign_in, new_device):
    keep(player, WON.rewind(15))
    page, friend = sign_in(player), new_device(tab.PHONE)
    page.add_init_script(RECORD_SHARES)
    tab.sit(page, WON.deal)
    tab.make(page, WON.moves[15:])
    page.click("#share-win")
    link = page.input_value("#result-link")
    assert page.wait_for_function("() => window.shared").json_value() == link

    friend.goto(link)
    expect(friend.locator(".scorecard")).to_have_count(1)
    press(friend, "Play the same cards")
    tab.click(friend, '[data-action="wish"]')
    tab.make(friend, hand_lost_on(WON.deal).played)
    press(friend, "Compare")
    expect(friend.locator(".scorecard-outcome")).to_have_text(["Won", "Lost"])
    theirs, ours = (card.bounding_box() for card in friend.locator(".scorecard").all())
    assert theirs["y"] == ours["y"]
    friend.get_by_label("Your nickname").fill("Gran")
    friend.keyboard.press("Enter")
    expect(friend.locator("#sheet-news")).to_have_text("Your result is added.")
    expect(friend.locator("#sheet-title")).to_be_focused()
    assert "Gran" in page.request.get(link).text()
    press(friend, "Watch the game")
    expect(friend.locator("[data-card]").first).to_be_visible()

    tab.click(page, ".share-more > summary")
    tab.click(page, ".stop-sharing summary")
    assert friend.request.get(link).status == 200
    tab.click(page, ".stop-sharing button")
    expect(page.locator("#sheet-title")).to_be_focused()
    assert friend.request.get(link).status == 404
    assert tab.status(page) == "won"


@pytest.mark.slow
def test_send_copies_the_message_when_the_share_sheet_refuses(player, sign_in):
    keep(player, LOST)
    page = sign_in(player, permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script(REFUSE_SHARES)
    page.goto(address(LOST.deal))
    page.evaluate("window.refusal = 'AbortError'")  # The player closes it.
    press(page, "Send")
    tab.click(page, ".send button")
    page.wait_for_function("() => window.asked")
    expect(page.locator(".send .copy-status")).to_be_empty()

    page.evaluate("window.refusal = 'NotAllowedError'")
    tab.click(page, "[data-send]")
    expect(page.locator(".send .copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == page.text_content("blockquote")
    assert copied.endswith(page.input_value("#result-link"))


@pytest.mark.slow
def test_after_a_loss_a_phone_has_send_in_sight(player, sign_in):
    keep(player, LOST.rewind(len(LOST.played) - 1))
    page = sign_in(player, size=NARROW)
    page.add_init_script(RECORD_SHARES)
    tab.sit(page, LOST.deal)
    tab.make(page, LOST.played[-1:])
    page.locator(".frame-nav").get_by_role("link", name="Send").click()
    expect(page.locator("blockquote")).to_contain_text("🌑")
    assert tab.axe_violations(page) == []
    tab.click(page, ".send button")
    link = page.input_value("#result-link")
    assert page.wait_for_function("() => window.shared").json_value() == link


@pytest.mark.slow
def test_when_the_clipboard_refuses_too_only_a_copy_that_worked_shows_as_one(page):
    page.add_init_script(REFUSE_SHARES + REFUSE_COPIES)
    page.goto(address(WON.deal))
    press(page, "Send")
    tab.click(page, "[data-send]")
    said = page.locator(".send .copy-status")
    expect(said).to_have_text(said.get_attribute("data-failed"))
    expect(page.locator(".copied")).to_have_count(0)
    assert address(WON.deal) in page.evaluate("String(getSelection())")
    page.evaluate("window.canCopy = true")
    tab.click(page, "[data-send]")
    expect(page.locator(".send .copied")).to_be_visible()


@pytest.mark.slow
def test_a_double_click_removes_one_friend(player, app, sign_in):
    send(player, f"/history/{keep(player, WON)}/share")
    link = urlsplit(player.page.select_one("#result-link")["value"]).path
    for nickname in ("Kit", "Mo", "Jo"):
        keep(friend := Player(app), hand_lost_on(WON.deal))
        send(friend, f"{link}/add", nickname=nickname)
    page = sign_in(player)
    page.clock.set_fixed_time(0)  # So the second click is a quick one, however slow the test is.
    page.goto(address(WON.deal))
    tab.click(page, "#compare")
    for left in (3, 2):
        page.locator(".scorecard button").first.scroll_into_view_if_needed()
        spot = tab.centre(page, ".scorecard:nth-child(2) button")
        for _ in range(2):
            page.mouse.click(*spot)
            tab.settle(page)
        expect(page.locator(".scorecard")).to_have_count(left)
        page.clock.set_fixed_time(10)


@pytest.mark.slow
@pytest.mark.parametrize("reaches_the_server", [False, True])
def test_delete_everything_on_a_broken_line_is_both_or_neither(
    player, app, sign_in, reaches_the_server
):
    def drop(route):
        if reaches_the_server:
            route.fetch()
        route.fulfill(status=504)

    keep(player, WON)
    page = sign_in(player, allow_failed_requests=True, service_workers="block")
    page.goto("/data/delete")
    page.evaluate("localStorage['wishdeck-wishes'] = sessionStorage['wishdeck-note'] = '[]'")
    page.route("**/data/delete", drop)
    press(page, "Delete everything")
    expect(page.locator("#notice")).to_contain_text("try again")

    page.goto("/privacy")
    page.wait_for_function("() => !('wishdeck-deleting' in localStorage)")
    kept = [*page.evaluate("[localStorage.length, sessionStorage.length]"), len(stored_plays(app))]
    assert kept == [0 if reaches_the_server else 1] * 3


@pytest.mark.slow
def test_two_devices_are_linked_and_unlinked(player, stranger, sign_in):
    keep(player, WON)
    keep(stranger, LOST)
    laptop, phone = sign_in(player), sign_in(stranger, size=tab.PHONE)
    laptop.goto("/history")
    press(laptop, "Play on another device")
    press(laptop, "Make a link")
    phone.goto(laptop.input_value("#device-link"))
    press(phone, "Link this device")
    press(phone, "Join them")
    expect(phone.locator(".plays li")).to_have_count(2)
    assert figures(laptop) == figures(phone)

    laptop.goto("/devices")
    laptop.locator(".devices li:not(:has(.badge))").get_by_role("link", name="Unlink").click()
    press(laptop, "Unlink that device")
    expect(laptop.locator(".callout")).to_contain_text("unlinked")
    phone.reload()
    expect(phone.locator("h1")).to_have_text("No games yet")


@pytest.mark.slow
def test_export_delete_everything_and_import_give_the_same_figures(player, sign_in, tmp_path):
    keep(player, WON, LOST, winning_hand("cunning-draw"), losing_hand("monte-carlo"))
    keep(player, WON.rewind(5), hints=2)
    page = sign_in(player)
    before = figures(page)
    page.evaluate("localStorage['wishdeck-wishes'] = '[]'")

    press(page, "Save or delete your history")
    with page.expect_download() as download:
        press(page, "Export JSON")
    download.value.save_as(tmp_path / "history.json")
    press(page, "Delete everything")
    page.wait_for_url("/data/delete")
    press(page, "Delete everything")
    expect(page.locator("h1")).to_have_text("No games yet")
    assert page.evaluate("localStorage.length") == 0

    send_file(page, tmp_path / "history.json")
    expect(page.locator("[data-imported]")).to_have_text("5 games added.", timeout=20_000)
    assert figures(page) == before


@pytest.mark.slow
def test_the_history_and_sharing_work_without_javascript(player, sign_in):
    keep(player, LOST, WON)
    page = sign_in(player, java_script_enabled=False)
    page.goto(address(WON.deal))
    page.click("#share-win")
    link = page.input_value("#result-link")
    press(page, "History")
    page.wait_for_load_state()
    page.goto("/history?page=1")  # By now the server knows that no script checks the games.
    expect(page.locator("[data-unchecked]")).to_have_count(0)
    page.click(".filter summary")
    press(page, "Lost, but had a way to win")
    expect(page.locator(".plays li")).to_have_count(1)
    page.click(".plays summary")
    press(page, "Same Cards")
    assert tab.counter(page, "cards-left") == 32
    page.goto(link)
    page.get_by_label("Your nickname").fill("Mo")
    press(page, "Save nickname")
    expect(page.locator(".scorecard bdi")).to_have_text("Mo")
    page.click(".stop-sharing summary")
    page.click(".stop-sharing button")
    assert page.request.get(link).status == 404


@pytest.mark.slow
@pytest.mark.parametrize("size", [NARROW, tab.DESKTOP])
def test_every_page_passes_axe_and_fits(player, app, sign_in, new_device, size, monkeypatch):
    def check(page):
        assert (tab.axe_violations(page), tab.scrolls_sideways(page)) == ([], False), page.url

    keep(player, LOST, winning_hand("cunning-draw").rewind(3))
    uid = keep(player, WON, undos=12, restarts=3, hints=4, saw_odds=True)
    page, friend = sign_in(player, size=size), new_device(size)
    figures(page)
    check(page)
    page.goto(address(WON.deal))
    page.click("#share-win")
    result = page.input_value("#result-link")
    page.evaluate("document.querySelectorAll('#sheet details').forEach(fold => fold.open = true)")
    check(page)
    page.goto(f"/history/{uid}/share")
    check(page)
    page.goto("/devices")
    press(page, "Make a link")
    invitation = page.input_value("#device-link")
    check(page)

    for nickname in ("W" * 20, ""):
        keep(other := Player(app), hand_lost_on(WON.deal), hints=3)
        send(other, f"{urlsplit(result).path}/add", nickname=nickname)
    keep(other, WON)
    compares = sign_in(other, size=size)
    compares.goto(address(WON.deal))
    press(compares, "Compare")
    expect(compares.locator(".scorecard")).to_have_count(4)
    check(compares)

    for path in ("/history", result, f"{result}/replay", invitation):
        friend.goto(path)
        check(friend)
    press(friend, "Link this device")
    page.goto("/devices")
    page.locator(".devices li:not(:has(.badge)) a").click()
    expect(page.locator("h1")).to_contain_text("Unlink")
    check(page)
    for path in (result, "/devices", "/data", "/data/delete", f"/history/{uid}/delete", "/privacy"):
        page.goto(path)
        check(page)

    send_file(page, EXPORT)
    expect(page.locator("[data-imported]")).to_be_visible()
    check(page)
