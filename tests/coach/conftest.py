"""Ways to watch and to limit the coach's budgets."""

import pytest

from app.coach import search
from app.coach.search import Budget


@pytest.fixture
def spent(monkeypatch):
    """The positions that all searches have looked at since the test began."""
    budgets = []

    def watched(positions):
        budgets.append(Budget(positions))
        return budgets[-1]

    monkeypatch.setattr(search, "Budget", watched)
    return lambda: sum(budget.spent for budget in budgets)


@pytest.fixture
def budget_of(monkeypatch):
    """Gives every request this budget in place of its own."""
    return lambda positions: monkeypatch.setattr(search, "Budget", lambda _: Budget(positions))


@pytest.fixture
def starved(budget_of):
    budget_of(0)
