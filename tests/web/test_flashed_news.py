"""What a page says of what was just done."""

from tests.support.histories import send


def test_news_is_told_once(player):
    assert player.prefer(sounds=True).news == "preferences-saved"
    assert player.open(player.path).news is None


def test_news_is_in_the_language_of_the_page_that_tells_it(player, stranger):
    player.open("/").submit("/language", language="de")
    assert send(stranger, send(player, "/devices/link").path).news == "devices-linked"
    assert "Geräte" in stranger.read("[data-news]")
