"""One click at the table, applied once and saved in one transaction."""

from dataclasses import dataclass
from enum import StrEnum

from app import coach
from app.engine import Card, Deal, IllegalMove, Pair, Step
from app.records.db.database import db
from app.records.db.models.plays import Origin
from app.records.db.transactions import transaction
from app.records.errors import Stale
from app.records.play import dealing
from app.records.play.seat import Seat


class Button(StrEnum):
    WISH = "wish"
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    NEW = "new"
    HINT = "hint"
    DESELECT = "deselect"
    #: Show the table again, after a change of preferences.
    LOOK = "look"
    #: Read out the playable cards.
    READ = "read"


@dataclass(frozen=True)
class StepBack:
    cursor: int


Press = Card | Step | Button | StepBack


@dataclass(frozen=True)
class Click:
    press: Press
    #: The play and revision that the form showed.
    version: tuple[str, int]
    selected: Card | None = None
    #: Made up by the browser, and the same when it sends the click again.
    id: str | None = None


@dataclass(frozen=True)
class Outcome:
    """What a click did, beyond the seat's new table."""

    selected: Card | None = None
    #: Why the two cards were not a pair.
    refusal: str | None = None
    hint: coach.Hint | None = None
    #: Where New Game leads.
    next_deal: tuple[Deal, Origin] | None = None
    #: The click had been saved already, and its answer lost on the way.
    repeated: bool = False


def apply_click(seat: Seat, click: Click) -> Outcome:
    """Raises `Stale` or `IllegalMove` with nothing saved; the seat must then be taken anew."""
    if click.id and seat.latest and seat.latest.last_click == click.id:
        return _answer_again(seat, click)
    if click.version != seat.version:
        raise Stale
    with transaction():
        outcome = _press(seat, click)
        if not outcome.next_deal:
            seat.count_odds()
        if seat.play and (outcome.next_deal or _has_changed(seat, click)):
            seat.play.last_click = click.id
    return outcome


def _answer_again(seat: Seat, click: Click) -> Outcome:
    if click.press is Button.HINT:
        return Outcome(hint=coach.hint(seat.timeline), repeated=True)
    if click.press is Button.NEW and not _is_wish_again(seat):
        return Outcome(next_deal=dealing.new_deal(seat.visitor, seat.deal.game), repeated=True)
    return Outcome(repeated=True)


def _is_wish_again(seat: Seat) -> bool:
    return seat.deal.game.begins_with_wish and seat.is_over


def _has_changed(seat: Seat, click: Click) -> bool:
    return seat.version != click.version or seat.play in db.session.dirty


def _press(seat: Seat, click: Click) -> Outcome:
    match click.press:
        case Card() as card:
            return _pick(seat, card, click.selected)
        case Step() as step:
            seat.move(step)
        case StepBack(cursor):
            seat.step_back(cursor)
        case Button.WISH:
            seat.wish()
        case Button.UNDO:
            seat.undo()
        case Button.REDO:
            seat.redo()
        case Button.RESTART:
            seat.restart()
        case Button.HINT:
            # Search first: starting a play takes a lock that nobody should wait behind.
            hint = coach.hint(seat.timeline) if seat.can_hint else None
            seat.count_hint()
            return Outcome(hint=hint)
        case Button.NEW:
            return _new_game(seat)
        case Button.LOOK | Button.READ:
            return Outcome(selected=click.selected)
    return Outcome()


def _pick(seat: Seat, card: Card, selected: Card | None) -> Outcome:
    game, timeline = seat.deal.game, seat.timeline
    playable = game.playable(timeline.table)
    if selected not in playable:
        selected = None
    if card not in playable and any(
        isinstance(move, Pair) and card in move.cards for move in timeline.played
    ):
        return Outcome(selected=selected)  # The second half of a double tap.
    seat.check_open()
    game.check_playable(timeline.table, card)
    if selected is None:
        return Outcome(selected=card)
    if selected == card:
        return Outcome()
    pair = Pair(selected, card)
    try:
        game.apply(timeline.table, pair)
    except IllegalMove as error:
        return Outcome(selected=card, refusal=str(error))
    seat.move(pair)
    return Outcome()


def _new_game(seat: Seat) -> Outcome:
    deal, origin = dealing.new_deal(seat.visitor, seat.deal.game)
    if _is_wish_again(seat):
        wished_again = Seat(seat.visitor, deal, origin)
        wished_again.wish()
        wished_again.count_odds()
    seat.leave()
    return Outcome(next_deal=(deal, origin))
