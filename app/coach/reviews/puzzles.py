"""A puzzle is a table on which some moves are better than others. This marks each move.

No mark rests on a card that the player has not seen, so a puzzle can be tried again.
"""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from app.coach.hints import adviser_for
from app.coach.hints.hint import Hint, hint
from app.coach.reviews.grading import Grader
from app.coach.reviews.knots import Knot, is_blocked, trapped_by
from app.coach.solving import OutOfBudget, search_for
from app.coach.wording import Sentence, Sentences, name_cards
from app.engine import Deal, Game, Move, Step, Timeline
from app.i18n import N_, _

#: Made by scripts/lessons.py.
LESSONS = Path(__file__).parents[1] / "data" / "lessons.json"


class Remark(Sentences):
    KEEPS_WIN = N_("The game can still be won.")
    # Translators: {chance}, {ours} and {theirs} are percentages.
    BEST_CHANCE = N_("That move gives the best chance: {chance}.")
    GOOD = N_("That is a good move.")
    # Translators: {move} is a move, such as "taking the two queens".
    LOSES = N_("{move} leaves no way to win.")
    # Translators: {hinted} is a move, such as "taking the two queens".
    CAN_WAIT = N_("The stock comes back, so that loses nothing. {hinted} is good too.")
    LESS_LIKELY = N_("{move} gives a chance of {theirs}. Another move gives {ours}.")
    ANOTHER_IS_LIKELIER = N_("Another move gives a better chance.")
    SAMPLED = N_(
        "I tried many ways that the hidden cards could lie. About {theirs} could be won after "
        "this move, and about {ours} after another."
    )


#: For a game whose exact chance would not be true.
WITHOUT_CHANCE: dict[Sentences, Remark] = {
    Remark.BEST_CHANCE: Remark.GOOD,
    Remark.LESS_LIKELY: Remark.ANOTHER_IS_LIKELIER,
}


@dataclass(frozen=True, slots=True)
class Mark:
    is_right: bool
    remark: Sentence
    #: What a wrong move traps, where that is proved.
    knot: Knot | None = None


@dataclass(frozen=True, slots=True)
class Marking:
    #: A move is left out if the search ran out before it could tell.
    marks: dict[Move, Mark]
    answer: Hint


def mark_moves(timeline: Timeline) -> Marking:
    """Of the table at the cursor, on which play can go on. It is one request's work."""
    game = timeline.deal.game
    grader, marks = Grader(adviser_for(search_for(game)), timeline), {}
    for move in game.legal_moves(timeline.table):
        with suppress(OutOfBudget):
            marks[move] = _wrong(grader, move) if grader.is_mistake(move) else _right(grader, move)
    return Marking(marks, hint(timeline))


def _right(grader: Grader, move: Move) -> Mark:
    adviser, game, table = grader.adviser, grader.game, grader.table
    if adviser.is_exact and (chances := adviser.chances(table, [move])):
        return Mark(True, Remark.BEST_CHANCE(game, table, chance=chances.of[move]))
    if move is Step.DRAW and not game.passes and grader.hinted.cards:
        return Mark(True, Remark.CAN_WAIT(game, table, hinted=grader.hinted))
    is_sure = not adviser.hides_something(table) and grader.search.wins(table)
    return Mark(True, (Remark.KEEPS_WIN if is_sure else Remark.GOOD)(game, table))


def _wrong(grader: Grader, move: Move) -> Mark:
    adviser, game, table = grader.adviser, grader.game, grader.table
    # A knot takes no account of the stock's order, but it would give away a face-down pile.
    is_knotted = not game.hides_buried and is_blocked(game, game.apply(table, move))
    knot = trapped_by(game, table, move) if is_knotted else None
    is_lost = is_knotted or not adviser.hides_something(table) or adviser.is_trap(table, move)
    if is_lost or not (chances := grader.worse_chances(move)):
        return Mark(False, Remark.LOSES(game, table, move=move), knot)
    kind = Remark.LESS_LIKELY if adviser.is_exact else Remark.SAMPLED
    ours, theirs = chances.of[grader.hinted], chances.of[move]
    return Mark(False, kind(game, table, move=move, ours=ours, theirs=theirs))


def recall_move(timeline: Timeline) -> str:
    """The move that the player once made at the cursor."""
    game, table, move = timeline.deal.game, timeline.table, timeline.moves[timeline.cursor]
    if move.cards:
        return _("Last time, you took {cards}.", cards=name_cards(game, table, move.cards))
    if move is Step.CLOSE:
        return _("Last time, you closed the gaps.")
    if table.stock:
        return _("Last time, you drew a card.")
    return _("Last time, you turned the waste over.")


@cache
def lessons_of(game: Game) -> dict[str, Timeline]:
    """By the id of a tip on the game's rules page, a table that shows it. There may be none."""
    stored = json.loads(LESSONS.read_bytes()).get(game.id, {})
    return {
        tip: Timeline.parse(Deal(game, lesson["deal"]), lesson["moves"])
        for tip, lesson in stored.items()
    }
