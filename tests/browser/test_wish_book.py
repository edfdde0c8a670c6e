"""A wish leaves the browser only at a press that says so."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import tab
from tests.support.hands import winning_hand

FIXTURES = Path(__file__).parents[1] / "fixtures"
FAMILY = "👩‍👩‍👧‍👦"

pytestmark = pytest.mark.slow


def open_book(page, storage):
    page.goto("/wishes")
    page.evaluate("items => Object.assign(localStorage, items) && null", storage)
    page.reload()


def test_a_wish_is_sent_only_by_its_button_and_then_outlasts_the_browsers_storage(new_device):
    page, hand, sent = new_device(tab.PHONE, allow_failed_requests=True), winning_hand("wish"), []
    page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    page.goto(f"/wish/{hand.deal.number}")
    page.fill("#wish-text", "Marmalade")
    tab.play(page, hand)
    expect(page.locator("#store-wish")).to_be_visible()
    assert "Marmalade" not in "".join(sent)

    page.route("**/wishes/won/*", lambda route: route.abort())
    tab.click(page, "#store-wish")
    expect(page.locator("#notice")).to_contain_text("cannot be reached")
    expect(page.locator("#wish-stored")).to_be_hidden()
    page.unroute("**/wishes/won/*")
    page.press("#store-wish", "Enter")
    expect(page.locator("#wish-stored")).to_be_visible()
    assert "Marmalade" not in page.evaluate("JSON.stringify(localStorage)")
    page.reload()
    expect(page.locator("#written-wish")).to_have_text("“Marmalade”")
    expect(page.locator("#store-wish")).to_be_hidden()
    tab.click(page, "#after-more")
    tab.click(page, "#wish-book")
    expect(page.locator(".wishes q")).to_have_text(["Marmalade"])


@pytest.mark.parametrize("release", ["decf047", "b20d99a"])
def test_a_released_book_opens_and_one_press_moves_it(page, release):
    open_book(page, json.loads((FIXTURES / f"wish-book-{release}.json").read_text()))
    expect(page.locator("#granted li")).to_contain_text(["A <b>pony</b>10 January 2027"])
    tab.click(page, "#move button")
    expect(page.locator("#stored q")).to_have_text(["A <b>pony</b>"])
    expect(page.locator("#unsent")).to_be_hidden()
    expect(page.locator("#written q")).to_have_text(["A bicycle"])
    assert tab.axe_violations(page) == []


def test_wishes_stay_with_their_player_even_in_a_tab_left_open(page):
    tab.sit(page, winning_hand("wish").deal)
    open_book(page, json.loads((FIXTURES / "wish-book-b20d99a.json").read_text()))
    child = page.context.new_page()
    child.goto("/players")
    child.fill('form[action="/players"] [name=nickname]', "Kit")
    with child.expect_navigation():
        child.keyboard.press("Enter")
    child.goto("/wish/9")
    expect(child.locator("#wish-text")).to_have_value("")
    child.fill("#wish-text", "A kite")
    child.goto("/wishes")
    expect(child.locator(".wishes q")).to_have_text(["A kite"])
    expect(page.locator(".wishes q")).to_have_text(["A <b>pony</b>", "A bicycle"])

    tab.click(page, "#move button")
    expect(page.locator("#stored q")).to_have_text(["A <b>pony</b>"])
    assert "A kite" not in page.content()


def test_a_long_book_moves_whole_and_what_cannot_stays(page):
    texts = [f"{n} {'雪' * 200}" for n in range(100)] + ["x" * 90_000]
    book = [{"text": text, "day": "2027-01-10"} for text in texts]
    open_book(page, {"wishdeck-wish-book": json.dumps(book)})
    tab.click(page, "#move button")
    expect(page.locator("[data-news]")).to_contain_text("They stay in this browser", timeout=20_000)
    assert sorted(page.locator("#stored q").all_text_contents()) == sorted(texts[:-1])
    assert page.locator("#granted q").all_text_contents() == texts[-1:]


def test_a_saved_file_opens_once_in_any_language(page):
    file = (
        "Wish book\n\n10 January 2027 (The Wish, deal 66)\nA pony\n\n5. März 2026\nSchnee\n\n"
        "2026年2月1日\n雪\n\nOther wishes you wrote\n\nA bicycle\n"
    )
    page.goto("/wishes")
    for text, told in (("Milk", "no wish"), (file, "are in"), ("", "no wish"), (file, "are in")):
        with page.expect_file_chooser() as chooser:
            page.press("#load-book", "Enter")
        chooser.value.set_files(
            {"name": "a.txt", "mimeType": "text/plain", "buffer": text.encode()}
        )
        expect(page.locator("#notice")).to_contain_text(told)
    expect(page.locator("#granted li")).to_contain_text(
        ["A pony10 January 2027", "Schnee5 March 2026", "雪1 February 2026"]
    )
    expect(page.locator("#granted li")).to_have_count(3)


def test_the_field_counts_letters_and_an_older_wish_may_be_longer(page):
    page.goto("/wish/1")
    page.fill("#wish-text", FAMILY * 121)
    expect(page.locator("#wish-text")).to_have_value(FAMILY * 120)
    expect(page.locator("#notice")).to_contain_text("120 letters")
    page.evaluate("localStorage['wishdeck-open-wish'] = 'x'.repeat(200)")
    page.goto("/wish/2")
    page.fill("#wish-text", "x" * 199)
    expect(page.locator("#wish-text")).to_have_value("x" * 199)
