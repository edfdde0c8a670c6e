"""What a browser is told to keep, and that keeping it changes nothing."""

from functools import partial

import pytest
from sqlalchemy import text

from app.engine import GAMES, Deal
from app.records.db.database import db
from app.records.db.models.plays import Origin
from app.records.play.ahead import DEALS_AHEAD
from scripts.hands import first_moves
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.player import stored_plays
from tests.support.sharing_a_device import add_player
from tests.support.steady import NOON
from tests.support.young import make_young

KEEPING = {"Wishdeck-Keeping": "true", "Wishdeck-Player": "first"}


def ask(player, earlier=None, **fields):
    """As keeping.js does."""
    kept = earlier["kept"] if earlier else {"difficulty": "", "ahead": {}}
    held = [deal for deals in kept["ahead"].values() for deal in deals]
    form = {"difficulty": kept["difficulty"], "held": held, **fields}
    return player.client.post("/offline/plan", data=form).json


def versions(plan):
    return {page["path"]: page["version"] for page in plan["pages"]}


def count(app, table):
    with app.app_context():
        return db.session.scalar(text(f"SELECT count(*) FROM {table}"))


@pytest.fixture
def regular(player):
    return player.play(winning_hand("wish"))


def test_nothing_is_kept_before_a_first_game_has_ended(app, player):
    assert ask(player.open("/")) == {"players": []}
    assert count(app, "players") == 0
    hand = winning_hand("wish")
    assert ask(player.sit(hand.deal).make(hand.played[:1])) == {"players": ["first"]}


def test_keeping_records_nothing_but_handouts(app, regular):
    plan = ask(regular)
    for page in plan["pages"]:
        answer = regular.client.get(page["path"], headers=KEEPING)
        assert (answer.status_code, answer.headers["Wishdeck-Player"]) == (200, "first")
    assert {game: len(set(deals)) for game, deals in plan["kept"]["ahead"].items()} == {"wish": 5}
    assert [count(app, table) for table in ("plays", "shown_deals")] == [1, 0]
    assert count(app, "handouts") == DEALS_AHEAD + 1  # With today's game.


def test_only_what_was_played_is_replaced(regular):
    plan = ask(regular)
    assert ask(regular, plan) == plan
    played, *waiting = plan["kept"]["ahead"]["wish"]
    regular.play(first_moves(Deal(GAMES["wish"], int(played.split("/")[-1]))))
    *first, last = ask(regular, plan)["kept"]["ahead"]["wish"]
    assert first == waiting
    assert last != played


def test_a_deal_that_was_never_handed_out_is_not_held(regular):
    plan = ask(regular)
    plan["kept"]["ahead"]["wish"] = ["/wish/7", "/wish", "//x", "/history", "/wish/0", ""]
    deals = ask(regular, plan)["kept"]["ahead"]["wish"]
    assert len(deals) == DEALS_AHEAD
    assert "/wish/7" not in deals


def test_another_difficulty_brings_other_deals(app, regular):
    plan = ask(regular)
    regular.open("/wish/7").click('[name="kind-wish"][value="tricky"]')
    deals = ask(regular, plan)["kept"]["ahead"]["wish"]
    assert not set(deals) & set(plan["kept"]["ahead"]["wish"])
    regular.open(deals[0]).press("wish")
    assert stored_plays(app)[-1].origin is Origin.TRICKY


@pytest.mark.parametrize("change", ["setting", "language", "release"])
def test_a_change_renews_every_page_and_keeps_the_deals(app, regular, monkeypatch, change):
    plan = ask(regular)
    if change == "setting":
        regular.prefer(large_print=True)
    elif change == "language":
        regular.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "de"
    else:
        monkeypatch.setitem(app.config, "RELEASE", "newer")
    renewed = ask(regular, plan)
    assert renewed["kept"] == plan["kept"]
    assert not versions(renewed).items() & versions(plan).items()


def test_the_game_in_hand_and_todays_game_are_kept(regular):
    hand = losing_hand("nestor")
    plan = ask(regular.sit(hand.deal).make(hand.played[:1]))
    assert plan["kept"]["inHand"] == {"nestor": address(hand.deal)}
    assert plan["kept"]["today"]["deal"] == regular.open("/today").path
    assert {"/", address(hand.deal), regular.path, "/nestor/rules"} <= versions(plan).keys()


@pytest.mark.slow
def test_somebody_who_has_begun_every_game_keeps_five_deals_of_each(regular):
    for game in GAMES.values():
        hand = first_moves(Deal(game, winning_hand(game.id).deal.number + 1))
        regular.sit(hand.deal).make(hand.played[:1])
    kept = ask(regular)["kept"]
    assert {game: len(deals) for game, deals in kept["ahead"].items()} == dict.fromkeys(GAMES, 5)


def test_tables_that_travel_together_are_their_own_pages_in_half_the_bytes(regular, clock):
    clock(NOON.isoformat())
    paths = [regular.path, *(f"/nestor/{number}" for number in range(1, 9))]
    get = partial(regular.client.get, headers=KEEPING)
    rows = get("/offline/tables", query_string={"table": paths}).json
    assert ["".join(slices) for slices in zip(*rows, strict=True)] == [get(p).text for p in paths]

    get = partial(regular.client.get, headers=KEEPING | {"Accept-Encoding": "gzip"})
    together = get("/offline/tables", query_string={"table": paths})
    assert len(together.data) < sum(len(get(path).data) for path in paths) / 2


@pytest.mark.parametrize("paths", [[], ["/nestor/1", "/history"], ["/nestor/1"] * 13])
def test_only_a_few_tables_travel_together(regular, paths):
    assert regular.client.get("/offline/tables", query_string={"table": paths}).status_code == 400


def test_a_young_player_keeps_easy_deals_and_no_page_behind_the_gate(app, regular):
    plan = ask(regular)
    make_young(regular)
    plan = ask(regular, plan)
    assert {page["use"] for page in plan["pages"]} == {"page", "ahead"}
    regular.open(plan["kept"]["ahead"]["wish"][0]).press("wish")
    assert stored_plays(app)[-1].origin is Origin.GENTLE


def test_another_player_of_the_device_is_given_none_of_it(regular):
    plan = ask(regular)
    add_player(regular, "Mia")
    assert ask(regular, plan).keys() == {"players"}


def test_a_kept_page_leaves_the_sessions_notes_for_the_next_page(regular):
    with regular.client.session_transaction() as session:
        session["grown_up"] = True
    regular.client.get("/", headers=KEEPING)
    with regular.client.session_transaction() as session:
        assert session["grown_up"]
