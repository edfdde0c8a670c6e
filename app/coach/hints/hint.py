"""The Hint button, and the nudge. Two plays that look alike get the same answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.coach.hints import Adviser, adviser_for
from app.coach.hints.peeking import PeekingAdviser
from app.coach.hints.reasons import Outlook, Reason
from app.coach.hints.sampling import FEW, arrangements
from app.coach.hints.wish import WishReason
from app.coach.odds import TIE, exact_chance
from app.coach.solving import Verdict, search_for
from app.coach.wording import Sentence, Sentences, without_suits
from app.engine import Game, Move, Status, Table, Timeline
from app.i18n import N_


@dataclass(frozen=True, slots=True)
class Hint:
    #: None in a nudge, or if the game is over. On a hopeless table, a way to play on regardless.
    move: Move | None
    reason: Sentence
    #: Proved: no arrangement of the unseen cards wins.
    hopeless: bool = False
    #: When hopeless, the cursor of the last position that is sure to have a win, if one is.
    step_back_to: int | None = None


class Nudge(Sentences):
    # Translators: these answer the question "Can I still win?"
    YES = N_("Yes, this game can still be won.")
    NO = N_("No, this game cannot be won now.")
    STEP_BACK = N_("No, but you can go back to where you could win.")
    NEVER = N_("No. Nobody could win with these cards.")
    CHANCE = N_("That depends on the hidden cards. Your chance is {chance}.")
    HIDDEN = N_("I cannot tell, because some cards are still hidden.")
    TANGLED = N_("I cannot tell. There are too many ways to play for me to check them all.")


_WITHOUT_ODDS: dict[Sentences, Sentences] = {
    Nudge.CHANCE: Nudge.HIDDEN,
    WishReason.TALLER: WishReason.TALLER_ALONE,
    WishReason.LIKELIER: WishReason.AS_GOOD,
    WishReason.ONLY_PAIR: Reason.ONLY_MOVE,
}


def hint(timeline: Timeline, *, second_try: bool = False, marked: Move | None = None) -> Hint:
    """The best move and why.

    In a `second_try` the player has been shown the deal, so the hint may use the hidden cards,
    and it keeps to a move that a review has `marked`.
    """
    *earlier, table = timeline.tables()
    game = timeline.deal.game
    search = search_for(game)
    adviser = PeekingAdviser(search) if second_try else adviser_for(search)
    told = _advise(adviser, table, earlier)
    if second_try and marked and marked != told.move:
        verdict = search.verdict(game.apply(table, marked))
        if verdict is Verdict.WINNABLE:
            return marked_hint(timeline, marked)
    if not told.hopeless:
        return told
    if not earlier or adviser.is_hopeless(earlier[0]):
        # At a stuck table the verdict says that nobody could have won.
        return replace(told, reason=Outlook.LOST_FROM_THE_START(game, table)) if told.move else told
    if (back := _last_sure_win(adviser, table, earlier)) is None:
        return told
    kind = Outlook.LOST_STEP_BACK if told.move else Outlook.OVER_STEP_BACK
    return replace(told, reason=kind(game, table), step_back_to=back)


def nudge(timeline: Timeline, *, second_try: bool = False) -> Hint:
    """Whether the game can still be won, with no card named. It knows what a hint knows."""
    *earlier, table = timeline.tables()
    game = timeline.deal.game
    search = search_for(game)
    adviser = PeekingAdviser(search) if second_try else adviser_for(search)
    if adviser.is_hopeless(table):
        if not earlier or adviser.is_hopeless(earlier[0]):
            return Hint(None, Nudge.NEVER(game, table), hopeless=True)
        back = _last_sure_win(adviser, table, earlier)
        kind = Nudge.NO if back is None else Nudge.STEP_BACK
        return Hint(None, kind(game, table), hopeless=True, step_back_to=back)
    chance = exact_chance(game, table)
    if not adviser.hides_something(table):
        kind = Nudge.YES if search.verdict(table) is Verdict.WINNABLE else Nudge.TANGLED
    elif chance is None:
        kind = Nudge.HIDDEN
    else:
        kind = Nudge.YES if chance > 1 - TIE else Nudge.CHANCE
    return Hint(None, kind(game, table, chance=chance))


def for_chosen_deal(timeline: Timeline, told: Hint) -> Hint:
    """The same hint or nudge, for a deal that the player knows was chosen to have a win."""
    game, table = timeline.deal.game, timeline.table
    if isinstance(told.reason.kind, Nudge) and not (timeline.cursor or told.hopeless):
        return replace(told, reason=Nudge.YES(game, table))
    plain = without_chance(game, table, told.reason)
    return told if plain is told.reason else replace(told, reason=plain)


def without_chance(game: Game, table: Table, reason: Sentence) -> Sentence:
    """The same reason with no percentage in it."""
    other = _WITHOUT_ODDS.get(reason.kind)
    return other(game, table, **reason.facts) if other else reason


def marked_hint(timeline: Timeline, better: Move) -> Hint:
    """For a player who has gone back to a review's deciding move. It runs no search."""
    return Hint(better, Reason.FROM_THE_REVIEW(timeline.deal.game, timeline.table, move=better))


def advise(game: Game, table: Table, earlier: Sequence[Table] = (), *, suits: bool = True) -> Hint:
    """A hint for a bare table, whose unseen cards may be filled in any way.

    `earlier` holds tables that led to it, oldest first, with the same cards in the same places.
    Without `suits`, the reason tells cards apart by their places. No step back is offered.
    """
    told = _advise(adviser_for(search_for(game)), table, earlier)
    if suits:
        return told
    return replace(told, reason=without_suits(game, table, told.reason))


def hints_win(game: Game, table: Table) -> bool:
    """Whether a player who takes every hint from here wins."""
    earlier: list[Table] = []
    while (status := game.status(table)) is Status.PLAYING:
        move = adviser_for(search_for(game)).advise(table, earlier).move
        earlier.append(table)
        table = game.apply(table, move)
    return status is Status.WON


def _advise(adviser: Adviser, table: Table, earlier: Sequence[Table]) -> Hint:
    game = adviser.game
    if (status := game.status(table)) is Status.WON:
        return Hint(None, Outlook.WON(game, table))
    if status is Status.STUCK:
        return Hint(None, Outlook.OVER(game, table), hopeless=True)
    advice = adviser.advise(table, earlier)
    if adviser.is_hopeless(table):
        return Hint(advice.move, Outlook.LOST(game, table), hopeless=True)
    return Hint(advice.move, advice.reason)


def _last_sure_win(adviser: Adviser, table: Table, earlier: Sequence[Table]) -> int | None:
    """The last earlier table that can be won however the cards that are still unseen lie.

    A table that merely had a chance at the time will not do: the same cards would turn up again.
    One that is too hard to decide is passed over, so the step may be longer than it need be.
    """
    if adviser.hides_something(table) and len(adviser.game.unseen(table)) > FEW:
        return None
    ways = list(arrangements(adviser.game, table)) if adviser.hides_something(table) else [{}]
    search = adviser.search

    def in_doubt(before: Table) -> bool:
        most = search.budget.left / 3  # One hard table must leave some for the rest.
        verdicts = (search.bounded_verdict(before.swapped(way), most) for way in ways)
        return any(verdict is not Verdict.WINNABLE for verdict in verdicts)

    return adviser.last_before(earlier, in_doubt)
