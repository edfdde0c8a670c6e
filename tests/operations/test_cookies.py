"""Nobody but the player can part a player from their cookie."""

import time
from pathlib import Path

import pytest

from tests.support.histories import run_sql
from tests.support.player import Player, stored_plays

TABLE = "/cunning-draw/1"
FIXTURES = Path(__file__).parents[1] / "fixtures"
DAY = 24 * 3600


def stock(player):
    return player.open(TABLE).counter("stock")


def device_cookie(player):
    return player.cookies.get(player.client.application.config["DEVICE_COOKIE_NAME"])


def goes_to(app, player):
    """The same browser, with its cookies, at another server on the same host."""
    there = Player(app)
    for name, value in player.cookies.items():
        there.client.set_cookie(name, value)
    return there


@pytest.mark.parametrize("headers", [{}, {"Sec-Fetch-Site": "cross-site"}, {"HX-Request": "true"}])
def test_no_answer_to_a_post_without_a_cookie_sets_one(app, headers):
    client = app.test_client()
    plain = [rule.rule for rule in app.url_map.iter_rules() if not rule.arguments]
    for path in [*plain, TABLE, "/no/page"]:
        response = client.post(path, data={"do": "draw"}, headers=headers)
        assert response.status_code in (400, 404, 405), path
        assert "Set-Cookie" not in response.headers, path


def test_another_sites_form_is_told_from_blocked_cookies(app):
    client = app.test_client()
    assert "another site" in client.post(TABLE, headers={"Sec-Fetch-Site": "cross-site"}).text
    assert "Cookies are blocked" in client.post(TABLE).text


PUBLIC = {"public_url": "https://cards.example.org"}
PROXY = {"trusted_proxy": "127.0.0.1"}


@pytest.mark.parametrize(
    ("settings", "headers", "is_taken"),
    [
        ({}, {"Sec-Fetch-Site": "same-origin", "Origin": "https://behind-a-proxy.example"}, True),
        ({}, {"Sec-Fetch-Site": "none"}, True),
        ({}, {"Sec-Fetch-Site": "same-site", "Origin": "http://localhost:8001"}, False),
        ({}, {"Sec-Fetch-Site": "cross-site"}, False),
        ({}, {"Origin": "http://localhost"}, True),
        ({}, {"Origin": "http://localhost:8001"}, False),
        ({}, {"Origin": "null"}, False),
        (PUBLIC, {"Origin": "https://cards.example.org"}, True),
        (PUBLIC, {"Origin": "https://blog.example.org"}, False),
        (PUBLIC | PROXY, {"Origin": "http://localhost:8001"}, False),
        (PROXY, {"Origin": "http://localhost:8080"}, True),
        (PROXY, {"Origin": "http://other.example:8080"}, False),
    ],
)
def test_only_the_sites_own_forms_are_taken(make_app, settings, headers, is_taken):
    player = Player(app := make_app(**settings)).open(TABLE)
    player.client.environ_base |= {
        f"HTTP_{name.upper().replace('-', '_')}": value for name, value in headers.items()
    }
    assert player.press("draw").response.status_code == (200 if is_taken else 400)
    assert bool(stored_plays(app)) == bool(device_cookie(player)) == is_taken


def test_the_first_write_makes_the_cookie_and_only_a_page_renews_it(player):
    assert not device_cookie(player.open("/").open("/history").open(TABLE))
    assert device_cookie(player.press("draw"))
    assert "Set-Cookie" not in player.press("draw").response.headers
    name = player.client.application.config["DEVICE_COOKIE_NAME"]
    renewed = player.open(TABLE).response.headers.getlist("Set-Cookie")
    assert any(cookie.startswith(f"{name}=") for cookie in renewed)


def test_a_page_fetched_without_the_cookie_replaces_nobody(app, player):
    player.open(TABLE).press("draw")
    for name, value in Player(app).open(TABLE).cookies.items():
        player.client.set_cookie(name, value)
    assert stock(player.press("draw")) == 14


def test_a_saved_first_page_soon_opens_nothing(app, player, monkeypatch):
    pin = player.open(TABLE).page.select_one("[name=wishdeck-newcomer]")["data-cookie"]
    name, value = pin.partition(";")[0].split("=")
    assert not player.press("draw").open(TABLE).page.select("[name=wishdeck-newcomer]")

    def stock_with(name):
        browser = Player(app)
        browser.client.set_cookie(name, value)
        return stock(browser)

    assert (stock_with(name), stock_with(app.config["DEVICE_COOKIE_NAME"])) == (15, 16)
    later = time.time() + 11 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert stock_with(name) == 16


@pytest.mark.parametrize("error", [-2, -3000 * DAY, 3000 * DAY])
def test_a_wrong_clock_loses_nothing(player, monkeypatch, error):
    player.open(TABLE).press("draw")
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + error)
    assert player.press("draw").counter("stock") == stock(player) == 14
    assert f"Max-Age={400 * DAY}" in player.response.headers["Set-Cookie"]


def test_neighbours_on_one_host_each_keep_their_players(make_app, tmp_path):
    sites = [make_app(data_dir=tmp_path / name) for name in "abc"]
    player = Player(sites[0])
    for draws, site in enumerate(sites, 1):
        player = goes_to(site, player).open(TABLE)
        for _ in range(draws):
            player.press("draw").open(TABLE)
    first = sites[0].config["DEVICE_COOKIE_NAME"]
    assert [stock(goes_to(site, player)) for site in sites] == [15, 14, 13]

    player.client.delete_cookie(first)
    assert [stock(goes_to(site, player)) for site in sites] == [16, 14, 13]


@pytest.mark.parametrize("junk", ["x", "a.b.c", ".eJw.AAAA.AAAA"])
def test_a_cookie_that_cannot_be_read_is_left_as_it_is(player, junk):
    player.client.set_cookie(name := "wishdeck", junk)
    player.client.set_cookie(player.client.application.config["DEVICE_COOKIE_NAME"], junk)
    assert stock(player.open(TABLE).press("draw")) == 15
    assert player.cookies[name] == junk


@pytest.mark.parametrize("is_older", [False, True])
def test_a_parent_domains_cookie_of_the_same_name_hides_nothing(app, player, stranger, is_older):
    name = "wishdeck" if is_older else app.config["DEVICE_COOKIE_NAME"]
    ours = player.open(TABLE).press("draw").cookie
    for theirs in ("junk", stranger.open(TABLE).cookie):
        header = {"Cookie": f"{name}={theirs}; {name}={ours}"}
        page = app.test_client(use_cookies=False).get(TABLE, headers=header)
        assert 'data-cursor="1"' in page.text


def test_each_kind_of_cookie_opens_and_an_older_one_is_exchanged(make_app):
    app = make_app(secret_key="the key of the fixtures")
    for drawn, file in enumerate(("cookie-v3.txt", "cookie-v2.txt", "cookie-v1-0005.txt"), 1):
        name, _, value = (FIXTURES / file).read_text().strip().rpartition("=")
        player = Player(app)
        player.client.set_cookie(name or "wishdeck", value)
        assert device_cookie(player.open(TABLE))
        assert not {"wishdeck", "wishdeck-3f9a60c1d2"} & set(player.cookies)
        assert player.press("draw").counter("stock") == 16 - drawn


def test_what_older_cookies_say_was_shown_stays_shown(app, player):
    held = {"device": "a" * 32, "shown": [["cunning-draw/1", 1]]}
    player.client.set_cookie("wishdeck", app.extensions["device_signer"].dumps(held))
    player.client.set_cookie("wishdeck-shown.wish.2", "1")
    player.open(TABLE).press("draw").open(TABLE)
    assert run_sql(app, "SELECT number FROM shown_deals ORDER BY number") == [(1,), (2,)]
    assert set(player.cookies) <= {app.config[f"{x}_COOKIE_NAME"] for x in ("DEVICE", "SESSION")}
