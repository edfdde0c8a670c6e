"""The solver, which sees every card."""

from app.coach.search.base import Search, Solution, Verdict
from app.coach.search.budget import COMMAND_BUDGET, REQUEST_BUDGET, Budget, OutOfBudget
from app.coach.search.grid import GridSearch
from app.coach.search.piles import PileSearch
from app.engine import Game, Shape, Table

__all__ = [
    "COMMAND_BUDGET",
    "REQUEST_BUDGET",
    "Budget",
    "GridSearch",
    "OutOfBudget",
    "PileSearch",
    "Search",
    "Solution",
    "Verdict",
    "search_for",
    "solve",
]


def search_for(game: Game, budget: float = REQUEST_BUDGET) -> Search:
    kind = GridSearch if game.shape is Shape.GRID else PileSearch
    return kind(game, Budget(budget))


def solve(game: Game, table: Table, budget: int = REQUEST_BUDGET) -> Solution:
    """Decide any position, looking at no more than about `budget` positions."""
    return search_for(game, budget).solve(table)
