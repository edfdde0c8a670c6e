"""Try again leads to the table with the review's better move marked."""

from flask import session

from app import coach
from app.coach.hints.hint import marked_hint
from app.engine import Deal
from app.records.play import plays
from app.records.play.seat import Seat
from app.web.http.visitors import current_visitor


def mark(deal: Deal, deciding: coach.DecidingMove) -> None:
    """For the play that has just begun, until it changes."""
    if play := plays.latest_play(current_visitor(), deal):
        session["better_move"] = (play.uid, play.revision), sorted(deciding.better.presses)


def hint(seat: Seat) -> coach.Hint | None:
    """The marked move, if this is the table that the player came back to."""
    version, presses = session.get("better_move", (None, None))
    if version == seat.version:
        for move in seat.deal.game.legal_moves(seat.timeline.table):
            if sorted(move.presses) == presses:
                return marked_hint(seat.timeline, move)
    return None
