"""How much one player may keep, so that nobody fills the site's disk with a single history."""

from sqlalchemy import Select, func, select

from app.i18n import _
from app.records.db.database import db
from app.records.db.models.plays import Play, ShownDeal
from app.records.errors import Refused

#: Twenty games a day for more than sixty years.
MAX_PLAYS = 500_000
#: Of moves, in letters. An ordinary game takes under 200, and the longest 30,000.
MAX_LETTERS = 200_000_000
#: Of deals whose cards were shown. Only an import is held to it.
MAX_SHOWN = 500_000


def check_room(player_id: int, plays: int, letters: int = 0, shown: int = 0) -> None:
    """Raises `Refused` unless so much more fits. The caller holds the player's lock.

    It reads the whole history's moves if it is given letters, so ask once for a whole import.
    """
    theirs = Play.player_id == player_id
    count = select(func.count()).where(theirs)
    length = select(func.sum(func.length(Play.moves))).where(theirs)
    layouts = select(func.count()).where(ShownDeal.player_id == player_id)

    def held(query: Select[int]) -> int:
        return db.session.scalar(query) or 0

    if (
        held(count) + plays > MAX_PLAYS
        or (letters and held(length) + letters > MAX_LETTERS)
        or (shown and held(layouts) + shown > MAX_SHOWN)
    ):
        raise Refused(
            _("There is no room for more in your history. Save a copy, then delete some games.")
        )
