"""A Cunning Draw with one pass through the stock."""

from app.engine.games.cunning_draw import CunningDraw


class OnePass(CunningDraw):
    id = "one-pass"
    name = "The Hasty Draw"
    passes = 1
    has_luck = True
