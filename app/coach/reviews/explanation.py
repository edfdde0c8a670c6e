"""Why a game was lost, in words that a player can check against the cards."""

from dataclasses import dataclass

from app.coach.hints import adviser_for
from app.coach.hints.adviser import height
from app.coach.odds import TIE, has_odds, pair_chances
from app.coach.reviews.deciding_move import DecidingMove
from app.coach.reviews.knots import Knot, find_knot, is_blocked
from app.coach.solving import search_for
from app.coach.wording import Effect, Sentence, Sentences, describe_move
from app.engine import Game, Table, Timeline
from app.i18n import N_


class Lost(Sentences):
    # Translators: in these, a small lock is drawn on each trapped card.
    FROM_THE_START = N_("The cards with a lock are trapped from the start.")
    BY_MOVE = N_("After move {number}, the cards with a lock are trapped.")
    BY_HIDDEN_CARDS = N_(
        "The hidden cards show it: after move {number}, the cards with a lock are trapped."
    )
    # Translators: in these, a ring is drawn round each marked card. Some of them can be taken.
    MARKED_FROM_THE_START = N_("From the start, there is no way to take all the marked cards.")
    MARKED_BY_MOVE = N_("After move {number}, there is no way to take all the marked cards.")
    TOO_MANY = N_("Many cards block each other, so there is no way to take them all.")
    TOO_MANY_BY_MOVE = N_(
        "After move {number}, many cards block each other, so there is no way to take them all."
    )
    NEVER_TOUCH = N_(
        "In this game the cards move, so I cannot show trapped cards. "
        "I tried every way to continue, and each ends with pairs that do not touch."
    )
    OUT_OF_PASSES = N_(
        "No cards are trapped. But you cannot go through the stock often enough to clear them all."
    )
    NO_KNOT = N_("I cannot show trapped cards. I tried every way to continue, and none wins.")


class Seen(Sentences):
    # Translators: {theirs} and {ours} are percentages. {likelier} is a move.
    BEST = N_("Your chance was {theirs}, and no other pair gave a better one.")
    WORSE = N_("Your pair gave a chance of {theirs}. {likelier} gave {ours}.")
    TALLER = N_("Those cards were on taller piles. It often helps to take from tall piles first.")


@dataclass(frozen=True, slots=True)
class Explanation:
    #: The number of moves after which no win was left. It is 0 if the deal had none.
    cursor: int
    knot: Knot | None
    #: With every card known.
    reason: tuple[Sentence, ...]
    #: In The Wish: the odds of the deciding move, and the tip behind them.
    seen: tuple[Sentence, ...] = ()
    #: Where no knot can be marked: the cards that the better move uncovers.
    frees: Sentence | None = None

    @property
    def marks(self) -> Knot | None:
        """The knot, if it lies on the play's own table, and not some moves on."""
        return None if self.knot is None or self.knot.line else self.knot


def explain(timeline: Timeline, deciding: DecidingMove | None = None) -> Explanation:
    """For a play that has a deciding move, or else for a deal that is proved to have no win."""
    game, tables = timeline.deal.game, timeline.tables()
    cursor = deciding.lost_after if deciding else 0
    table, knot = tables[cursor], find_knot(game, tables[cursor])
    lost = _how_lost(game, table, knot, cursor)
    reason = [lost(game, table, number=cursor)]
    if knot and not knot.line:
        reason.append(knot.reason)
    seen, frees = tuple[Sentence, ...](), None
    if deciding and has_odds(game):
        seen = _seen(game, tables[deciding.cursor], deciding)
    elif deciding and lost is Lost.TOO_MANY_BY_MOVE:
        effect = describe_move(game, tables[deciding.cursor], deciding.better)
        frees = effect if effect.kind is Effect.UNCOVERS else None
    return Explanation(cursor, knot, tuple(reason), seen, frees)


def _how_lost(game: Game, table: Table, knot: Knot | None, cursor: int) -> Lost:
    too_many = Lost.TOO_MANY_BY_MOVE if cursor else Lost.TOO_MANY
    if knot and knot.line:
        return too_many
    if knot and len(knot.trapped) < 2:
        return Lost.MARKED_BY_MOVE if cursor else Lost.MARKED_FROM_THE_START
    if knot and cursor:
        return Lost.BY_HIDDEN_CARDS if game.hides_buried else Lost.BY_MOVE
    if knot:
        return Lost.FROM_THE_START
    if game.must_touch:
        return Lost.NEVER_TOUCH
    if blocked := is_blocked(game, table):
        return too_many
    is_free = not game.must_clear_all and blocked is False
    return Lost.OUT_OF_PASSES if game.passes and is_free else Lost.NO_KNOT


def _seen(game: Game, table: Table, deciding: DecidingMove) -> tuple[Sentence, ...]:
    chances, played, likelier = pair_chances(game, table), deciding.played, deciding.better
    theirs = chances[played]
    if chances[likelier] <= theirs + TIE:
        likelier = adviser_for(search_for(game)).advise(table).move
    if chances[likelier] <= theirs + TIE:
        return (Seen.BEST(game, table, theirs=theirs),)
    odds = Seen.WORSE(game, table, likelier=likelier, ours=chances[likelier], theirs=theirs)
    if height(table, likelier) > height(table, played):
        return odds, Seen.TALLER(game, table, likelier=likelier)
    return (odds,)
