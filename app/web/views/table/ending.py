"""What the table says when a game ends."""

from typing import NamedTuple

from app import coach
from app.engine import Status
from app.records.play import tallies
from app.records.play.seat import Seat


class Ending(NamedTuple):
    headline: str
    detail: str


def ending_of(seat: Seat) -> Ending | None:
    game, play, timeline = seat.deal.game, seat.play, seat.timeline
    if seat.awaits_wish:
        return None
    pairs = game.pairs_cleared(timeline.table)
    if timeline.status == Status.STUCK:
        if play and coach.has_odds(game) and tallies.is_first_loss(play):
            detail = "That is usual: even perfect play wins under one Wish in three."
        elif not timeline.cursor:
            detail = "This deal has no first move."
        else:
            detail = game.why_stuck()
        return Ending("No pairs left.", detail)
    if timeline.status != Status.WON:
        return None
    if game.begins_with_wish:
        return Ending("Your wish comes true!", f"You won: all {pairs} pairs found.")
    if game.is_clean_sweep(timeline.table):
        return Ending("A clean sweep!", "You won, with no card left over.")
    if game.leftover_pairs(timeline.table):
        return Ending("You won!", "The piles are clear, and the last cards pair off.")
    return Ending("You won!", f"All {pairs} pairs found, and the table is clear.")
