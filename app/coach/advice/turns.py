"""Choosing a turn in a grid game without seeing the stock's order."""

from app.coach.search import GridSearch
from app.coach.search.rows import GAP, Row, Turn, closed_up


def best_turn(search: GridSearch, grid: Row, unseen: Row) -> Turn:
    rows = search.rows
    turns = rows.turns(grid)
    if closed_up(grid + unseen, 0).ljust(len(grid), GAP) == grid + unseen:
        del turns[0]
    return max(turns, key=lambda turn: rows.matches(closed_up(grid, turn)).bit_count())
