"""A hand as a viewer shows it: one frame for each table."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.coach.odds import TIE, chance, has_odds, pair_chances
from app.coach.words import the_pair, uncovered
from app.engine import Game, Move, Pair, Status, Table, Take, Timeline, a_rank
from app.words import capital, listed, plural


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
    #: What the cards that it turned up then added. `chance + choice + luck` is the next chance.
    luck: float | None = None


def frames_of(
    game: Game, tables: Sequence[Table], moves: Sequence[Move], sentences: Sequence[str]
) -> tuple[Frame, ...]:
    """There is a sentence for each move, and one more table than there are moves."""
    steps = zip(tables, moves, sentences, tables[1:], strict=False)
    last = Frame(tables[-1], None, _ending(game, tables[-1]), _chance(game, tables[-1]))
    return (*(_frame(game, *step) for step in steps), last)


def replay(timeline: Timeline) -> tuple[Frame, ...]:
    """The moves played, each described with no opinion and no search."""
    game, tables, moves = timeline.deal.game, timeline.tables(), timeline.played
    sentences = [describe(game, table, move) for table, move in zip(tables, moves, strict=False)]
    return frames_of(game, tables, moves, sentences)


def describe(game: Game, table: Table, move: Move) -> str:
    """What the move does, with no opinion of it."""
    if isinstance(move, Take):
        these = capital(the_pair(game, table, move))
        if beneath := [a_rank(card.rank) for card in uncovered(table, move)]:
            verb = "turning up" if game.hides_buried else "uncovering"
            return f"{these} leave, {verb} {listed(beneath)}."
        return f"{these} leave the table."
    return game.tell_step(table)


def _frame(game: Game, table: Table, move: Move, sentence: str, after: Table) -> Frame:
    if not has_odds(game) or not isinstance(move, Pair):
        return Frame(table, move, sentence)
    before, chosen = chance(game, table), pair_chances(game, table)[move]
    choice, luck = _settled(chosen - before), _settled(chance(game, after) - chosen)
    return Frame(table, move, sentence, before, choice, luck)


def _settled(change: float) -> float:
    return change if abs(change) > TIE else 0.0


def _chance(game: Game, table: Table) -> float | None:
    return chance(game, table) if has_odds(game) else None


def _ending(game: Game, table: Table) -> str:
    status, left = game.status(table), plural(game.cards_left(table), "card")
    if status is Status.PLAYING:
        return f"The play stops here, with {left} left."
    if status is Status.STUCK:
        return f"{game.why_stuck()} The game ends with {left} left."
    if game.begins_with_wish:
        return "Every pair is gone, and the wish comes true."
    if game.is_clean_sweep(table):
        return "The piles are empty and no card is left over: a clean sweep."
    if game.leftover_pairs(table):
        return "The piles are empty, so the cards left over pair off, and the game is won."
    return "Every card is gone, and the game is won."
