"""One click at the table, and what it does to the seat."""

from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum

from app import coach, searches
from app.coach.hints.hint import for_chosen_deal, nudge, without_chance
from app.coach.solving.finishing import sure_win
from app.engine import Card, Deal, IllegalMove, Pick, Place, Step, pick, take
from app.i18n import _
from app.records.db.database import db
from app.records.db.models.plays import Origin
from app.records.play import dealing, shown
from app.records.play.seat import Seat


class Button(StrEnum):
    WISH = "wish"
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    NEW = "new"
    HINT = "hint"
    #: Ask whether the game can still be won. It counts as a hint.
    NUDGE = "nudge"
    FINISH = "finish"
    DESELECT = "deselect"
    #: Show the table again, after a change of preferences.
    LOOK = "look"
    #: Read out the playable cards.
    READ = "read"


@dataclass(frozen=True)
class StepBack:
    cursor: int
    #: Whether a hint that knows the hidden cards follows. After a warning, none does.
    with_hint: bool = True


@dataclass(frozen=True)
class Drag:
    card: Card
    onto: Card


#: A `Place` stands for its free card. Only an outbox that an earlier release stored has one.
Press = Card | Place | Drag | Step | Button | StepBack


@dataclass(frozen=True)
class Click:
    press: Press
    #: Made up by the browser, and the same when it sends the click again.
    id: str | None = None
    #: How long ago it was pressed, by the device's clock.
    age: timedelta = timedelta()
    #: The kept deal to which New Game has led the player already.
    kept: Deal | None = None
    selected: tuple[Card, ...] = ()
    #: The presses of the move that the page showed as hinted, with spaces between.
    hinted: str = ""


@dataclass(frozen=True)
class ClickResult:
    """What a click did, beyond the seat's new table."""

    selected: tuple[Card, ...] = ()
    #: Why the cards did not go together.
    refusal: str | None = None
    hint: coach.Hint | None = None
    #: Where New Game leads.
    next_deal: tuple[Deal, Origin] | None = None
    #: The click had been saved already, and its answer lost on the way.
    repeated: bool = False


def apply_click(seat: Seat, click: Click) -> ClickResult:
    """The caller commits. `IllegalMove` changes nothing; after `Stale`, take the seat anew."""
    version = seat.version
    result = _press(seat, click)
    is_new_game = click.press is Button.NEW
    if seat.play and (is_new_game or seat.version != version or seat.play in db.session.dirty):
        seat.play.last_click = click.id
    if not is_new_game:
        seat.count_odds()
    return result


def answer_again(seat: Seat, click: Click) -> ClickResult:
    """For a click that was saved, and whose answer was lost."""
    if click.press in (Button.HINT, Button.NUDGE):
        return ClickResult(hint=_hint(seat, click), repeated=True)
    if click.press is Button.NEW and not (seat.wishes_again or click.kept):
        return ClickResult(next_deal=dealing.new_deal(seat.visitor, seat.next_game), repeated=True)
    return ClickResult(repeated=True)


def _press(seat: Seat, click: Click) -> ClickResult:
    match click.press:
        case Card() as card:
            return _pick(seat, card, click.selected)
        case Place() as place:
            return _pick(seat, _free_card(seat, place), click.selected)
        case Drag(card, onto):
            return _drag(seat, card, onto, click.selected)
        case Step() as step:
            seat.move(step)
        case StepBack(cursor, with_hint=False):
            seat.step_back(cursor)
        case StepBack(cursor):
            return _step_back(seat, cursor)
        case Button.WISH:
            seat.wish()
        case Button.UNDO:
            seat.undo()
        case Button.REDO:
            seat.redo()
        case Button.RESTART:
            seat.restart()
        case Button.FINISH:
            _finish(seat)
        case Button.HINT | Button.NUDGE:
            # Search first: starting a play takes a lock that nobody should wait behind.
            hint = _hint(seat, click) if seat.can_hint else None
            seat.count_hint()
            return ClickResult(hint=hint)
        case Button.NEW:
            return _new_game(seat, click.kept)
        case Button.LOOK | Button.READ:
            return ClickResult(selected=_still_free(seat, click.selected))
    return ClickResult()


def _hint(seat: Seat, click: Click) -> coach.Hint:
    """A play of a deal that the player has been shown is a second try."""
    play, timeline = seat.play, seat.timeline
    second_try = play.was_shown if play else shown.was_shown(seat.visitor.player_id, seat.deal)
    if click.press is Button.NUDGE:
        told = searches.run(nudge, timeline, second_try=second_try)
    else:
        moves = seat.deal.game.legal_moves(timeline.table)
        marked = next((m for m in moves if set(m.presses) == set(click.hinted.split())), None)
        told = searches.run(coach.hint, timeline, second_try=second_try, marked=marked)
    if seat.origin.is_chosen:
        return for_chosen_deal(timeline, told)
    if seat.may_show_chance:
        return told
    return replace(told, reason=without_chance(seat.deal.game, timeline.table, told.reason))


def _step_back(seat: Seat, cursor: int) -> ClickResult:
    """Where cards are hidden, the ordinary hint would repeat the move that lost."""
    if not seat.deal.game.has_luck or cursor >= seat.timeline.cursor:
        seat.step_back(cursor)
        return ClickResult()
    hint = searches.run(coach.hint, seat.timeline.rewind(cursor), second_try=True)
    seat.step_back(cursor)
    assert seat.play
    seat.play.was_shown = True
    return ClickResult(hint=hint)


def _still_free(seat: Seat, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    playable = seat.deal.game.playable(seat.timeline.table)
    return tuple(card for card in cards if card in playable)


def _free_card(seat: Seat, place: Place) -> Card:
    seat.check_open()
    game, table = seat.deal.game, seat.timeline.table
    for card in game.playable(table):
        if game.place_of(table, card) == place:
            return card
    raise IllegalMove(_("No card is free to play there."))


def _pick(seat: Seat, card: Card, selected: tuple[Card, ...]) -> ClickResult:
    game, table = seat.deal.game, seat.timeline.table
    if card not in table.cards:  # The second half of a double tap.
        return ClickResult(selected=_still_free(seat, selected))
    seat.check_open()
    picked = pick(game, table, selected, card, one_tap=seat.visitor.preferences.one_tap)
    return _carry_out(seat, picked)


def _drag(seat: Seat, card: Card, onto: Card, selected: tuple[Card, ...]) -> ClickResult:
    """Like picking the two, whatever was selected; but it may complete a larger take."""
    game, table = seat.deal.game, seat.timeline.table
    seat.check_open()
    game.check_playable(table, card)
    together = take(*dict.fromkeys((*selected, card, onto)))
    picked = Pick(together) if together in game.takes(table) else pick(game, table, [card], onto)
    if picked.move and card not in picked.move.cards:  # It was dropped on one that goes alone.
        picked = Pick(refusal=game.why_apart((card, onto)))
    return _carry_out(seat, Pick(refusal=picked.refusal) if picked.refusal else picked)


def _carry_out(seat: Seat, picked: Pick) -> ClickResult:
    if picked.move:
        seat.move(picked.move)
    elif picked.refusal and seat.visitor.preferences.young:  # Both cards go back.
        return ClickResult(refusal=picked.refusal)
    return ClickResult(picked.selected, picked.refusal)


def _finish(seat: Seat) -> None:
    seat.check_open()
    if not (moves := sure_win(seat.deal.game, seat.timeline.table)):
        raise IllegalMove(_("It is too soon to finish. Keep playing!"))
    seat.move(*moves)


def _new_game(seat: Seat, kept: Deal | None) -> ClickResult:
    if kept:  # Its own page makes the wish.
        seat.leave()
        return ClickResult()
    deal, origin = dealing.new_deal(seat.visitor, seat.next_game)
    if seat.wishes_again:
        wished_again = Seat(seat.visitor, deal, origin)
        if wished_again.is_over:  # A young player has been through the whole list.
            wished_again.restart()
        wished_again.wish()
        wished_again.count_odds()
    seat.leave()
    return ClickResult(next_deal=(deal, origin))
