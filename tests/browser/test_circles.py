"""A family plays in three browsers, across a change of day."""

import pytest
from playwright.sync_api import expect

from app.engine import GAMES, Deal, Status
from tests.browser import fit, tab
from tests.support.circles import make_circle, new_member, set_game_of_the_day
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.histories import hand_lost_on, keep, random_hand, send
from tests.support.player import Player

pytestmark = pytest.mark.slow

TUESDAY, WEDNESDAY = "2031-06-10", "2031-06-11"
WON, NEXT = winning_hand("wish"), losing_hand("wish-open")
LOST = hand_lost_on(WON.deal)


def press(page, name):
    """Taps come quicker than a person's, and would be taken for double taps."""
    page.locator("a, button, summary").filter(has_text=name, visible=True).first.press("Enter")


def finish(page, app, hand):
    """Only the last move is made in the browser."""
    player = Player(app)
    for cookie in page.context.cookies():
        player.client.set_cookie(cookie["name"], cookie["value"])
    keep(player, hand.rewind(hand.cursor - 1))
    page.goto("/today")
    tab.make(page, hand.played[-1:])


def expect_today(page, *standings):
    rows = page.locator("[data-today]")
    expect(rows).to_have_count(len(standings))
    assert tuple(row.get_attribute("data-today") for row in rows.all()) == standings


def check(page):
    assert tab.axe_violations(page) == []
    assert fit.word_faults(page) == []


def test_a_family_plays_across_a_change_of_day(app, new_device, clock):
    set_game_of_the_day(app, TUESDAY, WON.deal)
    set_game_of_the_day(app, WEDNESDAY, NEXT.deal)
    clock(f"{TUESDAY}T12:00Z")
    gran, kit = new_device(tab.PHONE), new_device(tab.PHONE, timezone_id="Asia/Tokyo")
    mo = new_device(java_script_enabled=False)

    gran.goto("/")
    press(gran, "Your circles")
    gran.fill("[name=name]", "The Garcías")
    gran.fill("[name=nickname]", "Gran")
    check(gran)
    gran.keyboard.press("Enter")
    link = gran.input_value("#circle-link")
    expect(gran.locator(".qr")).to_be_visible()
    check(gran)
    for page, nickname in ((kit, "Kit"), (mo, "Mo")):
        page.goto(link)
        page.fill("[name=nickname]", nickname)
        if page is kit:
            check(page)
        page.keyboard.press("Enter")
        page.wait_for_selector("[data-today]")

    finish(kit, app, WON)
    gran.goto("/")
    expect(gran.locator("#friends-news bdi")).to_have_text("Kit")
    check(gran)
    finish(gran, app, LOST)
    expect(gran.locator("#company bdi")).to_have_text("Kit")
    check(gran)
    kit.reload()
    expect(kit.locator("#company bdi")).to_have_text(["The Garcías", "Gran"])
    check(kit)
    gran.press("#company", "Enter")
    expect_today(gran, "lost", "won", "none")
    for page, sign in ((gran, "Well done"), (mo, "Good try")):
        page.goto(link)
        press(page, "Send a sign")
        press(page, sign)
        page.wait_for_url("**#result-*")
    kit.goto(f"{address(WON.deal)}/share")
    check(kit)
    press(kit, "Send to “")
    expect(kit.locator(".signs bdi")).to_have_text(["Mo", "Gran"])
    press(kit, "Send a sign")
    check(kit)

    clock(f"{TUESDAY}T22:00Z")  # It is Wednesday morning in Tokyo.
    finish(kit, app, NEXT)
    for page, standings in ((kit, ("none", "lost", "none")), (mo, ("lost", "won", "none"))):
        page.goto(link)
        expect_today(page, *standings)
    clock(f"{WEDNESDAY}T12:00Z")
    gran.goto(link)
    expect_today(gran, "none", "lost", "none")
    expect(gran.locator("[data-circle-streak='2']")).to_be_visible()
    check(gran)
    mo.goto(f"{link}/settings")
    press(mo, "Leave the circle")
    press(mo, "Yes, leave")
    mo.wait_for_selector("[data-news]")
    gran.goto(f"{link}/settings")
    expect(gran.locator("summary bdi")).to_have_text("Kit")
    check(gran)


@pytest.mark.parametrize("is_large", [True, False], ids=["large text", "long words"])
def test_a_circle_has_room_for_its_words(app, site, player, new_device, clock, is_large):
    set_game_of_the_day(app, TUESDAY, WON.deal)
    clock(f"{TUESDAY}T12:00Z")
    circle = make_circle(player, "Grandmother’s big family, near and far")
    for hand, name in ((WON, "Great-aunt Henrietta"), (LOST, "Kit"), (WON.rewind(2), "Mo")):
        uid = keep(member := new_member(app, circle, name), hand)
        if hand.status is not Status.PLAYING:
            send(member, f"{circle}/cards", play=uid)
    keep(player, LOST)
    page = new_device(tab.PHONE if is_large else fit.SMALLEST)
    page.context.add_cookies([{"name": "wishdeck", "value": player.cookie, "url": site}])
    if is_large:
        fit.double_the_text(page)
    for path in (circle, f"{circle}/settings", "/circles", "/", address(WON.deal)):
        page.goto(path)
        page.evaluate(
            "for (const fold of document.querySelectorAll('main details')) fold.open = true"
        )
        if not is_large:
            fit.lengthen_the_words(page)
        assert fit.word_faults(page) == [], path


@pytest.mark.parametrize("has_script", [True, False], ids=["with JavaScript", "without"])
def test_every_button_of_a_circle_and_of_a_link_does_what_it_says(
    app, site, player, new_device, clock, has_script
):
    def device_of(person):
        page = new_device(allow_failed_requests=True, java_script_enabled=has_script)
        page.context.add_cookies([{"name": "wishdeck", "value": person.cookie, "url": site}])
        return page

    def answer(page, *labels, told):
        for label in labels:
            press(page, label)
        expect(page.locator(".callout", has_text=told)).to_be_visible()

    def open_share():
        gran.goto(address(LOST.deal))
        if has_script:
            gran.locator('a[href$="/share"]:visible').first.press("Enter")
        else:
            gran.goto(f"{address(LOST.deal)}/share")

    set_game_of_the_day(app, TUESDAY, WON.deal)
    clock(f"{TUESDAY}T12:00Z")
    circle = make_circle(player)
    keep(player, LOST)
    keep(member := new_member(app, circle, "Kit"), WON)
    new_member(app, circle, "Mo")
    gran, kit = device_of(player), device_of(member)

    gran.goto(f"{address(LOST.deal)}/share")
    answer(gran, "Send to “", told="can now try")
    kit.goto("/")
    press(kit, "asks you to try")
    press(kit, str(LOST.deal))
    answer(kit, "Add my result", told="is added")
    answer(kit, "Remove", told="is removed")
    kit.goto(circle)
    press(kit, "Send a sign")
    press(kit, "Good luck")
    expect(kit.locator(".signs bdi")).to_have_text("Kit")
    gran.goto("/")
    press(gran, "has sent you a sign")
    press(gran, str(LOST.deal))
    answer(gran, "Stop sharing", "Yes, stop sharing", told="is removed")
    expect(gran.locator("[data-shared]")).to_have_count(0)
    for number in range(1, 6):
        hand = random_hand(Deal(GAMES["cunning-draw"], number))
        send(member, f"{circle}/cards", play=keep(member, hand))
    gran.reload()
    press(gran, "Show older cards")
    expect(gran.locator("[data-shared]")).to_have_count(5)

    open_share()
    gran.press("form.send .primary", "Enter")
    link = gran.input_value("#result-link")
    kit.goto(link)
    answer(kit, "Add my result", told="is added")
    kit.fill("[name=nickname]", "Kitty")
    answer(kit, "Save nickname", told="is saved")
    open_share()
    answer(gran, "Links and", "Stop sharing", "Yes, stop sharing", told="You stopped sharing")
    assert kit.goto(link).status == 404

    gran.goto(f"{circle}/settings")
    press(gran, "Rename the circle")
    gran.fill("[name=name]", "Cousins")
    answer(gran, "Save name", told="its new name")
    expect(gran.locator("h1")).to_have_text("Cousins")
    press(gran, "Change or leave")
    gran.fill("[name=nickname]", "Mo")
    answer(gran, "Save nickname", told="already has that nickname")
    gran.fill("[name=nickname]", "Oma")
    answer(gran, "Save nickname", told="is saved")
    answer(gran, "Change or leave", "Replace the link", "Yes, replace", told="a new link")
    expect(gran.locator("header + .invitation #circle-link")).to_have_value(gran.url.split("?")[0])
    kit.goto(circle)
    expect(kit.locator("[data-today] h3 bdi")).to_have_text(["Oma", "Kitty", "Mo"])
    answer(gran, "Change or leave", "Remove Kitty", "Yes, remove", told="not in the circle")
    expect(gran.locator("summary bdi")).to_have_text(["Mo"])
    assert kit.reload().status == 404
    answer(gran, "End the circle", "Yes, end", told="has ended")
    expect(gran.locator(".circle-list")).to_have_count(0)
