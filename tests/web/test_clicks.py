"""No click is lost or applied twice, and nobody else can make one."""

import random
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest

from app.engine import GAMES, Deal
from tests.support.hands import losing_hand
from tests.support.player import Player, stored_plays

WISH_1 = Deal(GAMES["wish"], 1)


@pytest.mark.parametrize("htmx", [True, False])
def test_a_stale_tab_gets_the_true_board_and_a_word(app, htmx):
    player = Player(app, htmx).open("/cunning-draw/1")
    stale = player.another_tab()
    player.press("draw")
    assert stale.press("draw").response.status_code == 409
    assert (stale.counter("stock"), stale.cards) == (15, player.cards)
    assert "another tab" in stale.message
    assert stale.press("draw").counter("stock") == 14


def test_a_click_sent_again_is_answered_and_applied_once(player):
    player.open("/cunning-draw/1")
    for click in ("aaaaaaaa", "bbbbbbbb"):
        again = player.another_tab()
        stock = player.press("draw", click=click).counter("stock")
        assert again.press("draw", click=click).response.status_code == 200
        assert again.counter("stock") == stock
    assert stock == 14


def test_wish_again_sent_twice_makes_one_play(app, player):
    again = player.play(losing_hand("wish")).another_tab()
    assert player.press("new", click="aaaaaaaa").path == again.press("new", click="aaaaaaaa").path
    assert len(stored_plays(app)) == 2


def test_a_double_tap_neither_pairs_a_card_with_itself_nor_complains(player):
    player.sit(WISH_1)
    assert player.pick("AD", selected="AD").counter("cards-left") == 32
    player.pick("AD").pick("AC").forge(card="AC")
    assert (player.response.status_code, player.message) == (200, "")
    assert player.counter("cards-left") == 30


def test_a_stale_tab_cannot_move_in_a_later_play(app, player):
    stale = player.sit(losing_hand("wish").deal).another_tab()
    player.make(losing_hand("wish").played).press("restart")
    assert stale.post(do="hint").response.status_code == 409
    assert [play.hints for play in stored_plays(app)] == [0, 0]


def test_racing_first_moves_make_one_play(app, player):
    player.open("/cunning-draw/1")
    tabs = [player.another_tab() for _ in range(6)]
    for tab in tabs:
        tab.client = app.test_client()
        tab.client.set_cookie("wishdeck", player.cookie)
    with ThreadPoolExecutor(len(tabs)) as pool:
        statuses = sorted(pool.map(lambda tab: tab.press("draw").response.status_code, tabs))
    assert statuses == [200, 409, 409, 409, 409, 409]
    assert [play.moves for play in stored_plays(app)] == ["draw"]


def test_no_player_can_change_anothers_play(app, player, stranger):
    player.open("/cunning-draw/1").press("draw")
    (play,) = stored_plays(app)
    stranger.open("/cunning-draw/1")
    assert stranger.counter("stock") == 16
    for button in ("draw", "undo", "restart", "new", "hint"):
        stranger.forge(do=button, play=play.uid, revision=play.revision)
        assert stranger.response.status_code == 409
    assert [(p.moves, p.revision) for p in stored_plays(app)] == [("draw", play.revision)]


def test_blocked_cookies_are_named(app):
    player = Player(app, htmx=False)
    player.client = app.test_client(use_cookies=False)
    assert player.open("/wish/1").press("wish").response.status_code == 400
    assert player.read("h1") == "Cookies are blocked"


def test_the_cookie_is_private_and_renewed_by_visits(player):
    player.open("/cunning-draw/1").press("draw")
    for _ in range(2):
        cookie = player.open("/").response.headers["Set-Cookie"]
        assert cookie.startswith("wishdeck-")
        assert all(part in cookie for part in ("HttpOnly", "SameSite=Lax", "Expires="))


def test_new_game_sent_twice_deals_afresh_and_keeps_the_way_back(player):
    player.open("/cunning-draw/2").press("draw")
    again = player.open("/cunning-draw/1").press("draw").another_tab()
    player.press("new", click="aaaaaaaa")
    assert again.press("new", click="aaaaaaaa").counter("stock") == 16
    assert (again.page.select_one("#way-back")["href"], again.tally) == ("/cunning-draw/1", (0, 1))


def in_one_request(tab, presses):
    """As the script sends them: `presses` are a field and its value each."""
    *earlier, last = [
        {"click": f"0123456789abcdef{serial:08}", field: value}
        for serial, (field, value) in enumerate(presses)
    ]
    return tab.forge(earlier=list(map(urlencode, earlier)), **last)


PRESSES = [
    *[("card", "3H"), ("card", "JC"), ("card", "4H"), ("card", "10C")],
    *[("do", "undo"), ("do", "undo"), ("do", "undo"), ("do", "redo"), ("card", "4H")],
]


@pytest.mark.parametrize("seed", range(4))
def test_requests_that_repeat_each_other_may_come_in_any_order_or_not_at_all(app, player, seed):
    chance = random.Random(seed)
    player.open("/fourteen-out/1")
    counts = [*chance.choices(range(1, len(PRESSES)), k=5), len(PRESSES)]
    chance.shuffle(counts)
    for count in counts:
        tab = in_one_request(player.another_tab(), PRESSES[:count])
        assert tab.response.status_code in (200, 409, 422)
        if count == len(PRESSES):
            assert (tab.counter("cards-left"), tab.selected) == (50, ["4H"])
    assert [(p.moves, p.cursor, p.undos) for p in stored_plays(app)] == [("3H-JC 4H-10C", 1, 2)]


def test_racing_requests_of_one_page_apply_each_click_once(app, player):
    def send(count):
        tab = player.another_tab()
        tab.client = app.test_client()
        tab.client.set_cookie("wishdeck", player.cookie)
        return in_one_request(tab, [("do", "draw")] * count).response.status_code

    player.open("/cunning-draw/1")
    with ThreadPoolExecutor(5) as pool:
        *earlier, last = pool.map(send, range(1, 6))
    assert (set(earlier) - {200, 409}, last) == (set(), 200)
    assert [play.cursor for play in stored_plays(app)] == [5]


def test_an_earlier_releases_press_on_a_place_takes_its_free_card(app, player):
    in_one_request(player.open("/fourteen-out/1"), [*PRESSES[:2], ("top", "p0"), PRESSES[3]])
    assert [play.moves for play in stored_plays(app)] == ["3H-JC 4H-10C"]


@pytest.mark.usefixtures("server_speaks")
def test_clicks_answered_together_are_told_together(player):
    in_one_request(player.open("/fourteen-out/1"), [("do", "undo"), *PRESSES[:3]])
    assert player.message == "There is nothing to undo."
    assert "Removed the three of hearts and the jack of clubs." in player.spoken
    assert "Selected the three" not in player.spoken
    assert player.spoken.endswith("Selected the four of hearts. A four needs a ten to make 14.")


def test_only_a_considered_answer_is_marked_as_one(player):
    player.open("/cunning-draw/1")
    for fields in ({"do": "draw"}, {"do": "redo"}, {"do": "draw", "revision": 99}):
        assert player.forge(**fields).response.headers["Wishdeck-Answer"] == "click"
    refusal = player.client.post(player.path, headers={"Sec-Fetch-Site": "cross-site"})
    assert "Wishdeck-Answer" not in refusal.headers
    assert refusal.headers["Wishdeck-Release"]


def test_presses_past_a_full_play_are_answered_with_the_stored_table(make_app):
    player = Player(make_app(max_moves=3)).open("/cunning-draw/1")
    in_one_request(player, [("do", "draw")] * 5)
    assert (player.response.status_code, player.counter("stock")) == (413, 13)
    assert player.response.headers["Wishdeck-Answer"] == "click"


def test_a_pair_counts_when_its_first_card_turned_the_live_odds_on(player):
    player.sit(WISH_1).another_tab().prefer(live_odds=True)
    in_one_request(player.another_tab(), [("card", "AD")])
    assert in_one_request(player, [("card", "AD"), ("card", "AC")]).counter("cards-left") == 30


def check(tab, client=None, **changes):
    fields = {field["name"]: field["value"] for field in tab.page.select("#board input[name]")}
    return (client or tab.client).get(
        tab.path, query_string=fields | changes, headers={"HX-Request": "true"}
    )


def test_a_page_can_ask_whether_it_is_behind(app, player):
    player.open("/cunning-draw/1").press("draw").open("/cunning-draw/1")
    assert check(player).status_code == 204
    assert check(player, release="earlier").headers["HX-Refresh"] == "true"
    player.another_tab().press("draw")
    assert 'data-cursor="2"' in check(player).text
    assert check(player, app.test_client()).status_code == 204  # Safari may leave the cookie out.


def test_a_click_from_before_an_upgrade_is_saved_and_told_the_new_release(app, player, monkeypatch):
    player.open("/cunning-draw/1")
    monkeypatch.setitem(app.config, "RELEASE", "later")
    assert player.press("draw").response.headers["Wishdeck-Release"] == "later"
    assert [play.moves for play in stored_plays(app)] == ["draw"]


def test_too_many_clicks_at_once_are_refused_whole(app, player):
    in_one_request(player.open("/cunning-draw/1"), [("do", "draw")] * 257)
    assert (player.response.status_code, stored_plays(app)) == (422, [])
    assert "at most 256 clicks" in player.message
