"""The solver, the odds, hints, reviews and guides. Pure: it knows only the engine."""

from app.coach.deals import daily_deal, first_winnable, showcase
from app.coach.frames import Frame, replay
from app.coach.guides import Guide, guide
from app.coach.hints import Hint, advise, hint, hints_win
from app.coach.odds import chance, has_odds
from app.coach.published import Figure, GameOdds, Way, published_odds
from app.coach.reviews import Review, review
from app.coach.search import COMMAND_BUDGET, REQUEST_BUDGET, Solution, Verdict, solve
from app.coach.turning import Turning
from app.words import percent, plural

__all__ = [
    "COMMAND_BUDGET",
    "REQUEST_BUDGET",
    "Figure",
    "Frame",
    "GameOdds",
    "Guide",
    "Hint",
    "Review",
    "Solution",
    "Turning",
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
    "percent",
    "plural",
    "published_odds",
    "replay",
    "review",
    "showcase",
    "solve",
]
