"""What the table says about a click: a line to read, and a fuller one for screen readers.

Where the script plays the game, it has told of each press already, and the answer does not again.
"""

from typing import NamedTuple

from app.coach import Hint
from app.coach.wording import (
    Naming,
    announce_move,
    announce_turned_up,
    instruction,
    name_card,
    name_move,
)
from app.engine import Card, Game, Place, Table, Timeline
from app.i18n import _, listed, ngettext, sentences
from app.records.play.clicks import Button, ClickResult, Drag, Press, StepBack
from app.web.views.table import client_rules


class Notes(NamedTuple):
    """What the board shows besides the play. None of it is stored."""

    message: str = ""
    spoken: str = ""
    #: The codes of the selected cards.
    selected: str = ""
    #: The codes of the cards, or the name of the one button, that a hint points at.
    hinted: str = ""
    step_back_to: int | None = None


def say(message: str) -> Notes:
    return Notes(message, message)


def moved_on() -> Notes:
    return say(_("This game has changed, maybe in another tab. Some of your moves were not saved."))


def joined(told: list[Notes], complaint: str) -> Notes:
    """Several clicks answered at once. A selection that was overtaken goes unsaid."""
    *earlier, last = told
    spoken = sentences(*(notes.spoken for notes in earlier if not notes.selected), last.spoken)
    return last._replace(message=last.message or complaint, spoken=spoken)


def narrate(
    press: Press, result: ClickResult, before: Timeline, after: Timeline, hinted: str
) -> Notes:
    """`hinted` is what the form showed: a hint stays while its cards are being picked."""
    if result.hint:
        return tell_hint(after, result.hint)
    game, refusal = after.deal.game, result.refusal or ""
    selected = " ".join(card.code for card in result.selected)
    is_silent = press is Button.LOOK or client_rules.plays_on_device(game)
    is_pick = isinstance(press, Card | Place | Drag) and after is before and not result.repeated
    if is_pick or press is Button.DESELECT:
        if is_silent and not refusal:
            return Notes(selected=selected, hinted=hinted)
        notes = tell_pick(game, result.selected, refusal)
        return notes._replace(spoken="" if is_silent else notes.spoken, hinted=hinted)

    spoken = "" if is_silent else _what_happened(press, before, after)
    if press in (Button.READ, Button.LOOK):
        return Notes("", spoken, selected, hinted)
    if press is Button.RESTART and after.can_redo:
        return Notes(_("You are back at the start. Redo brings your moves back."), spoken)
    return Notes(spoken=spoken)


def tell_hint(timeline: Timeline, hint: Hint) -> Notes:
    """A player who cannot see the stars is told where the cards lie."""
    game, table, reason = timeline.deal.game, timeline.table, hint.reason
    if not hint.move:
        return Notes(reason, reason, step_back_to=hint.step_back_to)
    spoken: str = reason.kind(game, table, Naming.IN_FULL, **reason.facts)
    if hint.hopeless:  # Its reason names no move.
        spoken = sentences(spoken, instruction(game, table, hint.move, Naming.IN_FULL))
    return Notes(reason, spoken, "", " ".join(hint.move.presses), hint.step_back_to)


def read_out(game: Game, table: Table) -> str:
    cards = [name_card(game, table, card, Naming.IN_FULL) for card in game.playable(table)]
    if not cards:
        return _("No card can be played.")
    return ngettext(
        "{count} playable card: {cards}.",
        "{count} playable cards: {cards}.",
        len(cards),
        cards=listed(cards),
    )


def tell_pick(game: Game, cards: tuple[Card, ...], refusal: str) -> Notes:
    held, needs = _("Nothing is selected."), ""
    if cards:
        held = _("Selected {cards}.", cards=listed([*map(game.deck.the_card, cards)]))
        needs = game.needs(cards[-1])
    selected = " ".join(card.code for card in cards)
    return Notes(refusal and sentences(refusal, needs), sentences(refusal, held, needs), selected)


def _what_happened(press: Press, before: Timeline, after: Timeline) -> str:
    game, cycles, now = after.deal.game, after.table.cycles, ""
    if game.passes and cycles != before.table.cycles:
        now = _("Pass {number} of {passes}.", number=cycles + 1, passes=game.passes)
    return sentences(_tell_press(press, before, after), now)


def _tell_press(press: Press, before: Timeline, after: Timeline) -> str:
    game, table = after.deal.game, after.table
    if press is Button.READ:
        return read_out(game, table)
    if isinstance(press, StepBack):
        return sentences(_("You went back."), read_out(game, table))
    if press in (Button.WISH, Button.RESTART):
        return sentences(_("The cards are dealt."), read_out(game, table))
    if press is Button.FINISH:
        return _("The last cards are taken.")
    if press is Button.UNDO:
        undone = after.moves[after.cursor]
        # Translators: {move} is a move, such as "taking the two queens" or "drawing".
        told = _("Undone: {move}.", move=name_move(game, table, undone, Naming.IN_FULL))
        return sentences(told, announce_turned_up(game, before.table, table, undone.cards))
    if not after.cursor:
        return ""
    if before.cursor == after.cursor:  # The click came twice.
        before = after.undo()
    return announce_move(game, before.table, after.played[-1])
