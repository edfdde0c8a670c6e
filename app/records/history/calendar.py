"""The tally of each recent day, over all games."""

from datetime import date, timedelta

from sqlalchemy import String, bindparam, func, select, type_coerce

from app.engine import GAMES
from app.records.database import db
from app.records.history.figures import LOST, WON
from app.records.models import Play, Result
from app.records.players import Visitor
from app.records.tallies import Tally

WEEKS = 18

# The day comes back as it is stored, so that one that is no date is passed over.
_BY_DAY = (
    select(type_coerce(Play.day, String), func.count().filter(WON), func.count().filter(LOST))
    .where(
        Play.player_id == bindparam("player"),
        Play.game.in_(list(GAMES)),
        Play.result.in_([Result.WON, Result.LOST]),
        Play.day >= bindparam("first"),
    )
    .group_by(Play.day)
)


def recent_days(visitor: Visitor) -> dict[date, Tally]:
    """Every day from a Monday `WEEKS` weeks back up to today, in order."""
    today = visitor.today
    first = today - timedelta(weeks=WEEKS - 1, days=today.weekday())
    rows = db.session.execute(_BY_DAY, {"player": visitor.player_id, "first": first})
    tallies = {str(day): Tally(wins, losses) for day, wins, losses in rows}
    span = (first + timedelta(days=n) for n in range((today - first).days + 1))
    return {day: tallies.get(day.isoformat(), Tally()) for day in span}
