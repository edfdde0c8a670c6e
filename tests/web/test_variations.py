"""One game by several sets of rules: the switch, and what they share."""

from datetime import date

import pytest

from app import coach
from app.engine import GAMES, Deal, Timeline
from app.records.people.preferences import Preferences
from tests.support.hands import winning_hand
from tests.support.player import stored_plays

CLASSIC, RELAXED, STRICT = (GAMES[id] for id in ("pyramid", "pyramid-relaxed", "pyramid-strict"))


def tiles(player):
    return [link["href"] for link in player.open("/").page.select(".tiles a")]


def game_of(player):
    return GAMES[player.path.split("/")[1]]


def choose(player, game):
    buttons = player.open(f"/{game.family}/1").page.select("#variations button")
    [address] = [b["formaction"] for b in buttons if b["formaction"].startswith(f"/{game.id}/")]
    return player.submit(address)


def test_the_switch_marks_the_rules_of_the_table(player):
    buttons = player.open("/pyramid-strict/1").page.select("#variations button")
    assert [button.has_attr("aria-current") for button in buttons] == [False, False, True]
    assert player.read("h1") == STRICT.name
    assert not player.open("/nestor/1").page.select("#variations")


@pytest.mark.parametrize("game", [RELAXED, GAMES["wish-open"]], ids=repr)
def test_the_tile_leads_to_the_rules_that_were_chosen_and_a_link_changes_nothing(player, game):
    before = tiles(player)
    assert game_of(choose(player, game)) is game
    player.open("/pyramid-strict/1").press("draw")
    assert tiles(player) == [f"/{game.id}" if to == f"/{game.family}" else to for to in before]
    choose(player, GAMES[game.family])
    assert tiles(player) == before


def test_new_game_goes_from_a_daily_deal_or_a_link_to_the_chosen_rules(player):
    assert game_of(player.open("/pyramid-strict/2").press("new")) is STRICT
    assert game_of(choose(player, RELAXED).press("new")) is RELAXED
    assert game_of(player.open("/pyramid/daily").press("new")) is RELAXED
    assert game_of(player.open("/pyramid-strict/3").press("draw").press("new")) is RELAXED
    assert player.page.select_one("#way-back")["href"] == "/pyramid-strict/3"
    assert game_of(player.open("/pyramid").press("new")) is CLASSIC


def test_a_choice_is_kept_through_a_merge_and_only_if_it_is_of_its_family():
    stored = {"pyramid": STRICT.id, "nestor": "wish", "wish": ["wish-open"]}
    ours = Preferences.from_json({"variations": stored})
    theirs = Preferences(variations={"pyramid": RELAXED.id, "wish": "wish-open"})
    assert ours.filled_from(theirs).variations == {"pyramid": STRICT.id, "wish": "wish-open"}


def test_a_variation_has_no_daily_deal(app, player, clock):
    clock("2026-06-10T12:00Z")
    assert player.open("/pyramid-relaxed/daily").path == player.open("/pyramid/daily").path
    player.sit(coach.daily_deal(RELAXED, date(2026, 6, 10))).press("draw")
    assert [play.daily_on for play in stored_plays(app)] == [None]


def test_each_is_counted_apart_and_a_layout_seen_in_one_is_seen_in_all(app, player):
    hand = winning_hand("pyramid")
    player.sit(Deal(STRICT, hand.deal.number)).press("draw")
    player.play(Timeline.replay(Deal(RELAXED, hand.deal.number), hand.moves))
    assert [play.seen_before for play in stored_plays(app)] == [False, True]
    [family] = player.open("/history").page.select("[data-family=pyramid]")
    won = {
        own["data-game"]: own.select_one("[data-figure=won]").text
        for own in family.select("[data-game]")
    }
    assert won == {RELAXED.id: "1", STRICT.id: "0"}


def test_a_card_under_its_partner_names_it_and_goes_with_it(player):
    player.open("/pyramid-relaxed/24").post(card="KD")
    assert player.page.select_one("button#c8D")["aria-label"].endswith("under the five of clubs")
    assert {"8D", "5C"}.isdisjoint(player.post(card="8D").post(card="5C").cards)
    assert not player.open("/pyramid/24").post(card="KD").page.select("button#c8D")


def test_one_rules_page_tells_all_three(player):
    for game in (CLASSIC, RELAXED, STRICT):
        page = player.open(f"/{game.id}/rules").page
        assert page.select("#relaxed") and page.select("#strict")
        assert page.select_one("[property='og:image']")["content"].endswith("preview-pyramid.png")


@pytest.mark.parametrize("typed", ["Relaxed Pyramid #7", "pyramid relaxed 7"])
def test_a_typed_name_keeps_its_rules(player, typed):
    address = f"/go?deal={typed.replace('#', '%23')}"
    assert player.open(address).path == "/pyramid-relaxed/7"


def test_play_again_at_home_deals_by_the_chosen_rules(player):
    player.play(winning_hand("pyramid"))
    choose(player, RELAXED)
    assert game_of(player.open(player.open("/").page.select_one(".your-game a")["href"])) is RELAXED


@pytest.mark.usefixtures("server_speaks")
def test_each_pass_through_the_stock_is_spoken(player):
    player.open("/pyramid/1")
    for _card in CLASSIC.deal(1).stock:
        assert "Pass" not in player.press("draw").spoken
    assert "Pass 2 of 3." in player.press("draw").spoken
    assert "Pass 1 of 3." in player.press("undo").spoken
