"""A hand as a viewer shows it: one frame for each table."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.coach.odds import TIE, exact_chance, pair_chances
from app.coach.wording import Sentence, Sentences, describe_move
from app.engine import Move, Status, Table, Timeline
from app.i18n import N_, NN_


@dataclass(frozen=True, slots=True)
class Frame:
    """Frame `i` is the table after `i` moves. The figures are None in a game without odds."""

    table: Table
    #: About to be made from this table; None on the last frame.
    move: Move | None
    sentence: str
    chance: float | None = None
    #: What the move gave up beside the best one: zero or less.
    choice: float | None = None


class Caption(Sentences):
    STOPS = NN_(
        "The game stops here, with {count} card left.",
        "The game stops here, with {count} cards left.",
    )
    STUCK = NN_(
        "No move can help, so the game ends with {count} card left.",
        "No move can help, so the game ends with {count} cards left.",
    )
    SWEPT = N_("No card is left.")
    PAIRS_OFF = N_("The piles are empty, so the game is won. The other cards need not be taken.")
    WON = N_("Nothing is left to clear, and the game is won.")


def replay(timeline: Timeline) -> tuple[Frame, ...]:
    """The moves played, each described with no opinion and no search."""
    return tuple(map(frame_at, _each_cursor(timeline)))


def frame_at(timeline: Timeline) -> Frame:
    """The table at the cursor, with the move that could be redone there."""
    game, table = timeline.deal.game, timeline.table
    before = exact_chance(game, table)
    if not timeline.can_redo:
        return Frame(table, None, _ending(timeline), before)
    move = timeline.moves[timeline.cursor]
    sentence = describe_move(game, table, move)
    if before is None:
        return Frame(table, move, sentence)
    change = pair_chances(game, table)[move] - before
    return Frame(table, move, sentence, before, change if abs(change) > TIE else 0.0)


def _each_cursor(timeline: Timeline) -> Iterator[Timeline]:
    timeline = Timeline.replay(timeline.deal, timeline.played, 0)
    yield timeline
    while timeline.can_redo:
        timeline = timeline.redo()
        yield timeline


def _ending(timeline: Timeline) -> Sentence:
    game, table = timeline.deal.game, timeline.table
    if timeline.status is not Status.WON:
        kind = Caption.STOPS if timeline.status is Status.PLAYING else Caption.STUCK
        return kind(game, table, count=game.cards_left(table))
    if game.is_clean_sweep(table):
        return Caption.SWEPT(game, table)
    return (Caption.PAIRS_OFF if game.leftover_pairs(table) else Caption.WON)(game, table)
