"""A visitor at a deal: their latest play of it, and what each button does to that play."""

from sqlalchemy import bindparam, select, update

from app.engine import MAX_MOVES, Deal, Game, IllegalMove, Move, Status, Timeline
from app.i18n import _
from app.records.db.database import db
from app.records.db.models.people import Player
from app.records.db.models.plays import HELP, Origin, Play, Result
from app.records.errors import DamagedPlay
from app.records.people.visitor import PLAYER_OF_DEVICE, Visitor
from app.records.play import chances, plays, results, shown
from app.records.play.results import Tally, counts

_tried = Play.__table__.alias().c
_LATEST = (
    select(_tried.id)
    .where(_tried.player_id == Player.id)
    .where(_tried.game == bindparam("game"), _tried.number == bindparam("number"))
    .order_by(_tried.opened_at.desc(), _tried.id.desc())
    .limit(1)
    .correlate(Player)
)
_SEAT = PLAYER_OF_DEVICE.add_columns(Play, *counts(Player.id)).outerjoin(
    Play, Play.id == _LATEST.scalar_subquery()
)


def _read_seat(visitor: Visitor, deal: Deal) -> tuple[Play | None, Tally | None]:
    """The one read of a click: the player, their latest play of the deal, and today's tally.

    There is no tally if the player's stored zone makes it another day.
    """
    day = visitor.likely_today
    who = {"device": visitor.device_id, "tag": visitor.tag}
    keys = {**who, "game": deal.game.id, "number": deal.number, "day": day}
    row = db.session.execute(_SEAT, keys).first()
    if row is None:
        visitor.load(None)
        return None, Tally()
    *player, play, wins, losses = row
    visitor.load(player)
    return play, Tally(wins, losses) if visitor.today == day else None


class Seat:
    """Taking a seat changes nothing. The methods do, and their caller commits."""

    def __init__(
        self,
        visitor: Visitor,
        deal: Deal,
        origin: Origin = Origin.LINK,
        max_moves: int = MAX_MOVES,
    ) -> None:
        self.visitor = visitor
        self.deal = deal
        self.max_moves = max_moves
        self._has_wish = deal.game.begins_with_wish
        #: The play from which this seat has branched off, until it has one of its own.
        self._trunk: Play | None = None
        self.latest, self._tally = _read_seat(visitor, deal)
        self._tallied = self._standing
        self.origin = origin
        self._open_latest()

    def _open_latest(self) -> None:
        self.origin = self.latest.origin if self.latest else self.origin
        #: The latest play, unless it is damaged: that one is left as it is, and a new one begins.
        self.play = self.latest
        try:
            timeline = self.play and plays.timeline_of(self.play, is_live=True)
        except DamagedPlay:
            self.play = timeline = None
        self.timeline = timeline or Timeline.replay(self.deal)

    def return_to(self, play: Play) -> None:
        """Go on with an earlier play of the deal, which makes it the latest."""
        plays.bring_forward(self.visitor, play)
        self.latest = play
        self._open_latest()

    def branch(self, trunk: Play | None, timeline: Timeline) -> None:
        """Go on from a position that another page has left. The next change starts a new play."""
        self._trunk, self.play, self.timeline = trunk, None, timeline

    @property
    def version(self) -> tuple[str, int]:
        """Which play and revision this is. A form must show the same one to change it."""
        return (self.latest.uid, self.latest.revision) if self.latest else ("", 0)

    @property
    def tally(self) -> Tally:
        """Today's, which came with the play and holds until that play's result changes."""
        if self._tally and self._tallied == self._standing:
            return self._tally
        return results.todays_tally(self.visitor, self.deal.game)

    @property
    def _standing(self) -> object:
        return self.latest and (self.latest.uid, self.latest.result, self.latest.day)

    @property
    def is_damaged(self) -> bool:
        return self.latest is not self.play

    @property
    def awaits_wish(self) -> bool:
        return self._has_wish and self.play is None and self._trunk is None

    @property
    def wishes_again(self) -> bool:
        """Whether New Game makes the next deal's wish as well."""
        return self._has_wish and self.is_over

    @property
    def next_game(self) -> Game:
        """What New Game deals. A daily deal or a link may have had other rules than the chosen."""
        if self.origin in (Origin.DAILY, Origin.LINK):
            return self.visitor.preferences.variation_of(self.deal.game)
        return self.deal.game

    @property
    def result(self) -> Result | None:
        return self.play.result if self.play else None

    @property
    def is_over(self) -> bool:
        return self.play is not None and self.timeline.status is not Status.PLAYING

    @property
    def can_restart(self) -> bool:
        return self.timeline.can_undo or bool(self.play and self.play.given_up)

    @property
    def can_hint(self) -> bool:
        status = self.timeline.status
        is_stuck_by_play = status is Status.STUCK and self.timeline.can_undo
        return not self.awaits_wish and (status is Status.PLAYING or is_stuck_by_play)

    @property
    def wants_odds(self) -> bool:
        return self.visitor.preferences.live_odds and self.may_show_chance

    @property
    def wants_warning(self) -> bool:
        return self.visitor.preferences.tell_lost and not self.visitor.preferences.young

    @property
    def is_watched(self) -> bool:
        """Whether the table tells if it is lost. Its silence is help too, so it awaits the mark."""
        is_marked = bool(self.play and self.play.saw_odds)
        return self.wants_warning and is_marked and self.timeline.can_undo and not self.is_over

    @property
    def may_show_chance(self) -> bool:
        if self.play:
            return chances.may_show_at_table(self.play)
        knows_more = shown.was_shown(self.visitor.player_id, self.deal)
        return chances.may_show(
            self.deal.game, is_chosen=self.origin.is_chosen, knows_more=knows_more
        )

    def wish(self) -> None:
        if not self._has_wish:
            raise IllegalMove(_("{game} does not begin with a wish.", game=self.deal.game.name))
        if self.awaits_wish:
            self._start(self.timeline)

    def move(self, *moves: Move) -> None:
        """All of them are saved, or none."""
        self.check_open()
        timeline = self.timeline
        for move in moves:
            timeline = timeline.play(move, self.max_moves)
        self._keep(timeline)

    def undo(self) -> None:
        self.check_open()
        self._keep(self.timeline.undo()).undos += 1

    def step_back(self, cursor: int) -> None:
        """Several undos at once."""
        self.check_open()
        steps = self.timeline.cursor - cursor
        if steps <= 0:
            raise IllegalMove(_("You cannot go back to that move."))
        self._keep(self.timeline.rewind(cursor)).undos += steps

    def redo(self) -> None:
        self.check_open()
        self._keep(self.timeline.redo())

    def restart(self) -> None:
        """Rewind an unfinished play. A result stands, and a second play begins."""
        if not self.can_restart:
            return
        if self.play is None:  # It has branched off.
            self._start(Timeline.replay(self.deal))
        elif self.play.result is Result.UNFINISHED:
            self._keep(self.timeline.restart()).restarts += 1
        else:
            # A new revision of the old play makes a racing Undo of its loss stale, or this.
            self.play.updated_at = self.visitor.now
            self._start(Timeline.replay(self.deal))

    def count_hint(self) -> None:
        self.check_open()
        if not self.can_hint:
            raise IllegalMove(_("These cards have no first move. Try a new game."))
        if not self.is_over:  # It cannot change a result. Stepping back can, and is counted.
            (self.play or self._start(self.timeline)).hints += 1

    def count_odds(self) -> None:
        """Live odds and the warning of a loss are help, so they wait until the play is marked.

        The mark makes no new revision, for it changes no card and may come with a selection.
        """
        if not self.play or self.play.saw_odds or self.is_over:
            return
        if self.wants_warning or self.wants_odds:
            db.session.execute(update(Play).filter_by(id=self.play.id).values(saw_odds=True))

    def leave(self) -> None:
        if self.play and self.play.result is Result.UNFINISHED and self.play.is_touched:
            plays.give_up(self.visitor, self.play)

    def check_open(self) -> None:
        if self.awaits_wish:
            raise IllegalMove(_("Make your wish first, and then the cards are dealt."))
        if self.result is Result.WON:
            raise IllegalMove(_("This game is already won."))

    def _keep(self, timeline: Timeline) -> Play:
        if self.play is None:
            return self._start(timeline)
        plays.record(self.visitor, self.play, timeline)
        self.timeline = timeline
        return self.play

    def _start(self, timeline: Timeline) -> Play:
        play = plays.start_play(self.visitor, timeline, self.origin, self.latest)
        if self._trunk:
            for column in HELP:
                setattr(play, column, getattr(play, column) or getattr(self._trunk, column))
            play.seen_before, self._trunk = True, None
        self.play = self.latest = play
        self.timeline, self.origin = timeline, play.origin
        return play
