"""What search engines may list, in which words, and a language that is named in an address."""

from urllib.parse import urlsplit
from urllib.robotparser import RobotFileParser
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from sqlalchemy import text

from app.engine import GAMES
from app.records.db import database
from tests.support.hands import losing_hand
from tests.support.player import Player
from tests.web.test_languages import choose, language_of, speaking
from tests.web.test_own_links import links

pytestmark = pytest.mark.sqlite_only

SITE = "https://cards.example.org"
LISTED = ["/", *(f"/{game}/rules" for game in GAMES)]
#: What people call these games, and what they ask for when they want to learn one.
SEARCHED = {
    "en": (["solitaire", "patience"], ["rules", "how to play"]),
    "de": (["solitär", "patience"], ["regeln", "anleitung"]),
    "es": (["solitario"], ["reglas", "cómo jugar"]),
    "fr": (["solitaire", "réussite"], ["règles", "comment jouer"]),
    "ja": (["ソリティア"], ["ルール", "遊び方"]),
    "pt-BR": (["paciência"], ["regras", "como jogar"]),
    "ru": (["пасьянс"], ["правила", "как играть"]),
}


def crawl(app, address):
    """As a crawler does: with no cookie and no language."""
    answer = app.test_client(use_cookies=False).get(address, follow_redirects=True)
    return BeautifulSoup(answer.text, "html.parser")


def versions_of(path):
    return {tag: f"{SITE}{path}?lang={tag}" for tag in SEARCHED} | {"x-default": SITE + path}


@pytest.mark.parametrize("tag", SEARCHED)
def test_each_listed_page_has_the_words_that_people_search_for(app, tag):
    names, questions = SEARCHED[tag]
    titles = set()
    for path in LISTED:
        page = crawl(app, f"{path}?lang={tag}")
        title, description = page.title.text, page.select_one("[name=description]")["content"]
        assert page.html["lang"] == tag
        assert names[0] in title.lower()
        for words in (description, page.main.text):
            assert all(name in words.lower() for name in names), (path, words)
        assert path == "/" or all(question in title.lower() for question in questions)
        titles.add(title)
    assert len(titles) == len(LISTED)


def test_the_sitemap_and_the_pages_agree_on_their_public_addresses(make_app):
    app = make_app(public_url=SITE)
    client = app.test_client()
    assert f"\nSitemap: {SITE}/sitemap.xml\n" in client.get("/robots.txt").text
    sitemap = ElementTree.fromstring(client.get("/sitemap.xml").data)
    places = sitemap.iter("{http://www.sitemaps.org/schemas/sitemap/0.9}loc")
    wanted = [url for path in LISTED for url in versions_of(path).values()]
    assert sorted(place.text for place in places) == sorted(wanted)

    for path in LISTED[:2]:
        for query, version in (("", "x-default"), ("lang=xx", "x-default"), ("lang=PT", "pt-BR")):
            page, versions = crawl(app, f"{path}?from=7&{query}"), versions_of(path)
            assert page.select_one("[rel=canonical]")["href"] == versions[version]
            assert page.select_one("[property='og:url']")["content"] == versions[version]
            assert {
                link["hreflang"]: link["href"] for link in page("link", hreflang=True)
            } == versions


def test_every_other_route_is_kept_out_of_indexes(app):
    client = app.test_client(use_cookies=False)
    for path in {*links(app), *LISTED, "/nowhere"}:
        answer = client.get(path)
        assert answer.headers.get("X-Robots-Tag") == (None if path in LISTED else "noindex"), path
        assert ('rel="canonical"' in answer.text) == (path in LISTED), path


def test_a_robot_may_fetch_a_shared_or_personal_link_to_preview_it_or_to_read_noindex(app):
    lines = app.test_client().get("/robots.txt").text.splitlines()
    robots = RobotFileParser()
    robots.parse(line.replace("/*/", "/wish/") for line in lines)  # Older Pythons know no `*`.
    assert not robots.can_fetch("Twitterbot", "/wish/gentle")
    for path in (*LISTED, "/wish/17", "/wish/daily/2026-03-01", "/plays/5a", "/history", "/data"):
        assert robots.can_fetch("Twitterbot", path), path
    assert "The Wish" in crawl(app, "/wish/17").select_one("[property='og:title']")["content"]


@pytest.mark.parametrize("path", ["/", "/nestor/rules", "/wish/17"])
def test_a_crawler_stays_in_the_language_and_makes_no_player(app, path):
    addresses = {link["href"] for link in crawl(app, f"{path}?lang=ja").select("a[href^='/']")}
    assert len(addresses) > 3
    assert all("lang=ja" in urlsplit(address).query.split("&") for address in addresses)
    assert crawl(app, "/wish?lang=ja").html["lang"] == "ja"
    assert not crawl(app, path).select("a[href*='lang=']")
    assert "lang=ja" not in speaking(app, "ja").open(path).page.body.decode()
    with app.app_context():
        assert database.db.session.scalar(text("SELECT count(*) FROM players")) == 0


def test_a_person_plays_on_in_the_language_and_so_do_the_pages_that_are_kept(app):
    player = speaking(app, "de", htmx=False).open("/wish/rules?lang=ja")
    assert language_of(player.play(losing_hand("wish"))) == "ja"
    assert language_of(player.open("/history")) == "ja"
    assert '<html lang="ja"' in player.client.get("/", headers={"Wishdeck-Keeping": "true"}).text
    assert language_of(player.open("/?lang=de").open("/history")) == "de"


def test_a_players_own_choice_gives_way_only_on_a_listed_page(app):
    player = choose(Player(app).open("/"), "ru")
    assert language_of(player.open("/wish/rules?lang=ja")) == "ja"
    assert language_of(player.open("/wish/17?lang=ja")) == "ru"
    assert language_of(player.open("/history")) == "ru"


def test_the_switch_outranks_the_address_that_it_was_pressed_at(app):
    player = choose(Player(app).open("/wish/rules?lang=ja&from=7"), "fr")
    assert language_of(player) == "fr"
    assert player.page.select("a[href='/wish/7']")


@pytest.mark.parametrize("named", ["", "xx", "../ja", "%00", "j" * 80])
def test_a_language_that_we_lack_is_passed_over(app, named):
    assert language_of(speaking(app, "de").open(f"/?lang={named}")) == "de"
