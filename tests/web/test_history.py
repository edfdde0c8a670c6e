"""The history page: its figures, its list, and what can be done to a play."""

from datetime import UTC, datetime, timedelta
from itertools import groupby
from random import Random

import pytest

from app import coach
from app.coach.solving import Budget
from app.engine import GAMES, Deal, Status, Timeline
from app.records.db.models.plays import Origin
from app.records.history import listing, luck
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.histories import (
    check_all,
    export,
    figures,
    hand_lost_on,
    keep,
    listed,
    random_hand,
    run_sql,
    send,
)
from tests.support.player import stored_plays

WISH = GAMES["wish"]
WON, LOST = winning_hand("wish"), losing_hand("wish")
BEGUN = winning_hand("fourteen-out").rewind(2)


def is_winnable(table):
    """The Wish by brute force, apart from the coach."""
    seen, waiting = {table}, [table]
    while waiting:
        table = waiting.pop()
        if not any(table.piles):
            return True
        fresh = {table.without(pair.cards) for pair in WISH.pairs(table)} - seen
        seen |= fresh
        waiting += fresh
    return False


def facts(player, *names):
    element = player.page.select_one("".join(f"[data-{name}]" for name in names))
    return [element[f"data-{name}"] for name in names]


def test_a_newcomer_is_invited_to_a_first_game_and_nothing_is_stored(player, app):
    player.open("/history")
    assert player.page.select("[data-no-games]")
    assert player.page.select_one("main .primary")["href"] == "/wish"
    assert run_sql(app, "SELECT id FROM players") == []


def test_a_known_history_gives_the_figures_worked_out_independently(player, stranger, clock):
    def wish(number, result):
        deal = Deal(WISH, number)
        if result == "won":
            return Timeline.replay(deal, coach.solve(WISH, deal.table).moves)
        return random_hand(deal)

    winnable = [n for n in range(1, 20) if is_winnable(WISH.deal(n))]
    first, second, third, fourth = (wish(n, "won") for n in winnable[:4])
    impossible = [wish(n, "lost") for n in range(1, 20) if n not in winnable]
    impossible = [hand for hand in impossible if hand.moves]
    given_up = wish(winnable[4], "won").rewind(1)

    clock("2026-03-09T20:00Z")
    keep(player, first)
    keep(player, second, hints=1)
    keep(player, first)  # Played before.
    clock("2026-03-10T20:00Z")
    keep(player, impossible[0])
    clock("2026-03-12T03:59Z")  # Still the eleventh.
    keep(player, given_up, give_up=True)
    clock("2026-03-12T04:00Z")
    keep(player, impossible[1], origin=Origin.LINK)
    keep(player, third, origin=Origin.WINNABLE)
    keep(player, wish(winnable[5], "won").rewind(3))
    keep(player, fourth, BEGUN)
    keep(stranger, WON, LOST)

    assert figures(player) == {
        "wish": {
            **{"played": "9", "won": "5", "lost": "3", "win-rate": "63%"},
            **{"unaided": "3", "streak": "2", "best-streak": "3"},
        },
        "fourteen-out": {
            **{"played": "1", "won": "0", "lost": "0", "win-rate": "–"},
            **{"unaided": "0", "streak": "0", "best-streak": "0"},
        },
    }
    assert facts(player, "stars") == ["5"]
    assert facts(player, "won", "finished") == ["5", "8"]
    assert facts(player, "unchecked") == ["8"]
    for day, tally in (("09", "3 won, 0 lost"), ("11", "0 won, 1 lost")):
        assert tally in player.open(f"/daily/2026-03-{day}").read("[data-day-tally]")
    assert [day.text for day in player.page.select(".calendar .other")] == ["9", "10", "11", "12"]

    check_all(player)
    assert facts(player, "losses", "winnable", "unwinnable") == ["wish", "1", "2"]
    fair = (first, second, impossible[0], given_up, fourth)
    expected = sum(coach.chance(WISH, hand.deal.table) for hand in fair)
    assert facts(player, "won", "played", "expected") == ["2", "5", f"{expected:.1f}"]


def test_a_variation_is_counted_apart_under_its_game(player):
    keep(player, WON, LOST, winning_hand("wish-open"))
    assert {game: own["won"] for game, own in figures(player).items()} == {
        "wish": "1",
        "wish-open": "1",
    }
    [family] = player.page.select("[data-family]")
    assert len(family.select("[data-game]")) == 2
    assert family.summary.span.text == "2 of 3 won"


def test_it_opens_on_the_last_few_games_and_a_query_shows_the_whole_list(player):
    keep(player, *[LOST] * 5)
    in_sight = "#play-list > .plays li"
    assert len(player.open("/history").page.select(in_sight)) == 3
    assert len(player.open("/history?page=1").page.select(in_sight)) == 5


def test_streaks_follow_the_order_of_finishing_and_not_of_storing(player, clock):
    dice, start = Random(5), datetime(2026, 1, 1, tzinfo=UTC)
    story = [(minute, dice.random() < 0.6) for minute in dice.sample(range(9999), 24)]
    for minute, is_won in story:
        clock((start + timedelta(minutes=minute)).isoformat())
        keep(player, WON if is_won else LOST)
    runs = [(is_won, len(list(run))) for is_won, run in groupby(won for _, won in sorted(story))]
    shown = figures(player)["wish"]
    assert int(shown["best-streak"]) == max(length for is_won, length in runs if is_won)
    assert int(shown["streak"]) == runs[-1][0] * runs[-1][1]


def test_clean_sweeps_are_counted_in_the_game_that_has_them(player):
    game = GAMES["cunning-draw"]
    hands = [random_hand(Deal(game, number)) for number in range(75, 90)]
    wins = [hand for hand in hands if hand.status is Status.WON]
    sweeps = [hand for hand in wins if not hand.table.cards]
    assert 0 < len(sweeps) < len(wins)
    keep(player, *wins)
    assert figures(player)["cunning-draw"]["clean-sweeps"] == str(len(sweeps))


def test_the_page_runs_no_search_and_a_check_is_bounded(player, app, monkeypatch):
    hands = (random_hand(Deal(WISH, number)) for number in range(1, 12))
    keep(player, *[hand for hand in hands if hand.status is Status.STUCK and hand.moves][:5])
    with monkeypatch.context() as patched:
        patched.delattr(Budget, "spend")
        assert facts(player.open("/history"), "unchecked") == ["5"]
    monkeypatch.setattr(luck, "DEALS_AT_ONCE", 3)
    assert facts(player.submit("/history/verdicts"), "unchecked") == ["2"]
    assert not player.submit("/history/verdicts").page.select("[data-unchecked]")
    assert not player.resend().page.select("[data-unchecked]")
    assert run_sql(app, "SELECT count(*) FROM verdicts") == [(5,)]


def test_verdicts_are_kept_by_deal_and_serve_everybody(player, stranger):
    keep(player, LOST)
    keep(stranger, LOST)
    check_all(player)
    assert facts(stranger.open("/history"), "winnable") == ["1"]


def test_a_search_that_gives_up_is_never_called_impossible(player, monkeypatch):
    keep(player, LOST, losing_hand("fourteen-out"))
    monkeypatch.setattr(coach, "REQUEST_BUDGET", 1)
    check_all(player)
    assert facts(player, "unwinnable", "winnable", "undecided") == ["0", "0", "1"]
    assert listed(player, "?result=winnable") == []


def test_the_list_is_filtered_by_game_and_result(player):
    deals = (Deal(WISH, n) for n in range(1, 20) if not is_winnable(WISH.deal(n)))
    impossible = next(deal for deal in deals if random_hand(deal).moves)
    won, lost, hopeless, begun = (
        keep(player, hand) for hand in (WON, LOST, random_hand(impossible), BEGUN)
    )
    check_all(player)
    assert listed(player) == [begun, hopeless, lost, won]
    assert listed(player, "?game=fourteen-out") == listed(player, "?result=unfinished") == [begun]
    assert listed(player, "?result=won") == [won]
    assert listed(player, "?game=wish&result=lost") == [hopeless, lost]
    assert listed(player, "?result=winnable") == [lost]
    assert listed(player, "?game=monte-carlo") == []


def test_a_row_shows_date_deal_result_cards_left_and_help(player, clock):
    clock("2026-07-01T23:30Z")
    keep(player, LOST, undos=2, hints=1)
    player.client.set_cookie("wishdeck-zone", "Europe%2FBerlin")
    left = WISH.cards_left(LOST.table)
    assert player.open("/history").read(".plays li") == (
        f"The Wish Lost · {left} cards were left · 2 Jul Review 2 undos · 1 hint "
        f"Deal #{LOST.deal.number} · 2 Jul, 01:30 Same Cards Send Delete"
    )
    clock("2027-01-01T12:00Z")
    assert player.open("/history").read(".play-result").endswith("2 Jul 2026")


def test_each_rows_title_opens_its_own_play(player):
    lost, won = keep(player, hand_lost_on(WON.deal)), keep(player, WON)
    for uid, status in ((won, "won"), (lost, "stuck"), (lost, "stuck"), (won, "won")):
        title = player.open("/history").page.select_one(f"#play-{uid} .play-deal > *")
        player.open(title["href"]) if title.name == "a" else player.submit(title["formaction"])
        assert (player.path, player.status) == (address(WON.deal), status)


def test_chosen_deals_stay_out_of_the_luck_figures(player):
    chosen = (Origin.WINNABLE, Origin.GENTLE, Origin.TRICKY, Origin.DAILY)
    lost = [keep(player, WON, LOST, origin=origin) for origin in chosen]
    assert not check_all(player).page.select("[data-losses], [data-trials]")
    assert listed(player, "?result=winnable") == lost[::-1]


def test_pages_hold_each_play_once_and_keep_the_filter(player, monkeypatch):
    monkeypatch.setattr(listing, "PAGE_SIZE", 2)
    lost = [keep(player, WON, LOST) for _ in range(5)]
    found, link = [], {"href": "/history?result=lost"}
    while link:
        found += listed(player, link["href"].removeprefix("/history").removesuffix("#plays"))
        link = player.page.select_one("[rel=next]")
    assert found == lost[::-1]


def test_a_filter_that_means_nothing_is_no_filter(player):
    uid = keep(player, WON)
    for query in ("game=%00", "result=%ED%A0%80", "page=-4", "page=x", f"page={'9' * 5000}"):
        assert listed(player, f"?{query}") == [uid]
    assert listed(player, f"?page={10**30}") == []


def test_resume_brings_back_a_play_that_a_later_one_covered(player, app):
    uid = keep(player, BEGUN)
    keep(player, winning_hand("fourteen-out"))
    for _ in range(2):
        send(player, f"/history/{uid}/resume")
        assert (player.path, player.counter("pairs-cleared")) == (address(BEGUN.deal), 2)
    assert len(stored_plays(app)) == 2


def test_play_again_lets_the_result_stand_and_starts_one_play(player, app):
    uid = keep(player, WON)
    for _ in range(2):
        assert send(player, f"/history/{uid}/again").counter("cards-left") == 32
    assert [play.result for play in stored_plays(app)] == ["won", "unfinished"]


def test_a_play_is_deleted_after_confirming(player):
    kept, uid = keep(player, LOST), keep(player, WON)
    assert facts(player.open(f"/history/{uid}/delete"), "result") == ["won"]
    assert listed(player) == [uid, kept]
    assert "is deleted" in send(player, f"/history/{uid}/delete").read(".callout")
    assert (listed(player), facts(player, "won", "finished")) == ([kept], ["0", "1"])


def test_a_double_tapped_delete_succeeds_though_the_first_answer_is_never_seen(player):
    uid = keep(player, WON)
    action = player.open(f"/history/{uid}/delete").page.select_one("main form")["action"]
    assert player.client.post(action).status_code == 303
    assert player.submit(action).news == "play-deleted"


def test_the_list_keeps_its_filter_and_place_after_a_delete(player, monkeypatch):
    monkeypatch.setattr(listing, "PAGE_SIZE", 2)
    oldest, old, *_ = (keep(player, WON, LOST) for _ in range(4))
    here = "/history?result=lost&page=2"

    def delete(uid):
        link = player.open(here).page.select_one(f"#play-{uid} .play-delete")
        page = player.open(link["href"]).page
        assert page.select_one("main .primary")["href"] == f"{here}#play-{uid}"
        return player.submit(page.select_one("main form")["action"]).response.history[0].location

    assert delete(old) == f"{here}#play-{oldest}"
    assert delete(oldest) == "/history?result=lost#plays"


@pytest.mark.parametrize("action", ["resume", "again", "delete", "share"])
def test_a_stranger_can_do_nothing_to_a_play(player, stranger, app, action):
    uid = keep(player, WON)
    assert stranger.forge(f"/history/{uid}/{action}").response.status_code == 404
    keep(stranger, LOST)
    assert stranger.forge(f"/history/{uid}/{action}").response.status_code == 404
    assert stranger.open(f"/history/{uid}/{action}").response.status_code in (404, 405)
    assert (listed(player), run_sql(app, "SELECT token FROM shares")) == ([uid], [])


def test_actions_refuse_a_get_and_another_sites_post(player):
    uid = keep(player, WON)
    own = [f"/history/{uid}/{action}" for action in ("resume", "again")]
    others = ["/history/verdicts", "/devices/link"]
    for path in (*own, *others):
        assert player.client.get(path).status_code == 405
    for path in (*own, *others, f"/history/{uid}/delete", "/data/delete", "/data/import"):
        refusal = player.client.post(path, headers={"Sec-Fetch-Site": "cross-site"})
        assert refusal.status_code == 400
    assert listed(player) == [uid]


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    "damage",
    [
        "game = 'chess'",
        "number = 0",
        "number = 'many'",
        "result = 'drawn'",
        "day = '2999-13-45', origin = 'daily'",
        "started_at = 'yesterday'",
        "started_at = '0001-01-01 00:00:00'",
        "hints = 'some'",
        pytest.param("moves = '??'", marks=pytest.mark.slow),
        "moves = '??', result = 'unfinished'",
        pytest.param("moves = 'KS-KS'", marks=pytest.mark.slow),
        pytest.param("cursor = 99", marks=pytest.mark.slow),
        pytest.param("daily_on = 'soon', done_on = 'later'", marks=pytest.mark.slow),
        "moves = x'ff00'",
        "moves = CAST(x'ff' AS TEXT)",
    ],
)
def test_one_damaged_record_spares_the_rest(player, app, damage):
    won, damaged = keep(player, WON), keep(player, LOST)
    run_sql(app, f"UPDATE plays SET {damage} WHERE uid = :uid".replace("0:0", r"0\:0"), uid=damaged)

    assert figures(check_all(player))["wish"]["won"] == "1"
    assert set(listed(player)) == {won, damaged}
    assert player.page.select_one(f"#play-{damaged}")["data-result"] == "damaged"
    assert player.open("/").page.select_one(".your-game a")["href"] == "/wish"
    assert won.encode() in export(player)
    assert len(player.client.get("/data/export.csv").text.splitlines()) == 3
    assert player.forge(f"/history/{damaged}/again").response.status_code == 422
    assert facts(player.open(f"/history/{damaged}/delete"), "result") == ["damaged"]
    player.submit(f"/history/{damaged}/delete")
    assert listed(player) == [won]
