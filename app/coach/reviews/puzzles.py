"""A puzzle is a table on which some moves are better than others. This marks each move.

No mark rests on a card that the player has not seen, so a puzzle can be tried again.
"""

from contextlib import suppress
from dataclasses import dataclass
from math import inf

from app.coach.hints import adviser_for
from app.coach.hints.hint import Hint, hint
from app.coach.reviews.deciding_move import Why
from app.coach.reviews.grading import Grader
from app.coach.reviews.knots import Knot, find_knot, is_blocked
from app.coach.solving import OutOfBudget, search_for
from app.coach.wording import Sentence, Sentences, name_cards
from app.engine import Move, Status, Step, Timeline
from app.i18n import N_, _, sentences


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

    @property
    def traps(self) -> list[Move]:
        """The wrong moves. Those whose knot is nearest, and so easiest to tell, come first."""
        knots = {move: mark.knot for move, mark in self.marks.items() if not mark.is_right}
        return sorted(knots, key=lambda move: len(knot.line) if (knot := knots[move]) else inf)

    def better_than(self, trap: Move) -> Move | None:
        """A right move. One that uses a card of the trap settles the question, and is best."""
        right = [move for move, mark in self.marks.items() if mark.is_right]
        right.sort(key=lambda move: (not {*move.cards} & {*trap.cards}, move != self.answer.move))
        return right[0] if right else None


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
    after = game.apply(table, move)
    is_knotted = not game.hides_buried and is_blocked(game, after)
    knot = find_knot(game, after) if is_knotted else None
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


def may_come_again(trap: Move, after: Timeline) -> bool:
    """Whether a move that was passed over can still be made: now, or when the stock comes round."""
    game, table = after.deal.game, after.table
    if after.status is not Status.PLAYING:
        return False
    if trap in game.legal_moves(table):
        return True
    comes_round = game.step is Step.DRAW and not game.passes
    return comes_round and bool(trap.cards) and set(trap.cards) <= set(table.cards)


def why_it_matters(timeline: Timeline, better: Move, trap: Move, mark: Mark) -> str:
    """What the better move avoids, for the reason that a review would give."""
    if mark.remark.kind is not Remark.LOSES:
        return Why.COST_ODDS(timeline.deal.game, timeline.table, better=better, played=trap)
    if not mark.knot:
        return mark.remark
    # Translators: the next sentence tells how the cards would then block each other.
    return sentences(mark.remark, _("Here is what that would lead to."), mark.knot.reason)
