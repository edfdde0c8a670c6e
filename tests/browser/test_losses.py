"""Every kind of loss has a sign, one sentence and one gold button, and they cover nothing."""

import re

import pytest
from playwright.sync_api import expect

from app import i18n
from app.engine import GAMES
from app.web.views.table.verdict import _SENTENCES
from tests.browser import fit, tab
from tests.support.circles import make_circle, new_member, set_game_of_the_day
from tests.support.hands import address, losing_hand
from tests.support.histories import keep
from tests.support.player import Player
from tests.support.steady import NOON
from tests.support.young import make_young

pytestmark = pytest.mark.slow

SIZES = (fit.SMALLEST, tab.PHONE, *fit.SMALL_SIDEWAYS, tab.DESKTOP)


def ordinary(app, hand):
    return Player(app).play(hand)


def daily_in_a_circle(app, hand):
    set_game_of_the_day(app, str(NOON.date()), hand.deal)
    gran = Player(app)
    kit = new_member(app, make_circle(gran), "Kit")
    gran.play(hand)
    return kit.play(hand)


def from_a_friend(app, hand):
    friend = Player(app)
    sheet = f"/history/{keep(friend, hand)}/share"
    link = friend.open(sheet).submit(sheet).page.select_one("#result-link")["value"]
    return Player(app).open(link).click("a.primary").play(hand)


def open_as(page, site, player, hand):
    page.context.add_cookies([{"name": "wishdeck", "value": player.cookie, "url": site}])
    page.goto(address(hand.deal))


def is_one_sentence(words):
    return len(re.findall(r"[.!?。\uff01\uff1f]", words)) == 1


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_reason_and_verdict_is_one_sentence(language):
    with i18n.use_language(language):
        said = [*map(i18n._, _SENTENCES.values()), *(game.why_stuck() for game in GAMES.values())]
    assert [words for words in said if not is_one_sentence(words)] == []


@pytest.mark.parametrize(
    ("lose", "game_id", "offer"),
    [
        (ordinary, "pyramid", "#review"),
        (daily_in_a_circle, "cunning-draw", "#company"),
        (daily_in_a_circle, "monte-carlo", "#send-result"),
        (from_a_friend, "nestor", "#compare"),
    ],
)
def test_a_loss_leaves_the_cards_and_counters_in_view(new_device, app, site, lose, game_id, offer):
    hand, found = losing_hand(game_id), []
    player = lose(app, hand)
    for language in ("de", "fr", "ru"):  # Their words are the longest.
        page = new_device(has_touch=True, locale=language)
        open_as(page, site, player, hand)
        for size in SIZES:
            faults = fit.faults(page, hand.deal.game, size) + fit.word_faults(page)
            found += [f"{language} at {size}: {fault}" for fault in faults]
        for part in (".game-over", offer, "#board .primary"):
            expect(page.locator(part)).to_be_in_viewport()
        expect(page.locator("#counters")).to_have_css("opacity", "1")
        assert is_one_sentence(page.inner_text(".loss-words"))
        page.close()
    assert not found, "\n".join(found)


def test_a_young_players_loss_covers_no_card(new_device, app, site):
    hand, page = losing_hand("wish"), new_device(has_touch=True)
    open_as(page, site, make_young(ordinary(app, hand)), hand)
    for size in SIZES:
        tab.resize(page, size)
        cards, ending = (page.locator(part).bounding_box() for part in ("#spread", "#ending"))
        is_below = ending["y"] >= cards["y"] + cards["height"]
        assert is_below or ending["x"] >= cards["x"] + cards["width"], size
        expect(page.locator("#after-new")).to_be_in_viewport(ratio=1)
