"""Choosing a move as the player would have to: without sight of any hidden card."""

from app.coach.advice.base import Advice, Adviser
from app.coach.advice.grid import GridAdviser
from app.coach.advice.open_piles import OpenPileAdviser
from app.coach.advice.plain import PlainAdviser
from app.coach.advice.pyramid import PyramidAdviser
from app.coach.advice.wish import OddsAdviser
from app.coach.search import Search

__all__ = ["Advice", "Adviser", "adviser_for"]

#: By `Game.specialist`. Each expects the search of the same name.
ADVISERS: dict[str | None, type[Adviser]] = {
    "wish": OddsAdviser,
    "partners": OpenPileAdviser,
    "grid": GridAdviser,
    "pyramid": PyramidAdviser,
}


def adviser_for(search: Search) -> Adviser:
    return ADVISERS.get(search.game.specialist, PlainAdviser)(search)
