"""Circles: who gets in, what they see, the news, and what becomes of a member's results."""

import itertools
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial

import pytest
from sqlalchemy import event

from app.engine import Deal
from app.records.db.database import db
from app.records.sharing import circles
from app.records.sharing.nicknames import LONGEST_LETTER
from tests.support.circles import make_circle, new_member, set_game_of_the_day, standings
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.histories import (
    export,
    hand_lost_on,
    keep,
    link_up,
    random_hand,
    run_sql,
    send,
    upload,
)
from tests.support.player import Player

MONDAY, TUESDAY, WEDNESDAY = "2026-06-08", "2026-06-09", "2026-06-10"
WON = winning_hand("wish-open")
LOST = hand_lost_on(WON.deal)
HANDS = {MONDAY: winning_hand("fourteen-out"), TUESDAY: WON, WEDNESDAY: losing_hand("wish")}
OTHER_CARDS = winning_hand("cunning-draw")
FOR_THE_LEADER = ("rename", "remove", "link", "end")
FOR_MEMBERS = ("cards", "sign", "nickname")


@pytest.fixture
def circle(app, player, clock):
    """Gran made it on Tuesday."""
    clock(f"{TUESDAY}T12:00Z")
    for day, hand in HANDS.items():
        set_game_of_the_day(app, day, hand.deal)
    return make_circle(player)


@pytest.fixture
def kit(app, circle):
    return new_member(app, circle, "Kit")


def week(player, circle):
    """The last three days."""
    rows = player.open(circle).page.select("tbody tr")
    return {row.th.text: [cell["data-day"] for cell in row.select("td")][-3:] for row in rows}


def streak(player, circle):
    line = player.open(circle).page.select_one("[data-circle-streak]")
    return int(line["data-circle-streak"]) if line else 0


def sign(player, circle, kind, where=".circle-day"):
    """Answer the first result that can be answered there."""
    return player.open(circle).click(f"{where} .answer button:has(.{kind})")


def signs(player, address):
    return [(li.bdi.text, li["data-sign"]) for li in player.open(address).page.select(".signs li")]


def put_cards(player, circle, hand):
    send(player, f"{circle}/cards", play=keep(player, hand))
    return player.page.select_one(".shared-deal")["href"]


def news(player):
    line = player.open("/").page.select_one("#friends-news a")
    return line and (line["href"], [name.text for name in line.select("bdi")])


def link_devices(leaving, staying):
    link_up(staying, leaving)


def test_a_stranger_sees_the_name_and_what_joining_shows_and_no_result(
    app, player, stranger, circle
):
    keep(player, WON)
    assert re.fullmatch("/circles/[0-9a-f]{32}", circle)
    assert stranger.open(circle).read("h1") == "Family"
    assert stranger.page.select(".others-see")
    assert stranger.page.select("meta[name=robots][content=noindex]")
    assert "Gran" not in stranger.response.text
    assert len(run_sql(app, "SELECT * FROM players")) == 1
    for tab, told in ((stranger.another_tab(), "circle-joined"), (stranger, None)):
        assert tab.submit(f"{circle}/join", nickname="Kit").news == told
    assert standings(stranger, circle) == {"Gran": "won", "Kit": "none"}
    assert make_circle(player) == circle


def test_todays_results_arrive_by_themselves_and_spoil_nothing(player, circle, kit):
    keep(kit, OTHER_CARDS, winning_hand("wish"))
    for hand, standing in (
        (None, "none"),
        (WON.rewind(2), "playing"),
        (LOST, "lost"),
        (WON, "won"),
    ):
        if hand:
            keep(kit, hand)
        assert standings(player, circle)["Kit"] == standing
    keep(kit, LOST)
    assert player.open(circle).read(".member.won .aside") == "Try 3"
    assert WON.deal.game.name in player.read(".day-title h2")
    words = set(re.findall(r"\w+", player.read("main")))
    assert words.isdisjoint(card.code for card in WON.deal.game.deck.cards)
    assert not player.page.select("[data-card]")


def test_the_week_begins_with_joining_and_an_old_day_cannot_be_made_up(app, player, circle, clock):
    mo = Player(app)
    keep(player, HANDS[MONDAY])
    keep(mo, WON)
    clock(f"{WEDNESDAY}T12:00Z")
    send(mo, f"{circle}/join", nickname="Mo")
    keep(mo, HANDS[WEDNESDAY])
    clock("2026-06-11T12:00Z")
    set_game_of_the_day(app, "2026-06-11", OTHER_CARDS.deal)
    keep(player, WON)
    assert week(player, circle) == {"Gran": ["none"] * 3, "Mo": ["none", "lost", "none"]}
    assert not player.page.select('[data-day="won"]')
    assert streak(player, circle) == 1


def test_members_meet_on_the_deals_date_and_anybody_keeps_the_days_going(
    player, circle, kit, clock
):
    keep(player, WON)
    clock(f"{TUESDAY}T20:00Z")
    kit.client.set_cookie("wishdeck-zone", "Pacific/Auckland")
    kit.play(HANDS[WEDNESDAY])
    assert standings(kit, circle) == {"Gran": "none", "Kit": "lost"}
    assert standings(player, circle) == {"Gran": "won", "Kit": "none"}
    assert (streak(player, circle), streak(kit, circle)) == (1, 2)
    sign(kit, f"{circle}?day={TUESDAY}", "crown")
    assert signs(player, circle) == [("Kit", "crown")]
    clock(f"{WEDNESDAY}T12:00Z")
    assert week(player, circle) == {
        "Gran": ["none", "won", "none"],
        "Kit": ["none", "none", "lost"],
    }
    assert player.page.select('[data-day="won"] .crown')


@pytest.mark.slow
def test_a_member_has_one_sign_for_anothers_result(player, circle, kit):
    keep(kit, LOST)
    for kind, shown in (("heart", 1), ("clover", 1), ("clover", 0)):
        sign(player, circle, kind)
        assert signs(kit, circle) == [("Gran", kind)] * shown
    assert not kit.page.select(".answer")
    for sender, member, about in ((kit, 2, TUESDAY), (kit, 1, TUESDAY), (player, 2, "x" * 99)):
        sender.forge(f"{circle}/sign", member=member, about=about, sign="heart")
        assert sender.response.status_code == 409


def test_cards_before_the_circle_are_a_link_that_only_members_open(
    app, player, stranger, circle, kit
):
    uid = keep(player, OTHER_CARDS)
    assert player.open(f"/history/{uid}/share").page.select(f'[action="{circle}/cards"]')
    for _ in range(2):
        assert send(player, f"{circle}/cards", play=uid).news == "cards-shared"
    (link,) = (a["href"] for a in kit.open(circle).page.select(".shared-deal"))
    keep(kit, OTHER_CARDS)
    send(kit, f"{link}/add")
    sign(kit, circle, "flower", ".circle-cards")
    assert signs(player, circle) == [("Kit", "flower")]
    assert [name.text for name in player.open(link).page.select(".scorecard h2 bdi")] == [
        "Gran",
        "Kit",
    ]

    keep(stranger, OTHER_CARDS)
    for outside in (link, f"{link}/replay"):
        assert stranger.open(outside).response.status_code == 403
    assert stranger.forge(f"{link}/add").response.status_code == 403
    assert (
        link not in send(player, f"/history/{uid}/share").page.select_one("#result-link")["value"]
    )
    assert kit.forge(f"{circle}/cards", play=uid).response.status_code == 404
    assert kit.forge(f"{circle}/cards", play=keep(kit, WON.rewind(1))).response.status_code == 409
    assert kit.forge(f"{link}/withdraw").response.status_code == 403
    assert not send(player, f"{link}/withdraw").page.select("[data-shared]")
    assert len(run_sql(app, "SELECT * FROM shares")) == 1


@pytest.mark.slow
@pytest.mark.parametrize("way", ["leave", "remove", "delete"])
def test_whoever_goes_takes_their_results_and_signs_along(app, player, circle, kit, way):
    link = put_cards(player, circle, OTHER_CARDS)
    put_cards(kit, circle, OTHER_CARDS)
    send(kit, f"{link}/add")
    sign(kit, circle, "heart", ".circle-cards")
    assert "Kit" in player.open(link).response.text
    if way == "remove":
        assert send(player, f"{circle}/remove", member=2).news == "member-removed"
    else:
        send(kit, f"{circle}/leave" if way == "leave" else "/data/delete")
    assert standings(kit, circle) == {}
    assert "Kit" not in player.open(circle).response.text + player.open(link).response.text
    assert run_sql(app, "SELECT nickname FROM shares") == [("Gran",)]


@pytest.mark.slow
def test_the_longest_standing_member_takes_over_and_the_last_one_ends_it(app, player, circle, kit):
    mo = new_member(app, circle, "Mo")
    send(player, f"{circle}/leave")
    send(player, f"{circle}/join")
    for member in (player, mo):
        assert member.forge(f"{circle}/rename", name="Mine").response.status_code == 403
    assert send(kit, f"{circle}/rename", name="Ours").read("h1") == "Ours"
    last_page = mo.open(f"{circle}/settings")
    for member in (kit, player):
        send(member, f"{circle}/leave")
    last_page.submit(f"{circle}/leave")
    assert run_sql(app, "SELECT * FROM circles") == []


def test_the_leader_replaces_the_link_and_ends_the_circle(app, player, stranger, circle, kit):
    put_cards(kit, circle, OTHER_CARDS)
    questions = player.open(f"{circle}/settings").page.select("main details:not([open]) form")
    assert {form["action"].split("/")[-1] for form in questions} == {*FOR_THE_LEADER, "leave"}
    stranger.open(circle)
    new = send(player, f"{circle}/link").path
    assert stranger.submit(f"{circle}/join", nickname="Late").response.status_code == 404
    assert kit.open(circle).path == new != circle
    second_tab = player.open(f"{new}/settings").another_tab()
    assert player.submit(f"{new}/end").news == "circle-ended"
    assert second_tab.submit(f"{new}/end").response.status_code == 404
    for table in ("circles", "old_circle_links", "members", "shares"):
        assert run_sql(app, f"SELECT * FROM {table}") == []


def test_remove_ends_the_link_for_all_but_the_members(app, player, stranger, circle, kit):
    mo = new_member(app, circle, "Mo").open(f"{circle}/settings")
    second_tab = player.open(f"{circle}/settings").another_tab()
    assert player.click(f'[action="{circle}/remove"] button').news == "member-removed"
    new = player.path.removesuffix("/settings")
    for outsider in (kit, stranger):
        assert outsider.open(circle).response.status_code == 404
        assert new not in outsider.response.text
    assert mo.submit(f"{circle}/nickname", nickname="Momo").path == new
    assert list(standings(mo, circle)) == ["Gran", "Momo"]
    assert second_tab.click(f'[action="{circle}/remove"] button').news is None
    assert "nobody was removed" in second_tab.read("[role=alert]")
    assert mo.open(circle).path == new


def test_the_leader_renames_the_circle(player, circle, kit):
    assert send(player, f"{circle}/rename", name="x" * 41).response.status_code == 422
    assert player.submit(f"{circle}/rename", name="Ours").news == "circle-renamed"
    assert kit.open(circle).read("h1") == "Ours"


def test_a_finished_game_stays_finished_after_undo(player, circle, kit):
    keep(kit, LOST)
    assert player.open(circle).read(".member.lost .aside") == "Try 1 · No help"
    assert player.read(".member.lost .member-outcome").endswith("cards were left")
    kit.sit(LOST.deal).press("undo")
    assert standings(player, circle)["Kit"] == "lost"
    assert player.read(".member.lost .member-outcome") == "Played"
    sign(player, circle, "clover")
    assert signs(kit, circle) == [("Gran", "clover")]


@pytest.mark.slow
def test_whatever_is_shared_can_be_told_apart_found_and_stopped(player, circle, kit):
    def listed():
        return [link.text.strip() for link in kit.page.select(".shared-deal")]

    hands = [random_hand(Deal(OTHER_CARDS.deal.game, number)) for number in range(1, 6)]
    uids, names = [keep(player, hand) for hand in hands], [str(hand.deal) for hand in hands]
    for uid in (*uids, uids[0]):
        send(player, f"{circle}/cards", play=uid)
    kit.open(circle)
    assert listed() == [names[0], *names[:1:-1]]
    kit.click("#older-cards")
    assert listed() == [names[0], *names[:0:-1]]
    kit.click("[data-shared]:last-child .answer button")
    assert kit.page.select("[data-shared]:last-child .signs")
    assert player.open("/").click("#friends-news a").page.select("[data-shared] .signs")
    player.open(f"/history/{uids[1]}/share").click("[action$=withdraw] button")
    assert not kit.open(circle).page.select("#older-cards")


def test_a_nickname_is_one_persons_in_a_circle(app, player, stranger, circle, kit):
    assert send(stranger, f"{circle}/join", nickname="GRAN").response.status_code == 422
    assert "already has that nickname" in stranger.read("[role=alert]")
    assert stranger.page.select('#same-person + p [href="/devices"]')
    assert send(kit, f"{circle}/nickname", nickname="gran").response.status_code == 422
    assert send(kit, "/circles", name="Other", nickname="Gran").response.status_code == 422
    send(player, f"/history/{keep(player, OTHER_CARDS)}/share")
    link = player.page.select_one("#result-link")["value"]
    keep(kit, OTHER_CARDS)
    assert send(kit, f"{link}/add", nickname="Gran").response.status_code == 422
    assert run_sql(app, "SELECT * FROM friend_results") == []
    assert list(standings(player, circle)) == ["Gran", "Kit"]


def test_equal_nicknames_from_before_are_told_apart(app, player, circle, kit):
    run_sql(app, "UPDATE players SET nickname = 'Oma'")
    assert list(standings(player, circle)) == ["Oma", "Oma (2)"]
    assert send(kit, f"{circle}/nickname").news == "nickname-saved"


@pytest.mark.parametrize("letter", ["श्री", "👨\u200d👩\u200d👧\u200d👦", "น้"], ids=ascii)
def test_names_are_counted_in_letters_as_people_see_them(player, stranger, letter):
    circle = make_circle(player, letter * 40, letter * 20)
    assert player.read("h1") == letter * 40
    assert not player.open(f"{circle}/settings").page.select("[maxlength]")
    link = put_cards(player, circle, OTHER_CARDS)
    for too_long in (letter * 21, "a" + "\u0316" * LONGEST_LETTER):
        assert "20 letters" in send(stranger, f"{circle}/join", nickname=too_long).read(".warning")
    name = "प्रियदर्शिनी श्रीवास्तव"
    send(stranger, f"{circle}/join", nickname=name)
    keep(stranger, OTHER_CARDS)
    send(stranger, f"{link}/add")
    assert [each.text for each in stranger.page.select(".scorecard h2 bdi")] == [letter * 20, name]


def test_a_sign_and_shared_cards_are_news_until_they_are_seen(player, circle, kit, clock):
    keep(player, LOST)
    sign(kit, circle, "heart")
    clock(f"{WEDNESDAY}T12:00Z")
    put_cards(kit, circle, OTHER_CARDS)
    assert news(kit) is None
    assert player.open("/").read("#friends-news") == "Kit has sent you a sign."
    player.open(circle)  # Today's page shows the cards, and not yesterday's sign.
    assert player.open("/").click("#friends-news a").page.select('[data-sign="heart"]')
    assert news(player) is None
    link = put_cards(kit, circle, WON)
    assert player.open("/").read("#friends-news") == "Kit asks you to try some cards."
    assert player.click("#friends-news a").page.select(f'[href="{link}"]')
    assert news(player) is None


@pytest.mark.slow
def test_signs_go_with_their_cards_and_after_their_week(app, player, circle, kit, clock):
    def kept():
        return len(run_sql(app, "SELECT * FROM reactions"))

    keep(kit, LOST)
    sign(player, circle, "heart")
    links = []
    for hand in (OTHER_CARDS, HANDS[MONDAY], HANDS[WEDNESDAY]):
        links.append(put_cards(kit, circle, hand))
        sign(player, circle, "crown", ".circle-cards")
    send(kit, f"{links[0]}/withdraw")
    assert kept() == 3
    ((uid,),) = run_sql(app, "SELECT uid FROM plays WHERE game = 'fourteen-out'")
    send(kit, f"/history/{uid}/delete")
    for day, left in (("2026-06-15", 2), ("2026-06-17", 1)):
        set_game_of_the_day(app, day, WON.deal)
        clock(f"{day}T12:00Z")
        player.open(circle)
        assert kept() == left


@contextmanager
def interrupted(app, is_due, interruption):
    """After the first statement that `is_due`, run the interruption in another thread."""
    started, own_thread = [], threading.current_thread()
    with app.app_context():
        engine = db.engine

    def interrupt(_connection, _cursor, statement, *_rest):
        if not started and threading.current_thread() is own_thread and is_due(statement):
            started.append(pool.submit(interruption))
            wait(started, timeout=1)  # It may be waiting for a lock that this request holds.

    with ThreadPoolExecutor(1) as pool:
        event.listen(engine, "after_cursor_execute", interrupt)
        try:
            yield started
        finally:
            event.remove(engine, "after_cursor_execute", interrupt)


@pytest.mark.slow
@pytest.mark.parametrize("page", ["", "/settings"])
def test_a_circle_may_end_at_any_moment_while_its_page_is_made(app, player, kit, page):
    answers = set()
    for moment in itertools.count():
        circle, asked = make_circle(player, f"Circle {moment}"), itertools.count()
        send(kit, f"{circle}/join")
        end = partial(player.open(f"{circle}/settings").submit, f"{circle}/end")
        with interrupted(app, lambda _sql: next(asked) == moment, end) as started:  # noqa: B023
            answers.add(kit.open(circle + page).response.status_code)
        if not started:
            break
    assert answers == {200, 404}


@pytest.mark.slow
def test_a_member_may_be_removed_while_saving_a_nickname(app, player, circle, kit):
    link = put_cards(player, circle, OTHER_CARDS)
    put_cards(kit, circle, OTHER_CARDS)
    send(kit, f"{link}/add")
    remove = partial(player.open(f"{circle}/settings").submit, f"{circle}/remove")
    with interrupted(app, lambda sql: sql.startswith("UPDATE shares"), remove) as started:
        send(kit, f"{circle}/nickname", nickname="Kitty")
    assert kit.response.status_code < 500
    assert started[0].result().news == "member-removed"
    assert list(standings(player, circle)) == ["Gran"]


def test_no_action_answers_the_wrong_method_or_the_wrong_person(player, stranger, circle, kit):
    for action in (*FOR_THE_LEADER, *FOR_MEMBERS, "join", "leave"):
        assert player.client.get(f"{circle}/{action}").status_code == 405
    for outsider, actions in ((stranger, FOR_THE_LEADER + FOR_MEMBERS), (kit, FOR_THE_LEADER)):
        for action in actions:
            outsider.forge(f"{circle}/{action}", name="X", nickname="X", member=2)
            assert outsider.response.status_code == 403, action
    assert stranger.open(f"{circle}/settings").response.status_code == 403
    assert stranger.forge(f"{circle}/leave").news is None
    assert list(standings(player, circle)) == ["Gran", "Kit"]


@pytest.mark.slow
def test_limits_are_refused_in_words_and_names_stay_text(
    app, player, stranger, circle, monkeypatch
):
    for name, nickname, cause in (
        ("x" * 41, "Jo", "40"),
        ("Ours", "x" * 21, "20"),
        (" \u200b", "Jo", "a name"),
        ("Ours", " ", "a nickname"),
    ):
        send(stranger, "/circles", name=name, nickname=nickname)
        assert (stranger.response.status_code, cause in stranger.read("[role=alert]")) == (
            422,
            True,
        )
        assert stranger.page.select_one("[name=nickname]")["value"] == nickname
    markup = "<i>{{7*7}}</i>'\"{a}"
    for number in range(circles.MAX_CIRCLES):
        own = make_circle(stranger, f"{markup}{number}", markup)
    assert (stranger.read("h1"), list(standings(stranger, own))) == (f"{markup}9", [markup])
    send(player, f"{own}/join")
    keep(stranger, WON)
    keep(player, WON)
    for path in (
        "/",
        "/circles",
        f"{own}/settings",
        address(WON.deal),
        f"{address(WON.deal)}/share",
    ):
        assert "<i>{" not in player.open(path).response.text
        assert markup in player.read("main")
    assert "10" in send(stranger, "/circles", name="More").read("[role=alert]")
    assert "10" in stranger.open(circle).read("[role=alert]")
    monkeypatch.setattr(circles, "MAX_MEMBERS", 2)
    assert "full" in Player(app).open(own).read("[role=alert]")


@pytest.mark.slow
def test_making_and_joining_have_a_rate(make_app):
    app = make_app(circles_per_hour=2)
    circle = make_circle(Player(app))
    assert [new_member(app, circle, name).response.status_code for name in "AB"] == [200, 429]


def test_a_player_has_one_nickname_which_sharing_asks_for(app, player, stranger, circle):
    share = f"/history/{keep(stranger, OTHER_CARDS)}/share"
    assert send(stranger, share).page.select("[name=nickname]")
    assert not send(stranger, share, nickname="Jo").page.select("[name=nickname]")
    link = stranger.page.select_one("#result-link")["value"]
    assert stranger.open(circle).page.select_one("[name=nickname]")["value"] == "Jo"
    send(stranger, f"{circle}/join", nickname="Joanna")
    assert player.open(link).read(".scorecard h2") == "Joanna"
    send(stranger, f"{link}/nickname", nickname="Jojo")
    assert send(stranger, f"{circle}/nickname", nickname=" ").response.status_code == 422
    assert list(standings(player, circle)) == ["Gran", "Jojo"]


def test_home_and_the_ending_tell_who_has_played(app, player, circle, kit):
    keep(player, LOST)
    keep(kit, WON.rewind(2))
    assert news(player) is None
    keep(kit, WON)
    assert (news(player), news(kit)) == ((circle, ["Kit"]), (circle, ["Gran"]))
    for member, other in ((player, "Kit: Won"), (kit, "Gran: Played")):
        assert other in member.open(address(WON.deal)).read("#company")
    keep(new_member(app, circle, "Mo"), WON)
    assert player.open(address(WON.deal)).read("#company span") == "2 others have played"
    keep(player, OTHER_CARDS)
    assert not player.open(address(OTHER_CARDS.deal)).page.select("#company")


def test_a_result_on_a_link_is_news_until_its_sender_has_seen_it(player, stranger):
    send(player, f"/history/{keep(player, OTHER_CARDS)}/share")
    link = player.page.select_one("#result-link")["value"].removeprefix("http://localhost")
    keep(stranger, OTHER_CARDS)
    send(stranger, f"{link}/add", nickname="Jo")
    assert (news(player), news(player), news(stranger)) == ((link, ["Jo"]), (link, ["Jo"]), None)
    assert news(player.open(link)) is None


@pytest.mark.slow
def test_linking_devices_makes_one_member_of_two(app, player, circle, kit):
    tablet = new_member(app, circle, "Tablet")
    other = make_circle(player, "Friends")
    for member in (player, kit, tablet):
        keep(member, LOST)
    sign(tablet, circle, "heart")
    sign(player, circle, "flower")
    send(tablet, f"{circle}/sign", member=2, about=TUESDAY, sign="crown")
    send(kit, f"{circle}/sign", member=3, about=TUESDAY, sign="clover")
    keep(tablet, WON)
    link_devices(player, tablet)
    assert standings(kit, circle) == {"Tablet": "won", "Kit": "lost"}
    assert signs(kit, circle) == [("Kit", "clover"), ("Tablet", "flower")]
    assert list(standings(tablet, other)) == ["Tablet"]
    assert send(tablet, f"{circle}/rename", name="Still mine").news == "circle-renamed"


def test_an_export_names_circles_and_opens_none(player, stranger, circle, kit):
    link = put_cards(player, circle, OTHER_CARDS)
    keep(kit, WON)
    file = export(player)
    assert (json.loads(file)["circles"], len(json.loads(file)["plays"])) == (["Family"], 1)
    assert not any(secret.encode() in file for secret in (circle[-32:], link[-32:], "Kit"))
    assert standings(upload(stranger, file), circle) == {}
    assert stranger.page.select_one("[name=nickname]")["value"] == "Gran"


def test_a_damaged_play_spoils_nobodys_page(app, player, circle, kit):
    keep(kit, WON)
    run_sql(app, "UPDATE plays SET origin = 'nonsense'")
    assert standings(player, circle) == {"Gran": "none", "Kit": "won"}


@pytest.mark.slow
def test_a_member_clicks_with_the_same_queries_as_anybody(app, stranger, circle, kit):
    asked = []
    with app.app_context():
        listener = db.engine, "before_cursor_execute", lambda *args: asked.append(args[2])
    event.listen(*listener)
    each = []
    for clicker in (Player(app), kit, stranger):
        clicker.prefer()
        asked.clear()
        clicker.play(WON)
        each.append(list(asked))
    event.remove(*listener)
    assert each[1] == each[2] != []


@pytest.mark.slow
def test_racing_joins_leaves_and_merges_leave_the_circle_sound(
    app, player, circle, kit, monkeypatch
):
    def at_once(*requests):
        with ThreadPoolExecutor(len(requests)) as pool:
            sent = pool.map(lambda r: r[0].another_tab().forge(r[1], **fields_of(*r)), requests)
            codes = [tab.response.status_code for tab in sent]
        assert max(codes) < 500
        return codes

    def fields_of(racer, path):
        if path in questions:
            return {"shown": questions[path].page.select_one("[name=shown]")["value"]}
        return {"nickname": f"Racer {racers.index(racer)}"} if racer in racers else {}

    monkeypatch.setattr(circles, "MAX_MEMBERS", 4)
    questions = {}
    racers = [send(Player(app), "/devices/link") for _ in range(4)]
    invitations = [racer.path for racer in racers]
    codes = at_once(*((racer, f"{circle}/join") for racer in racers))
    assert sorted(codes) == [200, 200, 422, 422]

    one, other = (index for index, code in enumerate(codes) if code == 200)
    join, leave = f"{circle}/join", f"{circle}/leave"
    questions["/devices/join?guest=first"] = send(racers[one], invitations[other]).another_tab()
    at_once(
        (racers[one], "/devices/join?guest=first"),
        (racers[one], join),
        (racers[other], join),
        (player, leave),
    )
    assert [name.split()[0] for name in standings(kit, circle)] == ["Kit", "Racer"]

    questions["/data/delete"] = racers[other].another_tab().open("/data/delete")
    at_once((kit, leave), (racers[one], leave), (racers[other], "/data/delete"))
    assert run_sql(app, "SELECT * FROM members") == run_sql(app, "SELECT * FROM circles") == []
