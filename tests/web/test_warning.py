"""Tell me when it is lost: at the table, as help, and its offer."""

from app.coach import Verdict, solve
from app.coach.solving import Budget
from tests.support.hands import address, losing_hand
from tests.support.histories import as_visitor, export, keep, upload
from tests.support.player import Player, stored_plays

HAND = losing_hand("nestor")
#: The number of moves after which it could still be won.
LAST_HOPE = max(
    at
    for at in range(HAND.cursor)
    if solve(HAND.deal.game, HAND.rewind(at).table).verdict is Verdict.WINNABLE
)
LOST = HAND.rewind(LAST_HOPE + 1)


def asked(player):
    return player.another_tab().open(player.page.select_one(".watch [hx-get]")["hx-get"]).page


def test_a_click_runs_no_search_and_its_page_asks_after(player, monkeypatch):
    player.prefer(tell_lost=True).play(HAND.rewind(LAST_HOPE))
    assert asked(player).select("[data-lost=false]:empty")
    with monkeypatch.context() as patched:
        patched.delattr(Budget, "spend")
        player.make([HAND.moves[LAST_HOPE]])
    assert asked(player).select_one("[data-lost=true] #rewind")["value"] == str(LAST_HOPE)


def test_without_javascript_the_page_tells_and_one_press_goes_back(app):
    player = Player(app, htmx=False).prefer(tell_lost=True).sit(HAND.deal).make(LOST.played)
    assert player.read("#warning p") == "This game cannot be won now."
    player.click("#rewind")
    assert player.page.select("[data-lost=false]")
    assert stored_plays(app)[0].cursor == LAST_HOPE


def test_going_back_shows_no_hidden_card(app, player):
    hand = losing_hand("pyramid-strict")
    player.prefer(tell_lost=True).play(hand.undo()).open(address(hand.deal)).click("#rewind")
    assert not player.page.select("[data-hinted]")
    assert not stored_plays(app)[0].was_shown


def test_its_silence_is_help_and_nothing_is_told_until_that_is_counted(app, player):
    player.play(LOST).prefer(tell_lost=True).open(address(HAND.deal))
    [play] = stored_plays(app)
    assert play.unaided
    assert not player.page.select(".watch")
    player.open(f"{address(HAND.deal)}/warning?play={play.uid}&revision={play.revision}")
    assert not player.page.select("[data-lost=true]")

    other = Player(app).prefer(tell_lost=True).play(HAND.rewind(1))
    assert asked(other).select("[data-lost=false]")
    assert not stored_plays(app)[1].unaided


def test_a_young_player_is_not_told_and_not_counted_as_helped(app, player):
    player.prefer(tell_lost=True)
    with as_visitor(player) as visitor:
        visitor.save_preferences({"young": True})
    assert not player.play(LOST).open(address(HAND.deal)).page.select(".watch")
    assert stored_plays(app)[0].unaided


def test_it_is_offered_once_after_playing_on_and_goes_with_an_export(player, stranger):
    def review(uid):
        return player.open(f"/review/{uid}?answer=1").page.select("#offer-warning")

    assert not review(keep(player, LOST, give_up=True))
    uid = keep(player, HAND)
    assert review(uid)
    tab = player.another_tab()
    assert not review(uid)
    assert tab.click("#offer-warning button").status == "playing"
    upload(stranger, export(player))
    assert stranger.open("/preferences").page.select("[name=tell_lost][checked]")
