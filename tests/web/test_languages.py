"""Which language a player gets, and that nobody gets another player's."""

import re

import pytest

from app import i18n
from app.engine import GAMES
from tests.support.hands import address, losing_hand
from tests.support.player import Player
from tests.support.tour import tour

pytestmark = pytest.mark.sqlite_only


def speaking(app, accepted, **options):
    player = Player(app, **options)
    player.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = accepted
    return player


def language_of(player):
    return re.search('<html lang="([^"]*)"', player.response.text)[1]


def choose(player, code):
    back = player.page.select_one(".languages [name=back]")["value"]
    return player.submit("/language", language=code, back=back)


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("de", "de"),
        ("de-AT, en;q=0.5", "de"),
        ("en-US,en;q=0.9,de;q=0.8", "en"),
        ("pt-PT", "pt-BR"),
        ("es-419,es;q=0.9", "es"),
        ("nl, FR-ca;q=0.8, ru;q=0.7", "fr"),
        ("ru;q=0.2, ja;q=0.9", "ja"),
        ("de;q=0", "en"),
        ("nl", "en"),
        ("*", "en"),
        ("", "en"),
        (";;q=x,,../de", "en"),
    ],
)
def test_the_browser_decides_at_first(app, accepted, language):
    player = speaking(app, accepted).open("/")
    assert language_of(player) == language
    assert {"Accept-Language", "Cookie"} <= set(player.response.vary)


def test_a_choice_outranks_the_browser_and_leads_back_to_the_page(app):
    player = choose(speaking(app, "de", htmx=False).open("/nestor/18"), "ru")
    assert (player.path, language_of(player)) == ("/nestor/18", "ru")
    assert language_of(player.open("/nowhere")) == "ru"
    assert language_of(choose(player.open("/history"), "en")) == "en"


def test_the_switch_names_each_language_in_itself(player):
    buttons = player.open("/").page.select("footer [name=language]")
    assert {button["lang"]: button.text for button in buttons} == {
        **{"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "ja": "日本語"},
        **{"pt-BR": "Português (Brasil)", "ru": "Русский"},
    }


@pytest.mark.parametrize(
    "back", ["//other.example", "/\\other.example", "https://x.example", "/\n"]
)
def test_the_switch_leads_to_no_other_site(player, back):
    assert player.open("/").forge("/language", language="fr", back=back).path == "/"


def test_a_language_that_we_lack_is_refused(player):
    assert player.open("/").forge("/language", language="../de").response.status_code == 400
    assert language_of(player.open("/")) == "en"


def test_a_choice_follows_the_player_to_a_linked_device_but_not_to_a_friend(app, player, stranger):
    choose(player.open("/"), "ja").open("/devices").submit("/devices/link")
    link = re.search(r"/devices/link/\w+", player.response.text)[0]
    assert language_of(stranger.open(link).submit(link)) == "ja"

    table = player.play(losing_hand("wish")).path
    assert language_of(speaking(app, "fr").open(table)) == "fr"


def test_no_cache_serves_one_players_language_to_another(app):
    """English comes after Russian and before Japanese, so a leak either way is seen."""
    hand, seen = losing_hand("cunning-draw"), {}
    for language in ("ru", "en", "ja"):
        player = speaking(app, language)
        pages = [player.sit(hand.deal).press("hint").page, player.play(hand).page]
        pages.append(player.open(player.page.select_one("#review")["href"]).page)
        pages.append(player.open(f"{address(hand.deal)}/guide").page)
        for switch in (switch for page in pages for switch in page.select(".languages")):
            switch.decompose()
        labels = [tag["aria-label"] for page in pages for tag in page.select("[aria-label]")]
        seen[language] = " ".join([*(page.get_text(" ") for page in pages), *labels])
    assert not re.findall("[а-я]+", seen["en"] + seen["ja"])
    assert set(re.findall("[A-Za-z]{3,}", seen["ru"] + seen["ja"])) <= {"Wishdeck", "Enter", "Esc"}


def test_after_a_request_the_words_are_english_again(app):
    speaking(app, "de").open("/")
    assert GAMES["wish"].name == "The Wish"


@pytest.mark.slow
@pytest.mark.parametrize("language", i18n.LANGUAGES[1:])
def test_every_screen_is_worded(app, language):
    def look(visitor):
        assert visitor.response.status_code < 500
        for holder in visitor.page.select("[data-word], style"):  # A script fills these fields.
            holder.extract()
        if visitor.response.mimetype == "text/html":
            assert not re.findall(r"\{\w+[:}]| \| \w+: ", visitor.page.get_text(" ")), visitor.path

    tour(app, language, look)
