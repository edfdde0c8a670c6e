"""What the table says about a click: a line to read, and a fuller one for screen readers."""

from typing import NamedTuple

from app.engine import Card, Game, Move, Pair, Status, Step, Table, Timeline
from app.records.play.clicks import Button, Outcome, Press, StepBack
from app.web.render.spread import card_in_place, describe_move, pointed_at
from app.words import plural


class Notes(NamedTuple):
    """What the board shows besides the play. None of it is stored, and all of it fits a cookie."""

    message: str = ""
    spoken: str = ""
    selected: str = ""
    #: The codes of the two cards, or the name of the one button, that a hint points at.
    hinted: str = ""
    step_back_to: int | None = None


STALE = "This game had already moved on, perhaps in another tab. Here is the table as it stands."


def say(message: str) -> Notes:
    return Notes(message, message)


def narrate(
    press: Press, outcome: Outcome, before: Timeline, after: Timeline, hinted: str
) -> Notes:
    """`hinted` is what the form showed: a hint stays while its first card is being picked."""
    game, table = after.deal.game, after.table
    if hint := outcome.hint:
        pointed = " ".join(map(str, pointed_at(hint.move)))
        spoken = f"Hint: {describe_move(game, table, hint.move)}. " if hint.move else ""
        return Notes(hint.reason, spoken + hint.reason, "", pointed, hint.step_back_to)

    selected = outcome.selected.code if outcome.selected else ""
    picked = (
        f"{game.deck.name(outcome.selected).capitalize()} selected." if outcome.selected else ""
    )
    if press is Button.READ:
        return Notes("", _read_out(game, table), selected, hinted)
    if press is Button.LOOK:
        return Notes("", "", selected, hinted)
    is_selection = isinstance(press, Card) and after is before and not outcome.repeated
    if is_selection or press is Button.DESELECT:
        if outcome.refusal:
            return Notes(outcome.refusal, f"{outcome.refusal} {picked}", selected, hinted)
        return Notes("", picked or "Nothing selected.", selected, hinted)

    spoken = _what_happened(press, before, after)
    if press is Button.RESTART and after.can_redo:
        return Notes("Back at the start. Redo brings your moves back.", spoken)
    return Notes(spoken=spoken)


def _what_happened(press: Press, before: Timeline, after: Timeline) -> str:
    game = after.deal.game
    if press in (Button.WISH, Button.RESTART) or isinstance(press, StepBack):
        opening = "Stepped back." if isinstance(press, StepBack) else "The cards are dealt."
        return f"{opening} {_read_out(game, after.table)}"
    if press is Button.UNDO:
        undone = describe_move(game, after.table, after.moves[after.cursor])
        return f"Undone: {undone}. {_turned_up(game, before, after, after.moves[after.cursor])}"
    if not after.cursor:
        return ""
    move = after.played[-1]
    if isinstance(move, Pair):
        first, second = map(game.deck.name, move.cards)
        told = f"Removed {first} and {second}. {_turned_up(game, before, after, move)}"
        left = plural(game.cards_left(after.table), "card")
        return f"{told}{left} left." if after.status is Status.PLAYING else told
    if move is Step.CLOSE:
        return (
            f"Closed up. {_turned_up(game, before, after, move)}{len(after.table.stock)} in stock."
        )
    if not after.table.waste:
        return f"Turned the waste over. {len(after.table.stock)} in stock."
    return f"Drew {game.deck.name(after.table.waste[-1])}. {len(after.table.stock)} in stock."


def _turned_up(game: Game, before: Timeline, after: Timeline, move: Move) -> str:
    known = {*game.playable(before.table), *pointed_at(move)}
    fresh = [card for card in game.playable(after.table) if card not in known]
    return f"Turned up {_list(game, after.table, fresh)}. " if fresh else ""


def _read_out(game: Game, table: Table) -> str:
    cards = game.playable(table)
    return f"{plural(len(cards), 'playable card')}: {_list(game, table, list(cards)) or 'none'}."


def _list(game: Game, table: Table, cards: list[Card]) -> str:
    return "; ".join(card_in_place(game, table, card) for card in cards)
