"""Everything that the board's template needs to know, worked out once."""

from app import coach
from app.engine import Deal, Status
from app.records.db.models.plays import Origin
from app.records.play.seat import Seat
from app.web.render.spread import lay_out
from app.web.views.table.ending import ending_of
from app.web.views.table.narration import Notes

_ORIGIN_BADGES = {Origin.WINNABLE: "Winnable", Origin.DAILY: "Daily deal"}


class Board:
    def __init__(self, seat: Seat, notes: Notes, left_behind: Deal | None = None) -> None:
        self.seat, self.notes, self.left_behind = seat, notes, left_behind
        self.deal, self.game, self.timeline = seat.deal, seat.deal.game, seat.timeline
        game, table = self.game, seat.timeline.table

        self.status = "ready" if seat.awaits_wish else seat.timeline.status.value
        self.layout = None if seat.awaits_wish else lay_out(game, table)
        self.hinted = notes.hinted.split()
        self.badge = _ORIGIN_BADGES.get(seat.origin)
        self.can_step = game.can_step(table)
        self.cards_left = game.cards_left(table)
        self.pairs_cleared = game.pairs_cleared(table)
        self.leftovers = game.leftover_pairs(table)
        self.ending = ending_of(seat)

        hide_tally = seat.visitor.preferences.hide_tally
        self.tally = None if hide_tally else seat.tally
        self.offers_odds = seat.wants_odds and self.status == Status.PLAYING
        shows_odds = self.offers_odds and seat.play and seat.play.saw_odds
        self.chance = coach.chance(game, table) if shows_odds else None

    @property
    def new_label(self) -> str:
        return "Wish Again" if self.game.begins_with_wish and self.ending else "New Game"

    @property
    def message(self) -> str:
        seat = self.seat
        if self.notes.message:
            return self.notes.message
        if seat.is_damaged:
            return "Your last play of this deal could not be read, so here it is afresh."
        if seat.play and seat.play.given_up:
            return "You left this game. Any move takes it up again."
        if self.status == Status.STUCK and self.ending:
            return self.ending.detail
        if self.notes.selected in self.hinted:
            return "Now pick the other card with a star."
        is_opening = self.status == Status.PLAYING and not self.timeline.cursor
        return self.game.prompt if is_opening and not self.left_behind else ""

    @property
    def spoken(self) -> str:
        if not self.notes.spoken:
            return ""
        odds = "" if self.chance is None else f"Chance of winning {coach.percent(self.chance)}."
        if self.notes.selected:
            return self.notes.spoken
        return " ".join(filter(None, (self.notes.spoken.strip(), odds, *(self.ending or ()))))
