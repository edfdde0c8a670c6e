"""The pages round the table, preferences and static files."""

import gzip

import pytest

from app.engine import GAMES
from tests.support.player import stored_plays


@pytest.mark.parametrize("game_id", GAMES)
def test_rules_follow_one_outline_and_link_to_a_winning_hand(player, game_id):
    player.open(f"/{game_id}/rules")
    sections = [heading["data-section"] for heading in player.page.select(".prose h2")]
    assert sections == ["setup", "play", "winning", "tips", "real-cards", "answers", "variations"]
    tips = [tip["data-tip"] for tip in player.page.select("[data-section=tips] ~ ul > li")]
    assert len(set(tips)) == len(tips) > 1
    assert player.page.select("figure svg use")
    player.open(player.page.select_one("a[href$=guide]")["href"])
    assert player.read(".story").startswith("A way to win")


def test_one_page_tells_the_wish_and_its_open_deal_and_each_address_plays_its_own(player):
    told = []
    for game_id, other in (("wish", "wish-open"), ("wish-open", "wish")):
        page = player.open(f"/{game_id}/rules").page
        assert page.select_one(".rules .primary")["href"] == f"/{game_id}"
        assert page.select_one("[data-section=variations] + p a")["href"] == f"/{other}"
        told.append([part.text for part in page.select("#open-deal, .rules li, .rules dd")])
    assert told[0] == told[1]


def test_preferences_are_kept_with_the_player(player, stranger):
    player.prefer(four_colours=True, large_print=True, hide_tally=True, shortcuts=False)
    player.submit("/preferences", theme="dark")
    player.open("/wish/1")
    assert player.page.html.attrs == {
        "lang": "en",
        "data-theme": "dark",
        "data-cloth": "own",
        "data-card-back": "own",
        "data-four-colours": "",
        "data-large-print": "",
        "data-player": "first",
    }
    assert not player.page.select("[data-tally]")
    assert stranger.open("/wish/1").page.html.attrs == {
        "lang": "en",
        "data-theme": "system",
        "data-cloth": "own",
        "data-card-back": "own",
        "data-shortcuts": "",
        "data-player": "first",
    }


@pytest.mark.parametrize(
    ("back", "path"), [("/wish/7", "/wish/7"), ("//cards.example/1", "/preferences")]
)
def test_saving_preferences_leads_back_only_to_a_table(player, back, path):
    assert player.forge("/preferences", back=back).path == path


def test_winnable_only_is_on_at_first_in_the_open_deal_and_marks_the_play(app, player):
    assert player.open("/cunning-draw").read(".badge") == "Random"
    assert player.open("/wish-open").read(".badge") == "Medium"
    player.press("wish").submit("/preferences", **{"kind-wish-open": "any"})
    player.open("/wish").submit("/preferences", **{"kind-wish": "winnable"})
    player.open("/wish").press("wish").open("/wish-open").press("new").press("wish")
    player.open("/wish/1").press("wish")
    assert [play.origin for play in stored_plays(app)] == ["winnable", "winnable", "fresh", "link"]


def test_static_files_are_fingerprinted_compressed_and_cached_for_good(player):
    url = player.open("/").page.select_one("link[rel=stylesheet]")["href"]
    response = player.client.get(url, headers={"Accept-Encoding": "gzip"})
    assert "immutable" in response.headers["Cache-Control"]
    assert gzip.decompress(response.data) == player.client.get(url).data
    assert "Set-Cookie" not in response.headers
    older = player.client.get("/static/0123456789/css/tokens.css")
    assert (older.status_code, older.headers["Cache-Control"]) == (200, "no-cache")


def test_the_manifest_and_its_icons_are_served(player):
    url = player.open("/").page.select_one("link[rel=manifest]")["href"]
    manifest = player.client.get(url).json
    icons = [icon["src"] for icon in manifest["icons"]]
    assert {player.client.get(icon).mimetype for icon in icons} == {"image/png"}
    assert player.client.get("/favicon.ico").status_code == 200


def test_pages_carry_a_strict_policy(player):
    policy = player.open("/wish/1").response.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
