"""The manual's examples of a new game and of a variation are true."""

import re
from pathlib import Path

from app.coach.solving import PileSearch, PyramidSearch, solver_for
from app.engine import GAMES
from app.engine.games.pyramid import Pyramid
from tests.games import TRIAL_GAMES

PAGE = Path(__file__).parents[2] / "docs" / "developers" / "adding-a-game.md"


def test_the_manuals_games_deal_the_right_cards_and_get_fast_solvers():
    names = {"Pyramid": Pyramid}
    for code in re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL):
        exec(code, names)
    giza, variation = names["Giza"](), names["OnePassPyramid"]()
    assert (giza.deal(1), giza.layout) == (TRIAL_GAMES["giza"].deal(1), TRIAL_GAMES["giza"].layout)
    assert variation.deal(1) == GAMES["pyramid"].deal(1)
    assert (solver_for(giza), solver_for(variation)) == (PileSearch, PyramidSearch)
    inverted = TRIAL_GAMES["inverted-pyramid"].layout
    assert names["with_stock"](inverted.piles) == inverted


def test_cards_that_need_not_be_cleared_do_not_count_as_left():
    games = TRIAL_GAMES["inverted-pyramid"], GAMES["pyramid"], GAMES["pyramid-strict"]
    assert [game.cards_left(game.deal(1)) for game in games] == [28, 28, 52]
