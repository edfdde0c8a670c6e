"""Choosing a move as the player would have to: without sight of any hidden card."""

from app.coach.advice.base import Advice, Adviser
from app.coach.advice.grid import GridAdviser
from app.coach.advice.open_piles import OpenPileAdviser
from app.coach.advice.plain import PlainAdviser
from app.coach.advice.pyramid import PyramidAdviser
from app.coach.advice.wish import OddsAdviser
from app.coach.search import Search, search_for
from app.engine import Game, Table

__all__ = ["Advice", "Adviser", "adviser_for", "hides_something"]

#: By `Game.specialist`. Each expects the search of the same name.
ADVISERS: dict[str | None, type[Adviser]] = {
    "wish": OddsAdviser,
    "partners": OpenPileAdviser,
    "grid": GridAdviser,
    "pyramid": PyramidAdviser,
}


def adviser_for(search: Search) -> Adviser:
    return ADVISERS.get(search.game.specialist, PlainAdviser)(search)


def hides_something(game: Game, table: Table) -> bool:
    """Whether cards that the player can neither see nor work out could still decide the game."""
    return adviser_for(search_for(game)).hides_something(table)
