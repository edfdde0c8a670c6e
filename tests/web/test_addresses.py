"""Links as people paste them, and numbers as people type them."""

from gettext import NullTranslations
from urllib.parse import urlencode

import pytest

from app import coach, i18n
from app.engine import GAMES, Deal
from app.web.http.network import Reach, reach_of
from app.web.http.pasted import MAX_PASTE, Paste
from tests.games import TRIAL_GAMES
from tests.support.hands import address
from tests.support.player import Player, stored_plays

DEAL = "/wish/482913507"


@pytest.mark.parametrize(
    "path",
    [
        f"{DEAL}/",
        f"{DEAL}.",
        f"{DEAL}/.",
        f"{DEAL}).",
        "/WISH/482913507",
        "/Wish/482,913,507/",
        "/wish/0482913507",
        f"{DEAL}?utm_source=chat&fbclid=x",
        f"{DEAL}/?utm_source=chat",
        f"{DEAL}&utm_source=chat",
        f"{DEAL}%20",
    ],
)
def test_a_mangled_link_finds_its_deal(player, path):
    assert (player.open(path).response.status_code, player.path) == (200, DEAL)


@pytest.mark.parametrize(
    ("path", "meant"),
    [("/Wish/Rules/", "/wish/rules"), ("/odds/", "/odds"), ("/wish/1/GUIDE.", "/wish/1/guide")],
)
def test_other_pages_are_as_forgiving(player, path, meant):
    assert (player.open(path).response.status_code, player.path) == (200, meant)


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/wish/0", "no deal"),
        ("/wish/1000000000", "no deal"),
        ("/wish/-3", "no deal"),
        ("/wish/" + "9" * 5000, "no deal"),
        ("/wish/seven", "“seven” is not a deal number"),
        ("/poker/1", "no game called “poker”"),
        ("/wish/1/nowhere", "no page at this address"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_address_names_the_cause(player, path, cause):
    assert player.open(path).response.status_code == 404
    assert cause in player.read("main")


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("482913507", DEAL),
        ("#482,913,507", DEAL),
        ("482 913 507", DEAL),
        ("482.913.507", DEAL),
        ("４８２９１３５０７", DEAL),
        ("Deal #482,913,507", DEAL),
        ("The Wish, open deal #482,913,507", "/wish-open/482913507"),
        ("monte carlo 7", "/monte-carlo/7"),
        ("Play The Cunning Draw #1,234 on Wishdeck.", "/cunning-draw/1234"),
        ("http://192.168.1.5:8000/Fourteen-Out/7/?utm=1", "/fourteen-out/7"),
        ("try this: https://cards.example/monte-carlo/12.", "/monte-carlo/12"),
        ("I won The Wish, open deal #1,234, at last! How will you do?", "/wish-open/1234"),
        ("I played Nestor, number 1,234, on Wishdeck.I won!", "/nestor/1234"),
        ("https://cards.example/monte-carlo/12/guide", "/monte-carlo/12"),
        ("https://cards.example/Monte-Carlo/daily.", "/monte-carlo/daily"),
        ("(https://cards.example/wish/daily/2026-03-01)", "/wish/daily/2026-03-01"),
        ("Help! http://10.0.0.2:8000/wish/real?taps=q.k.10.t1-2.", "/wish/real?taps=q.k.10.t1-2"),
    ],
)
def test_go_to_deal_takes_what_people_type(player, typed, path):
    assert player.client.get("/go", query_string={"game": "wish", "deal": typed}).location == path


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0", "no deal"),
        ("1.5", "not a deal number"),
        ("https://cards.example/plays/0123abc", "link is missing"),
        ('"><script>', "not a deal number"),
        ("https://cards.example/poker/12", "no game called"),
        ("https://cards.example/", "not a link to a deal"),
    ],
)
def test_go_to_deal_names_the_cause_and_keeps_what_was_typed(player, typed, cause):
    player.open(f"/go?game=monte-carlo&deal={typed}")
    assert player.response.status_code == 400
    assert cause in player.read("[role=alert]")
    assert player.page.select_one("[name=deal]")["value"] == typed
    assert player.read("option[selected]") == "Monte Carlo"


def test_go_to_deal_takes_a_result_until_it_is_withdrawn(app, player, stranger):
    deal = Deal(GAMES["wish"], 1)
    player.sit(deal).make(coach.solve(deal.game, deal.table).moves)
    uid = stored_plays(app)[0].uid
    link = player.submit(f"/history/{uid}/share").page.select_one("#result-link")["value"]
    path = link.removeprefix("http://localhost")
    message = f"I won The Wish #1. How will you do? {link}."
    for typed in (link, path, f"{link}/replay", f"http://192.168.1.5:8000{path}", message):
        assert stranger.client.get("/go", query_string={"deal": typed}).location == path

    player.submit(f"{path}/withdraw")
    stranger.open(f"/go?{urlencode({'deal': message})}")
    assert "not shared any more" in stranger.read("[role=alert]")
    assert stranger.read('main a[href="/wish/1"]') == "The Wish #1"


@pytest.mark.parametrize(
    ("opening", "path"),
    [
        ("The Wish, open deal #1 on Wishdeck", "/wish-open/1"),
        ("I played The Wish, open deal, number 1, on Wishdeck.", "/wish-open/1"),
    ],
)
def test_go_to_deal_takes_a_shared_message_without_its_link(player, opening, path):
    for typed in (f"{opening}\nI won!", f"{opening}I won!"):
        assert player.client.get("/go", query_string={"deal": typed}).location == path


def test_a_result_from_another_wishdeck_is_called_that(player):
    player.open(f"/go?deal=https://cards.example/plays/{'5a' * 16}")
    assert player.response.status_code == 400
    assert "another Wishdeck, at “cards.example”" in player.read("[role=alert]")


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("Try https://x.example/wish/42, it is good", "/wish/42"),
        ("Ich habe Der Wunsch, Nummer 1.234, gespielt.", "/wish/1234"),
        ("Желание? Der Wunsch № 1\u00a0234!", "/wish/1234"),
        ("nestor nr. 5", "/nestor/5"),
        ("Nummer 5", "/pyramid/5"),
    ],
)
def test_go_to_deal_reads_a_message_in_the_players_language_or_in_english(monkeypatch, typed, path):
    class German(NullTranslations):
        def gettext(self, message):
            return {"The Wish": "Der Wunsch"}.get(message, message)

        def pgettext(self, context, message):
            return "Nummer, Nr." if context == "words before a number" else self.gettext(message)

    monkeypatch.setattr(i18n, "catalogue", {"de": German(), "en": NullTranslations()}.get)
    with i18n.use_language("de"):
        assert address(Paste(typed).deal(GAMES["pyramid"])) == path


def test_an_overlong_paste_is_refused_and_never_cut_short(player):
    player.open(f"/go?deal={' ' * (MAX_PASTE - 1)}12")
    assert "over 4,000 characters" in player.read("[role=alert]")


def test_a_game_added_before_the_app_is_made_has_addresses(make_app, monkeypatch):
    monkeypatch.setitem(GAMES, "colour-wish", TRIAL_GAMES["colour-wish"])
    assert Player(make_app()).open("/Colour-Wish/7/").path == "/colour-wish/7"


@pytest.mark.parametrize(
    ("host", "reach"),
    [
        ("localhost", Reach.THIS_DEVICE),
        ("127.0.0.1", Reach.THIS_DEVICE),
        ("::1", Reach.THIS_DEVICE),
        ("192.168.1.5", Reach.THIS_NETWORK),
        ("kitchen.local", Reach.THIS_NETWORK),
        ("cards.example.org", Reach.ANYONE),
    ],
)
def test_who_can_open_a_link(host, reach):
    assert reach_of(host) is reach


@pytest.mark.parametrize(
    ("host", "note"), [("localhost", "only on this computer"), ("192.168.1.5:8000", "your network")]
)
def test_a_private_link_says_who_can_open_it_and_gives_the_name_and_number(player, host, note):
    page = player.client.get(f"{DEAL}/share", base_url=f"http://{host}").text
    assert all(part in page for part in (note, f"http://{host}{DEAL}", "The Wish #482,913,507"))
