"""A shared link as a small table of friends, and the message that goes with it."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup

from app.engine import GAMES
from app.i18n import LANGUAGES
from app.records.db.models.plays import Result
from app.records.db.models.shares import Share
from app.records.errors import Refused
from app.records.sharing import friends
from app.records.sharing.nicknames import read_nickname
from app.web.views.sharing.words import symbols
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.histories import export, hand_lost_on, keep, link_up, run_sql, send
from tests.support.player import Player

WON = winning_hand("wish")
LOST = hand_lost_on(WON.deal)
LEFT = WON.deal.game.cards_left(LOST.table)
ENGLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"


def share(player, *hands, **options):
    send(player, f"/history/{keep(player, *hands, **options)}/share")
    return urlsplit(player.page.select_one("#result-link")["value"]).path


@pytest.fixture
def link(player):
    return share(player, WON)


@pytest.fixture
def join(app, link):
    """A new friend who has played these hands, and added their result."""

    def add(nickname, *hands, **help_used):
        friend = Player(app)
        friend.uid = keep(friend, *hands, **help_used)
        return send(friend, f"{link}/add", nickname=nickname)

    return add


def table(player, link):
    return [
        tuple(
            card.select_one(part).text for part in ("bdi", ".scorecard-outcome", ".scorecard-try")
        )
        for card in player.open(link).page.select(".scorecard")
    ]


def names(player, link):
    return [name for name, *_ in table(player, link)]


def removable(player, link):
    return [field["value"] for field in player.open(link).page.select("[name=result]")]


def test_everyone_with_the_link_sees_the_results_side_by_side(player, stranger, link, join):
    join("Gran", LOST, hints=2)
    join("", LOST, WON)
    send(player, f"{link}/nickname", nickname="Mo")
    assert table(stranger, link) == [
        ("Mo", "Won", "First try"),
        ("Gran", "Lost", "Try 1"),
        ("Friend 2", "Won", "Try 2"),
    ]
    grans = stranger.page.select(".scorecard")[1]
    assert [cell.text for cell in grans.select("dd")] == [str(LEFT), str(LOST.cursor), "2 hints"]
    assert stranger.read("[data-comparison]") == "2 players of 3 have won."
    assert not stranger.page.select("main form")


def test_nothing_is_added_without_a_press(player, stranger, link):
    stranger.open(link).play(LOST)
    assert names(stranger, link) == ["Your friend", "You"]
    assert "Only you" in stranger.read("[data-private]")
    assert stranger.forge(f"{link}/nickname", nickname="Kit").response.status_code == 422
    assert names(player, link) == ["You"]


def test_only_a_finished_deal_can_be_added(player, stranger, link):
    keep(stranger, WON.rewind(3), losing_hand("wish-open"))
    assert stranger.forge(f"{link}/add").response.status_code == 422
    assert "Finish this game first" in stranger.read("[role=alert]")
    assert names(player, link) == ["You"]


def test_the_best_go_is_shown_and_named(stranger, link):
    keep(stranger, LOST, WON, LOST)
    assert table(stranger, link)[1] == ("You", "Won", "Try 2")
    assert stranger.read("[data-comparison]") == "You both won."


def test_a_player_has_one_place_which_a_better_result_takes_on_a_press(player, link, join):
    friend = join("Kit", LOST)
    assert friend.news == "result-added"
    assert friend.forge(f"{link}/add", nickname="Kit").news is None
    keep(friend, WON)
    assert table(player, link)[1:] == [("Kit", "Lost", "Try 1")]
    assert friend.open(link).read(".nickname button") == "Add my best result"
    assert friend.page.select_one("[name=nickname]")["value"] == "Kit"
    send(friend, f"{link}/add", nickname="Kit")
    assert table(player, link)[1:] == [("Kit", "Won", "Try 2")]


def test_a_sender_who_does_better_later_may_add_that(player, stranger):
    link = share(player, LOST)
    assert player.forge(f"{link}/add").news is None
    keep(player, WON)
    assert len(table(stranger, link)) == 1
    send(player, f"{link}/add", nickname="Mo")
    assert table(stranger, link) == [("Mo", "Lost", "Try 1"), ("Mo", "Won", "Try 2")]
    assert not stranger.page.select("[data-comparison]")


def test_two_friends_who_link_their_devices_count_once(player, stranger, link, join):
    kit, tablet = join("Kit", LOST), join("Kit", LOST)
    link_up(tablet, kit)
    assert stranger.open(link).read("[data-comparison]") == "1 player of 2 has won."
    assert player.open(link).read("[data-comparison]") == "You won, and your friend did not."


def test_each_takes_back_their_own_and_the_sender_removes_any(player, stranger, link, join):
    kit, gran = join("Kit", LOST), join("Gran", WON)
    kits, grans = removable(player, link)
    assert (removable(kit, link), removable(gran, link)) == ([kits], [grans])
    others_link = share(stranger, WON)
    for outsider in (stranger, gran):
        assert outsider.forge(f"{link}/remove", result=kits).response.status_code == 403
    stranger.forge(f"{others_link}/remove", result=kits)
    assert names(player, link) == ["You", "Kit", "Gran"]

    for remover, result in ((kit, kits), (player, grans)):
        for tab, told in ((remover.open(link).another_tab(), "result-removed"), (remover, None)):
            assert tab.submit(f"{link}/remove", result=result).news == told
    assert names(player, link) == ["You"]


def test_deleting_a_play_or_everything_or_the_link_removes_results(player, app, link, join):
    kit, gran, _ = (join(name, LOST) for name in ("Kit", "Gran", "Sam"))
    send(kit, f"/history/{kit.uid}/delete")
    send(gran, "/data/delete")
    assert names(player, link) == ["You", "Sam"]
    player.submit(player.page.select_one("[action$=withdraw]")["action"])
    assert run_sql(app, "SELECT * FROM friend_results") == []


@pytest.mark.slow
def test_a_result_stays_its_players_when_their_devices_are_linked(stranger, link, join):
    kit = join("Kit", LOST)
    link_up(stranger, kit)
    assert len(removable(stranger, link)) == 1
    assert json.loads(export(stranger))["nicknames"] == ["Kit"]


@pytest.mark.slow
def test_a_link_holds_so_many_results_even_in_a_race(player, app, link, join, monkeypatch):
    monkeypatch.setattr(friends, "MAX_FRIENDS", 2)
    first, racers = join("First", LOST), [Player(app) for _ in range(3)]
    for racer in racers:
        keep(racer, LOST)
        racer.open(link)
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(Player.submit, racers, [f"{link}/add"] * 3))
    refused = [racer for racer in answers if racer.response.status_code == 422]
    assert len(refused) == 2
    assert refused[0].open(link).page.select("[data-full]")
    keep(first, WON)
    send(first, f"{link}/add")
    assert [outcome for _, outcome, _ in table(player, link)] == ["Won", "Lost", "Won"]


@pytest.mark.slow
def test_sender_and_friend_find_the_table_again_from_the_deals_end(player, link, join):
    assert not player.open(address(WON.deal)).page.select("#compare")
    for tab in (join("Kit", WON), player):
        assert tab.open(address(WON.deal)).page.select_one("#compare")["href"] == link


@pytest.mark.slow
def test_watching_the_replay_is_help(player, stranger, link):
    stranger.open(f"{link}/replay").play(WON)
    send(stranger, f"{link}/add")
    assert player.open(link).page.select(".scorecard dd")[-1].text == "Saw the cards or moves"


@pytest.mark.parametrize(
    ("typed", "nickname"),
    [
        ("  Gran \t Jo\n", "Gran Jo"),
        ("Zoe\u0308", "Zoë"),
        ("a\0b\u202ec\ud800", "abc"),
        ("\u200b\u200d ", ""),
        ("👩\u200d🌾 奶奶", "👩\u200d🌾 奶奶"),
        (f"{ENGLAND} Jo\U000e0067", f"{ENGLAND} Jo"),
        ("\u3164\u2800\ufe0f", ""),
        ("Jo\u3164Lee", "Jo Lee"),
        ("é" * 20, "é" * 20),
    ],
    ids=ascii,
)
def test_a_nickname_is_one_plain_line(typed, nickname):
    assert read_nickname(typed) == nickname


def test_a_nickname_stays_text_and_a_long_one_is_given_back(player, link, join):
    join("<b>{{7*7}}</b>'\"", LOST)
    assert names(player, link)[1] == "<b>{{7*7}}</b>'\""
    friend = join("x" * 21, LOST)
    assert "up to 20 letters" in friend.read("[role=alert]")
    assert friend.page.select_one("[name=nickname]")["value"] == "x" * 21
    assert len(names(player, link)) == 2
    with pytest.raises(Refused):
        read_nickname("a" + "\u0301\u0316" * 100_000)


@pytest.mark.parametrize(
    ("hands", "options", "line"),
    [
        ([WON], {}, "I won! First try, no help."),
        ([LOST, WON], {}, "I won! Try 2."),
        ([LOST], {}, f"I had {LEFT} cards left. Try 1, no help."),
        ([LOST], {"hints": 1}, f"I had {LEFT} cards left. Try 1, with help."),
        (
            [WON.rewind(1)] * 11,
            {"give_up": True, "was_shown": True},
            "I had 30 cards left. Try 11, with help.",
        ),
    ],
)
@pytest.mark.slow
def test_the_message_for_a_chat_tells_how_it_went(player, hands, options, line):
    link = share(player, *hands, **options)
    opening, _symbols, *rest = player.page.select_one("blockquote").text.splitlines()
    assert [opening, *rest] == [f"{WON.deal} on Wishdeck", line, f"http://localhost{link}"]


@pytest.mark.parametrize(
    ("hand", "options", "line"),
    [
        (WON, {}, "⭐⭐⭐⭐⭐"),
        (WON, {"hints": 2}, "⭐⭐⭐⭐⭐ 💡"),
        (WON, {"hints": 1, "undos": 3}, "⭐⭐⭐⭐⭐ 💡🔄"),
        (LOST, {"restarts": 1}, "⭐⭐⭐🌑🌑 🔄"),
    ],
)
def test_the_sheet_shows_a_line_of_symbols_before_any_link_is_made(player, hand, options, line):
    player.open(f"/history/{keep(player, hand, **options)}/share")
    assert player.page.select_one("blockquote").text.splitlines()[1] == line
    assert not player.page.select("#result-link")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_more_cards_taken_never_give_fewer_stars_and_only_a_win_gives_five(game):
    dealt = game.cards_left(game.deal(1))
    losses = [
        Share(game=game.id, number=1, result=Result.LOST, cards_left=left)
        for left in range(dealt, 0, -1)
    ]
    stars = [symbols(loss).count("⭐") for loss in losses]
    assert stars == sorted(stars)
    assert set(stars) == {0, 1, 2, 3, 4}


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_go_to_a_deal_reads_the_message_back_without_its_link(player, language):
    uid, headers = keep(player, WON, hints=1), {"Accept-Language": language}
    page = player.client.get(f"/history/{uid}/share", headers=headers).text
    said = BeautifulSoup(page, "html.parser").blockquote.text
    assert "⭐" in said
    for line_end in ("\n", " ", ""):  # A field of one line drops them, or makes them spaces.
        typed = {"deal": said.replace("\n", line_end)}
        answer = player.client.get("/go", query_string=typed, headers=headers)
        assert answer.location == f"/wish/{WON.deal.number}"


@pytest.mark.slow
def test_no_games_message_or_page_gives_a_card_away(player, stranger):
    for game in GAMES.values():
        link = share(player, winning_hand(game.id))
        said = player.page.select_one("[data-send]")["data-text"]
        assert re.fullmatch(r"[\w #,.!?\n⭐]+", said)
        words = set(re.findall(r"\w+", f"{said} {stranger.open(link).read('main')}"))
        assert words.isdisjoint(card.code for card in game.deck.cards)
        assert not stranger.page.select("[data-card]")
