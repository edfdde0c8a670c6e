"""Asking the coach about a table. A page may ask again and again, and only the first searches."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

from app import searches
from app.engine import Deal, Timeline
from app.i18n import language
from app.records.db.database import db
from app.web.http.limits import Rate, spend

_T = TypeVar("_T")


def ask_coach(search: Callable[[Timeline], _T], timeline: Timeline) -> _T:
    """It raises `Busy` or `TooManyRequests` if the coach cannot look now."""
    played = " ".join(map(str, timeline.played))
    return cast(_T, answer_to(search, timeline.deal, played, language()))


@lru_cache(maxsize=768)
def answer_to(search: Callable[[Timeline], object], deal: Deal, played: str, lang: str) -> object:
    spend(Rate.SEARCHES)
    db.session.commit()  # So that no search holds a connection.
    return searches.run(search, Timeline.parse(deal, played))
