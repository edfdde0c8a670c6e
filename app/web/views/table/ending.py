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
    #: Whether the detail of a loss stays in sight, where the verdict would take its place.
    is_comfort: bool = False
    #: The wish that the player has stored for this win.
    wish: str = ""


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
    over = _("This game is over.")
    if not timeline.cursor:
        return Ending(over, _("These cards have no first move."), daily=daily)
    if _is_first_lost_wish(seat):
        comfort = _("Even the best players usually lose this game.")
        return Ending(over, comfort, daily=daily, is_comfort=True)
    return Ending(over, game.why_stuck(), daily=daily)


def _is_first_lost_wish(seat: Seat) -> bool:
    is_any_wish = coach.has_odds(seat.deal.game) and seat.origin in (Origin.FRESH, Origin.LINK)
    return bool(seat.play and is_any_wish and results.is_first_loss(seat.play))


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
