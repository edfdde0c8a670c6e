"""The solver, the odds, hints, reviews and guides. Pure: it knows only the engine."""

from app.coach.deals.winnable import daily_deal, first_winnable, showcase
from app.coach.hints.hint import Hint, advise, hint, hints_win
from app.coach.odds import chance, has_odds
from app.coach.odds.published import Figure, GameOdds, Way, published_odds
from app.coach.reviews.deciding_move import DecidingMove
from app.coach.reviews.frames import Frame, replay
from app.coach.reviews.guides import Guide, guide
from app.coach.reviews.review import Review, review
from app.coach.solving import COMMAND_BUDGET, REQUEST_BUDGET, Solution, Verdict, solve

__all__ = [
    "COMMAND_BUDGET",
    "REQUEST_BUDGET",
    "DecidingMove",
    "Figure",
    "Frame",
    "GameOdds",
    "Guide",
    "Hint",
    "Review",
    "Solution",
    "Verdict",
    "Way",
    "advise",
    "chance",
    "daily_deal",
    "first_winnable",
    "guide",
    "has_odds",
    "hint",
    "hints_win",
    "published_odds",
    "replay",
    "review",
    "showcase",
    "solve",
]
