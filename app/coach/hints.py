"""The Hint button."""

from bisect import bisect_left
from dataclasses import dataclass

from app.coach.advice import adviser_for, hides_something
from app.coach.search import search_for
from app.engine import Move, Status, Timeline


@dataclass(frozen=True, slots=True)
class Hint:
    #: None only when the game is won or stuck. On a hopeless table, a way to play on regardless.
    move: Move | None
    reason: str
    #: Proved: no arrangement of the unseen cards wins.
    hopeless: bool = False
    #: When hopeless, the cursor of the last position that had a chance, if any had.
    step_back_to: int | None = None


def hint(timeline: Timeline) -> Hint:
    """The best move and why. Two plays that look alike get the same hint."""
    game, table, status = timeline.deal.game, timeline.table, timeline.status
    if status is Status.WON:
        return Hint(None, "You have won, so there is nothing left to do but enjoy it!")
    adviser, earlier = adviser_for(search_for(game)), timeline.tables()[:-1]
    if status is Status.PLAYING and not adviser.is_hopeless(table):
        advice = adviser.advise(table, earlier)
        return Hint(advice.move, advice.reason)

    move = adviser.advise(table, earlier).move if status is Status.PLAYING else None
    # Hope once lost stays lost, so even the longest play takes only a dozen questions.
    hopeful = bisect_left(earlier, True, key=adviser.is_hopeless)
    if not hopeful:
        comfort = "but the stars show how to play on" if move else "so it is no fault of yours"
        return Hint(move, f"This deal had no way to win from the start, {comfort}.", hopeless=True)
    if len(game.legal_moves(earlier[hopeful - 1])) == 1:
        # The cards that a forced move turned up took the chance, and will take it again.
        reason = "No win is left: you can step back, but your last chance had only the one move."
    elif move is None:
        reason = "No move can help now, but you can step back to your last chance."
    elif hides_something(game, table):
        reason = (
            "However the hidden cards lie, no win is left: play the stars anyway, or step back."
        )
    else:
        reason = "No win is left: play the stars anyway, or step back to your last chance."
    return Hint(move, reason, hopeless=True, step_back_to=hopeful - 1)
