"""Choosing a move as the player would have to: without sight of any hidden card."""

from app.coach.advice.base import Advice, Adviser
from app.coach.advice.grid import GridAdviser, order_is_known
from app.coach.advice.hidden_piles import OddsAdviser, TallPileAdviser
from app.coach.advice.open_piles import OpenPileAdviser
from app.coach.odds import has_odds
from app.coach.search import Search
from app.engine import Game, Shape, Table

__all__ = ["Advice", "Adviser", "adviser_for", "hides_something"]


def adviser_for(search: Search) -> Adviser:
    game = search.game
    if game.shape is Shape.GRID:
        return GridAdviser(search)
    if game.hides_buried:
        return OddsAdviser(search) if has_odds(game) else TallPileAdviser(search)
    return OpenPileAdviser(search)


def hides_something(game: Game, table: Table) -> bool:
    """Whether cards that the player can neither see nor work out could still decide the game."""
    if game.shape is Shape.GRID:
        return not order_is_known(table)
    return game.hides_buried and len({card.rank for pile in table.piles for card in pile[:-1]}) > 1
