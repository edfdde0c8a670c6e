"""What a page says of what was just done."""


def test_news_is_told_once_and_in_the_language_that_was_just_chosen(player):
    assert player.prefer(language="de").news == "preferences-saved"
    assert "gespeichert" in player.read("[data-news]")
    assert player.open("/preferences").news is None
