"""The home page: your game first, then today's, then each game once."""

from app.engine import GAMES
from tests.support.circles import make_circle, new_member, set_game_of_the_day
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.histories import keep

MAIN_GAMES = [f"/{game.id}" for game in GAMES.values() if game.id == game.family]
BEGUN = winning_hand("fourteen-out").rewind(2)
#: What is kept free for the choice of language.
SPARE_WORDS, SPARE_CONTROLS = 10, 1


def links(player):
    return [link["href"] for link in player.open("/").page.select("main a")]


def test_a_newcomer_sees_the_two_main_games_then_todays_then_the_others(player):
    player.open("/wish/1").press("wish")
    assert MAIN_GAMES[:2] == ["/wish", "/cunning-draw"]
    assert links(player)[: len(MAIN_GAMES) + 1] == [*MAIN_GAMES[:2], "/today", *MAIN_GAMES[2:]]


def test_first_comes_the_game_in_hand_or_else_the_last_one_played(player, clock):
    clock("2026-06-10T12:00Z")
    keep(player, losing_hand("wish-open"))
    assert links(player)[:-1] == ["/wish-open", "/today", "/daily", "/circles", *MAIN_GAMES]
    keep(player, BEGUN)
    clock("2026-06-11T12:00Z")
    keep(player, winning_hand("wish"))
    assert links(player)[0] == address(BEGUN.deal)
    clock("2026-06-20T12:00Z")
    assert links(player)[0] == address(BEGUN.deal)
    keep(player, winning_hand("cunning-draw"))
    assert links(player)[0] == "/cunning-draw"


def test_the_picture_of_the_game_in_hand_shows_no_hidden_card(player):
    hand = winning_hand("wish").rewind(3)
    keep(player, hand)
    drawn = {use["href"].split("#")[1] for use in player.open("/").page.select(".your-game use")}
    assert drawn == {"back", *(f"card-{card.code}" for card in hand.table.tops)}


def test_a_returning_player_gets_at_most_120_words_and_20_controls_with_the_news(
    app, player, clock
):
    for day in range(1, 7):
        clock(f"2026-06-0{day}T12:00Z")
        keep(player, *[winning_hand("wish")] * 2)
    keep(player, BEGUN)
    for news in ("key-offer", "home-screen", "friends-news"):
        if news == "home-screen":
            player.open("/key").submit("/key")
        if news == "friends-news":
            set_game_of_the_day(app, "2026-06-06", winning_hand("wish-open").deal)
            circle = make_circle(player)
            for name in ("Great Aunt Jo", "Kit"):
                keep(new_member(app, circle, name), winning_hand("wish-open"))
        body = player.open("/").page.body
        assert [line["id"] for line in body.select(".home-news")] == [news]
        for unseen in body.select("svg, dialog, template, [data-word], footer details"):
            unseen.decompose()
        for added_game in body.select(".tiles > li")[6:]:  # The limits leave room for six.
            added_game.decompose()
        controls = body.select("a, button, select, summary, input:not([type=hidden])")
        assert len(body.get_text(" ").split()) <= 120 - SPARE_WORDS
        assert len(controls) <= 20 - SPARE_CONTROLS
