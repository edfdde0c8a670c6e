"""The script plays and draws by itself. These hold it to the engine, and to the server's board."""

import json
import random
from pathlib import Path

import pytest

from app.engine import GAMES, Deal, Status, Timeline
from app.engine.games.wish import Wish
from app.web.views.table.client_rules import declared_rules, plays_on_device, written_table
from tests.games import TRIAL_GAMES
from tests.games.offering import site_with_trial_games
from tests.games.shapes import SHAPES
from tests.support.hands import address, winning_hand
from tests.support.player import Player
from tests.support.young import make_young

slow = pytest.mark.slow
OFFERED = GAMES | TRIAL_GAMES

PLAY = """async (text) => {
  const table = document.querySelector("[src$='table.js']").src;
  const { Game } = await import(new URL("table/rules.js", table));
  const { rules, plays } = JSON.parse(text);
  const game = new Game(rules);
  let compared = 0;
  for (const { number, moves, seen } of plays) {
    let table = seen[0][0];
    for (const [cursor, engine] of seen.entries()) {
      if (cursor) table = game.after(table, moves[cursor - 1]);
      const takes = game.takes(table).map((take) => take.join("-"));
      const script = [table, game.status(table), game.playable(table), takes, game.canStep(table),
        game.cardsLeft(table), game.pairsCleared(table)];
      const differs = JSON.stringify(script) !== JSON.stringify(engine);
      if (differs) return { number, cursor, script, engine };
      compared++;
    }
  }
  return compared;
}"""


def seen(game, table):
    return [
        written_table(table),
        game.status(table),
        [card.code for card in game.playable(table)],
        [*map(str, game.takes(table))],
        game.can_step(table),
        game.cards_left(table),
        game.pairs_cleared(table),
    ]


def seeded_play(game, number):
    """To its end, mostly by takes. Every other one starts with fewer ranks, so that many win."""
    chance, table, moves = random.Random(number), game.deal(number), []
    if number % 2 == 0:
        table = table.only(set().union(*chance.sample(game.kinds, 2)))
        table = game.remove(table, ())
    tables = [seen(game, table)]
    while tables[-1][1] is Status.PLAYING and len(moves) < 150:
        legal = game.legal_moves(table)
        moves.append(chance.choice([m for m in legal if m.cards or chance.random() < 0.2] or legal))
        tables.append(seen(game, table := game.apply(table, moves[-1])))
    return {"number": number, "moves": [*map(str, moves)], "seen": tables}


@pytest.mark.parametrize("count", [2, pytest.param(200, marks=slow)])
def test_the_script_plays_every_table_as_the_engine_does(page, count):
    page.goto("/wish/1")
    for game in (OFFERED | SHAPES).values():
        assert plays_on_device(game)
        plays = [seeded_play(game, number) for number in range(1, count + 1)]
        compared = page.evaluate(PLAY, json.dumps({"rules": declared_rules(game), "plays": plays}))
        assert compared == sum(len(play["seen"]) for play in plays), game


@pytest.mark.parametrize("rule", ["in_reach", "unseen_stock", "is_stuck", "cards_left"])
def test_a_game_with_a_rule_in_code_is_not_played_by_the_script(rule):
    assert not plays_on_device(type("InCode", (Wish,), {rule: getattr(Wish, rule)})())


# Each press goes to the server. Its board is drawn on the last answer; on the first page, from all
# the presses; and on the first page, from the answer's state.
DRAW = Path(__file__).with_name("draw_and_serve.js").read_text()


def presses_of(hand):
    """The hand, with slips, drags and second thoughts on the way, and then the same cards again."""
    game, chance = hand.deal.game, random.Random(1)
    presses = [("do", "wish")] if game.begins_with_wish else []
    for cursor, (move, table) in enumerate(zip(hand.played, hand.tables(), strict=False)):
        takes = game.takes(table)
        free = [c for c in game.playable(table) if c.rank not in game.lone_ranks]
        slip = chance.sample(free, min(2, len(free)))
        if cursor < 5 and not any(set(take.cards) == set(slip) for take in takes):
            presses += [*(("card", card.code) for card in slip), ("do", "read"), ("do", "deselect")]
        if cursor == 3:
            presses += [("do", "restart"), *[("do", "redo")] * 3]
        if len(move.cards) == 2 and cursor % 3 == 0:
            presses.append(("drag", str(move)))
        else:
            presses += [("card" if move.cards else "do", press) for press in move.presses]
        if cursor % 13 == 1 and cursor < hand.cursor - 1:
            presses += [("do", "undo"), ("do", "redo")]
    return [*presses, ("do", "restart")]


def losing_hand(game):
    for number in range(1, 100):
        hand = Timeline.replay(Deal(game, number))
        while hand.status is Status.PLAYING and hand.cursor < 50:
            hand = hand.play(game.legal_moves(hand.table)[0])
        if hand.status is Status.STUCK and hand.cursor:
            return hand
    raise AssertionError("No loss was found.")


def assert_drawn_as_served(page, hand):
    page.goto(address(hand.deal))
    steps = json.loads(page.evaluate(DRAW, presses_of(hand)))
    assert steps[-2]["status"] == hand.status
    for step in steps:
        assert not step["differences"], step
        # The script says what the server would, but for what takes a search or the history.
        spoken = step["spoken"].replace(*step["reasons"])
        assert spoken.startswith(step["said"]) if step["hasNews"] else spoken == step["said"], step


@pytest.mark.usefixtures("server_speaks")
class TestTheDrawnBoard:
    @pytest.fixture
    def app(self, make_app, monkeypatch):
        return site_with_trial_games(make_app, monkeypatch)

    @pytest.mark.parametrize(
        "game_id",
        ["wish"] + [pytest.param(id, marks=slow) for id in ("cunning-draw", "elevens", "giza")],
    )
    def test_it_is_the_servers_through_a_game(self, page, game_id):
        is_won = game_id not in TRIAL_GAMES
        game = OFFERED[game_id]
        assert_drawn_as_served(page, winning_hand(game_id) if is_won else losing_hand(game))

    @slow
    @pytest.mark.parametrize(
        ("locale", "game_id"),
        [
            ("de", "pyramid-relaxed"),
            ("es", "fourteen-out"),
            ("fr", "nestor"),
            ("ja", "wish"),
            ("pt-BR", "monte-carlo"),
            ("ru", "pyramid"),
        ],
    )
    def test_it_speaks_the_players_language(self, new_device, locale, game_id):
        assert_drawn_as_served(new_device(locale=locale), losing_hand(GAMES[game_id]))

    @slow
    @pytest.mark.parametrize("is_won", [True, False])
    def test_it_is_a_young_players_too(self, app, site, page, is_won):
        cookie = make_young(Player(app)).cookie
        page.context.add_cookies([{"name": "wishdeck", "value": cookie, "url": site}])
        assert_drawn_as_served(page, winning_hand("wish") if is_won else losing_hand(GAMES["wish"]))
