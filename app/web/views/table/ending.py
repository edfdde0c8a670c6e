"""What the table says when a game ends."""

from typing import NamedTuple

from app import coach
from app.engine import Game, Status, Table
from app.i18n import _, ngettext
from app.records.db.models.plays import Origin, Play
from app.records.history import wishes
from app.records.play import results
from app.records.play.seat import Seat
from app.web.render.ceremony import ceremony_of
from app.web.views.daily import DailyEnding, daily_ending


class Ending(NamedTuple):
    headline: str
    detail: str
    #: What this win is to this player, if it is anything special.
    personal: str = ""
    daily: DailyEnding | None = None
    #: For a headline that is no sentence.
    spoken_headline: str = ""
    #: The wish that the player has stored for this win.
    wish: str = ""

    @property
    def sentences(self) -> tuple[str, ...]:
        return self.spoken_headline or self.headline, self.detail, self.personal


def ending_of(seat: Seat) -> Ending | None:
    game, timeline = seat.deal.game, seat.timeline
    if seat.awaits_wish or timeline.status is Status.PLAYING:
        return None
    if seat.visitor.preferences.young:
        is_won = timeline.status is Status.WON
        return Ending(_("You won!") if is_won else _("Shall we play again?"), "")
    daily = daily_ending(seat)
    if timeline.status is Status.WON:
        personal = _personal_line(seat.play) if seat.play else ""
        play = seat.play if game.begins_with_wish else None
        wish = wishes.granted_by(play.player_id, play.uid) if play else ""
        return Ending(*win_words(game, timeline.table), personal, daily, wish=wish)
    return Ending(_("Game over"), _why_stuck(seat), "", daily, _("This game is over."))


def _why_stuck(seat: Seat) -> str:
    game, play = seat.deal.game, seat.play
    if not seat.timeline.cursor:
        return _("These cards have no first move.")
    is_any_wish = coach.has_odds(game) and seat.origin in (Origin.FRESH, Origin.LINK)
    if play and is_any_wish and results.is_first_loss(play):
        return _("Even the best players usually lose this game.")
    return game.why_stuck()


def win_words(game: Game, table: Table) -> tuple[str, str]:
    """A headline, and the line under it."""
    if headline := ceremony_of(game).headline:
        return headline, _("An old custom says so. You won!")
    if not table.cards:
        return _("You won!"), _("No card is left.")
    if game.leftover_pairs(table):
        return _("You won!"), _("Every pile is cleared. The other cards leave in pairs.")
    return _("You won!"), game.why_won()


def _personal_line(play: Play) -> str:
    if results.is_first_win(play):
        if results.is_first_win(play, in_any_game=True):
            return _("Your very first win!")
        return _("Your first win at this game!")
    if streak := results.new_best_streak(play):
        return ngettext(
            "{count} win in a row: your best yet!", "{count} wins in a row: your best yet!", streak
        )
    return ""
